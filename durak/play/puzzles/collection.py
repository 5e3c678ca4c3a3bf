"""Endgames with one winning first move. The player has seat 0, and is to act after the record's last move."""

from datetime import date
from functools import cache

import msgspec

from durak.ai.coach.outlook import proved_best_move, proved_outcome
from durak.ai.outcome import Outcome
from durak.ai.steps import Steps
from durak.engine import Card, Game, Move, View
from durak.paths import asset
from durak.play.puzzles.entry import Entry
from durak.play.puzzles.themes import Idea, Theme

GRADES = ("easy", "medium", "hard")
PUZZLE_FILE = asset("puzzles", "puzzles.jsonl")
# Far more than any position that can arise from a puzzle needs: tests/benchmarks/puzzle_proofs.py visits them all.
BUDGET = 100_000_000


class Puzzle(Entry, frozen=True, kw_only=True):
    grade: str
    theme: Theme
    theme_cards: tuple[str, ...]
    winning_move: str = msgspec.field(name="solution")

    @property
    def chapter(self) -> Theme:
        return self.theme

    @property
    def solution(self) -> Move:
        """The one winning first move."""
        return Move.parse(self.winning_move)

    @property
    def idea(self) -> Idea:
        return Idea(self.theme, tuple(map(Card.parse, self.theme_cards)))


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Return every ending, by grade."""
    return Puzzle.read_all(PUZZLE_FILE)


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
