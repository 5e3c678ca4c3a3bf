"""Chooses candidates for each kind of error, and keeps those that longer searches on fresh deals confirm."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple

from msgspec import Struct

from build_scripts.practice.margins import LEAST_MARGIN, LONG_EFFORT, SHORT_EFFORT, margin_by_sight, measure
from build_scripts.practice.screening import SHORT_TALON, Candidate
from durak.ai.coach.errors.kinds import ErrorKind
from durak.ai.coach.errors.sorting import kind_of_error
from durak.ai.search.crowd import is_crowded_ending
from durak.engine import Move, View
from durak.engine.bridge import concealed_position
from durak.storage.records import parse_record

WANTED: Mapping[ErrorKind, int] = {
    ErrorKind.WASTED_TRUMP: 20,
    ErrorKind.TOOK_TOO_SOON: 20,
    ErrorKind.LED_TOO_HIGH: 10,
    ErrorKind.MISSED_TRANSFER: 22,
    ErrorKind.BROKE_PAIR: 34,
    ErrorKind.LED_WRONG_CARD: 26,
    ErrorKind.DEFENDED_TOO_LONG: 16,
    ErrorKind.HOARDED_TRUMP: 20,
    ErrorKind.TRANSFERRED_RASHLY: 14,
    ErrorKind.LET_PARTNER_DOWN: 34,
    ErrorKind.BEAT_WITH_WRONG_CARD: 36,
    ErrorKind.THREW_IN_NEEDED_CARD: 24,
    ErrorKind.HELD_BACK_CARD: 18,
    ErrorKind.DEFENDED_TOO_DEARLY: 38,
    ErrorKind.MISPLAYED_ENDING: 34,
}
"""The rarest first, since a game gives only one position."""

# The screening used seed 0. These margins leave room above the 5 points that a search with any seed must find.
SHORT_SEED, LONG_SEED, FURTHER_SHORT_SEEDS, FURTHER_LONG_SEED = 1, 2, (3, 4, 5, 6), 100
LEAST_BY_SIGHT = 0.04
LEAST_WITH_A_LONG_DECK, LEAST_WITH_A_SHORT_DECK, LEAST_IN_A_CROWDED_ENDING = 0.07, 0.09, 0.14
LEAST_CHANCE = 0.25  # a game that is lost anyway teaches little


class Verdict(Struct):
    record: str
    chances: dict[str, float]
    """After each move, best first. It is empty if the candidate was not confirmed."""


def view_of(candidate: Candidate) -> View:
    return parse_record(candidate.record.encode()).game().view(0)


class Offer(NamedTuple):
    """A candidate for one kind of error, and the panel's commonest move of that kind."""

    candidate: Candidate
    lure: Move

    @property
    def merit(self) -> int:
        """It is higher the commoner the error is, and the more moves there are to choose from."""
        return self.candidate.lures[str(self.lure)] + 2 * min(len(self.candidate.scores), 4)


def offers_by_kind(candidates: Iterable[Candidate]) -> dict[ErrorKind, list[Offer]]:
    offers: dict[ErrorKind, list[Offer]] = defaultdict(list)
    for candidate in candidates:
        view, best = view_of(candidate), Move.parse(next(iter(candidate.scores)))
        lures = {kind_of_error(view, lure, best): lure for lure in map(Move.parse, reversed(candidate.lures))}
        for kind, lure in lures.items():
            offers[kind].append(Offer(candidate, lure))
    return offers


def in_turns(offers: Iterable[Offer]) -> Iterator[Offer]:
    """Takes the best offers in turn from duels and larger tables, and from each stage. The last gets half the turns."""
    groups: dict[tuple[int, bool], list[Offer | None]] = defaultdict(list)
    for offer in sorted(offers, key=lambda offer: -offer.merit):
        _kind, crowd, stage = offer.candidate.shape
        groups[-stage, crowd] += [offer] if stage else [None, offer]
    for turn in zip_longest(*(groups[key] for key in sorted(groups))):
        yield from filter(None, turn)


def is_steady(view: View, best: Move) -> bool:
    """Whether further short searches agree. With a short deck, the margin can depend much on the seed."""
    seeds = FURTHER_SHORT_SEEDS if view.talon_size <= SHORT_TALON else ()
    return all(measure(view, best, seed, SHORT_EFFORT).margin >= LEAST_MARGIN for seed in seeds)


def confirm(candidate: Candidate) -> Verdict:
    view, (best, *others) = view_of(candidate), map(Move.parse, candidate.scores)
    least = LEAST_WITH_A_LONG_DECK if candidate.shape[2] == 2 else LEAST_WITH_A_SHORT_DECK
    least = LEAST_IN_A_CROWDED_ENDING if is_crowded_ending(concealed_position(view)) else least
    if (
        margin_by_sight(view, best, others[:2], SHORT_SEED) >= LEAST_BY_SIGHT
        and (short := measure(view, best, SHORT_SEED, SHORT_EFFORT)).margin >= least
        and short.chance >= LEAST_CHANCE
        and is_steady(view, best)
        and (long := measure(view, best, LONG_SEED, LONG_EFFORT, least)).margin >= least
        and measure(view, best, FURTHER_LONG_SEED, LONG_EFFORT).margin >= LEAST_MARGIN
    ):
        after = {str(move): round(max(0.0, long.chance - gap), 3) for move, gap in long.gaps.items()}
        return Verdict(candidate.record, {str(best): long.chance, **after})
    return Verdict(candidate.record, {})
