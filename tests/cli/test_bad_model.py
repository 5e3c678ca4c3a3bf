import pytest

from durak.ai.network import model


@pytest.fixture
def bad_file(monkeypatch, tmp_path):
    path = tmp_path / "early.bin"
    path.write_bytes(b"a file of some other program")
    monkeypatch.setattr(model, "asset", lambda name: tmp_path)
    return path


@pytest.mark.parametrize("command", ["hint", "review", "arena"])
def test_a_bad_model_file_gets_one_line(durak, record, saved, bad_file, command):
    run = durak(command, *(["expert", "greedy"] if command == "arena" else [saved(record)]))
    assert (run.status, run.out) == (1, [])
    assert run.err == [f"durak {command}: error: {bad_file} is not a network of this game"]


def test_a_level_without_a_network_plays_on(durak, record, saved, bad_file):
    assert durak("hint", saved(record), "--level", "skilled").status == 0
