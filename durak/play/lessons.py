"""The tutorial's scripted deals. Hearts are trumps in all of them, and the opponent is Vera."""

from dataclasses import dataclass, field

from durak.ai.steps import Hurry, Steps
from durak.engine import Card, Move, Moved, Rules, Start, Suit, View
from durak.play.session import Session
from durak.storage.details import Details
from durak.storage.records import Record
from durak.text import N_, _
from durak.text.narration import card_name, card_names

FACE_UP = "JH"


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


@dataclass(frozen=True)
class Step:
    """The learner makes `move`, or only reads. `then` are all the moves up to the next step, forced ones too."""

    text: str
    move: str = ""
    then: tuple[str, ...] = ()
    about: str = ""  # a card to light up

    def tell(self) -> str:
        move = Move.parse(self.move) if self.move else None
        return _(self.text).format(
            cards=card_names(move.cards if move else _cards(self.about)),
            target=card_name(move.target) if move and move.target else "",
        )


@dataclass(frozen=True)
class Lesson:
    title: str
    hands: tuple[str, str]
    steps: tuple[Step, ...]
    opening: str = ""  # Vera's lead, if the attack is hers
    rules: Rules = field(default_factory=Rules)
    with_talon: bool = True

    def record(self) -> Record:
        hands, face_up = tuple(map(_cards, self.hands)), Card.parse(FACE_UP)
        deck = (Card.of(rank, suit) for rank in range(6, 15) for suit in Suit)
        talon = (*(card for card in deck if card not in (*hands[0], *hands[1], face_up)), face_up)
        return Record(self.rules, Start(hands, talon if self.with_talon else (), Suit.HEARTS, int(bool(self.opening))))


