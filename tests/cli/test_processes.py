"""What shows only in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

from tests.importer.folders import old_folder

ROOT = Path(__file__).parents[2]


def test_the_commands_without_a_window_load_no_pygame(record, saved, tmp_path, monkeypatch):
    monkeypatch.setenv("DURAK_HOME", str(old_folder("release-1.1", tmp_path / "home")))
    path = str(saved(record))
    commands = [["replay", path], ["hint", path], ["review", path], ["arena", "casual", "greedy", "--deals", "1"]]
    commands += [["stats"], ["export", "all"]]
    script = f"import sys, durak.cli; print([durak.cli.main(each) for each in {commands!r}], 'pygame' in sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)
    assert run.stdout.splitlines()[-1].decode() == f"{[0] * len(commands)} False"


def test_hint_answers_a_line_before_the_next_is_written(record):
    command = [sys.executable, "main.py", "hint", "-", "--json", "--level", "greedy"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as hint:
        for _ in range(2):
            print(json.dumps(record), file=hint.stdin, flush=True)
            assert json.loads(hint.stdout.readline())["move"] == "1 transfer 7D"
    assert hint.returncode == 0
