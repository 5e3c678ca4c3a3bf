import json
from pathlib import Path

import pytest

from durak.storage.data_folder import DataFolder, FileQuarantined, WriteFailed
from durak.storage.puzzle_progress import PuzzleProgress

FROZEN = (Path(__file__).parents[1] / "fixtures" / "puzzles-1.json").read_bytes()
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
    assert json.loads(path.read_text()) == {"format": 1, "solved": ["a", "b", "c"], "note": "Mine"}
    assert first.solved() == {"a", "b", "c"}


@pytest.mark.parametrize("data", [FROZEN[:30], b'{"format": 1, "solved": [1]}'])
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
