"""The tutorial's deals. Hearts are trumps in all of them, the learner has seat 0, and Vera has seat 1."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from durak.ai.coach.errors.kinds import ErrorKind
from durak.engine import Action, Card, Discarded, Game, Move, Rules, Start, Suit
from durak.storage.records import Record
from durak.text import N_

FACE_UP = "JH"


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


class Reading(NamedTuple):
    """Words to read, and the cards that stand for {cards} in them."""

    text: str
    cards: str = ""
    lit: bool = True  # whether those cards are pointed out on the table


class Goal(NamedTuple):
    """What a lesson is meant to bring about, and what is said if it ends otherwise."""

    is_met: Callable[[Game], bool]
    missed: str


class Fault(NamedTuple):
    """Why it is wrong to answer with any of these cards or, if there are none, without a card."""

    cards: str
    text: str


class Question(NamedTuple):
    """What a lesson that leads into a chapter of puzzles asks. The right answers are its `advised` moves."""

    chapter: ErrorKind
    text: str
    faults: tuple[Fault, ...] = ()  # of every wrong answer, unless the lesson's goal explains them


@dataclass(frozen=True)
class Lesson:
    """One bout or, without a talon, the rest of a game. The learner may make any move that the rules allow."""

    key: str  # stored once the lesson is done
    title: str
    picture: str  # the cards on its tile
    hands: tuple[str, ...]
    readings: tuple[Reading, ...]
    moral: str
    goal: Goal | None = None
    opening: tuple[str, ...] = ()  # the moves that have been made when it begins
    planned: tuple[str, ...] = ()  # Vera makes these whenever she can; otherwise she plays her cheapest card
    advised: tuple[str, ...] = ()  # likewise the move that is lit for the learner
    rules: Rules = field(default_factory=Rules)
    dealt: bool = False  # whether it begins with the deal, so that the lowest trump starts
    with_talon: bool = True
    guided: bool = True  # whether a good move is lit and named
    optional: bool = False
    open_hands: bool = False
    faces: tuple[str, ...] = ("vera",)
    known: str = ""  # the cards that the others were seen to pick up
    gone: str = ""  # the discard pile, where there is a talon
    question: Question | None = None

    def record(self) -> Record:
        hands, face_up = tuple(map(parse_cards, self.hands)), Card.parse(FACE_UP)
        elsewhere = {*chain(*hands), *parse_cards(self.gone), face_up}
        talon = (*(card for card in self.rules.cards if card not in elsewhere), face_up) if self.with_talon else ()
        attacker = Move.parse(self.opening[0]).seat if self.opening else None if self.dealt else 0
        start = Start(hands, talon, Suit.HEARTS, attacker, known=parse_cards(self.known))
        return Record(self.rules, start, self.opening)


def _defended(game: Game) -> bool:
    return any(isinstance(event, Discarded) for event in game.view(0).events)


def _won(game: Game) -> bool:
    return game.result is not None and game.result.durak == (1,)


def _played_both_eights(game: Game) -> bool:
    return not set(parse_cards("8C 8D")) & set(game.hands[0])


def _transferred(game: Game) -> bool:
    return any(move.action is Action.TRANSFER for move in game.moves)


def _caught_vera(game: Game) -> bool:
    return game.fines[1] > 0


LESSONS = (
    Lesson(
        "attacking",
        N_("Attacking"),
        "6C",
        ("6C QC 9D TS KS 7H", "9C KC QD AD QS 9H"),  # whatever is led, her answer lets a card be thrown in
        (
            Reading(N_("The aim is to get rid of your cards. Whoever is left holding some is the durak, the fool.")),
            Reading(N_("In each suit the cards go from low to high: {cards}."), "6S 7S 8S 9S TS JS QS KS AS", False),
            Reading(
                N_("The card face up under the deck, {cards}, makes hearts trumps: they beat all the other suits."),
                FACE_UP,
            ),
            Reading(
                N_("Whoever holds the lowest trump starts, with any card. You hold {cards}, so you start."), "7H", False
            ),
        ),
        N_("After a round you both draw back up to six cards, for as long as the deck on the left lasts."),
        dealt=True,
    ),
    Lesson(
        "defending",
        N_("Defending"),
        "7S TS",
        ("8C QC KC 7D TS KS", "6C TC 9D 7S JS 7H"),
        (),
        N_("Beat with the lowest card that will do, and keep the high ones for later."),
        Goal(_defended, N_("You may always take, but here you could have beaten every card.")),
        opening=("1 attack 7S",),
    ),
    Lesson(
        "trumps",
        N_("Trumps"),
        "AS 6H",
        ("7C KC 8D TD 6H QH", "8C JC 7D AD 9S 9H"),
        (),
        N_("That held, but it cost you two trumps. Spend them sparingly: they decide the end of the game."),
        Goal(_defended, N_("You could have beaten everything: the low trump first, and the high one after it.")),
        opening=("1 attack 9S",),
        planned=("1 attack 9H",),
    ),
    Lesson(
        "taking",
        N_("Taking"),
        "TD TS",
        ("7C JC 8D QD 6S 9S", "TC AC TD TS KS 8H"),
        (),
        N_("You may also take when you could beat the card, for instance to save a trump."),
        opening=("1 attack TS",),
    ),
    Lesson(
        "pairs",
        N_("Pairs"),
        "8C 8D",
        ("8C KC 8D JS AS TH", "6C 7C 6D 7S QS KS"),
        (),
        N_("A pair rids you of two cards in one round, and the defender needs an answer to each."),
        Goal(_played_both_eights, N_("You could have got rid of both eights in that one round.")),
        advised=("0 attack 8C 8D",),
    ),
    Lesson(
        "limit",
        N_("Six cards at most"),
        "6C 6D 6S",
        ("6C 6D 7C 7S 8D 8S 9C QD", "7D 8C 9D 9S TC JS QC KD"),
        (
            Reading(
                N_(
                    "A round holds at most six attacking cards, and never more than the defender can answer. "
                    "You have played five, so only one of {cards} can still go in."
                ),
                "8S 9C",
            ),
        ),
        N_("With the sixth attacking card the round is full, whatever else you hold."),
        opening=(
            *("0 attack 6D", "1 beat 6D 7D", "0 attack 7S", "1 beat 7S 9S", "0 attack 7C", "1 beat 7C TC"),
            *("0 attack 6C", "1 beat 6C 8C", "0 attack 8D", "1 beat 8D 9D"),
        ),
    ),
    Lesson(
        "endgame",
        N_("The endgame"),
        "7D AH",
        ("7D AH", "KD QS"),
        (Reading(N_("The deck is empty, so nobody draws any more. Play your last card and you are out, and safe.")),),
        N_("At the end the order matters: first the card that cannot be beaten, and the weak one last."),
        Goal(_won, N_("There was a win: lead the card that Vera cannot beat, and you keep the attack.")),
        advised=("0 attack AH",),
        with_talon=False,
    ),
    Lesson(
        "alone",
        N_("On your own"),
        "7C JD 9H",
        ("7C 7S JD 9H", "8C TS 6D QS"),
        (
            Reading(
                N_(
                    "Once the deck is empty, whoever has counted knows the other hand, so Vera's lies open. "
                    "Now no card is lit: play this ending by yourself."
                )
            ),
        ),
        N_("You did that all by yourself."),
        Goal(_won, N_("It can be won. Beat cheaply, lead what Vera cannot beat, and go out with your pair.")),
        opening=("1 attack 6D",),
        with_talon=False,
        guided=False,
        open_hands=True,
    ),
    Lesson(
        "transferring",
        N_("Transferring"),
        "9C 9D",
        ("6C 9D QD 7S KS 8H", "7C 9C 6D 8D TS AS"),
        (),
        N_("You can switch transfers on under House rules."),
        Goal(_transferred, N_("That is allowed too, but your nine could have passed the attack on to Vera.")),
        opening=("1 attack 9C",),
        rules=Rules(transfer=True),
        optional=True,
    ),
    Lesson(
        "cheating",
        N_("Catching a cheat"),
        "8S 9C",
        ("QC 9D KD 8S AS TH", "6C 9C 7D JD 6S 7S"),
        (Reading(N_("One house rule lets false cards through unless someone notices. Did Vera play fair just now?")),),
        N_("Be sure before you call cheat: if the card turns out to be honest, the fine is yours."),
        Goal(_caught_vera, N_("Her false card got through: once the table is cleared, it is too late to call cheat.")),
        opening=("0 attack 8S", "1 beat 8S 9C"),
        rules=Rules(cheating=True),
        optional=True,
    ),
)
BASICS = tuple(lesson for lesson in LESSONS if not lesson.optional)
EXTRAS = tuple(lesson for lesson in LESSONS if lesson.optional)
