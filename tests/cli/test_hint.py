import json

import pytest

from durak.ai.search.analysis import Analysis, MoveEstimate
from durak.engine import Move


def test_the_move_with_its_reason(durak, record, saved):
    run = durak("hint", saved(record), "--level", " Greedy", "--json")
    assert list(map(json.loads, run.out)) == [
        {
            "move": "1 transfer 7D",
            "reason": "Transfer with 7♦: a card of its rank hands the attack to the next player,"
            " while taking would give you 7♥.",
            "outcome": None,
        }
    ]
    assert durak("hint", saved(record), "--level", "greedy").out[0].startswith("1 transfer 7D - Transfer with")


@pytest.mark.parametrize(("flags", "move"), [((), "0 attack 7H"), (("--level", "master"), "0 attack QD")])
def test_only_without_a_level_does_the_beginners_rule_settle_a_near_tie(durak, saved, monkeypatch, flags, move):
    def analyse(*_arguments, **_keywords):
        yield
        queen, seven = Move.parse("0 attack QD"), Move.parse("0 attack 7H")
        return Analysis(queen, None, {queen: MoveEstimate(0.505, 0, None), seven: MoveEstimate(0.5, 0, None)})

    for module in ("coach.advice", "search.analysis"):
        monkeypatch.setattr(f"durak.ai.{module}.analyse", analyse)
    start = {"hands": [["7H", "QD"], ["8H", "9C"]], "talon": ["6C", "6D", "6S"], "trump": "S", "attacker": 0}
    assert json.loads(*durak("hint", saved({"format": 1, "start": start}), "--json", *flags).out)["move"] == move


def test_the_seed_decides_the_move(durak, record, saved):
    path = saved({**record, "moves": []})
    answers = [[durak("hint", path, "--level", "random", "--seed", seed).out[0] for seed in range(-3, 9)] for _ in "ab"]
    assert answers[0] == answers[1]
    assert len(set(answers[0])) == 3


def test_bad_lines_are_refused_and_later_ones_answered(durak, record):
    good = json.dumps(record).encode()
    lines = [b"\xef\xbb\xbf" + good + b"\r", b"{", b"", good.ljust(5_000_000) + b"\r", good.ljust(5_000_001)]
    lines += [b" " * 11_000_000 + good, good]
    run = durak("hint", "-", "--level", "casual", "--json", stdin=b"\n".join(lines))
    assert (run.status, len(run.out), len(set(run.out))) == (1, 3, 1)
    assert run.err[0].startswith("line 2: not valid JSON")
    assert run.err[1:] == [f"line {number}: larger than the limit of 5 MB" for number in (5, 6)]


def test_a_finished_game_has_no_hint(durak, saved):
    path = saved({"format": 1, "start": {"hands": [[], ["7H"]], "trump": "S"}})
    run = durak("hint", path)
    assert (run.status, run.out, run.err) == (1, [], [f"{path}: the game is over, so nobody is to act"])


@pytest.mark.parametrize("flags", ["--level oracle", "--effort -1", "--effort nan", "--effort inf", "--seed x"])
def test_a_bad_flag_gets_one_line(durak, record, saved, flags):
    run = durak("hint", saved(record), *flags.split())
    assert (run.status, run.out, len(run.err)) == (2, [], 1)
    assert flags.split()[0] in run.err[0]


@pytest.mark.parametrize(
    ("rules", "level", "talon", "outcome"),
    [
        ({}, "master", [], "win"),
        ({}, "skilled", [], None),
        ({}, "master", ["8C", "6S"], None),
        ({"cheating": True}, "master", [], None),
    ],
)
def test_an_outcome_is_given_only_where_it_is_proved(durak, saved, rules, level, talon, outcome):
    start = {"hands": [["6H", "AS"], ["7H"]], "talon": talon, "trump": "S", "attacker": 0}
    run = durak("hint", saved({"format": 1, "rules": rules, "start": start}), "--level", level, "--json")
    assert json.loads(*run.out)["outcome"] == outcome


@pytest.mark.parametrize("flags", [(), ("--level", "master")])
def test_a_proved_hint_has_lines_that_can_be_appended_to_the_record(durak, saved, flags):
    record = {"format": 1, "start": {"hands": [["7D", "AD"], ["KD", "6C"]], "trump": "S", "attacker": 0}}
    hint = json.loads(*durak("hint", saved(record), "--json", *flags).out)
    assert hint["line"][0] == hint["move"] == "0 attack AD"
    for line, durak_seat in (("line", 1), ("refutation", 0)):
        last = json.loads(durak("replay", saved({**record, "moves": hint[line]}), "--json").out[-1])
        assert last["result"]["durak"] == [durak_seat]
