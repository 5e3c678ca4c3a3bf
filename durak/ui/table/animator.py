"""Plays a seat's events out on the tableau, one after another. The game itself is already past them."""

from collections.abc import Callable, Iterator

from durak.engine import (
    Action,
    Card,
    Discarded,
    Drew,
    Ended,
    Event,
    HiddenTrumpDrawn,
    Judged,
    Move,
    Moved,
    PickedUp,
    Started,
    Swapped,
    TrumpShown,
    View,
    WentOut,
)
from durak.play.talk import BIG_PICK_UP
from durak.text import _, pgettext
from durak.text.narration import tell_event, tell_verdict
from durak.text.prompts import tell_clearing, tell_start
from durak.ui.table.scene import Scene
from durak.ui.table.sprites import SLAM_SECONDS
from durak.ui.table.tableau import Hands

Animation = Iterator[float]  # a generator that yields the seconds to wait before it goes on
HARD_PRESSED = 3  # attack cards, from which on the thrower looks sly and the defender stern


class Animator:
    def __init__(self, scene: Scene, view: View, open_hands: Hands | None, sound: Callable[[str], None]) -> None:
        self._scene, self._tableau, self._effects, self._sound = scene, scene.tableau, scene.effects, sound
        self._view, self._open_hands, self._events_shown = view, open_hands, len(view.events)
        self._animation: Animation | None = None
        self._wait = 0.0
        self.motion = 1.0  # scales flights; 0 for none
        self.pause_scale = 1.0  # scales the pauses in which something is to be seen
        self.caption = ""
        self.accused: tuple[Card, bool | None] | None = None  # a reported card, and then whether it is false
        self._placed = False
        self.dealing = False

    @property
    def busy(self) -> bool:
        return self._animation is not None

    @property
    def events_shown(self) -> int:
        """How many of the view's events have begun to be shown."""
        return self._events_shown

    @property
    def caught_up(self) -> bool:
        """Whether the table already lies as in the view, with only a flight or some drawing left to show."""
        return self._placed and all(isinstance(event, Drew) for event in self._view.events[self._events_shown :])

    def follow(self, view: View, open_hands: Hands | None) -> None:
        """Plays out the events up to `view`, which is a later state of the same game."""
        self._view, self._open_hands = view, open_hands
        if self._animation is None and self._events_shown < len(view.events):
            self._animation, self._wait = self._catch_up(), 0.0

    def jump(self, view: View, open_hands: Hands | None) -> None:
        """Drops whatever was still to be shown."""
        self._view, self._open_hands, self._events_shown, self._animation = view, open_hands, len(view.events), None
        self.caption, self.accused, self.dealing = "", None, False
        self._effects.clear()
        self._tableau.match(view, open_hands)

    def skip(self) -> None:
        """Goes straight to the view that it is following."""
        remark = self._effects.remark
        self.jump(self._view, self._open_hands)
        self._effects.remark = remark

    def deal(self) -> None:
        """Shows the deal of a game in which nobody has moved yet."""
        self._events_shown, self.dealing, self._placed = 0, True, False
        hands = [[piece if isinstance(piece, Card) else None for piece in hand] for hand in self._tableau.hands]
        discards = len(self._tableau.discard)
        if not discards:
            self._tableau.gather()
        self._animation, self._wait = self._catch_up([] if discards else hands), 0.0

    def advance(self, elapsed: float) -> bool:
        """Returns whether anything was changed."""
        self._wait -= elapsed
        changed = False
        while self._animation is not None and self._wait <= 0:
            changed = True
            pause = next(self._animation, None)
            if pause is None:
                self._animation = None
            else:
                self._wait += pause
        return changed

    def _catch_up(self, hands_to_deal: list[list[Card | None]] | None = None) -> Animation:
        if hands_to_deal:
            yield from self._deal(hands_to_deal)
        while self._events_shown < len(self._view.events):
            self._events_shown += 1
            self._placed = isinstance(self._view.events[self._events_shown - 1], Drew)
            event = self._view.events[self._events_shown - 1]
            if self._scene.config.remark and not isinstance(event, Ended):  # the result has a screen of its own
                self._effects.voice(self._scene.config.remark(self._view, self._events_shown))
            yield from self._show(event)
        self._tableau.match(self._view, self._open_hands)
        self.caption, self.dealing = "", False

    def _deal(self, hands: list[list[Card | None]]) -> Animation:
        tableau = self._tableau
        self.caption = _("Dealing")
        self._sound("shuffle")
        yield 0.55 * self.motion
        for index in range(max(map(len, hands))):
            for seat, hand in enumerate(hands):
                if index < len(hand):
                    tableau.give(seat, tableau.talon.pop(), hand[index])
                    self._sound("deal")
                    yield min(0.08, 0.25 / len(hands)) * self.motion
        tableau.dealt = True
        if face_up := self._view.face_up:
            tableau.talon[tableau.face_up_index] = tableau.turn(tableau.talon[tableau.face_up_index], face_up)
            self._sound("place")
        yield 0.4 * self.motion

    def _show(self, event: Event) -> Animation:
        tableau, names = self._tableau, [plate.name for plate in self._scene.config.nameplates]
        match event:
            case TrumpShown(seat, card):
                self.caption = tell_event(event, names, tableau.reader)
                yield from self._hold_up(seat, card, 1.7)
            case Started(seat, Card() as card):
                self.caption = tell_start(event, tableau.reader, tableau.trumps, names)
                yield from self._hold_up(seat, card, 1.7)
            case Moved(move):
                yield from self._move(move)
            case Swapped(seat, given, taken, undone):
                if not undone:
                    self._effects.say(seat, pgettext("speech", "Swap!"))
                tableau.talon[tableau.face_up_index] = tableau.take_from(seat, given)
                tableau.give(seat, taken, taken)
                self._sound("place")
                yield 0.4 * self.motion
            case Judged():
                self.caption = tell_verdict(event, names, tableau.reader)
                yield from self._verdict(event)
            case PickedUp() | Discarded():
                yield from self._clear(event, tell_clearing(event, tableau.reader, names))
            case Drew(seat, cards):
                for card_drawn in cards:
                    if tableau.talon[-1] is tableau.hidden_trump:  # it has an event of its own
                        break
                    tableau.give(seat, tableau.talon.pop(), card_drawn)
                    self._scene.company.reach(seat, tableau.hands[seat][-1])
                    self._sound("deal")
                    yield 0.07 * self.motion
            case HiddenTrumpDrawn():
                yield from self._reveal(event, tell_event(event, names, tableau.reader))
            case WentOut(seat):
                tableau.live = tuple(other for other in tableau.live if other != seat)
                self._effects.say(seat, pgettext("speech", "I'm out!"))
                self._effects.feel(seat, "pleased")
                yield 0.4 * self.pause_scale

    def _move(self, move: Move) -> Animation:
        if not self._tableau.attacks:
            self._effects.bubbles.clear()
        self._tableau.apply(move)
        if move.action is not Action.DONE:  # whoever says so may have been asked in secret
            self._scene.company.watch(move.seat)
        if move.laid:
            self._scene.company.reach(move.seat, move.laid[0])
        self._react(move)
        if move.action is Action.TAKE:
            self._effects.say(move.seat, pgettext("speech", "I take"))
        elif move.action in (Action.TRANSFER, Action.SHOW):
            self._effects.say(move.seat, pgettext("speech", "Transfer!"))
        if move.action is Action.REPORT:
            self._effects.say(move.seat, pgettext("speech", "Cheat!"))
            self.accused = (move.cards[0], None)
            yield 0.8 * self.pause_scale
        elif move.action is Action.SHOW:
            yield from self._hold_up(move.seat, move.cards[0], 1.1)
        elif move.target:
            self._placed = True
            yield SLAM_SECONDS * self.motion
            self._sound("slap")
            if move.cards[0] in self._tableau.trumps:
                self._effects.glint = (move.cards[0], 0.0)
                self._sound("glint")
        elif move.laid:
            self._sound("place")
            self._placed = True
            yield 0.18 * self.motion

    def _react(self, move: Move) -> None:
        """Sets the faces from the move alone, which everyone sees."""
        tableau, feel = self._tableau, self._effects.feel
        if move.action is Action.TAKE:
            feel(move.seat, "glum")
        elif move.action in (Action.TRANSFER, Action.SHOW):
            feel(move.seat, "sly")
            if self._view.defender not in (None, move.seat):
                feel(self._view.defender or 0, "surprised")
        elif move.action is Action.REPORT:
            feel(move.seat, "stern")
            feel(tableau.thrown_by[move.cards[0]], "surprised")
        elif move.action is Action.ATTACK and len(tableau.attacks) >= HARD_PRESSED:
            feel(move.seat, "sly")
            if tableau.defender is not None and not tableau.taking:
                feel(tableau.defender, "stern")
        elif move.target and move.cards[0] in tableau.trumps and move.target not in tableau.trumps:
            feel(tableau.thrown_by[move.target], "surprised")

    def _hold_up(self, seat: int, card: Card, seconds: float) -> Animation:
        tableau = self._tableau
        tableau.hands[seat].append(tableau.take_from(seat, card))
        tableau.displayed = (seat, card)
        yield seconds * self.pause_scale
        tableau.displayed = None
        tableau.give(seat, tableau.take_from(seat, card), card)
        yield 0.2 * self.motion

    def _reveal(self, event: HiddenTrumpDrawn, caption: str) -> Animation:
        """Holds the hidden trump up face down, turns it over, and only then changes the trumps."""
        tableau, effects, seat = self._tableau, self._effects, event.seat
        self.caption = _("The last card: the hidden trump")
        back = tableau.talon.pop()
        tableau.hands[seat].append(back)
        tableau.displayed, tableau.revealing = (seat, back), True
        self._sound("deal")
        yield 0.36 * self.motion + 0.7 * self.pause_scale
        tableau.hands[seat][tableau.hands[seat].index(back)] = tableau.turn(back, event.card)
        tableau.displayed = (seat, event.card)
        self._sound("slap")
        yield 0.45 * self.motion
        changed = event.card.suit is not event.replaced
        tableau.match_trumps(self._view)
        self.caption, effects.proclamation = caption, _("New trumps!") if changed else _("The trumps stay")
        effects.glint = (event.card, 0.0)
        self._sound("glint")
        for other in tableau.live:
            effects.feel(other, "pleased" if other == seat else "surprised" if changed else "calm")
        yield max(1.4, 2 * self.pause_scale)
        effects.proclamation, tableau.displayed, tableau.revealing = "", None, False
        tableau.give(seat, tableau.take_from(seat, event.card), event.card)
        yield 0.3 * self.motion

    def _verdict(self, verdict: Judged) -> Animation:
        tableau, payer = self._tableau, verdict.owner if verdict.false else verdict.reporter
        self.accused = (verdict.card, verdict.false)
        self._effects.say(
            verdict.owner, pgettext("speech", "Oops…") if verdict.false else pgettext("speech", "Fair play!")
        )
        self._effects.feel(verdict.owner + verdict.reporter - payer, "pleased")
        self._effects.feel(payer, "glum")
        self._sound("refuse" if verdict.false else "place")
        yield 1.3 * self.pause_scale
        self.accused = None
        for seat, card in verdict.returned:
            tableau.give(seat, tableau.lift(card), card)
        self._effects.chip = (payer, 0.0)
        yield 0.7 * self.motion
        tableau.fines = tuple(fine + verdict.fine * (seat == payer) for seat, fine in enumerate(tableau.fines))
        self._sound("chips")
        yield 0.5 * self.pause_scale

    def _clear(self, event: PickedUp | Discarded, caption: str) -> Animation:
        tableau, last = self._tableau, self._view.events[self._events_shown - 2]
        beaten = event.discarded if isinstance(event, PickedUp) else ()
        self.caption = _("The beaten cards are discarded") if beaten else caption
        # After a `done` the cards have already lain there for a pause.
        seen = isinstance(last, Moved) and last.move.action is Action.DONE
        if isinstance(event, Discarded):
            self._effects.say(event.seat, pgettext("speech", "Defended!"))
            self._effects.feel(event.seat, "pleased")
        elif tableau.attacker not in (None, event.seat):
            self._effects.say(tableau.attacker or 0, pgettext("speech", "Yours!"))
            self._effects.feel(event.seat, "glum")
            if len(event.cards) >= BIG_PICK_UP:
                self._effects.feel(tableau.attacker or 0, "pleased")
        yield (0.45 if seen else 0.9) * self.pause_scale
        tableau.capacity = 0
        if beaten:
            tableau.before_discarding = list(tableau.attacks)
            self._sound("discard")
            for card in beaten:
                tableau.discard.append(tableau.turn(tableau.lift(card), None))
            yield 0.36 * self.motion + 0.2 * self.pause_scale
            self.caption = caption
            yield 0.45 * self.pause_scale
        self._sound("discard" if isinstance(event, Discarded) else "sweep" if self.motion else "take")
        if isinstance(event, PickedUp):
            tableau.swept_to = event.seat
            self._scene.company.watch(event.seat)
            for card in tableau.attacks[:1]:
                self._scene.company.reach(event.seat, card, gathering=True)
            yield 0.22 * self.motion
        for card in event.cards:
            if isinstance(event, Discarded):
                tableau.discard.append(tableau.turn(tableau.lift(card), None))
            else:
                tableau.give(event.seat, tableau.lift(card), card)
        tableau.swept_to, tableau.before_discarding, self._placed = None, [], True
        yield 0.32 * self.motion
        self._effects.bubbles.clear()
