"""Positions with hidden cards, in which one move is much the best. The player has seat 0, and is to act.

A chapter is named by a kind of error. It also holds the opposite kind, so that its name does not give the answer.
"""

from collections.abc import Mapping
from functools import cache

import msgspec

from durak.ai.coach.advice import Advice, advice_for
from durak.ai.coach.errors.kinds import ErrorKind
from durak.ai.coach.reasons.facts import SLIGHT
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.paths import asset
from durak.play.puzzles.entry import Entry

PRACTICE_FILE = asset("puzzles", "practice.jsonl")
KINDS_IN: Mapping[ErrorKind, tuple[ErrorKind, ...]] = {
    kinds[0]: kinds
    for kinds in (
        (ErrorKind.TOOK_TOO_SOON, ErrorKind.DEFENDED_TOO_LONG),
        (ErrorKind.DEFENDED_TOO_DEARLY,),
        (ErrorKind.BEAT_WITH_WRONG_CARD,),
        (ErrorKind.WASTED_TRUMP, ErrorKind.HOARDED_TRUMP, ErrorKind.MISJUDGED_SWAP),
        (ErrorKind.BROKE_PAIR,),
        (ErrorKind.LED_WRONG_CARD, ErrorKind.LED_TOO_HIGH),
        (ErrorKind.THREW_IN_NEEDED_CARD, ErrorKind.HELD_BACK_CARD),
        (ErrorKind.MISSED_TRANSFER, ErrorKind.TRANSFERRED_RASHLY),
        (ErrorKind.LET_PARTNER_DOWN,),
        (ErrorKind.MISPLAYED_ENDING,),
    )
}
"""The kinds of error that each chapter practises, in the order of the chapters."""
CHAPTER_FOR = {kind: chapter for chapter, kinds in KINDS_IN.items() for kind in kinds}


class Seating(msgspec.Struct, frozen=True):
    """Those of a record's rules that a list of puzzles shows."""

    players: int = 2
    teams: bool = False


class PracticePuzzle(Entry, frozen=True, kw_only=True):
    kind: ErrorKind
    """Of the error that the `lure` would be."""
    seating: Seating = msgspec.field(name="rules")
    chances: dict[str, float]
    """After each move, by the long search, best first."""
    tempting: str

    @property
    def chapter(self) -> ErrorKind:
        return CHAPTER_FOR[self.kind]

    @property
    def solution(self) -> Move:
        return Move.parse(next(iter(self.chances)))

    @property
    def lure(self) -> Move:
        """The wrong move that the puzzle warns against."""
        return Move.parse(self.tempting)


@cache
def all_practice() -> tuple[PracticePuzzle, ...]:
    """Return every position, the easiest first."""
    return PracticePuzzle.read_all(PRACTICE_FILE)


def reason_against(view: View, best: Move, other: Move) -> Steps[Advice]:
    """Work out why the best move is better than the other."""
    return advice_for(view, best, other, provable=False)


def teaches(advice: Advice) -> bool:
    """Whether the reason names a fact of the position that is worth learning."""
    return advice.reason.fact not in SLIGHT
