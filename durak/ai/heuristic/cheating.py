"""Cheating and reporting, with the oversights of a person."""

import math
from collections.abc import Iterator, Sequence

from durak.ai.heuristic.counting import can_cover
from durak.ai.heuristic.habits import Cheating
from durak.ai.seeding import rng_at
from durak.engine import Action, Card, HiddenTrumpDrawn, Judged, Move, Moved, Play, Suit, View
from durak.engine.bridge import cards_in, concealed_position, mask_of

# The most obvious cheat is missed less often than the subtlest by this share.
_OBVIOUSNESS_HELPS = 0.7
_BELIEVABLE = 0.3
_WATCHING, _DARING = 1, 2


def obviousness(move: Move, table: Sequence[Card], trump: Suit | None, former: Suit | None = None) -> float:
    """Returns how easily a false card is noticed among the cards on the table, from 0 (hardly) to 1 (at once).

    `former` is the suit that was trumps until a hidden trump was drawn.
    """
    card, target = move.cards[0], move.target
    if card.is_joker or (target and target.is_joker):
        return 1.0
    if target is None:
        ranks = {other.rank for other in (table[:1] if move.action is Action.TRANSFER else table)}
        if card.rank in (6, 9) and 15 - card.rank in ranks:  # the one is the other upside down
            return 0.0
        return min(1.0, 0.25 * min(abs(card.rank - rank) for rank in ranks) ** 2)
    if card.suit is target.suit:
        return min(1.0, 0.15 * (target.rank - card.rank))
    if card.suit is former:  # everyone is still used to it
        return 0.2
    if card.is_red == target.is_red:
        return 0.1 if card.rank > target.rank else 0.7
    return 0.5 if trump is not None and card.is_red == trump.is_red else 1.0


def _former_trump(view: View) -> Suit | None:
    if not view.rules.hidden_trump:
        return None
    drawn = (event for event in view.events if isinstance(event, HiddenTrumpDrawn))
    return next((event.replaced for event in drawn if event.replaced is not view.trump), None)


def report(view: View, habits: Cheating, seed: int) -> Move | None:
    """The earliest card of an opponent's that this seat takes for false. Each play gets only one look."""
    for index, play in enumerate(view.plays):
        if play.judged or play.move.seat in view.team:
            continue
        if play.false:
            table = [earlier.card for earlier in view.plays[:index]]
            shows = obviousness(play.move, table, view.trump, _former_trump(view))
            alarm = 1 - (1 - habits.catch_rate) * (1 - _OBVIOUSNESS_HELPS * shows)
        else:
            alarm = habits.false_alarm_rate if _may_look_false(play, view.plays[0]) else 0.0
        if alarm and rng_at(seed, _WATCHING, view.seat, _last_made_at(play, view), play.card).uniform() < alarm:
            return Move(view.seat, Action.REPORT, (play.card,))
    return None


def _may_look_false(play: Play, lead: Play) -> bool:
    """Whether an honest card may look false: a trump on another suit, a low card on an ace, or a rank not led."""
    if play.move.target:
        return play.card.suit is not play.move.target.suit or play.card < play.move.target
    return play.card.rank != lead.card.rank


def _last_made_at(play: Play, view: View) -> int:
    """Returns when the play's move was last made, since a card taken back and played again is a new play."""
    events = view.events
    latest_first = reversed(range(len(events)))
    return next(
        moment for moment in latest_first if isinstance(event := events[moment], Moved) and event.move == play.move
    )


def cheat(view: View, habits: Cheating, seed: int, honest: Move) -> Move | None:
    """A believable false card that does better than the honest move, if the seat dares in this bout."""
    if not (view.plays and _dares(view, habits, seed, honest)):
        return None
    table, former = [play.card for play in view.plays], _former_trump(view)
    caught_with = {event.card for event in view.events if isinstance(event, Judged) and event.false}
    believable = [
        (shows, move.cards, move)
        for move in _useful_cheats(view, honest)
        if (shows := obviousness(move, table, view.trump, former)) <= _BELIEVABLE
        and move.cards[0] not in caught_with  # everyone would be watching for it
        and view.refusal(move) is None
        and not view.is_legal(move)
    ]
    return min(believable, key=lambda option: option[:2])[2] if believable else None


def _dares(view: View, habits: Cheating, seed: int, honest: Move) -> bool:
    """Whether the seat risks a cheat in this bout. More watchers, and each fine paid, make that less likely."""
    if any(play.false and play.move.seat == view.seat for play in view.plays):
        return False
    fines_paid = view.fines[view.seat] // view.rules.fine
    watchers = sum(seat not in view.team for seat in view.live)
    # Being spared a pick-up is worth more than a saved trump or a card shed, and all count double at the end.
    gain = (1.0 if honest.action is Action.TAKE else 0.4) * (1 if view.talon_size else 2)
    daring = habits.cheat_rate * gain / (math.sqrt(watchers) * (1 + fines_paid))
    return rng_at(seed, _DARING, view.seat, _last_made_at(view.plays[0], view)).uniform() < daring


def _useful_cheats(view: View, honest: Move) -> Iterator[Move]:
    """Yields false plays of plain cards that would avoid a pick-up, save a trump or shed a weak card."""
    plain = [card for card in view.hand if not view.is_trump(card)]
    if honest.action is Action.DONE:
        middle = 14 - view.rules.deck // 8
        weak = (card for card in plain if card.rank <= middle or not view.talon_size)
        yield from (Move(view.seat, Action.ATTACK, (card,)) for card in weak)
    elif honest.action is Action.TAKE:
        yield from (Move(view.seat, Action.TRANSFER, (card,)) for card in plain)
        position = concealed_position(view)
        for target in cards_in(position.unbeaten):
            for card in plain:
                others = position.unbeaten ^ 1 << target if position.rules.picks_up_all else 0
                if can_cover(position, others, mask_of(view.hand) ^ 1 << card):
                    yield Move(view.seat, Action.BEAT, (card,), target)
    elif honest.action is Action.BEAT and view.is_trump(honest.cards[0]):
        yield from (Move(view.seat, Action.BEAT, (card,), honest.target) for card in plain)
