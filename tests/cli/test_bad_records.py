"""Every command that reads a record gives one clear line for a bad one."""

import json

import pytest

pytestmark = pytest.mark.parametrize("command", ["replay", "hint", "review"])

DAMAGED = {
    "empty": (b"", "not valid JSON"),
    "cut short": (b'{"format": 1, "start": {', "not valid JSON"),
    "binary": (b"\x89PNG\r\n\xff\xfe", "not valid JSON"),
    "a list": (b"[]", "not a JSON object"),
    "nested": (b"[" * 200_000, "too deeply nested"),
    "oversized": (b" " * 5_000_001, "larger than the limit of 5 MB"),
    "newer": (b'{"format": 2}', "needs a newer version"),
    "no start": (b'{"format": 1}', "start"),
}
# Text in the good record, what replaces it, and the message.
IMPOSSIBLE = [
    ('"9C"', '"7H"', "7H is in the position more than once"),
    ('"9C"', '"2C"', "2C is not in a deck of 36 cards"),
    ('"9C"', '"nine\\nof clubs"', "is not a card"),
    ('"6S"', '"6C"', "not of the trump suit"),
    ('"attacker": 0', '"attacker": 2', "a seat from 0 to 1"),
    ('"players": 2', '"players": 3', "3 players"),
    ('"transfer"', '"wizards"', "unknown rule 'wizards'"),
    ('"0 attack 7H"', '"5 attack 7H"', "That seat is not in the game"),
    ('"0 attack 7H"', "7", "moves[0]"),
    ('"talon"', '"tallon"', "unknown key 'tallon' in 'start'"),
    (', "attacker": 0}', '}, "attacker": 0', "the key 'attacker' belongs inside 'start'"),
    (', "attacker": 0}', '}, "attacker": "0"', "the key 'attacker' belongs inside 'start'"),
    ('"talon": ["8C", "6S"], "trump": "S", "attacker": 0}', '"trump": "S"}, "talon": ["6S"]', "'talon' belongs inside"),
    ('"moves"', '"move"', "unknown key 'move': is it meant to be 'moves'?"),
]


def assert_refused(run, path, message):
    assert (run.status, len(run.err)) == (1, 1)
    assert run.err[0].startswith(f"{path}: ")
    assert message in run.err[0]


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_record(durak, saved, command, kind):
    content, message = DAMAGED[kind]
    path = saved(content)
    assert_refused(durak(command, path), path, message)


@pytest.mark.parametrize(("good", "bad", "message"), IMPOSSIBLE)
def test_an_impossible_record(durak, record, saved, command, good, bad, message):
    path = saved(json.dumps(record).replace(good, bad).encode())
    assert_refused(durak(command, path), path, message)


def test_a_missing_file_or_a_folder(durak, tmp_path, command):
    for path in (tmp_path / "none.json", tmp_path):
        assert_refused(durak(command, path), path, "cannot be read")
