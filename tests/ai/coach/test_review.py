import random

import pytest

from durak.ai.coach import review as reviewing
from durak.ai.coach.review import review
from durak.ai.network.model import chances
from durak.ai.search.analysis import Analysis, Score
from durak.ai.steps import finish
from durak.engine import Move, Rules
from tests.sample_games import game_of, positions_of_play, with_unseen_rearranged


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(reviewing, "_SCREENING_EFFORT", reviewing._SCREENING_EFFORT / 50)
    monkeypatch.setattr(reviewing, "_CONFIRMING_EFFORT", reviewing._CONFIRMING_EFFORT / 50)


def played(rules, moves=None):
    for game in positions_of_play(["beginner"], [3], rules):
        if len(game.moves) == moves:
            break
    return game


@pytest.mark.parametrize("rules", [Rules(deck=24), Rules(deck=32, players=4, teams=True, transfer=True, cheating=True)])
def test_a_whole_game(rules):
    game = played(rules)
    steps, progress = review(game, 1), []
    with pytest.raises(StopIteration) as stop:
        while True:
            progress.append(next(steps))
    found = stop.value.value
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert len(found.chances) == len(game.moves) + 1
    assert found.chances[-1] == (1 not in game.result.durak if game.result.durak else 0.5)
    for mistake in found.mistakes:
        assert game.moves[mistake.index] == mistake.played != mistake.better.move
        assert mistake.played.seat == mistake.better.move.seat == 1


def test_it_is_the_same_every_time_and_wherever_the_unseen_cards_lay():
    game = played(Rules(), moves=24)
    twin = with_unseen_rearranged(game, 0, random.Random(1))
    assert twin.start != game.start
    assert finish(review(game, 0)) == finish(review(twin, 0))


@pytest.mark.parametrize(("seat", "last"), [(0, 1.0), (1, 0.5), (2, 0.5)])
def test_a_seat_that_is_out_has_no_share_in_the_last_twos_draw(seat, last):
    game = game_of("6H / 7H KS / AS", "0 attack 6H / 1 beat 6H 7H / 2 done / 1 attack KS / 2 beat KS AS")
    assert game.result.durak == ()
    assert finish(review(game, seat)).chances[-3:] == (last,) * 3
    assert chances(game.view(seat)) == pytest.approx(last, abs=1e-4)


def test_a_partner_who_is_out_shares_his_teams_draw():
    game = game_of(" / KS / AS / ", "", teams=True, attacker=1)
    game.play("1 attack KS")
    game.play("2 beat KS AS")
    assert [finish(review(game, seat)).chances[-1] for seat in range(4)] == [0.5] * 4


def test_no_move_in_a_lost_position_is_a_mistake():
    game = game_of("6H 7C / AH AC", "0 attack 7C")
    assert finish(review(game, 0)).mistakes == ()


@pytest.mark.parametrize(
    ("glance", "scrutiny", "error", "blamed"),
    [(0.2, 0.1, 0.02, [0.1]), (0.2, 0.1, 0.04, []), (0.2, 0.0, 0.0, []), (0.02, 0.02, 0.001, [])],
    ids=["clear", "within the noise", "a fluke of the first look", "a trifle"],
)
def test_only_a_cost_that_a_second_look_confirms_is_a_mistake(monkeypatch, glance, scrutiny, error, blamed):
    def analyse(view, seed, effort, include):
        yield
        best = Move.parse("0 attack 6H")
        scores = {best: Score(0.5, 0, None), include: Score(0.5 - (glance, scrutiny)[seed], error, None)}
        return Analysis(best, None, scores)

    monkeypatch.setattr(reviewing, "analyse", analyse)
    found = finish(review(game_of("6H AS / 7H 8H", "0 attack AS", talon="6C 6D 6S"), 0))
    assert [mistake.cost for mistake in found.mistakes] == pytest.approx(blamed)
