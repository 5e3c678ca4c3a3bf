import json
from pathlib import Path

import pytest

from durak.cli.replay import describe
from durak.engine import IllegalMoveError
from durak.storage.records import parse_record

LINES = (Path(__file__).parents[1] / "fixtures" / "named-cases.jsonl").read_text(encoding="utf-8").splitlines()


def in_any_order(key, value):
    if key == "hands":
        return list(map(sorted, value))
    return sorted(value) if key == "legal" else value


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["name"])
def test_named_case(case):
    game = parse_record(json.dumps(case["record"]).encode()).game()
    position = describe(game)
    for key, expected in case["expect"].items():
        assert in_any_order(key, position[key]) == in_any_order(key, expected), key
    if case["then_refused"]:
        with pytest.raises(IllegalMoveError):
            game.play(case["then_refused"])
        assert describe(game) == position
