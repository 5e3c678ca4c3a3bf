"""What the pointer and the keyboard do with the cards: pointing, selecting, dragging, arranging and reporting."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from pygame import FRect, Vector2

from durak.engine import Action, Card, Move
from durak.text import _, pgettext
from durak.ui.gfx import theme
from durak.ui.input import SIDEWAYS, Command, Device, Motion, PointerInput, Press, in_use
from durak.ui.table.config import HOVER_LIFT
from durak.ui.table.controls import candidates
from durak.ui.table.controls.arrangement import Arrangement, moved
from durak.ui.table.controls.cursor import Cursor
from durak.ui.table.controls.selection import Selection
from durak.ui.table.highlights import Highlights
from durak.ui.table.offers import Offer, offers_for
from durak.ui.table.scene import Scene

DRAG_START = 7
SELECTED_LIFT = 16
MOST_TILT = 12
OFFER_GAP = 14
ARRANGING_DEPTH = 12  # a dragged card whose middle is so far below the top of the hand is being arranged, not played
NARROWEST_TAP = 40  # where less of a card shows, a finger's first tap only raises it
_CARD_STEPS = {Command.MOVE_CARD_LEFT: -1, Command.MOVE_CARD_RIGHT: 1}


@dataclass
class _Grip:
    """A card under the pressed mouse button."""

    card: Card
    pressed_at: Vector2
    offset: Vector2  # from the pointer to the card's middle
    bout: Card | None  # the first attack card that lay on the table at the press
    places: list[float]  # how far across each card of the hand lay at the press
    dragging: bool = False
    rested: bool = False  # a finger has rested on it, which selects it, so that letting go does not play it


def _overlap(first: FRect, second: FRect) -> float:
    shared = first.clip(second)
    return shared.w * shared.h


class Gestures:
    """Turns pointer actions and commands into calls on the selection."""

    def __init__(
        self, scene: Scene, selection: Selection, arrangement: Arrangement, arranged: Callable[[], object]
    ) -> None:
        """Calls `arranged` whenever the player has moved a card within the hand."""
        self._scene, self._selection = scene, selection
        self._arrangement, self._arranged = arrangement, arranged
        self._pointer = Vector2(-1, -1)
        self._grip: _Grip | None = None
        self._cursor = Cursor()
        self._raised: Card | None = None  # by a finger's first tap
        self._pointed: Card | None = None
        self._offers: list[Offer] = []
        self._suspect: Card | None = None  # the table card that Enter, or another click, would report
        self._calling = False  # a report was begun without a card, so the suspect does not need the pointer on it
        self._tilt = 0.0
        self._last_x = 0.0

    @property
    def holding(self) -> bool:
        return self._grip is not None

    @property
    def dragging(self) -> bool:
        return self._grip is not None and self._grip.dragging

    @property
    def reporting(self) -> bool:
        """Whether the player is in the middle of a report."""
        return self._suspect is not None

    @property
    def suspect(self) -> Card | None:
        return self._suspect

    @property
    def deciding(self) -> bool:
        """Whether the player is in the middle of a move."""
        selection = self._selection
        return bool(self._grip or self._suspect or selection.choices or selection.queue or self.offer_at(self._pointer))

    def interrupt(self) -> None:
        """Ends a drag and a report without playing anything."""
        self._grip = self._suspect = None

    def let_go(self) -> None:
        """Puts a held card back into the hand."""
        self._grip = None

    def begin_report(self) -> None:
        """Suspects the latest card, until the pointer or the arrows choose another."""
        if suspects := self._reportable():
            self._selection.cancel()
            self._suspect, self._calling = suspects[-1], True

    def point_at(self, cards: Collection[Card]) -> None:
        """Puts the keyboard's cursor on the first of these, if there is one."""
        if card := next((card for card in self._hand() if card in cards), None):
            self._cursor.put_on(card, self._hand())

    def update(self, elapsed: float) -> None:
        """Lets go of a card that is gone or whose bout is, and leans a dragged one into its motion."""
        if grip := self._grip:
            cleared = grip.bout is not None and grip.bout not in self._scene.tableau.attacks
            if grip.card not in self._hand() or (cleared and not self._is_arranging(grip)):
                self.let_go()
            elif cleared:
                grip.bout = None
        if self.reporting and self._suspect not in self._reportable():
            self._suspect = None
        speed = (self._pointer.x - self._last_x) / max(elapsed, 0.004) if self.dragging else 0
        self._tilt += (max(-MOST_TILT, min(MOST_TILT, -speed / 70)) - self._tilt) * min(1, elapsed * 14)
        self._last_x = self._pointer.x

    @property
    def settling(self) -> bool:
        return self.dragging and abs(self._tilt) > 0.5

    def _hand(self) -> list[Card]:
        """The cards of the hand on show that the viewer still holds in the latest view."""
        return [
            card for card in self._scene.layout.hand if isinstance(card, Card) and card in self._selection.view.hand
        ]

    def _stops(self) -> list[Card]:
        """The cards at which the cursor stops: those that are not shaded or are selected, or all if there is none."""
        selection, hand = self._selection, self._hand()
        shaded = self._scene.highlights.dimmed - {*selection.selected, *selection.queue}
        return [card for card in hand if card not in shaded] or hand

    def _is_narrow(self, card: Card) -> bool:
        hand, spots = self._hand(), self._scene.layout.spots
        return card != hand[-1] and spots[hand[hand.index(card) + 1]].x - spots[card].x < NARROWEST_TAP

    def _reportable(self) -> list[Card]:
        view, tableau = self._selection.view, self._scene.tableau
        lying = (*tableau.attacks, *tableau.covers.values())
        return [card for card in candidates.reportable(view) if card in lying] if view.rules.cheating else []

    def _hand_card_at(self, point: Vector2) -> Card | None:
        spots, lifted = self._scene.layout.spots, self._scene.highlights.lifted
        return next((card for card in reversed(self._hand()) if spots[card].contains(point, lifted.get(card, 0))), None)

    def _table_card_at(self, point: Vector2) -> Card | None:
        tableau, spots = self._scene.tableau, self._scene.layout.spots
        card = next(
            (card for card in (*tableau.covers.values(), *tableau.attacks) if spots[card].contains(point)), None
        )
        return card if card in self._reportable() else None

    def _choice_at(self, point: Vector2) -> Move | None:
        """The move whose target is at this point, for the selected cards or those that wait for a choice."""
        selection = self._selection
        moves = selection.choices or (selection.allowed_moves(selection.selected) if selection.selected else [])
        placed = (move for move in moves if selection.choices or move.action is not Action.ATTACK)
        return next((move for move in placed if self._scene.layout.target(move).collidepoint(point)), None)

    def _leads_at(self, point: Vector2) -> bool:
        """Whether a click there puts down the cards that are selected for a lead of pairs and one."""
        selection = self._selection
        return selection.builds_lead and bool(selection.selected) and self._scene.layout.field.collidepoint(point)

    def offer_at(self, point: Vector2) -> Offer | None:
        return next((offer for offer in self._offers if offer.rect.collidepoint(point)), None)

    def target_at(self, point: Vector2) -> Offer | Card | None:
        return self.offer_at(point) or self._hand_card_at(point) or self._table_card_at(point)

    def take_pointer(self, action: PointerInput, point: Vector2) -> None:
        """Handles a press, a motion or a release. `point` is where it happened, in the table's own units."""
        self._pointer = point
        if isinstance(action, Motion):
            if self._suspect and self._calling:
                self._suspect = self._table_card_at(point) or self._suspect
            elif self._suspect != self._table_card_at(point):
                self._suspect = None
            if self._grip and point.distance_to(self._grip.pressed_at) > DRAG_START:
                self._grip.dragging = True
                self._selection.pending_cards, self._selection.choices = (), []
        elif isinstance(action, Press):
            self._press(point, action.selecting)
        else:
            self._release(point)

    def _press(self, point: Vector2, selecting: bool) -> None:
        selection, card, was_dragging = self._selection, self._hand_card_at(point), self.dragging
        suspect = self._suspect
        if selecting and in_use.device is Device.FINGER and (self._grip or not card):
            if self._grip:  # it stays in the grip, since the finger may yet drag it
                self._grip.rested = True
                selection.toggle(self._grip.card)
            return
        self._raised = self._raised if card == self._raised else None
        self.interrupt()
        if was_dragging:
            return
        if not selecting and (offer := self.offer_at(point)):
            selection.make(offer.move)
        elif card and selecting:
            selection.toggle(card)
        elif card:
            scene = self._scene
            offset = Vector2(scene.sprites.by_piece[card].spot[:2]) - point
            places = [scene.layout.spots[held].x for held in self._hand()]
            self._grip = _Grip(card, point, offset, next(iter(scene.tableau.attacks), None), places)
        elif not selecting and self._leads_at(point):
            selection.lead()
        elif not selecting and (move := self._choice_at(point)):
            selection.make(move, selection.pending_cards or tuple(selection.selected))
        elif not selection.cancel() and not selecting and (accused := self._table_card_at(point)):
            # A report costs chips, so it takes a second click.
            if accused == suspect:
                self._report(accused)
            else:
                self._suspect, self._calling = accused, False

    def _release(self, point: Vector2) -> None:
        selection, grip = self._selection, self._grip
        if grip and grip.card in self._hand():
            cards = selection.together_with(grip.card)
            if not grip.dragging and point.distance_to(grip.pressed_at) <= DRAG_START:
                if not grip.rested:
                    self._click(grip.card)
            elif self._is_arranging(grip):
                self._arrange(self._order_after_drop(grip))
            elif move := self._drop_target(grip):
                if move.action is Action.ATTACK:
                    selection.offer(cards)
                else:
                    selection.make(move, cards)
            elif self._scene.layout.field.inflate(0, 120).collidepoint(point + grip.offset):
                selection.offer(cards, dropped=True)
        if grip:
            self._grip, self._pointer = None, Vector2(-1, -1)  # a card just put down is not being pointed at

    def _click(self, card: Card) -> None:
        selection, raised, self._raised = self._selection, self._raised, None
        unsure = in_use.device is Device.FINGER and self._is_narrow(card) and card not in (raised, *selection.selected)
        if selection.builds_lead:
            selection.toggle(card)
        elif unsure:
            self._raised = card
        else:
            selection.offer(selection.together_with(card))

    def _is_arranging(self, grip: _Grip) -> bool:
        scene = self._scene
        top = scene.layout.seats[scene.tableau.seat].row.top + ARRANGING_DEPTH
        return grip.dragging and not scene.config.layout.docked and self._pointer.y + grip.offset.y > top

    def _order_after_drop(self, grip: _Grip) -> tuple[Card, ...]:
        """The hand with the dragged cards at the nearest place. Empty if that is where they came from."""

        def place_at(pointer: Vector2) -> int:
            return min(range(len(grip.places)), key=lambda index: abs(grip.places[index] - pointer.x - grip.offset.x))

        place, cards = place_at(self._pointer), self._selection.together_with(grip.card)
        return () if place == place_at(grip.pressed_at) else moved(self._hand(), cards, place - len(cards) // 2)

    def _arrange(self, order: tuple[Card, ...]) -> None:
        if order:
            self._arrangement.keep(self._scene.tableau.seat, order)
            self._arranged()

    def preview_order(self) -> None:
        """Has the hand make room for the cards that are dragged along it."""
        grip = self._grip
        self._arrangement.preview = self._order_after_drop(grip) if grip and self._is_arranging(grip) else ()

    def _drop_target(self, grip: _Grip) -> Move | None:
        """The target with the largest overlap. A near miss counts among beats, but never between beat and transfer."""
        selection, layout = self._selection, self._scene.layout
        if not selection.ready or self._is_arranging(grip):
            return None
        cards = selection.together_with(grip.card)
        held = layout.spots[grip.card].rect.move_to(center=self._pointer + grip.offset)
        touched = [move for move in candidates.moves_with(selection.view, cards) if _overlap(held, layout.target(move))]
        touched.sort(key=lambda move: -_overlap(held, layout.target(move)))
        allowed = [
            move for move in selection.allowed_moves(cards) if move in touched and move.action is touched[0].action
        ]
        return min(allowed, key=touched.index) if allowed else touched[0] if touched else None

    def _report(self, card: Card) -> None:
        self._selection.make(Move(self._selection.view.seat, Action.REPORT, (card,)))

    def take_command(self, command: Command) -> bool:
        """Moves the cursor, or selects, plays or reports a card. Returns whether the command meant anything here."""
        selection, hand, step = self._selection, self._hand(), SIDEWAYS.get(command, 0)
        enter, dragging, self._grip = command is Command.CONFIRM, self.dragging, None
        if dragging and command is Command.BACK:
            return True
        if command is Command.BACK or (command is Command.DOWN and self._suspect):
            pending, self._suspect = self._suspect is not None, None
            return selection.cancel() or pending
        if selection.choices and (step or enter):
            row = sorted(selection.choices, key=lambda move: self._scene.layout.target(move).centerx)
            chosen = row[(row.index(selection.choices[selection.choice]) + step) % len(row)]
            selection.choice = selection.choices.index(chosen)
            if enter:
                selection.make(selection.choices[selection.choice], selection.pending_cards)
        elif command in (Command.UP, Command.CALL_CHEAT) and self._reportable():
            self.begin_report()
        elif self._suspect in (suspects := self._reportable()) and self._suspect and (step or enter):
            suspects.sort(key=lambda card: self._scene.layout.spots[card].x)
            self._suspect = suspects[(suspects.index(self._suspect) + step) % len(suspects)]
            if enter:
                self._report(self._suspect)
                self._suspect = None
        elif command in _CARD_STEPS and self._pointed in hand and self._pointed:
            order = moved(hand, [self._pointed], hand.index(self._pointed) + _CARD_STEPS[command])
            self._cursor.put_on(self._pointed, order)
            self._arrange(order)
        elif hand and (step or command is Command.DOWN):
            self._cursor.step(step or 1, hand, self._stops() if step else hand)
        elif hand and (enter or command is Command.SELECT):
            if not (self._pointed or (enter and selection.selected)):
                return True  # this press only brings the cursor into sight
            if enter:
                selection.offer(selection.entered_with(self._cursor.card_in(hand)))
            else:
                selection.toggle(self._cursor.card_in(hand))
        else:
            return False
        return True

    def _pointed_card(self, by_keyboard: bool, focused: bool) -> Card | None:
        if not by_keyboard:
            if self._grip:
                return self._grip.card
            if in_use.device is Device.FINGER:  # it points at the card that it has raised, or else has held
                cards = [self._raised] if self._raised else self._selection.selected
                return cards[0] if len(cards) == 1 and cards[0] in self._hand() else None
            # On its way up to an offer, the pointer still means the card below.
            on_offer = self.offer_at(self._pointer) or self.offer_at(self._pointer - (0, OFFER_GAP))
            return self._pointed if on_offer and self._pointed in self._hand() else self._hand_card_at(self._pointer)
        hand = self._hand()
        return self._cursor.card_in(hand) if hand and focused and not self._suspect else None

    def track(self, by_keyboard: bool, focused: bool, room: FRect, *, by_ear: bool) -> None:
        """Notes the card that is pointed at, and brings the cursor to it. `focused`: no button has the keyboard."""
        self._cursor.settle(self._hand(), self._stops()[: 1 if by_ear else None])  # the card that is named first
        self._pointed = self._pointed_card(by_keyboard, focused)
        self._offers = self._offers_for(self._pointed, room) if self._pointed and not by_keyboard else []
        if self._pointed and not by_keyboard:
            self.point_at([self._pointed])

    def _offers_for(self, card: Card, room: FRect) -> list[Offer]:
        selection, rect = self._selection, self._scene.layout.spots[card].rect
        if in_use.device is Device.FINGER:
            busy = self.holding or selection.builds_lead or selection.selected not in ([], [card])
        else:
            busy = self.dragging or bool(selection.selected)
        if busy or selection.choices or not selection.ready:
            return []
        corner = (rect.left - OFFER_GAP, rect.top - HOVER_LIFT - OFFER_GAP / 2)
        return offers_for(card, selection.legal_moves, selection.view, corner, room)

    def highlights(self, by_keyboard: bool) -> Highlights:
        """The highlights for the card that is pointed at, for the selection, and for the targets of either."""
        selection, pointed, highlights = self._selection, self._pointed, Highlights()
        if pointed and not (by_keyboard and selection.choices):
            highlights.lifted[pointed] = HOVER_LIFT
            if by_keyboard:
                highlights.glowing[pointed] = theme.SKY
                highlights.cursor = pointed
        highlights.offers, highlights.aimed_offer = tuple(self._offers), self.offer_at(self._pointer)
        offered = highlights.aimed_offer.move.cards if highlights.aimed_offer else ()
        for card in (*selection.selected, *selection.pending_cards, *selection.queue, *offered):
            highlights.lifted[card] = SELECTED_LIFT
            highlights.glowing.setdefault(card, theme.GOLD)
        if self._grip and self._grip.dragging:
            highlights.dragged = tuple(
                card for card in self._hand() if card in selection.together_with(self._grip.card)
            )
            highlights.drag_at, highlights.tilt = self._pointer + self._grip.offset, self._tilt
            highlights.targets, aim = tuple(selection.allowed_moves(highlights.dragged)), self._drop_target(self._grip)
            highlights.aim = aim if aim in highlights.targets else None
        elif selection.choices:
            highlights.targets = tuple(selection.choices)
            highlights.aim = selection.choices[selection.choice] if by_keyboard else self._choice_at(self._pointer)
        elif suspect := self._suspect or (
            None if by_keyboard or selection.selected else self._table_card_at(self._pointer)
        ):
            highlights.glowing[suspect], highlights.tags[suspect] = theme.CORAL, _("Call cheat")
        elif pointed or selection.selected:
            moves = selection.allowed_moves(selection.together_with(pointed) if pointed else selection.selected)
            highlights.targets = tuple(move for move in moves if move.action is not Action.ATTACK)
        if highlights.aim and highlights.aim.target:
            highlights.tags[highlights.aim.target] = pgettext("slot", "Beat")
        return highlights
