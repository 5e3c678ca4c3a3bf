import random
from statistics import fmean

import msgspec
import pytest

from durak.ai.coach.errors.kinds import ErrorKind
from durak.play.puzzles.choosing import every_puzzle, fitting_puzzle, puzzles_in
from durak.play.puzzles.collection import GRADES, Puzzle, all_puzzles
from durak.play.puzzles.entry import Entry
from durak.play.puzzles.progress import FIRST_RATING, PuzzleProgress, chance_of_solving, note_missed, note_solved
from durak.play.puzzles.themes import Theme
from durak.storage.profile import open_profile

OLD, NEW, HARD = (Entry(id=name, rating=FIRST_RATING) for name in ("old", "new", "hard"))


def test_the_best_stars_stand_and_only_first_tries_move_the_streak_and_the_rating(profile, tmp_path):
    note_solved(profile, OLD)
    note_missed(profile, OLD)
    note_solved(profile, OLD, 1)
    assert PuzzleProgress.of(profile).rating == FIRST_RATING + 80
    note_solved(profile, NEW, 2)
    assert PuzzleProgress.of(open_profile(tmp_path)) == PuzzleProgress({"old": 3, "new": 2}, set(), 2, 2, 1032, 2)
    note_missed(profile, HARD)
    note_missed(profile, HARD)
    note_solved(profile, HARD)
    assert PuzzleProgress.of(profile) == PuzzleProgress({"old": 3, "new": 2, "hard": 3}, set(), 0, 2, 954, 3)


def test_progress_from_before_the_ratings_stays_whole():
    stored = b'{"stars": {"old": 2}, "missed": ["hard"], "streak": 4, "best_streak": 9}'
    assert msgspec.json.decode(stored, type=PuzzleProgress) == PuzzleProgress({"old": 2}, {"hard"}, 4, 9, FIRST_RATING)


@pytest.mark.parametrize("strength", [950, 1200, 1450])
def test_the_rating_finds_a_player_who_then_solves_about_three_in_five(strength):
    rng, progress, chances = random.Random(strength), PuzzleProgress(), []
    for _ in range(80):
        puzzle = fitting_puzzle(progress, None)
        chances.append(chance_of_solving(strength, puzzle.rating))
        progress.count_first_try(puzzle.rating, solved=rng.random() < chances[-1])
        progress.stars[puzzle.id] = 1
    assert len(progress.stars) == 80 and abs(progress.rating - strength) < 120
    assert 0.45 < fmean(chances[40:]) < 0.75


@pytest.mark.parametrize("chapter", [Theme.TAKE, ErrorKind.BROKE_PAIR])
def test_the_next_puzzle_is_a_new_one_of_the_chapter_then_a_missed_one_and_then_of_another(chapter):
    puzzles = puzzles_in(chapter)
    by_rating = sorted(puzzle.rating for puzzle in puzzles)
    assert fitting_puzzle(PuzzleProgress(rating=0), chapter).rating == by_rating[0]
    assert fitting_puzzle(PuzzleProgress(rating=3000), chapter).rating == by_rating[-1]
    missed, new, *solved = puzzles
    progress = PuzzleProgress({puzzle.id: 3 for puzzle in solved}, {missed.id})
    assert fitting_puzzle(progress, chapter) == new
    assert fitting_puzzle(progress, chapter, frozenset({new.id})) == missed
    other = fitting_puzzle(progress, chapter, frozenset({new.id, missed.id}))
    assert other.chapter is not chapter and isinstance(other, Puzzle) == isinstance(chapter, Theme)


def test_mixed_puzzles_change_the_chapter_and_one_is_found_when_all_are_solved():
    first = fitting_puzzle(PuzzleProgress(), None)
    assert fitting_puzzle(PuzzleProgress(), None, last=first.chapter).chapter is not first.chapter
    assert fitting_puzzle(PuzzleProgress({each.id: 3 for each in every_puzzle()}), Theme.PAIR).chapter is Theme.PAIR


def test_the_endings_ratings_rise_with_their_grades():
    easy, medium, hard = (fmean(each.rating for each in all_puzzles() if each.grade == grade) for grade in GRADES)
    assert easy < medium < hard
