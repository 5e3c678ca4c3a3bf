import random
from pathlib import Path

import pytest

from durak.ai.coach import review as reviewing
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.review import Review, review, review_into
from durak.ai.network.model import chances
from durak.ai.steps import finish
from durak.engine import Move, Rules
from durak.storage.records import Record, read_record
from tests.sample_games import game_of, positions_of_play, with_unseen_rearranged


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    for name in ("_MOST_FOR_A_FIRST_SEARCH", "_MOST_FOR_A_SECOND_SEARCH"):
        monkeypatch.setattr(reviewing, name, getattr(reviewing, name) / 30)


def played(rules, moves=None):
    for game in positions_of_play(["beginner"], [3], rules):
        if len(game.moves) == moves:
            break
    return game


@pytest.mark.parametrize("rules", [Rules(deck=24), Rules(deck=32, players=4, teams=True, transfer=True, cheating=True)])
def test_a_whole_game(rules):
    game = played(rules)
    found, progress, given = Review(1), [], {}
    for _ in review_into(found, game):
        progress.append(found.progress)
        if len(found.decisions) > len(given):
            given = found.decisions | given
    assert progress == sorted(progress) and progress[0] == 0 and found.complete
    assert given.items() <= found.decisions.items(), "a verdict stands"
    assert len(found.chances) == len(game.moves) + 1
    assert found.chances[-1] == (1 not in game.result.durak if game.result.durak else 0.5)
    positions = zip(Record.of(game).positions(), game.moves, strict=False)
    chosen = [
        i
        for i, (each, move) in enumerate(positions)
        if move.seat == 1 and move in each.legal_moves[1:] + each.legal_moves[:-1]
    ]
    assert list(found.decisions) == chosen
    assert_the_figures_agree(found, game)


def assert_the_figures_agree(found, game):
    for index, decision in found.decisions.items():
        assert game.moves[index] == decision.played
        assert decision.cost <= found.chances[index] == max(option.chance for option in decision.options)
        assert (decision.best == decision.played) == (decision.cost == 0) == (decision.grade == "best")
    assert found.mistakes and all(found.decisions[each.index] is each and each.faulty for each in found.mistakes)


def test_no_cost_is_above_the_chances_in_a_game_that_was_all_but_lost():
    game = read_record(Path(__file__).parents[2] / "fixtures" / "cost-above-chances.json").game()
    assert_the_figures_agree(finish(review(game, 0)), game)


def test_it_is_the_same_every_time_and_wherever_the_unseen_cards_lay():
    game = played(Rules(), moves=24)
    twin = with_unseen_rearranged(game, 0, random.Random(1))
    assert twin.start != game.start
    assert finish(review(game, 0)) == finish(review(twin, 0))


@pytest.mark.parametrize(("seat", "last"), [(0, 1.0), (1, 0.5), (2, 0.5)])
def test_a_seat_that_is_out_has_no_share_in_the_last_twos_draw(seat, last):
    game = game_of("6H / 7H KS / AS", "0 attack 6H / 1 beat 6H 7H / 2 done / 1 attack KS / 2 beat KS AS")
    assert game.result.durak == ()
    assert finish(review(game, seat)).chances[-3:] == [last] * 3
    assert chances(game.view(seat)) == pytest.approx(last, abs=1e-4)


def test_a_partner_who_is_out_shares_his_teams_draw():
    game = game_of(" / KS / AS / ", "", teams=True, attacker=1)
    game.play("1 attack KS")
    game.play("2 beat KS AS")
    assert [finish(review(game, seat)).chances[-1] for seat in range(4)] == [0.5] * 4


def test_no_move_in_a_lost_position_is_a_mistake():
    game = game_of("6H 7C / AH AC", "0 attack 7C")
    assert finish(review(game, 0)).mistakes == []


@pytest.mark.parametrize(
    ("first", "second", "grade"),
    [(0.2, 0.1, "mistake"), (0.2, 0.0, "best"), (0.01, 0.3, "good")],
    ids=["confirmed", "a fluke of the first search", "no suspect"],
)
def test_a_suspect_is_graded_by_a_second_search(monkeypatch, first, second, grade):
    def score_moves(view, effort, seed, include):
        yield
        return ScoredMove(Move.parse("0 attack 6H"), 0.5), ScoredMove(include, 0.5 - (first, second)[seed])

    monkeypatch.setattr(reviewing, "score_moves", score_moves)
    found = finish(review(game_of("6H AS / 7H 8H", "0 attack AS", talon="6C 6D 6S"), 0))
    assert found.decisions[0].grade == grade
