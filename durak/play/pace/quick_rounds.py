"""When the people at the screen only watch a bout, so that it can run faster."""

from collections.abc import Collection

from durak.engine import Action, Card, Discarded, Moved, PickedUp, View

# How long pauses and flights take, as factors.
QUICK, HURRIED = 1 / 3, 1 / 6


def only_watches(view: View) -> bool:
    """Whether this seat has nothing to decide while the bout stays as it is. It goes by the seat's own view alone."""
    if not _could_act(view, view.seat):
        return True
    if view.rules.cheating or view.seat == view.defender or not view.table:
        return False
    may_swap = view.rules.trump_swap and view.face_up is not None and view.lowest_trump in view.hand
    fitting = [card for card in view.hand if view.room and view.matches_table(card)]
    return not may_swap and (not fitting or _has_declined(view, fitting))


def _has_declined(view: View, cards: Collection[Card]) -> bool:
    """Whether the seat has said `done` in this bout, with no take and no card of these ranks since."""
    ranks = {card.rank for card in cards}
    for event in reversed(view.events):
        match event:
            case PickedUp() | Discarded():
                break
            case Moved(move) if move.seat == view.seat:
                return move.action is Action.DONE
            case Moved(move) if move.action is Action.TAKE or any(card.rank in ranks for card in move.laid):
                break
    return False


def all_only_watch(view: View, people: Collection[int]) -> bool:
    """Whether none of these people could have a choice, with any hand: the speed must not tell of their cards."""
    return not any(_could_act(view, seat) for seat in people)


def _could_act(view: View, seat: int) -> bool:
    """Whether the seat would have a choice with some hand or other."""
    if seat not in view.live:
        return False
    if view.rules.cheating or seat == view.defender:
        return True
    return view.may_throw_in(seat) if view.table else seat == view.attacker
