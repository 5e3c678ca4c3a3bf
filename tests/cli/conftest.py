import io
import json
import sys
from types import SimpleNamespace

import pytest

from durak.cli import main


@pytest.fixture
def durak(capsys, monkeypatch):
    """Runs a command in this process, and gives its status and its lines of output."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out.splitlines(), err=err.splitlines())

    return run


@pytest.fixture
def record():
    return {
        "format": 1,
        "rules": {"deck": 36, "players": 2, "transfer": True},
        "start": {"hands": [["7H", "KD", "QD"], ["7D", "9C"]], "talon": ["8C", "6S"], "trump": "S", "attacker": 0},
        "moves": ["0 attack 7H"],
    }


@pytest.fixture
def saved(tmp_path):
    def save(content, name="game.json"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return tmp_path / name

    return save
