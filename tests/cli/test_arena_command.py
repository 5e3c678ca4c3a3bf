import json

import pytest


def test_the_standings_as_json(durak):
    run = durak("arena", "skilled", "random", "--deals", 10, "--preset", "quick", "--rule", "Transfer = TRUE", "--json")
    report = json.loads(*run.out)
    assert (report["games"], report["rules"]) == (20, {"deck": 24, "transfer": True})
    skilled, random = (standing["score"] for standing in report["levels"])
    assert skilled["value"] + random["value"] == pytest.approx(1)
    assert 0.5 < skilled["low"] < skilled["value"] <= skilled["high"] <= 1


def test_the_standings_in_words(durak):
    run = durak("arena", "casual", "greedy", "casual", "greedy", "--rule", "teams=true", "--deals", 1)
    assert [line.split()[:2] for line in run.out[2:4]] == [["casual", "2"], ["greedy", "2"]]
    assert run.out[-1] == "Among equals a seat scores 50.0%."


def test_jobs_change_nothing_but_the_seed_does(durak):
    match = ("arena", "casual", "beginner", "random", "--preset", "cheaters", "--deals", 4)
    assert durak(*match, "--jobs", 2) == durak(*match) != durak(*match, "--seed", 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("greedy", "2 to 6 seats"),
        ("greedy oracle", "oracle"),
        ("greedy greedy --deals 0", "--deals"),
        ("greedy greedy --jobs 0", "--jobs"),
        ("greedy greedy --preset poker", "poker"),
        ("greedy greedy --rule transfer", "KEY=VALUE"),
        ("greedy greedy --rule wizards=2", "unknown rule 'wizards'"),
        ("greedy greedy --rule players=3", "3 players need 3 levels"),
        ("greedy greedy --rule teams=true", "teams need 4 or 6"),
    ],
)
def test_bad_arguments_get_one_line(durak, arguments, message):
    run = durak("arena", *arguments.split())
    assert (run.status, run.out, len(run.err)) == (2, [], 1)
    assert message in run.err[0]
