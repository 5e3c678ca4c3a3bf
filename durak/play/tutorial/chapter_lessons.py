"""The lessons that lead into the chapters of the middle game. Each gives a rule of thumb, and then one move to find."""

from collections.abc import Mapping

from durak.ai.coach.errors.kinds import ErrorKind
from durak.engine import Card, Game, Rules
from durak.play.tutorial.lessons import Fault, Goal, Lesson, Question, Reading
from durak.text import N_

_NEEDLESS_TAKE = Fault(
    "", N_("A plain card would have beaten that. Whoever takes picks up the whole table, and loses the next attack.")
)
_NEEDLESS_TRUMP = N_("{cards} is a trump, and a plain card would have done.")


def _kept_the_king(game: Game) -> bool:
    return Card.parse("KH") in game.hands[0]


def _got_out(game: Game) -> bool:
    return not game.hands[0]


_LESSONS = (
    Lesson(
        "take_or_defend",
        N_("Take, or defend?"),
        "9D KD",
        ("8S 9C KD 7D JS TH", "6S 6C 9D 7S 7C TC"),
        (
            Reading(
                N_(
                    "Count what a take would bring you. One low card is soon shed again, "
                    "but a full table is worth a high card to beat."
                )
            ),
        ),
        N_("One king sent six cards to the discard pile, and the next attack is yours."),
        opening=("1 attack 6S", "0 beat 6S 8S", "1 attack 6C", "0 beat 6C 9C", "1 attack 9D"),
        advised=("0 beat 9D KD",),
        gone="6D 8C TS QC QD 7H",
        question=Question(
            ErrorKind.TOOK_TOO_SOON,
            N_("If you take, you pick up five cards. What do you do?"),
            (
                _NEEDLESS_TAKE,
                Fault("TH", _NEEDLESS_TRUMP),
            ),
        ),
    ),
    Lesson(
        "price",
        N_("The price of a defence"),
        "7S AH",
        ("7C QC 8D TD 9C AH", "7S 8S 9D JC KD QS"),
        (
            Reading(
                N_(
                    "A defence costs the cards that you beat with. While the deck lasts, "
                    "it is better to pick up one low card than to give a high trump for it."
                )
            ),
        ),
        N_("You still have the ace of trumps, and the seven that you took makes a pair with your own."),
        opening=("1 attack 7S",),
        advised=("0 take",),
        gone="6C 6D 6S TC TS JD 8C 9S",
        question=Question(
            ErrorKind.DEFENDED_TOO_DEARLY,
            N_("Only your ace of trumps beats this seven. Is it worth that?"),
            (Fault("AH", N_("That gives up the best card in the game, only to be rid of a seven.")),),
        ),
    ),
    Lesson(
        "answer",
        N_("Choosing the answer"),
        "9S TS",
        ("9S TS 7C 8D QS 8H", "7S 9C 9D 6C KS 6H"),
        (
            Reading(
                N_(
                    "Every card that you beat with puts its rank on the table. "
                    "Choose a rank that the attacker cannot throw in."
                )
            ),
        ),
        N_("No nine came to the table, so Vera had to keep both of hers."),
        opening=("1 attack 7S",),
        advised=("0 beat 7S TS",),
        known="9C 9D",
        gone="6D 6S 7D 8C 8S TC TD JS",
        question=Question(
            ErrorKind.BEAT_WITH_WRONG_CARD,
            N_("You saw Vera pick up two nines. Which card do you beat with?"),
            (
                _NEEDLESS_TAKE,
                Fault("8H", _NEEDLESS_TRUMP),
                Fault("9S", N_("Now a nine lies on the table, and Vera can throw in both of hers.")),
                Fault("QS", N_("A lower spade would have been as safe, and you would still have your queen.")),
            ),
        ),
    ),
    Lesson(
        "trump",
        N_("Spend or save a trump"),
        "JD 6H",
        ("JD 7C 9C 8S QS 6H", "TD 7D 8C 9S KC 9H"),
        (
            Reading(
                N_(
                    "Even the lowest trump beats all three other suits. Save it while a plain card will do, "
                    "and spend it to avoid a heavy take or to get out."
                )
            ),
        ),
        N_("The jack could only ever beat diamonds. The trump that you kept beats three whole suits."),
        opening=("1 attack TD",),
        advised=("0 beat TD JD",),
        gone="6C 6D 6S 7S TC TS",
        question=Question(
            ErrorKind.WASTED_TRUMP,
            N_("Your jack beats this ten, and so does your six. Which goes?"),
            (
                _NEEDLESS_TAKE,
                Fault("6H", _NEEDLESS_TRUMP),
            ),
        ),
    ),
    Lesson(
        "keeping_pairs",
        N_("Keeping pairs together"),
        "9C 9D",
        ("9C 9D TC QS KD 8H", "7C 6D 8S JS QD 6H"),
        (
            Reading(
                N_(
                    "Two cards of a rank leave your hand in one attack. "
                    "To keep them together, it can pay to play a slightly higher card."
                )
            ),
        ),
        N_("You kept both nines, and the attack is yours: they can go in together."),
        opening=("1 attack 7C",),
        advised=("0 beat 7C TC",),
        gone="6C 6S 7D 7S 8C 8D TD TS",
        question=Question(
            ErrorKind.BROKE_PAIR,
            N_("Two of your clubs beat this seven. Think of your next attack."),
            (
                _NEEDLESS_TAKE,
                Fault("8H", _NEEDLESS_TRUMP),
                Fault("9C", N_("That breaks up your nines, which could have gone in one attack.")),
            ),
        ),
    ),
    Lesson(
        "lead",
        N_("Choosing the lead"),
        "8C 9D",
        ("8C 9D JS QC KS TH", "TC JC TS QS 7H 8S"),
        (
            Reading(
                N_(
                    "The lowest card is not always the best lead. See what is gone and what the defender picked up, "
                    "and lead what is hard to beat."
                )
            ),
        ),
        N_("No diamond could beat your nine, so it cost Vera a trump."),
        advised=("0 attack 9D",),
        known="TC JC",
        gone="TD JD QD KD AD 6C 6S 7C 7S 6D 7D 8D",
        question=Question(
            ErrorKind.LED_WRONG_CARD,
            N_("Vera has picked up two clubs, and every diamond above your nine is gone. Lead."),
            (
                Fault("8C", N_("Vera can beat that with either of the clubs that you saw her pick up.")),
                Fault(
                    "JS QC KS TH",
                    N_("{cards} is a card to defend with. You have a low one that only a trump can beat."),
                ),
            ),
        ),
    ),
    Lesson(
        "throwing_in",
        N_("Throw in, or keep?"),
        "7D KH",
        ("7C 7D KH QD TS 8H", "KC 9S JD AS 6H QS"),
        (
            Reading(
                N_(
                    "Throw in what you are glad to lose. While the deck lasts, "
                    "a high card or a trump is worth more in your hand than the card that you would draw."
                )
            ),
        ),
        N_("Both sevens have gone, and you still hold the king of trumps."),
        Goal(_kept_the_king, N_("The seven is worth throwing in, and the king of trumps is worth keeping.")),
        opening=("0 attack 7C", "1 beat 7C KC"),
        advised=("0 attack 7D",),
        gone="6C 6D 8C 9C",
        question=Question(ErrorKind.THREW_IN_NEEDED_CARD, N_("You may throw in a seven, a king, both or neither.")),
    ),
    Lesson(
        "when_to_transfer",
        N_("When to transfer"),
        "8S 8D",
        ("8D KS 6C TC QD 7H", "8S 9S JD 9C AC JS"),
        (
            Reading(
                N_(
                    "A transfer with a low card saves you the defence, and the next player needs two answers. "
                    "Think twice if it costs a trump, or if it can come back to you."
                )
            ),
        ),
        N_("Your eight cost Vera two cards, and you still have your king."),
        opening=("1 attack 8S",),
        advised=("0 transfer 8D",),
        rules=Rules(transfer=True),
        gone="8C 8H 6D 6S 7C 7D",
        question=Question(
            ErrorKind.MISSED_TRANSFER,
            N_("The other two eights are gone. Beat this one, or pass it on?"),
            (
                _NEEDLESS_TAKE,
                Fault("7H", _NEEDLESS_TRUMP),
                Fault("KS", N_("That spends your king, where a low card would have passed the attack on.")),
            ),
        ),
    ),
    Lesson(
        "partner",
        N_("Playing with a partner"),
        "9C 9D 9S",
        ("9C 8D JS QC KS 6H", "TC TD TS 7C JD 7H", "9D 9S KC QD AS 8H", "7D 7S QS AD KD QH"),
        (
            Reading(
                N_("Your partner sits opposite, and may throw in on your attack. Lead a rank that your partner holds.")
            ),
        ),
        N_("Katya added both her nines: your side shed three cards in one round."),
        advised=("0 attack 9C",),
        rules=Rules(players=4, teams=True),
        faces=("vera", "katya", "timur"),
        known="9D 9S",
        gone="6C 6D 6S 8C 8S JC",
        question=Question(
            ErrorKind.LET_PARTNER_DOWN,
            N_("You saw your partner Katya pick up two nines. What do you lead?"),
            (Fault("8D JS QC KS 6H", N_("Katya's nines do not match {cards}.")),),
        ),
    ),
    Lesson(
        "getting_out",
        N_("Endings of three or four"),
        "QD QH",
        ("8C QD QH", "QC KD AH 7S 9D", "6S TS JD 7H"),
        (
            Reading(
                N_("With the deck empty, you only have to avoid being last. Look for the way out, whatever it costs.")
            ),
        ),
        N_("You are out, and safe. A trump is worth nothing once you no longer need it."),
        Goal(_got_out, N_("Both your queens could have gone in, and you would have been out.")),
        opening=("0 attack 8C", "1 beat 8C QC"),
        advised=("0 attack QD", "0 attack QH"),
        rules=Rules(players=3),
        faces=("vera", "timur"),
        with_talon=False,
        question=Question(
            ErrorKind.MISPLAYED_ENDING, N_("A queen lies on the table. Earlier you would have kept yours. And now?")
        ),
    ),
)
CHAPTER_LESSONS: Mapping[ErrorKind, Lesson] = {each.question.chapter: each for each in _LESSONS if each.question}
