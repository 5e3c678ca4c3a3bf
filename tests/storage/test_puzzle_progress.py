import json
from pathlib import Path

import pytest

from durak.storage.data_folder import BadValues, DataFolder, FileQuarantined, WriteFailed
from durak.storage.puzzle_progress import MistakeProgress, PuzzleProgress

FIXTURES = Path(__file__).parents[1] / "fixtures"
FROZEN = (FIXTURES / "puzzles-1.json").read_bytes()
SOLVED = {"0a1b2c3d4e", "9f8e7d6c5b"}


@pytest.mark.parametrize("data", [FROZEN, b"\xef\xbb\xbf" + FROZEN.upper().replace(b"\n", b"\r\n")])
def test_format_1_is_read_however_it_was_saved(tmp_path, data):
    (tmp_path / "puzzles.json").write_bytes(data)
    assert PuzzleProgress(DataFolder(tmp_path)).solved() == SOLVED


def test_two_windows_keep_each_others_puzzles_and_unknown_keys(tmp_path):
    path = tmp_path / "puzzles.json"
    path.write_text('{"format": 1, "solved": ["a"], "note": "Mine"}')
    first, second = PuzzleProgress(DataFolder(tmp_path)), PuzzleProgress(DataFolder(tmp_path))
    assert first.solved() == second.solved() == {"a"}
    first.add("b")
    second.add("c")
    stored = json.loads(path.read_text())
    assert (stored["format"], stored["solved"], stored["streak"], stored["note"]) == (1, ["a", "b", "c"], 2, "Mine")
    assert first.solved() == {"a", "b", "c"}


@pytest.mark.parametrize("data", [FROZEN[:30], b'["a"]'])
def test_a_file_that_cannot_be_used_is_kept_aside(tmp_path, data):
    (tmp_path / "puzzles.json").write_bytes(data)
    folder = DataFolder(tmp_path)
    PuzzleProgress(folder).add("a")
    [notice] = folder.notices
    assert isinstance(notice, FileQuarantined) and notice.now.read_bytes() == data
    assert PuzzleProgress(folder).solved() == {"a"}


def test_what_the_disk_refused_is_written_with_the_next_puzzle(tmp_path):
    folder = DataFolder(tmp_path)
    progress = PuzzleProgress(folder)
    (tmp_path / ".draft").mkdir()
    progress.add("a")
    assert isinstance(folder.notices[0], WriteFailed) and progress.solved() == {"a"}
    (tmp_path / ".draft").rmdir()
    progress.add("b")
    assert PuzzleProgress(folder).solved() == {"a", "b"}


def opened(tmp_path, fixture, name="puzzles.json"):
    (tmp_path / name).write_bytes((FIXTURES / fixture).read_bytes())
    return DataFolder(tmp_path)


def test_stars_and_the_streak_are_read_and_a_puzzle_solved_without_them_has_two(tmp_path):
    score = PuzzleProgress(opened(tmp_path, "puzzles-1-stars.json")).read()
    assert [score.stars_of(each) for each in ("0a1b2c3d4e", "9f8e7d6c5b", "5a5a5a5a5a")] == [3, 2, 0]
    assert (score.streak, score.best_streak) == (1, 4)


def test_the_best_stars_stand_and_only_new_puzzles_move_the_streak(tmp_path):
    progress = PuzzleProgress(opened(tmp_path, "puzzles-1-stars.json"))
    progress.miss("0a1b2c3d4e")
    progress.add("0a1b2c3d4e", 1)
    progress.add("5a5a5a5a5a", 3)
    assert (progress.read().stars, progress.read().streak) == ({"0a1b2c3d4e": 3, "5a5a5a5a5a": 3}, 1)
    progress.add("new")
    assert progress.read().streak == 2
    progress.miss("other")
    assert (progress.read().streak, progress.read().best_streak) == (0, 4)


def test_a_bad_value_costs_only_itself(tmp_path):
    (tmp_path / "puzzles.json").write_text('{"format": 1, "solved": ["a"], "stars": {"a": 9}, "streak": -1}')
    folder = DataFolder(tmp_path)
    assert PuzzleProgress(folder).solved() == {"a"}
    assert [type(notice) for notice in folder.notices] == [BadValues]


def test_a_failed_mistake_goes_to_the_end_of_the_queue_and_a_mended_one_leaves_it(tmp_path):
    MistakeProgress(opened(tmp_path, "mistakes-1.json", "mistakes.json")).note("00000000000000a2:40", mended=False)
    progress = MistakeProgress(DataFolder(tmp_path))
    assert progress.read().failed == ["00000000000000a1:3", "00000000000000a2:40"]
    progress.note("00000000000000a1:3", mended=True)
    assert progress.read().mended == ["00000000000000a1:12", "00000000000000a1:3"]
    assert progress.read().failed == ["00000000000000a2:40"]
