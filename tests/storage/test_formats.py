"""Format 1 opens for ever. The fixtures are frozen: add others, and never edit these."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from durak.engine import PRESETS, Rules
from durak.play import totals
from durak.play.rating import rating_history
from durak.storage.details import Details
from durak.storage.saves import SavedGame
from durak.storage.settings import parse_settings
from durak.storage.statistics import preset_of, summary_of
from tests.storage_helpers import finish, short_game

FROZEN = Path(__file__).parents[1] / "fixtures" / "format-1"


def frozen(name):
    return json.loads((FROZEN / name).read_bytes())


def test_the_record():
    saved = SavedGame.read(FROZEN / "record.json")
    assert saved.record.rules == Rules(players=3, transfer=True, stake=200, epaulettes=True)
    assert str((saved.game.hands, saved.game.table)) == "(((QD, KD), (9C,), (TS,)), ((7H, AH), (7D, None)))"
    assert saved.details == Details(
        id="0123456789abcdef",
        seat=1,
        levels=("master", "beginner"),
        faces=("olga", "pavel"),
        seed=77,
        deal=123456789012,
        setup_name="Дача",
        assists=("undo", "hint", "counter", "known_deal"),
        evening_games=3,
        evening_duraks=(2, 0, 1),
        played=1798200000.5,
    )


def test_the_abandoned_ranked_record():
    summary = summary_of(SavedGame.read(FROZEN / "abandoned.json"))
    expected = ("ranked-fedcba9876543210", 1798200100, "loss", "podkidnoy", "", 2, ("casual",), -100, 0, False, 930)
    assert msgspec.structs.astuple(summary) == (*expected, None, False, ("",), ())


@pytest.mark.parametrize("name", ["record.json", "abandoned.json"])
def test_a_record_is_written_as_it_was_read(name):
    saved = SavedGame.read(FROZEN / name)
    assert json.loads(SavedGame.of(saved.game, saved.details, saved.record).data) == frozen(name)


def test_the_settings(profile, tmp_path):
    file = parse_settings((FROZEN / "settings.json").read_bytes())
    settings = file.settings
    assert (file.further, file.bad_values) == ({}, ())
    assert (settings.language, settings.name, settings.window) == ("uk", "Оля", (1024, 700))
    assert settings.text_percent == 118
    assert settings.setup.house_rules() == Rules(deck=24, throwers="neighbours")
    assert [(setup.name, setup.opponents()) for setup in settings.setups] == [
        ("Dacha", ("skilled", "casual", "master"))
    ]
    profile.settings.change(lambda _old: settings)
    assert frozen("settings.json").items() <= json.loads((tmp_path / "settings.json").read_bytes()).items()


def test_the_statistics(profile, tmp_path):
    shutil.copy(FROZEN / "statistics.json", tmp_path)
    summaries = profile.statistics.summaries()
    assert msgspec.structs.asdict(summaries[1]) == {
        "id": "00000000000000bb",
        "played": 1798100500.25,
        "outcome": "loss",
        "preset": "",
        "setup_name": "Dacha",
        "players": 4,
        "levels": ("skilled", "casual", "master"),
        "chips": -200,
        "epaulettes": 2,
        "assisted": False,
        "opponent_rating": None,
        "rating_step": None,
        "teams": False,
        "faces": (),
        "duraks": (),
    }
    assert (totals.balance(summaries), rating_history(summaries)) == (850, [850, 861])
    finish(short_game(profile))
    assert len(profile.statistics.summaries()) == 4
    written = json.loads((tmp_path / "statistics.json").read_bytes())["games"]
    assert [row[:11] for row in written[:3]] == frozen("statistics.json")["games"]


@pytest.mark.parametrize(
    ("rules", "preset"),
    [
        *((rules, name) for name, rules in PRESETS.items()),
        (Rules(players=4, transfer=True, stake=500), "perevodnoy"),
        (Rules(deck=52, players=6, stake=20), "big-table"),
        (Rules(jokers=True, players=3), "jokers"),
        (Rules(hidden_trump=True, players=5), "hidden-trump"),
        (Rules(players=4, teams=True), "teams"),
        (Rules(players=6, teams=True, whole_deck=True), ""),
        (Rules(deck=52), ""),
        (Rules(players=3, transfer=True, draws=False), ""),
        (Rules(redeal=True), ""),
    ],
)
def test_the_preset_that_a_game_is_counted_under(rules, preset):
    assert preset_of(rules) == preset
