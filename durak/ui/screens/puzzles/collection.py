"""The puzzles by grade, and what they are called on screen."""

from durak.play.puzzles import Puzzle, all_puzzles
from durak.text import N_, _

GRADE_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


def of_grade(grade: str) -> list[Puzzle]:
    return [puzzle for puzzle in all_puzzles() if puzzle.grade == grade]


def puzzle_name(puzzle: Puzzle) -> str:
    return _("Puzzle {number}").format(number=of_grade(puzzle.grade).index(puzzle) + 1)


def rules_note(puzzle: Puzzle) -> str:
    return _("With transfers") if puzzle.record.rules.transfer else _("No transfers")


def first_unsolved(solved: frozenset[str], start: int) -> Puzzle:
    """From this place in the collection on, and round; the one at that place if all are solved."""
    puzzles = all_puzzles()[start:] + all_puzzles()[:start]
    return next((puzzle for puzzle in puzzles if puzzle.id not in solved), puzzles[0])
