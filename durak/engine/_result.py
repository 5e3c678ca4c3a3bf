"""How a game ended, and what it pays."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from durak.engine._cards import Card
from durak.engine._codes import cards_in, seats_in
from durak.engine._moves import Move
from durak.engine._rules import ACE, Rules
from durak.engine._start import Start, epaulette_ranks_of
from durak.engine.core.position import Position

MOST_EPAULETTES = 2


@dataclass(frozen=True, kw_only=True)
class Result:
    durak: tuple[int, ...]
    """The losing seat, or every seat of the losing team. Empty for a draw."""
    chips: tuple[int, ...]
    """Each seat's net gain."""
    order: tuple[tuple[int, ...], ...]
    """The seats that went out, first to last; those that went out in one bout stand together."""
    last_durak: int | None
    """The one seat that the next deal's `next_starter` goes by."""
    epaulettes: int
    unpunished: tuple[Move, ...]
    """The cheats that nobody reported."""
    deadlock: bool
    """Whether it was the draw after sixty idle bouts."""
    epaulette_wearer: int | None = None
    """The seat that took them, if there are any epaulettes."""
    epaulette_cards: tuple[Card, ...] = ()
    next_epaulette_ranks: tuple[int, ...] = ()
    """Under `rising_epaulettes`, for the next deal. Once the evening is lost, every seat is back at the lowest rank."""
    evening_lost: bool = False
    """Whether the durak was given aces under `rising_epaulettes`."""


def result_of(
    rules: Rules,
    start: Start,
    position: Position,
    last_bout: Position,
    order: tuple[tuple[int, ...], ...],
    fines: Sequence[int],
    unpunished: tuple[Move, ...],
) -> Result:
    """`position` is the finished game's, and `last_bout` the one before its table was cleared."""
    durak, taker = seats_in(position.losers), last_bout.defender
    ranks = epaulette_ranks_of(rules, start)
    worn: tuple[Card, ...] = ()
    if rules.epaulettes and last_bout.taking and taker in durak:
        plain = cards_in(last_bout.unbeaten & ~last_bout.trumps)
        worn = tuple(card for card in plain if card.rank == ranks[taker])[:MOST_EPAULETTES]
    next_ranks = tuple(rank + (bool(worn) and seat in durak) for seat, rank in enumerate(ranks))
    evening_lost = max(next_ranks) > ACE
    if evening_lost:
        next_ranks = (rules.lowest_rank,) * rules.players
    return Result(
        durak=durak,
        chips=_net_gains(rules.stake, fines, _parts_of_the_pot(rules, durak, order)),
        order=order,
        last_durak=min(seats_in(position.live), default=taker) if durak else None,
        epaulettes=len(worn),
        unpunished=unpunished,
        deadlock=position.live != 0 and not durak,
        epaulette_wearer=taker if worn else None,
        epaulette_cards=worn,
        next_epaulette_ranks=next_ranks if rules.rising_epaulettes else (),
        evening_lost=evening_lost,
    )


def _parts_of_the_pot(rules: Rules, durak: Collection[int], order: Sequence[Collection[int]]) -> dict[int, int]:
    """Returns how many parts each winner gets. Those with cards left after sixty idle bouts share last place."""
    winners = [seat for seat in range(rules.players) if seat not in durak]
    if rules.payout == "equal" or rules.teams:
        return dict.fromkeys(winners, 1)
    places = {seat: next((at for at, out in enumerate(order) if seat in out), len(order)) for seat in winners}
    return {seat: 1 + sum(other > place for other in places.values()) for seat, place in places.items()}


def _net_gains(stake: int, fines: Sequence[int], parts: dict[int, int]) -> tuple[int, ...]:
    """Shares are rounded down, and the odd chips go to the lowest seats."""
    pot, all_parts = stake * len(fines) + sum(fines), sum(parts.values())
    shares = {seat: pot * part // all_parts for seat, part in parts.items()}
    odd_chips = pot - sum(shares.values())
    won = {seat: share + (place < odd_chips) for place, (seat, share) in enumerate(shares.items())}
    return tuple(won.get(seat, 0) - stake - fine for seat, fine in enumerate(fines))
