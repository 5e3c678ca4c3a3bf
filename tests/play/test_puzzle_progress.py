from durak.play.puzzles.progress import PuzzleProgress, note_missed, note_solved
from durak.storage.profile import open_profile


def test_the_best_stars_stand_and_only_new_puzzles_move_the_streak(profile, tmp_path):
    note_solved(profile, "old")
    note_missed(profile, "old")
    note_solved(profile, "old", 1)
    note_solved(profile, "new", 2)
    assert PuzzleProgress.of(open_profile(tmp_path)) == PuzzleProgress({"old": 3, "new": 2}, set(), 2, 2)
    note_missed(profile, "hard")
    note_solved(profile, "hard")
    assert PuzzleProgress.of(profile) == PuzzleProgress({"old": 3, "new": 2, "hard": 3}, set(), 0, 2)
