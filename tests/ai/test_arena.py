import random
from types import SimpleNamespace

import pytest

from durak.ai.arena import Match, estimate, rating_gap
from durak.ai.ratings import RATINGS
from durak.engine import Rules


def ended(*durak, seats, order=None):
    chips = [-100 if seat in durak else 0 for seat in range(seats)]
    return SimpleNamespace(durak=durak, chips=chips, order=order or (tuple(range(seats)),), deadlock=False)


def test_a_level_is_followed_round_the_table():
    match = Match(Rules(players=3), ("skilled", "casual", "casual"))
    deal = [ended(0, seats=3), ended(0, seats=3), ended(seats=3)]  # skilled sits at 0, then 2, then 1
    skilled, casual = match.standing("skilled", [deal]), match.standing("casual", [deal])
    assert (skilled.durak.value, skilled.score.value) == pytest.approx((1 / 3, (0 + 1 + 2 / 3) / 3))
    assert (casual.seats, casual.durak.value) == (2, pytest.approx(1 / 6))


@pytest.mark.parametrize(("deadlock", "order"), [(False, ((1,), (0, 2))), (True, ((1,),))])
def test_a_seat_that_was_out_has_no_share_in_a_draw(deadlock, order):
    match, result = Match(Rules(players=3), ("casual",) * 3), ended(seats=3, order=order)
    result.deadlock = deadlock
    assert [match.score(result, seat) for seat in range(3)] == [0.5, 1, 0.5]


def test_a_team_wins_loses_and_draws_as_one():
    match = Match(Rules(players=4, teams=True), ("skilled", "casual") * 2)
    deal = [ended(1, 3, seats=4), ended(0, 2, seats=4), ended(0, 2, seats=4), ended(seats=4)]
    assert match.standing("skilled", [deal]).score.value == 2.5 / 4
    assert match.standing("casual", [deal]).score.value == 1.5 / 4


def test_every_rotation_has_the_same_deal():
    match = Match(Rules(), ("greedy", "greedy"))
    assert all(first == second for first, second in map(match.play_deal, range(10)))
    assert len({match.play_deal(index)[0].durak for index in range(10)}) > 1


def test_the_interval_holds_the_truth_95_times_in_100():
    rng = random.Random(1)
    found = [estimate([((rng.random() < 0.7) + (rng.random() < 0.7)) / 2 for _ in range(50)]) for _ in range(1000)]
    assert 925 <= sum(each.low <= 0.7 <= each.high for each in found) <= 970


def test_a_few_wins_prove_little():
    assert estimate([1.0] * 3).low < 0.5


@pytest.mark.parametrize(("score", "gap"), [(0.5, 0), (0.64, 100), (0.76, 200), (1 / 11, -400)])
def test_a_score_gives_the_gap_of_elos_table(score, gap):
    assert round(rating_gap(score)) == gap


@pytest.mark.parametrize(("stronger", "weaker"), [("casual", "beginner"), ("skilled", "casual")])
def test_the_registrys_ratings_foretell_fresh_deals(stronger, weaker):
    match = Match(Rules(), (stronger, weaker), seed=5)
    score = match.standing(stronger, [match.play_deal(index) for index in range(150)]).score
    assert rating_gap(score.low) < RATINGS[stronger] - RATINGS[weaker] < rating_gap(score.high)