LESSONS = (
    Lesson(
        N_("Attacking"),
        ("6C QC 9D TS KS 8H", "9C AC QD 7S JS 7H"),
        (
            Step(N_("The aim is to get rid of your cards. Whoever is left holding some is the durak, the fool.")),
            Step(
                N_("You attack first. Any card will do, but it pays to get rid of low ones. Play {cards}."),
                "0 attack 6C",
                ("1 beat 6C 9C",),
            ),
            Step(
                N_(
                    "Vera beat it with a higher club. Now you may throw in any card of a rank that lies on the table: "
                    "a six or a nine. Throw in {cards}."
                ),
                "0 attack 9D",
                ("1 beat 9D QD",),
            ),
            Step(
                N_("She beat that too. You could throw in your queen, but high cards are worth keeping. Press Done."),
                "0 done",
            ),
            Step(
                N_(
                    "Vera defended, so the cards went to the discard pile for good. Then you both drew back up to six "
                    "from the deck on the left."
                )
            ),
        ),
    ),
    Lesson(
        N_("Defending"),
        ("8C QC 7D KD 6S TS", "6C TC 9D 7S JS 7H"),
        (
            Step(
                N_("Now Vera attacks. A card is beaten by a higher one of the same suit: beat {target} with {cards}."),
                "0 beat 7S TS",
                ("1 attack TC",),
            ),
            Step(
                N_("Your ten let her throw in a ten of her own. Each card needs its own answer: play {cards}."),
                "0 beat TC QC",
                ("1 done",),
            ),
            Step(N_("Defended! That makes it your turn to attack.")),
        ),
        opening="1 attack 7S",
    ),
    Lesson(
        N_("Trumps"),
        ("7C KC 8D TD 6H QH", "8C JC 7D AD 9S 9H"),
        (
            Step(
                N_("The card that lies face up under the deck, {cards}, makes hearts trumps for this whole game."),
                about=FACE_UP,
            ),
            Step(
                N_("You have no spade. But any trump beats any card of another suit, even an ace: play {cards}."),
                "0 beat 9S 6H",
                ("1 attack 9H",),
            ),
            Step(
                N_("Vera throws in a trump, and only a higher trump beats that. Play {cards}."),
                "0 beat 9H QH",
                ("1 done",),
            ),
            Step(N_("That held, but it cost you two trumps. Spend them sparingly: they decide the end of the game.")),
        ),
        opening="1 attack 9S",
    ),
    Lesson(
        N_("Taking"),
        ("7C JC 8D QD 6S 9S", "TC AC TD TS KS 8H"),
        (
            Step(
                N_("You have no higher spade and no trump. When you cannot beat a card, or would rather not: Take."),
                "0 take",
                ("1 attack TD", "1 done"),
            ),
            Step(
                N_(
                    "Vera added another ten, and you picked up both. "
                    "Whoever takes also loses the turn to attack, so she would lead again."
                )
            ),
        ),
        opening="1 attack TS",
    ),
    Lesson(
        N_("Pairs"),
        ("8C KC 8D JS AS TH", "6C 7C 6D 7S QS KS"),
        (
            Step(
                N_("Cards of one rank may be led together. Play the pair {cards}."),
                "0 attack 8C 8D",
                ("1 take", "0 done"),
            ),
            Step(N_("Two at once were too much for Vera. She had to take them, and the attack stays with you.")),
        ),
    ),
    Lesson(
        N_("Transferring"),
        ("6C 9D QD 7S KS 8H", "7C 9C 6D 8D TS AS"),
        (
            Step(
                N_(
                    "Many tables allow transfers. Before you have beaten anything, you may add a card of the same "
                    "rank and pass the whole attack on. Transfer with {cards}."
                ),
                "0 transfer 9D",
                ("1 take", "0 done"),
            ),
            Step(N_("Vera had to face both nines, and took them. You can switch transfers on under House rules.")),
        ),
        opening="1 attack 9C",
        rules=Rules(transfer=True),
    ),
    Lesson(
        N_("Catching a cheat"),
        ("QC 9D KD 8S AS TH", "6C 9C 7D JD 6S 7S"),
        (
            Step(
                N_("One house rule lets false cards through unless someone notices. Attack with {cards}, and watch."),
                "0 attack 8S",
                ("1 beat 8S 9C",),
            ),
            Step(
                N_("Look closely: {cards} is black and higher, but it is neither a spade nor a trump. Call cheat!"),
                "0 report 9C",
                ("1 take",),
            ),
            Step(
                N_("Caught! Vera has her card back, has paid a fine, and now takes. Press Done to end the round."),
                "0 done",
                ("1 done",),
            ),
            Step(N_("Be sure before you call cheat: if the card turns out to be honest, the fine is yours.")),
        ),
        rules=Rules(cheating=True),
    ),
    Lesson(
        N_("The endgame"),
        ("7D AH", "KD QS"),
        (
            Step(N_("The deck is empty, so nobody draws any more. Play your last card and you are out, and safe.")),
            Step(
                N_("Now the order matters. Lead {cards}: nothing beats it, so Vera must take and you lead again."),
                "0 attack AH",
                ("1 take", "0 done"),
            ),
            Step(
                N_("Now your last card, {cards}. It no longer matters whether she beats it."),
                "0 attack 7D",
                ("1 beat 7D KD",),
            ),
            Step(N_("You are out, and Vera is left holding cards: she is the durak!")),
        ),
        with_talon=False,
    ),
)


class LessonProgress:
    """One lesson under way. Its session has no profile, so nothing is saved or counted."""

    def __init__(self, lesson: Lesson) -> None:
        self.session = Session(lesson.record(), Details(levels=("casual",), faces=("vera",)))
        self._steps = lesson.steps
        self._script = [lesson.opening] if lesson.opening else []
        self._begins: list[int] = []  # the moves made before each step
        for step in lesson.steps:
            self._begins.append(len(self._script))
            self._script += filter(None, (step.move, *step.then))
        self._index = 0

    @property
    def over(self) -> bool:
        return self._index == len(self._steps)

    @property
    def step(self) -> Step | None:
        """What the learner is to do or read; None while the scripted moves are being made."""
        due = not self.over and len(self.session.game.moves) == self._begins[self._index]
        return self._steps[self._index] if due else None

    @property
    def wanted(self) -> Move | None:
        return Move.parse(self.step.move) if self.step and self.step.move else None

    def advance(self) -> None:
        self._index += 1

    def reply(self, view: View, hurry: Hurry) -> Steps[Move]:
        yield
        return Move.parse(self._script[sum(isinstance(event, Moved) for event in view.events)])
