"""What the learner is told. It follows from the position, so it is true whichever moves were chosen."""

from dataclasses import dataclass, replace

from durak.ai.opponents import decide
from durak.ai.steps import Hurry, Steps
from durak.engine import Action, Card, Discarded, Move, Moved, PickedUp, View
from durak.play.game.details import Details
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.play.tutorial.lessons import Lesson, Reading, parse_cards
from durak.text import N_, _
from durak.text.narration import card_name, card_names


@dataclass(frozen=True)
class Step:
    """An instruction. `move` is the one that it advises; `cards` are those that it names."""

    text: str
    cards: tuple[Card, ...] = ()
    lit: tuple[Card, ...] = ()
    move: Move | None = None
    reading: bool = False  # nothing is to be played until the learner has read on
    then: str = ""  # a further sentence

    def tell(self) -> str:
        target = card_name(self.move.target) if self.move and self.move.target else ""
        told = _(self.text).format(cards=card_names(self.cards), target=target)
        return f"{told} {_(self.then)}" if self.then else told


WATCH = Step(N_("Watch the table."))
_UNGUIDED = Step(N_("Your move. Leave Vera holding cards."))
_PLAY_ON = Step(N_("Play the round to its end."))
_TRY_AGAIN = N_("Try again, and the better move will be lit.")
_ONLY_TRUMP = N_(
    "That was your only trump. You may play it, but now you have none to defend with. Attack with low plain cards."
)


class Guide:
    """One lesson under way. Its session has no profile, so nothing is saved or counted.

    With `helped`, the answer to a lesson's question is lit.
    """

    def __init__(self, lesson: Lesson, *, helped: bool = False) -> None:
        self.lesson, self._helped = lesson, helped
        self.session = Session(lesson.record(), Details(seats_against(lesson.faces)))
        self._unread = list(lesson.readings)
        self._warning_read = self._ending_read = False

    @property
    def _first_move(self) -> Move | None:
        return next(iter(self.session.moves[len(self.lesson.opening) :]), None)

    @property
    def _answered_wrongly(self) -> bool:
        return bool(self.lesson.question and self._first_move and str(self._first_move) not in self.lesson.advised)

    @property
    def _warning_is_due(self) -> bool:
        """Whether the learner has attacked with their only trump in one of the first lessons, and not yet been told."""
        if self._warning_read or self.lesson.question or not self.lesson.with_talon:
            return False
        attacks = (move for move in self.session.moves if move.seat == 0 and move.action is Action.ATTACK)
        trumps = [card for card in parse_cards(self.lesson.hands[0]) if self.session.view(0).is_trump(card)]
        return len(trumps) == 1 and any(trumps[0] in move.cards for move in attacks)

    @property
    def played_out(self) -> bool:
        game = self.session.game
        if self.lesson.with_talon or self.lesson.question:
            return game.bouts > 0 or self._answered_wrongly
        return game.result is not None

    @property
    def at_last_step(self) -> bool:
        return self.played_out and (self._ending_read or self.lesson.question is not None)

    @property
    def at_last_reading(self) -> bool:
        """Whether the learner's move comes next, so that playing a card may stand for reading on."""
        return len(self._unread) == 1

    @property
    def passed(self) -> bool:
        goal = self.lesson.goal
        return self.played_out and not self._answered_wrongly and (goal is None or goal.is_met(self.session.game))

    def step(self) -> Step:
        lesson, view = self.lesson, self.session.view(0)
        if self._unread:
            return _reading_step(self._unread[0])
        if self._warning_is_due:
            return Step(_ONLY_TRUMP, reading=True)
        if self.at_last_step:
            return Step(lesson.moral, reading=True) if self.passed else self._why_not_passed()
        if self.played_out:
            return Step(_ending(view), reading=True)
        if self.session.awaited_seat != 0:
            return WATCH
        if lesson.question:
            lit = _first_legal(view, lesson.advised) if self._helped else None
            step = _PLAY_ON if self._first_move else Step(lesson.question.text)
            return replace(step, lit=lit.cards, move=lit) if lit else step
        return _advice(view, lesson.advised) if lesson.guided else _UNGUIDED

    def _why_not_passed(self) -> Step:
        goal, question, move = self.lesson.goal, self.lesson.question, self._first_move
        if goal:
            return Step(goal.missed, reading=True)
        assert question and move
        faults = {card: fault.text for fault in question.faults for card in parse_cards(fault.cards) or [None]}
        return Step(faults[next(iter(move.cards), None)], move.cards, reading=True, then=_TRY_AGAIN)

    def read_on(self) -> None:
        if self._unread:
            del self._unread[0]
        elif self._warning_is_due:
            self._warning_read = True
        else:
            self._ending_read = self.played_out

    def reply(self, view: View, hurry: Hurry) -> Steps[Move]:
        yield
        return _first_legal(view, self.lesson.planned) or decide(view, "greedy", 0)


