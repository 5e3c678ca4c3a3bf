"""Replays a seat's events, to weigh where the cards that it has not seen may lie.

That is worth about two points of score in a duel.
"""

from collections.abc import Sequence

from durak.ai.budget import Budget
from durak.ai.search._belief_tracker import BeliefTracker, put_in_hand
from durak.ai.steps import Steps
from durak.engine import (
    Action,
    Card,
    Discarded,
    Drew,
    Event,
    HiddenTrumpDrawn,
    Judged,
    Moved,
    PickedUp,
    Started,
    Swapped,
    TrumpShown,
    View,
)
from durak.engine.bridge import cards_in, concealed_position, mask_of, to_code
from durak.engine.core.dealer import open_game
from durak.engine.core.move_codes import cards_of
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

_NO_LIMIT = 1 << 60
_EVENTS_WEIGHED = 250
# At a larger table and effort 1, each card is tried in so many hands. One alone gives about half the information.
_MOST_HANDS = 8


def opening_of(view: View) -> Position:
    """The game's first position, with stand-ins for the cards that nobody had seen, the seat's own among them."""
    position = concealed_position(view)
    rules, discard, talon_size = position.rules, position.discard, position.talon_size
    sizes = list(view.hand_sizes)
    # The hidden trump and the face-up card, by their places in the talon, where they are known.
    bottom: dict[int, int] = {rules.face_up_index: view.face_up} if view.face_up else {}
    for event in reversed(view.events):
        if isinstance(event, Moved):
            sizes[event.move.seat] += len(event.move.laid)
        elif isinstance(event, Drew):
            drawn = enumerate(reversed(event.cards), talon_size)
            bottom |= {index: card for index, card in drawn if card and index <= rules.face_up_index}
            talon_size += len(event.cards)
            sizes[event.seat] -= len(event.cards)
        elif isinstance(event, PickedUp):
            sizes[event.seat] -= len(event.cards)
            discard &= ~mask_of(event.discarded)
        elif isinstance(event, HiddenTrumpDrawn):
            position.set_trump(event.replaced)
        elif isinstance(event, Discarded):
            discard &= ~mask_of(event.cards)
        elif isinstance(event, Swapped):
            bottom[rules.face_up_index] = event.taken
        elif isinstance(event, Judged):
            for seat, _ in event.returned:
                sizes[seat] -= 1
    cards = list(cards_in(rules.deck & ~discard & ~mask_of(bottom.values())))
    for seat, size in enumerate(sizes):
        position.set_hand(seat, mask_of(cards.pop() for _ in range(size)))
    rest = iter(cards)
    position.set_talon([bottom[index] if index in bottom else next(rest) for index in range(talon_size)])
    started = next(event for event in view.events if isinstance(event, Started))
    position.exposed = 0
    if isinstance(first := view.events[0], TrumpShown):
        put_in_hand(position, first.seat, first.card, 0)
    open_game(position, started.attacker)
    if started.shown is not None:
        put_in_hand(position, started.attacker, started.shown, 0)
        position.exposed |= 1 << started.shown
    for seat, card in started.known:
        put_in_hand(position, seat, card, 0)
        position.exposed |= 1 << card
    return position


def _barred_by(shown: Card | None, trumps: int) -> int:
    """Returns the cards that nobody was dealt, since their holder would have started."""
    if shown is None:
        return 0
    lower = (1 << shown) - 1
    return lower & trumps if trumps >> shown & 1 else lower | trumps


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


def infer_beliefs(view: View, budget: Budget, rng: Rng, effort: float = 1.0) -> Steps[list[int]]:
    """Returns the chance that each seat hides each card, as `DealSampler` takes it."""
    position, events = opening_of(view), _without_undone(view.events)
    pool = position.rules.deck & ~_first_seen_in_own_hand(view, events)
    hands = 1 if view.rules.players == 2 else 1 + int((_MOST_HANDS - 1) * min(effort, 1))
    tracker = BeliefTracker(budget.evaluator, position, pool, rng, hands)
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    for age, event in zip(range(len(events), 0, -1), events, strict=True):
        if isinstance(event, Moved):
            move, code = event.move, to_code(event.move)
            for card in (position.lowest_trump(),) if move.action is Action.SWAP else move.cards:
                put_in_hand(position, move.seat, card, cards_of(code))
            position.ask(move.seat)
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
            barred = _barred_by(event.shown, position.trumps)
            for seat in others:
                tracker.add_cards(seat, (position.hand(seat) & ~position.exposed).bit_count(), barred)
        if budget.hurried:
            break
    for seat in others:
        tracker.rescale(seat)
    return list(tracker.beliefs)
