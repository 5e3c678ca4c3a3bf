import json

import pytest


def test_a_line_for_the_start_and_each_move(durak, record, saved):
    path = saved(record)
    run = durak("replay", path, "--json")
    assert (run.status, len(run.out), run.err) == (0, 2, [])
    last = json.loads(run.out[1])
    assert sorted(last.pop("legal")) == ["1 take", "1 transfer 7D"]
    assert last == {
        "file": str(path),
        "to_act": 1,
        "attacker": 0,
        "defender": 1,
        "hands": [["QD", "KD"], ["7D", "9C"]],
        "talon": ["8C", "6S"],
        "table": [["7H", None]],
        "fines": [0, 0],
        "result": None,
    }


def test_the_game_in_words(durak, record, saved):
    assert durak("replay", saved(record)).out[-2:] == ["Seat 0 attacks with 7♥", "Seat 1 is to act"]


@pytest.mark.parametrize(
    ("name", "told"), [(" Анна ", "Анна"), ("{name}\n\x1b[2J", "{name}??[2J"), ("W" * 99, "W" * 24)]
)
def test_people_are_told_of_by_name(durak, record, saved, name, told):
    run = durak("replay", saved({**record, "people": [name, None]}))
    assert run.out[-2:] == [f"{told} attacks with 7♥", "Seat 1 is to act"]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_too_few_people_are_refused(durak, record, saved, flags):
    path = saved({**record, "people": ["Anna"]})
    run = durak("replay", path, *flags)
    assert (run.status, run.out) == (1, [])
    assert run.err == [f'{path}: "people" must have an entry for each of the 2 seats, not 1']


def test_a_refused_move_is_named_and_the_next_file_is_still_read(durak, record, saved):
    bad = saved({**record, "moves": ["0 attack 7H", "1 beat 7H 9C"]}, "bad.json")
    run = durak("replay", "--json", bad, saved(record))
    assert (run.status, len(run.out), len(run.err)) == (1, 4, 1)
    assert run.err[0].startswith(f"{bad}: move 2: '1 beat 7H 9C' is refused: Beat it with")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_as_an_editor_saves_it(durak, record, saved, encoding):
    clean = durak("replay", "--json", saved(record))
    typed = json.dumps(record, indent=2).replace("\n", "\r\n").replace("7H", " 7♥").replace("KD", "kd")
    assert durak("replay", "--json", saved(typed.encode(encoding))) == clean