def _reading_step(reading: Reading) -> Step:
    cards = parse_cards(reading.cards)
    return Step(reading.text, cards, cards if reading.lit else (), reading=True)


def _first_legal(view: View, moves: tuple[str, ...]) -> Move | None:
    return next((move for move in map(Move.parse, moves) if move in view.legal_moves), None)


def _advice(view: View, advised: tuple[str, ...]) -> Step:
    false_cards = (Move(view.seat, Action.REPORT, (play.card,)) for play in view.plays if play.false)
    move = next(false_cards, None) or _first_legal(view, advised) or decide(view, "greedy", 0)
    return Step(_words_for(view, move), move.cards, move.cards, move)


def _words_for(view: View, move: Move) -> str:
    match move.action:
        case Action.ATTACK:
            return _words_for_throw(view) if view.table else _words_for_lead(view, move)
        case Action.BEAT:
            return _words_for_beat(view, move)
        case Action.TAKE:
            return N_("Nothing in your hand beats Vera's card, so you have to pick it up. Press Take.")
        case Action.TRANSFER:
            return N_(
                "Many tables allow transfers. Before you have beaten anything, you may add a card of the same "
                "rank and pass the whole attack on. Transfer with {cards}."
            )
        case Action.REPORT:
            return N_("{cards} is black and higher, but neither a spade nor a trump. Press Call cheat, and choose it.")
    return N_("Caught! Vera has her card back, has paid a fine, and now takes. Press Done to end the round.")


def _words_for_lead(view: View, move: Move) -> str:
    if len(move.cards) > 1:
        return N_(
            "Cards of one rank may be led together: the golden button leads {cards}. "
            "Or lead one, and throw in the other afterwards."
        )
    if len(view.hand) == 1:
        return N_("Now your last card, {cards}. It no longer matters whether she beats it.")
    if not view.talon_size:
        return N_("Which card first? Nothing beats {cards}, so Vera would have to take it, and you would lead again.")
    return N_("You attack: choose any card. It pays to get rid of low ones, such as {cards}, and to keep your trumps.")


def _words_for_throw(view: View) -> str:
    if view.taking:
        return N_("Vera takes. You may still add cards of a rank on the table, such as {cards}, or press Done.")
    return N_(
        "Vera has beaten that. You may throw in any card of a rank that lies on the table, such as {cards}, "
        "or press Done."
    )


def _words_for_beat(view: View, move: Move) -> str:
    assert move.target
    if move.target.suit == view.trump:
        return N_("Vera has played a trump, and only a higher trump beats that. Play {cards}.")
    if move.cards[0].suit == view.trump:
        return N_("Any trump beats any card of another suit, even an ace. Beat {target} with one: {cards} is enough.")
    if len(view.table) > 1:
        return N_("Vera may throw in any rank that lies on the table. Beat {target} as well: {cards} is enough.")
    return N_("Vera attacks with {target}. Beat it with any higher card of the same suit: {cards} is enough.")


def _added_after_take(view: View) -> bool:
    actions = [event.move.action for event in view.events if isinstance(event, Moved)]
    return Action.ATTACK in actions[actions.index(Action.TAKE) :]


def _ending(view: View) -> str:
    if view.result:
        if not view.result.durak:
            return N_("You both ran out of cards in the same round. That is a draw.")
        if view.seat in view.result.durak:
            return N_("Vera is out, and you are left holding cards: you are the durak.")
        return N_("You are out, and Vera is left holding cards: she is the durak!")
    end = next(event for event in view.events if isinstance(event, PickedUp | Discarded))
    if isinstance(end, PickedUp):
        if end.seat == view.seat and _added_after_take(view):
            return N_(
                "After you took, Vera could still add matching ranks. You picked up all, and lose your turn to attack."
            )
        if end.seat == view.seat:
            return N_("You picked up all that lay on the table. Whoever takes also loses the turn to attack.")
        return N_("Vera picked up all that lay on the table. She loses her turn, so you would attack next.")
    if end.seat == view.seat:
        return N_("You beat every card, so they all went to the discard pile. You would attack next.")
    return N_("Vera beat every card, so they all went to the discard pile. She would attack next.")
