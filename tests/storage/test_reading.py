"""Files as people save and type them, and files that nobody should have made."""

import json

import pytest

from durak.play.game.saved import SavedGame
from durak.storage.documents import DocumentError
from durak.storage.records import parse_record
from tests.game_helpers import SHORT, short_record
from tests.storage.fuzzing import FROZEN, READERS, fuzz

AS_SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "blank lines": lambda text: f"\n\t{text}\n\n".encode(),
    "escapes": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
}
AS_TYPED = [
    ('"levels"', '" Levels "'),
    ('"master"', '"MASTER "'),
    ('"players": ', '"Players" : '),
    ("true", '"TRUE"'),
    ('"seat": 1', '"seat": "1"'),
    ('"format": 1', '"format": "1"'),
    ('"format": 1', '"format": 1.0'),
    ('"stake": 200', '"stake": 200.0'),
    ('"TS"', '"10 ♠"'),
    ("2 beat 7H AH", " 2  Beat 7♥ ah"),
]


def candidate_moves(change):
    saved = SavedGame.parse(change((FROZEN / "record.json").read_text(encoding="utf-8")))
    return saved.game.rules, saved.game.hands, saved.details


@pytest.mark.parametrize("kind", AS_SAVED)
def test_as_editors_save_them(kind):
    assert candidate_moves(AS_SAVED[kind]) == candidate_moves(str.encode)


@pytest.mark.parametrize(("clean", "typed"), AS_TYPED)
def test_as_people_type_them(clean, typed):
    assert candidate_moves(lambda text: text.replace(clean, typed).encode()) == candidate_moves(str.encode)


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


REFUSED = [
    ({"seat": 2}, "seat must be from 0 to 1"),
    ({"seat": -1}, "$.seat"),
    ({"id": "../../x"}, "$.id"),
    ({"played": float("nan")}, "$.played"),
    ({"levels": ["x" * 1_000_000]}, "$.levels[0]"),
    ({"levels": ["\x1b[2J\n\u2028"]}, "$.levels[0]"),
    ({"rules": {"\0" * 100_000: 1}}, "unknown rule"),
    ({"moves": ["\x1b" * 100_000]}, "move 1"),
    ({"start": {**SHORT["start"], "talon": ["6S"] * 500_000}}, "length <= 54"),
    ({"note": "x" * 5_000_000}, "larger than the limit of 5 MB"),
    ({"note": nested(50)}, "too deeply nested"),
    ({"Format": 1}, "'format' is given twice"),
    ({"format": True}, '"format" must be 1'),
]


@pytest.mark.parametrize(("keys", "message"), REFUSED, ids=range(len(REFUSED)))
def test_a_refusal_is_one_short_line_that_names_the_cause(keys, message):
    with pytest.raises(DocumentError) as refusal:
        SavedGame.parse(short_record(**keys))
    line = str(refusal.value)
    assert message in line and line.isprintable() and len(line) <= 240


def test_a_file_at_the_limits_is_read():
    assert SavedGame.parse(short_record(note=nested(49)).ljust(5_000_000)).game.to_act == 0


@pytest.mark.parametrize("reader", READERS)
def test_fuzzing(reader):
    fuzz(reader, 60)


def test_the_shown_card_of_a_whole_deal_is_kept():
    record = parse_record(b'{"format": 1, "start": {"hands": [["7H"], ["6S"]], "trump": "S", "Shown": " 6s"}}')
    assert str(record.start.shown) == "6S"
    assert parse_record(record.to_bytes()) == record


@pytest.mark.parametrize(
    ("key", "value", "meant"),
    [
        *((key, ["0 attack 7H"], "moves") for key in ("move", "Mvoes", "movess", "mives", "oves", "movse")),
        ("move", "0 attack 7H", "moves"),
        ("rule", {"transfer": True}, "rules"),
        ("saet", 1, "seat"),
        ("saet", "1", "seat"),
        ("level", "master", "levels"),
        ("peple", ["A", "B"], "people"),
    ],
)
def test_a_slip_for_a_missing_key_is_refused_by_name(key, value, meant):
    with pytest.raises(DocumentError, match=f"(?i)'{key}'.*'{meant}'"):
        parse_record(short_record(**{key: value}))


@pytest.mark.parametrize(
    "keys",
    [{"move": ["x"], "moves": []}, {"move": 12}, {"roles": ["a"]}, {"sent": 1}, {"seed": 1}, {"notes": []}, {"": []}],
)
def test_other_unknown_keys_are_carried_along(keys):
    keys = keys | {"seats": "north and south", "attacker": "Ann"}
    assert keys.items() <= json.loads(parse_record(short_record(**keys)).to_bytes()).items()
