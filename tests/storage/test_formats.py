"""Format 1 opens for ever. The fixtures are frozen: add others, and never edit these."""

import json
from pathlib import Path

import pytest

from durak.engine import PRESETS, Rules
from durak.play.game.details import Details
from durak.play.game.kinds import preset_of
from durak.play.game.saved import SavedGame
from durak.play.modes.free import Free
from durak.play.progress.saving import summary_of
from durak.play.seats import Computer, Person

FROZEN = Path(__file__).parents[1] / "fixtures" / "format-1"


def frozen(name):
    return json.loads((FROZEN / name).read_bytes())


def test_the_record():
    saved = SavedGame.parse((FROZEN / "record.json").read_bytes())
    assert saved.record.rules == Rules(players=3, transfer=True, stake=200, epaulettes=True)
    assert str((saved.game.hands, saved.game.table)) == "(((QD, KD), (9C,), (TS,)), ((7H, AH), (7D, None)))"
    assert saved.details == Details(
        (Computer("misha"), Person(), Computer("olga")),
        id="0123456789abcdef",
        seat=1,
        seed=77,
        deal=123456789012,
        setup_name="Дача",
        assists=("undo", "hint", "counter", "known_deal"),
        evening_games=3,
        evening_duraks=(2, 0, 1),
        played=1798200000.5,
    )


def test_the_abandoned_ranked_record():
    summary = summary_of(SavedGame.parse((FROZEN / "abandoned.json").read_bytes()))
    assert (summary.id, summary.played, summary.outcome, summary.chips) == (
        "ranked-fedcba9876543210",
        1798200100,
        "loss",
        -100,
    )


@pytest.mark.parametrize("name", ["record.json", "abandoned.json"])
def test_a_record_is_written_as_it_was_read_but_for_its_mode_and_a_face_of_another_level(name):
    saved = SavedGame.parse((FROZEN / name).read_bytes())
    written = json.loads(SavedGame.of(saved.game, saved.details, Free(), saved.record).data)
    assert written == frozen(name) | {"mode": "free", "faces": list(saved.details.faces)}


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
