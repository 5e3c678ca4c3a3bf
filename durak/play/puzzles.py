"""Endgames with one winning first move. The player has seat 0, and is to act after the record's last move."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from durak.ai.coach.outlook import proved_best_move, proved_outcome
from durak.ai.outcome import Outcome
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.paths import asset
from durak.storage.records import Record, parse_record

GRADES = ("easy", "medium", "hard")
PUZZLE_FILE = asset("puzzles", "puzzles.jsonl")
# Far more than any position that can arise from a puzzle needs: tests/benchmarks/puzzle_proofs.py visits them all.
BUDGET = 100_000_000


@dataclass(frozen=True)
class Puzzle:
    id: str
    """Made from the position, so it stays the same whatever else the collection holds."""
    grade: str
    record: Record

    @property
    def solution(self) -> Move:
        """The one winning first move."""
        return Move.parse(self.record.extras["solution"])


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Easiest first."""
    records = map(parse_record, PUZZLE_FILE.read_bytes().splitlines())
    return tuple(Puzzle(record.extras["puzzle"], record.extras["grade"], record) for record in records)


def daily_puzzle(day: date) -> Puzzle:
    """The same for everyone. Ids are in no order of difficulty, and none returns before all have had their day."""
    puzzles = sorted(all_puzzles(), key=lambda puzzle: puzzle.id)
    return puzzles[day.toordinal() % len(puzzles)]


def best_defence(view: View) -> Steps[Move]:
    """The proved best move of the seat to act: the quickest win, else a draw, else the longest defence."""
    return proved_best_move(view, BUDGET)


def best_outcome(view: View) -> Steps[Outcome | None]:
    """What best play gives the view's seat, whoever is to act: anything but "win" means that the player went wrong."""
    return proved_outcome(view, BUDGET)
