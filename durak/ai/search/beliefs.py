"""Replays a seat's events, to weigh where the cards that it has not seen may lie."""

from collections.abc import Sequence

from durak.ai.budget import Budget
from durak.ai.search._belief_tracker import BeliefTracker, give
from durak.ai.steps import Steps
from durak.engine import (
    Action,
    Card,
    Discarded,
    Drew,
    Event,
    Judged,
    Moved,
    PickedUp,
    Started,
    Swapped,
    TrumpShown,
    View,
)
from durak.engine.bridge import cards_in, concealed_position, mask_of, to_code
from durak.engine.core.card_sets import suit_mask
from durak.engine.core.dealer import open_game
from durak.engine.core.move_codes import cards_of
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

_NO_LIMIT = 1 << 60
_EVENTS_WEIGHED = 250


def opening_of(view: View) -> Position:
    """The game's first position, with stand-ins for the cards that nobody had seen, the seat's own among them."""
    position = concealed_position(view)
    sizes = [hand.bit_count() for hand in position.hands]
    discard, talon_size, face_up = position.discard, position.talon_size, position.talon[0]
    for event in reversed(view.events):
        if isinstance(event, Moved):
            sizes[event.move.seat] += len(event.move.laid)
        elif isinstance(event, Drew):
            if talon_size == 0 and event.cards[-1] is not None:
                face_up = event.cards[-1]
            talon_size += len(event.cards)
            sizes[event.seat] -= len(event.cards)
        elif isinstance(event, PickedUp):
            sizes[event.seat] -= len(event.cards)
        elif isinstance(event, Discarded):
            discard &= ~mask_of(event.cards)
        elif isinstance(event, Swapped):
            face_up = event.taken
        elif isinstance(event, Judged):
            for seat, _ in event.returned:
                sizes[seat] -= 1
    cards = [card for card in cards_in(position.rules.deck & ~discard) if card != face_up or not talon_size]
    for seat, size in enumerate(sizes):
        position.hands[seat] = mask_of(cards.pop() for _ in range(size))
    for index, card in enumerate((face_up, *cards)):
        position.talon[index] = card
    position.talon_size = talon_size
    started = next(event for event in view.events if isinstance(event, Started))
    position.exposed = 0
    if isinstance(first := view.events[0], TrumpShown):
        give(position, first.seat, first.card, 0)
    open_game(position, started.attacker)
    if started.shown is not None:
        give(position, started.attacker, started.shown, 0)
        position.exposed |= 1 << started.shown
    return position


def _barred_by(shown: Card | None, trump: int) -> int:
    """The cards that nobody was dealt, or they would have started."""
    if shown is None:
        return 0
    lower = (1 << shown) - 1
    return lower & suit_mask(trump) if shown.suit == trump else lower | suit_mask(trump)


def _without_undone(events: Sequence[Event]) -> list[Event]:
    """The events, less reports and the moves that a caught cheat undid."""
    kept: list[Event] = []
    for event in events:
        if isinstance(event, Judged):
            for _ in event.undone:
                while not isinstance(kept.pop(), Moved):
                    pass
        if not (isinstance(event, Moved) and event.move.action is Action.REPORT):
            kept.append(event)
    return kept


def _first_seen_in_own_hand(view: View, events: Sequence[Event]) -> int:
    own = seen = 0
    for event in events:
        if isinstance(event, Moved) and event.move.cards:
            cards = mask_of(event.move.cards)
            own |= cards & ~seen if event.move.seat == view.seat else 0
            seen |= cards
    return own | mask_of(view.hand) & ~seen


def infer_beliefs(view: View, budget: Budget, rng: Rng) -> Steps[list[int]]:
    """The beliefs that `DealSampler` takes."""
    position, events = opening_of(view), _without_undone(view.events)
    tracker = BeliefTracker(
        budget.evaluator, position, position.rules.deck & ~_first_seen_in_own_hand(view, events), rng
    )
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    for age, event in zip(range(len(events), 0, -1), events, strict=True):
        if isinstance(event, Moved):
            move, code = event.move, to_code(event.move)
            for card in (position.lowest_trump(),) if move.action is Action.SWAP else move.cards:
                give(position, move.seat, card, cards_of(code))
            tracker.observe(code, move.seat != view.seat and age <= _EVENTS_WEIGHED)
            yield from budget.finish(tracker, _NO_LIMIT)
            position.apply(code)
        elif isinstance(event, Discarded | PickedUp):
            for seat in others:
                tracker.rescale(seat)
            position.end_bout()
        elif isinstance(event, Drew) and event.seat != view.seat:
            tracker.add_cards(event.seat, event.cards.count(None), 0)
        elif isinstance(event, Judged):
            position.resume_after_report()
        elif isinstance(event, Started):
            barred = _barred_by(event.shown, position.trump)
            for seat in others:
                tracker.add_cards(seat, (position.hands[seat] & ~position.exposed).bit_count(), barred)
        if budget.hurried:
            break
    for seat in others:
        tracker.rescale(seat)
    return list(tracker.beliefs)
