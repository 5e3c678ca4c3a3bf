import sys

import pytest

import durak
from durak import paths


@pytest.fixture
def executable(tmp_path, monkeypatch):
    """Stand in for an executable that has unpacked itself into a folder, and holds two late files."""
    (tmp_path / "modules").mkdir()
    held = {"durak/assets/model/early.bin": b"early", "durak/assets/model/late.bin": b"late"}
    (tmp_path / "modules" / f"{paths.packed_module('model').removeprefix('durak.')}.py").write_text(f"DATA = {held}")
    monkeypatch.setattr(durak, "__path__", [*durak.__path__, str(tmp_path / "modules")])
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(paths, "_PACKAGE", tmp_path / "durak")
    monkeypatch.setattr(paths, "_ROOT", tmp_path / "durak/assets")
    yield tmp_path / "durak/assets/model"
    paths.unpack.cache_clear()


def test_a_late_folder_is_unpacked_when_it_is_first_asked_for_and_leaves_the_memory(executable):
    paths.asset("fonts")
    assert not executable.exists()
    assert paths.asset("model", "late.bin").read_bytes() == b"late"
    assert sorted(path.name for path in executable.iterdir()) == ["early.bin", "late.bin"]
    assert paths.packed_module("model") not in sys.modules


def test_a_file_that_another_process_has_unpacked_is_left_alone(executable):
    executable.mkdir(parents=True)
    (executable / "early.bin").write_bytes(b"in use")
    assert [path.read_bytes() for path in paths.unpack("model")] == [b"in use", b"late"]


def test_nothing_is_unpacked_where_the_files_are_not_late(executable):
    assert paths.unpack("voices") == []
