import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from durak import paths
from durak.cli import main
from durak.ui import self_test as window
from durak.ui.table.controls.gestures import Gestures

ROOT = Path(__file__).parents[2]


@pytest.fixture
def no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


def test_it_passes_with_no_display_and_leaves_the_players_folder_alone(tmp_path):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and not key.startswith("SDL_")}
    environment = {**bare, "DURAK_HOME": str(tmp_path / "home"), "TMPDIR": str(tmp_path)}
    command = [sys.executable, ROOT / "main.py", "self-test"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    compiled = any(path.suffix in (".so", ".pyd") for path in (ROOT / "durak/engine/core").iterdir())
    assert run.stdout.splitlines()[0] == ("engine: compiled" if compiled else "engine: plain Python")
    assert list(tmp_path.iterdir()) == []


def test_it_names_each_kind_of_asset_that_is_missing(no_devices, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "assets", tmp_path / "assets")
    for lost in ("sounds/win-2.ogg", "locale/uk/LC_MESSAGES/durak.mo", "model/crowd.bin"):
        (tmp_path / "assets" / lost).unlink()
    monkeypatch.setattr(paths, "_ROOT", tmp_path / "assets")
    monkeypatch.setattr(window, "check_game", str)
    monkeypatch.setattr(window, "check_screens", str)
    assert main(["self-test"]) == 1
    printed = capsys.readouterr()
    assert printed.out.splitlines()[-1] == "The self-test failed: sounds, languages, model."
    assert "win-2.ogg" in printed.err and "crowd.bin" in printed.err


def test_it_notices_a_table_that_ignores_the_mouse(no_devices, tmp_path, monkeypatch):
    monkeypatch.setattr(Gestures, "take_pointer", lambda *arguments: None)
    with pytest.raises(window.SelfTestError, match="did not make that move"):
        window.check_game(tmp_path)
