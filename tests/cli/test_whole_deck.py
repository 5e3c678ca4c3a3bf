"""A deal without a talon, stored as a record and given to each command."""

import json

import pytest

from durak.ai.opponents import OPPONENTS, decide
from durak.engine import Game, Move, Rules, deal
from durak.storage.records import Record, read_record
from durak.text.narration import card_name

RULES = Rules(deck=24, players=4, whole_deck=True, trumps="diamonds", lowest_beats_ace=True)


@pytest.fixture
def game():
    game = Game(RULES, deal(RULES, 7))
    for _ in range(5):
        game.play(decide(game.view(game.to_act), "greedy", 0))
    return game


@pytest.fixture
def path(game, saved):
    return saved(Record.of(game).to_bytes())


def test_replay_tells_who_shows_the_trump(durak, game, path):
    shown = game.start.shown
    holder = next(seat for seat, hand in enumerate(game.start.hands) if shown in hand)
    assert read_record(path).start == game.start
    assert f"Seat {holder} shows {card_name(shown)}, which makes its suit trumps" in durak("replay", path).out


@pytest.mark.parametrize("level", OPPONENTS)
def test_every_level_gives_a_hint(durak, game, path, level):
    run = durak("hint", path, "--level", level, "--effort", 0.01, "--json")
    assert Move.parse(json.loads(*run.out)["move"]) in game.legal_moves


def test_the_review_has_a_chance_for_every_position(durak, game, path):
    chances = json.loads(*durak("review", path, "--seat", game.moves[0].seat, "--json").out)["chances"]
    assert len(chances) == len(game.moves) + 1
    assert all(0 < chance < 1 for chance in chances)
