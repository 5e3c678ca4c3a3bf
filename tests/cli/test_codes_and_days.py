import json

import pytest

from durak.ai.cast import CAST
from durak.engine import Rules
from durak.play.codes import encode
from durak.play.modes.challenge.mode import read_code
from durak.play.modes.challenge.payloads import DailyCode, RulesCode
from durak.play.modes.night.run import NightCode
from durak.ui import loop
from tests.daily_helpers import DAY, SLOTS
from tests.play.modes.test_challenge import NUMBERED


def test_a_days_codes_hold_its_records_which_replay(durak, saved):
    (line,) = durak("daily", "--date", DAY, "--json").out
    day = json.loads(line)
    assert (day["date"], len(day["deals"])) == ("2026-03-04", 3)
    for deal in day["deals"]:
        assert deal["field"].keys() == CAST.keys() and set(deal["field"].values()) <= {0, 0.5, 1}
        assert json.loads(durak("challenge", deal["code"], "--json").out[0])["record"] == deal["record"]
        assert durak("replay", saved(deal["record"])).status == 0


def test_a_day_in_words_shows_no_card(durak):
    words = "\n".join(durak("daily", "--date", DAY).out)
    assert words.count("DURAK-") == 3 and "Rules: deck=24" in words and "Kostya (casual)" in words
    assert "9C" not in words


@pytest.mark.parametrize("day", ["2027-02-30", "tomorrow", "", "10000-01-01"])
def test_a_date_that_is_none_is_refused_in_one_line(durak, day):
    answer = durak("daily", "--date", day)
    assert (answer.status, answer.out, len(answer.err)) == (2, [], 1)


def test_a_challenge_names_its_table_and_its_sender(durak):
    held = json.loads(durak("challenge", "try", *NUMBERED.lower().split("-"), "--json").out[0])
    assert read_code(held["code"]) == read_code(NUMBERED)
    assert (held["record"]["seat"], held["record"]["faces"]) == (1, ["olga", "guest_4"])
    assert (held["sender"]["name"], held["sender"]["outcome"]) == ("Оля", "win")
    assert durak("challenge", NUMBERED).out[-1] == "Оля: win"


def test_rules_and_nights_have_no_record(durak):
    rules = json.loads(durak("challenge", encode(RulesCode.of(Rules(jokers=True))), "--json").out[0])
    night = json.loads(durak("challenge", encode(NightCode(5, 0, 3, 3)), "--json").out[0])
    assert (rules["rules"], rules["record"], night["night"]["wins"]) == ({"jokers": True}, None, 3)


@pytest.mark.parametrize("command", ["challenge", "play"])
def test_a_mistyped_code_is_refused_in_one_line(durak, command):
    answer = durak(command, NUMBERED.replace("TABII", "TABIJ"))
    assert (answer.status, answer.out) == (1, []) and "mistyped" in "".join(answer.err) and len(answer.err) == 1


def test_play_takes_a_code_and_a_missing_file_stays_a_missing_file(durak, monkeypatch, tmp_path):
    opened = []
    monkeypatch.setenv("DURAK_HOME", str(tmp_path))
    monkeypatch.setattr(loop, "play", lambda database, name, sent, speech: opened.append(sent) or 0)
    assert durak("play", "here: " + encode(DailyCode.of(SLOTS[0])) + " have fun" * 60).status == 0
    assert opened == [DailyCode.of(SLOTS[0])]
    assert "mistyped" not in durak("play", "durak-1.json").err[0]
