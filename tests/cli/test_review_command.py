import json

import pytest

THROWN_AWAY = {
    "format": 1,
    "start": {"hands": [["6H", "AS"], ["7H"]], "trump": "S", "attacker": 0},
    "moves": ["0 attack 6H", "1 beat 6H 7H"],
}


def test_the_review_as_json(durak, saved):
    found = json.loads(*durak("review", saved(THROWN_AWAY), "--json").out)
    assert found["mistakes"][0].pop("reason").startswith("Attack with A♠")
    mistake = {"index": 0, "played": "0 attack 6H", "better": "0 attack AS", "outcome": "win", "cost": 1}
    decision = {"index": 0, "played": "0 attack 6H", "best": "0 attack AS", "cost": 1, "grade": "blunder"}
    lists = {"chances": [1, 0, 0], "mistakes": [mistake], "decisions": [decision]}
    assert found == {"seat": 0, **lists, "accuracy": 0, "luck": 0.5}


def test_the_review_in_words(durak, saved):
    run = durak("review", saved(THROWN_AWAY))
    assert run.out[2].split() == ["1", "0", "attack", "6H", "blunder", "0%"]
    assert (
        "Accuracy: 0%. The cards fell very well (+50%). A move gave away 100% on average, and 100% at most." in run.out
    )
    assert "Move 1, '0 attack 6H', gave away 100%. Better: '0 attack AS'." in run.out


@pytest.mark.parametrize(("seat", "name"), [(0, "Seat 0"), (1, "Olya")])
def test_the_review_names_a_person(durak, saved, seat, name):
    run = durak("review", saved({**THROWN_AWAY, "people": [None, "Olya"]}), "--seat", seat)
    assert run.out[0].startswith(f"{name}'s chances")


def test_the_seat_is_the_flag_or_else_the_records(durak, saved):
    path = saved({**THROWN_AWAY, "seat": 1})
    found = json.loads(*durak("review", path, "--json").out)
    assert (found["seat"], found["chances"], found["mistakes"], found["luck"]) == (1, [0, 1, 1], [], -0.5)
    assert json.loads(*durak("review", path, "--json", "--seat", 0).out)["seat"] == 0


@pytest.mark.parametrize("seat", [2, -1, "me", True, [0]])
def test_a_seat_that_is_not_at_the_table(durak, saved, seat):
    run = durak("review", saved({**THROWN_AWAY, "seat": seat}))
    assert (run.status, run.out, len(run.err)) == (1, [], 1)
    assert ("seat must be from 0 to 1" if seat == 2 else "`$.seat`") in run.err[0]


@pytest.mark.parametrize("keys", [{"seat": "1"}, {" Seat": 1.0, "levels": 7}, {"people": [None, "Olya"]}])
def test_the_records_seat_is_read_as_the_window_reads_it(durak, saved, keys):
    assert json.loads(*durak("review", saved(THROWN_AWAY | keys), "--json").out)["seat"] == 1


@pytest.mark.parametrize("seat", [2, 5, -1])
def test_a_seat_flag_beyond_the_table_is_a_bad_argument(durak, saved, seat):
    run = durak("review", saved(THROWN_AWAY), "--seat", seat)
    assert (run.status, run.out) == (2, [])
    assert run.err == [f"durak review: error: argument --seat: must be from 0 to 1, not {seat}"]
