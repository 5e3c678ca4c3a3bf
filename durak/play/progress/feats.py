"""What a player has done in one game, counted from that seat's view. Goals and achievements are made of these."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from durak.ai.opponents import LEVELS
from durak.ai.outcome import outcome_of
from durak.engine import (
    Action,
    Card,
    Discarded,
    HiddenTrumpDrawn,
    Judged,
    Move,
    Moved,
    PickedUp,
    Result,
    View,
    WentOut,
)
from durak.play.game.details import Played

ACE = 14
CROWD = 5  # players
_PASSING = (Action.TRANSFER, Action.SHOW)
_ATTACKING = (Action.ATTACK, *_PASSING)


class Feat(StrEnum):
    """The values are stored with the achievements."""

    DEFENCES = auto()  # bouts beaten off
    LONGEST_DEFENCE = auto()  # attack cards beaten off in one bout
    FORCED_TAKES = auto()  # bouts in which the seat attacked, and the defender took
    BIGGEST_LOAD = auto()  # cards picked up in one of those
    SETS_LED = auto()  # leads of several cards
    LONGEST_SET = auto()  # cards of one rank with which the seat attacked in one bout
    THROW_INS = auto()
    TRANSFERS = auto()  # by a card or by showing a trump
    SHOWS = auto()
    ROUND_TRIPS = auto()  # attacks transferred round three or more players, back to the one who led
    SWAPS = auto()
    ACES_FELLED = auto()  # by the deck's lowest trump
    TRUMPS_DRAWN = auto()  # with which others beat the seat's cards
    CATCHES = auto()
    FALSE_CARDS = auto()  # that got through
    # These are known only at the end.
    EPAULETTES_GIVEN = auto()
    # And these need a win.
    FIRST_OUT = auto()
    FIRST_OF_A_CROWD = auto()
    CARDS_LEFT = auto()  # in the losers' hands
    COMEBACK = auto()  # the most cards that the seat picked up at once
    NO_TAKE = auto()
    NO_TRUMP = auto()
    TRUMP_FINISH = auto()  # the seat's last card was a trump
    ACE_FINISH = auto()  # it was the ace of trumps
    TEAM_WIN = auto()
    MASTER_BEATEN = auto()  # one on one. A view does not say who played, so `feats_in` counts this one


KNOWN_AT_THE_END = frozenset(tuple(Feat)[tuple(Feat).index(Feat.EPAULETTES_GIVEN) :])

Feats = Mapping[str, int]
"""By `Feat`; those that did not happen are left out."""


@dataclass
class _Bout:
    live: frozenset[int]
    trumps: tuple[Card, ...]
    moves: list[Move] = field(default_factory=list)  # less those that a caught cheat undid
    ending: PickedUp | Discarded | None = None

    def of(self, seat: int, *actions: Action) -> list[Move]:
        return [move for move in self.moves if move.seat == seat and move.action in actions]

    def attack_cards(self, seat: int) -> list[Card]:
        return [card for move in self.of(seat, *_ATTACKING) for card in move.laid]

    @property
    def lead(self) -> Move | None:
        """A swap may come before it."""
        return next((move for move in self.moves if move.action is Action.ATTACK), None)

    @property
    def went_round(self) -> bool:
        passers = {move.seat for move in self.moves if move.action in _PASSING}
        return len(self.live) > 2 and self.live <= passers | {self.moves[0].seat}


def _bouts(view: View) -> list[_Bout]:
    first_trump = next((event.replaced for event in view.events if isinstance(event, HiddenTrumpDrawn)), view.trump)
    bouts = [_Bout(frozenset(range(view.rules.players)), view.rules.trump_cards(first_trump))]
    for event in view.events:
        bout = bouts[-1]
        match event:
            case Moved(move) if move.action is not Action.REPORT:
                bout.moves.append(move)
            case Judged():
                del bout.moves[len(bout.moves) - len(event.undone) :]
            case PickedUp() | Discarded():
                bout.ending = event
                bouts.append(_Bout(bout.live, bout.trumps))
            case HiddenTrumpDrawn(card=card):
                bout.trumps = view.rules.trump_cards(card.suit)
            case WentOut(seat):
                bout.live -= {seat}
    return [bout for bout in bouts if bout.moves]


def _during(view: View, bouts: list[_Bout]) -> Iterator[tuple[Feat, int]]:
    seat = view.seat
    defended = [each.ending for each in bouts if isinstance(each.ending, Discarded) and each.ending.seat == seat]
    taken = [each.ending for each in bouts if isinstance(each.ending, PickedUp) and each.of(seat, *_ATTACKING)]
    loads = [len(ending.cards) for ending in taken if ending.seat not in view.team]
    leads = [bout.lead for bout in bouts if bout.lead and bout.lead.seat == seat]
    own = [move for bout in bouts for move in bout.moves if move.seat == seat]
    actions = Counter(move.action for move in own)
    ranks = (Counter(card.rank for card in bout.attack_cards(seat)) for bout in bouts)
    yield Feat.DEFENCES, len(defended)
    yield Feat.LONGEST_DEFENCE, max((len(ending.cards) // 2 for ending in defended), default=0)
    yield Feat.FORCED_TAKES, len(loads)
    yield Feat.BIGGEST_LOAD, max(loads, default=0)
    yield Feat.SETS_LED, sum(len(move.cards) > 1 for move in leads)
    yield Feat.LONGEST_SET, max((count for counts in ranks for count in counts.values()), default=0)
    yield Feat.THROW_INS, actions[Action.ATTACK] - len(leads)
    yield Feat.TRANSFERS, actions[Action.TRANSFER] + actions[Action.SHOW]
    yield Feat.SHOWS, actions[Action.SHOW]
    yield Feat.ROUND_TRIPS, sum(bout.went_round and seat in bout.live for bout in bouts)
    yield Feat.SWAPS, actions[Action.SWAP]
    with_lowest = (move for bout in bouts for move in bout.moves if move.cards == (min(bout.trumps, default=None),))
    yield Feat.ACES_FELLED, sum(move.seat == seat and move.target.rank == ACE for move in with_lowest if move.target)
    beats = ((move, bout) for bout in bouts for move in bout.moves if move.target in bout.attack_cards(seat))
    yield Feat.TRUMPS_DRAWN, sum(move.seat != seat and move.cards[0] in bout.trumps for move, bout in beats)
    verdicts = (event for event in view.events if isinstance(event, Judged))
    yield Feat.CATCHES, sum(verdict.false and verdict.reporter == seat for verdict in verdicts)
    yield Feat.FALSE_CARDS, sum(move.seat == seat for move in view.unpunished)


def _at_the_end(view: View, bouts: list[_Bout], result: Result) -> Iterator[tuple[Feat, int]]:
    seat = view.seat
    if outcome_of(result, view.rules, seat) != "win":
        return
    if result.epaulettes:
        beaten = {move.target for move in bouts[-1].moves}
        unbeaten = (card for card in bouts[-1].attack_cards(seat) if card not in beaten)
        given = sum(card.rank == result.epaulette_cards[0].rank and card not in bouts[-1].trumps for card in unbeaten)
        yield Feat.EPAULETTES_GIVEN, min(given, result.epaulettes)
    first = view.rules.players > 2 and seat in result.order[0]
    laid = [(card, bout) for bout in bouts for move in bout.moves if move.seat == seat for card in move.laid]
    last_trump = [card for card, bout in laid[-1:] if card in bout.trumps]
    picked_up = [len(event.cards) for event in view.events if isinstance(event, PickedUp) and event.seat == seat]
    yield Feat.FIRST_OUT, first
    yield Feat.FIRST_OF_A_CROWD, first and view.rules.players >= CROWD
    yield Feat.CARDS_LEFT, sum(view.hand_sizes[loser] for loser in result.durak)
    yield Feat.COMEBACK, max(picked_up, default=0)
    yield Feat.NO_TAKE, not picked_up
    yield Feat.NO_TRUMP, view.trump is not None and all(card not in bout.trumps for card, bout in laid)
    yield Feat.TRUMP_FINISH, bool(last_trump)
    yield Feat.ACE_FINISH, any(card.rank == ACE for card in last_trump)
    yield Feat.TEAM_WIN, view.rules.teams


def feats_of(view: View) -> Feats:
    """Count the seat's feats so far."""
    bouts = _bouts(view)
    counts = (*_during(view, bouts), *(_at_the_end(view, bouts, view.result) if view.result else ()))
    return {feat: int(count) for feat, count in counts if count}


def feats_in(played: Played) -> Feats:
    """Count the feats of the owner's seat in a finished game, with those that depend on who played."""
    view, levels = played.game.view(played.details.seat), tuple(each.level for each in played.details.computers)
    won = view.result is not None and outcome_of(view.result, view.rules, view.seat) == "win"
    return {**feats_of(view), **({Feat.MASTER_BEATEN: 1} if won and levels == LEVELS[-1:] else {})}
