"""Endgames with one winning first move. The player has seat 0, and is to act after the record's last move."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import date
from functools import cache

from durak.ai.coach.outlook import proved_best_move, proved_outcome
from durak.ai.outcome import Outcome
from durak.ai.steps import Steps
from durak.engine import Card, Game, Move, View
from durak.paths import asset
from durak.play.puzzles.themes import Idea, Theme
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

    @property
    def idea(self) -> Idea:
        return Idea(self.theme, tuple(map(Card.parse, self.record.extras["theme_cards"])))

    @property
    def theme(self) -> Theme:
        return Theme(self.record.extras["theme"])


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Return every puzzle, the easiest first."""
    records = map(parse_record, PUZZLE_FILE.read_bytes().splitlines())
    return tuple(Puzzle(record.extras["puzzle"], record.extras["grade"], record) for record in records)


@cache
def chapter(theme: Theme) -> tuple[Puzzle, ...]:
    """Return the puzzles of one theme, the easiest first."""
    return tuple(puzzle for puzzle in all_puzzles() if puzzle.theme is theme)


def next_puzzle(solved: Container[str], theme: Theme, after: Puzzle | None = None) -> Puzzle:
    """Return the chapter's next unsolved puzzle, or else one of any chapter, or else simply the next."""
    puzzles = chapter(theme)
    start = puzzles.index(after) + 1 if after else 0
    ahead = puzzles[start:] + puzzles[:start]
    return next((puzzle for puzzle in ahead + all_puzzles() if puzzle.id not in solved and puzzle != after), ahead[0])


def daily_puzzle(day: date) -> Puzzle:
    """Return the day's puzzle, which is the same for everyone. None comes again before all have had their day."""
    puzzles = sorted(all_puzzles(), key=lambda puzzle: puzzle.id)
    return puzzles[day.toordinal() % len(puzzles)]


def best_defence(view: View) -> Steps[Move]:
    """Find the proved best move of the seat to act: the quickest win, else a draw, else the longest defence."""
    return proved_best_move(view, BUDGET)


def best_line(start: Game) -> Steps[tuple[Move, ...]]:
    """Find the moves of `best_defence` on both sides, to the end of the game."""
    game = start.copy()
    while (seat := game.to_act) is not None:
        game.play((yield from best_defence(game.view(seat))))
    return game.moves[len(start.moves) :]


def best_outcome(view: View) -> Steps[Outcome | None]:
    """Find what best play gives the view's seat, whoever is to act."""
    return proved_outcome(view, BUDGET)
