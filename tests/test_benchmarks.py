"""Each benchmark runs for a moment, so that none is broken unnoticed. Its figures are not judged here."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from durak.engine.core.build import COMPILED
from tests.ui.remote import needs_xvfb

ROOT = Path(__file__).parents[1]
FILES = sorted((ROOT / "tests" / "benchmarks").glob("*.py"))
GAME = shlex.quote(f"{shlex.quote(sys.executable)} main.py")
ARGUMENTS = {
    "audio": "--seconds 0.05",
    "career": "beginner --careers 1 --places 1 --most-games 3 --effort 0.01 --tables",
    "career_window": "--games 0",
    "cheat_race": "--games 1",
    "cheating_rates": "--games 1",
    "daily": "--days 1",
    "engine_speed": "--seconds 0.01 --rounds 1",
    "every_write": "--step 10000",
    "family_ladder": "--deals 1 --search-deals 1 --effort 0.001",
    "frames": "play --seconds 0.2",
    "grades": "accuracy --games 2",
    "habits": "vera --games 5",
    "handovers": "--games 1",
    "kills": "1",
    "large_folder": "--games 20 --reviews 2 --runs 1",
    "listen": "{home} once enter f2",
    "lost_goals": "--games 1",
    "manners": "expert skilled --games 2 --audit --effort 0.01",
    "master_speed": "--games 1 --effort 0.01",
    "menu_frames": "map --runs 1",
    "monkey": "100",
    "night": "nights --bots casual --runs 2",
    "old_folder": "--games 50 --kills 1",
    "placement": "--players 2 --games 12",
    "position_entry": "--positions duel",
    "practice_margins": "--every 400 --effort 0.2",
    "puzzle_proofs": "--every 400",
    "ratings": "casual --deals 5",
    "reasons": "2",
    "review_calibration": "--games 2 --effort 0.01 --players 3",
    "review_truth": "--blunders 2 --effort 0.01",
    "review_wait": "--busy --games 1",
    "soak": "--games 20",
    "start_up": "source --runs 1",
    "versus": f"{GAME} {GAME} --deals 1 --effort 0.01 0.01",
    "waiting": "--games 1",
    "weakness": "vera --games 1",
}
USED_BY_OTHERS = {"bare_window", "daft_moves", "flaw_audit"}
# These exit with 1 when a figure misses its target, which so short a run may do.
WITH_A_TARGET = {"family_ladder", "grades", "habits", "master_speed", "review_calibration", "review_truth", "start_up"}
WITH_A_TARGET |= {"weakness"}
ON_XVFB = {"career_window", "position_entry", "start_up"}


def test_every_benchmark_has_a_short_run():
    assert {file.stem for file in FILES} == ARGUMENTS.keys() | USED_BY_OTHERS


def test_no_benchmark_changes_the_import_path():
    assert [file.name for file in FILES if "sys.path" in file.read_text(encoding="utf-8")] == []


@pytest.mark.skipif(sys.platform != "linux" or not COMPILED, reason="they measure the compiled build on Linux")
@pytest.mark.parametrize("name", [pytest.param(name, marks=[needs_xvfb] * (name in ON_XVFB)) for name in ARGUMENTS])
def test_a_benchmark_runs_for_a_moment(name, tmp_path):
    video = "x11" if name in ON_XVFB else "dummy"
    environment = os.environ | {"DURAK_HOME": str(tmp_path), "SDL_VIDEODRIVER": video, "SDL_AUDIODRIVER": "dummy"}
    environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    command = [sys.executable, "-m", f"tests.benchmarks.{name}", *shlex.split(ARGUMENTS[name].format(home=tmp_path))]
    ran = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=300, check=False)
    assert ran.stdout.strip() and "Traceback" not in ran.stderr, ran.stderr
    assert ran.returncode in ((0, 1) if name in WITH_A_TARGET else (0,)), ran.stdout + ran.stderr
