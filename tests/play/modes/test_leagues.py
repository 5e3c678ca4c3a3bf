import pytest
from msgspec import convert

from durak.play.modes.leagues import LEAGUES, league_of
from durak.play.modes.ranked import PLACEMENT_GAMES, Rating, RatingChange
from durak.play.progress import saving
from durak.play.progress.achievements import Achievements
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.progress.statistics import FIRST_BALANCE, Statistics
from tests.ranked_helpers import play_ranked, rated


def change_after(profile, outcome):
    return convert(profile.results.get(play_ranked(profile, outcome).details.id).payout, RatingChange)


def test_a_league_begins_at_its_floor():
    assert [league_of(rating) for rating in (100, 899, 900, 1099, 1100, 1300, 3000)] == [0, 0, 1, 2, 3, 5, 5]


@pytest.mark.parametrize(("outcome", "chips"), [("win", 100), ("draw", 0), ("loss", 0)])
def test_a_ranked_game_fills_the_purse_and_never_empties_it(profile, outcome, chips):
    play_ranked(profile, outcome)
    assert (Purse.of(profile).chips, Statistics.of(profile).balance) == (FIRST_PURSE + chips, FIRST_BALANCE)


def test_the_swings_of_the_placement_games_earn_no_league(profile):
    changes = [change_after(profile, outcome) for outcome in ["win"] * 3 + ["loss"] * (PLACEMENT_GAMES - 3)]
    *early, last = changes
    assert max(each.after for each in early) >= LEAGUES[-1].floor > last.after
    assert {(each.prize, each.honoured) for each in early} == {(0, None)}
    assert last.honoured == league_of(last.after) == Rating.of(profile).best_league
    assert last.prize == sum(league.prize for league in LEAGUES[: last.honoured + 1])


def test_a_promotion_is_paid_once(profile):
    rated(profile, 995, best_league=1)
    first, fall, again = (change_after(profile, outcome) for outcome in ("win", "loss", "win"))
    assert [each.leagues for each in (first, fall, again)] == [(1, 2), (2, 1), (1, 2)]
    assert [(each.prize, each.honoured) for each in (first, fall, again)] == [(400, 2), (0, None), (0, None)]
    assert Purse.of(profile).chips == FIRST_PURSE + 2 * 100 + 400


def test_saving_a_promotion_again_pays_nothing_more(profile):
    rated(profile, 895)
    saving.save(profile, play_ranked(profile, "win").stamped())
    assert Purse.of(profile).chips == FIRST_PURSE + 100 + 200


@pytest.mark.parametrize(("value", "samples"), [(1102, [850]), (950, [1400] * 10 + [1150, 950])])
def test_a_rating_from_before_the_leagues_is_paid_with_the_next_game_even_a_lost_one(profile, value, samples):
    rated(profile, value, samples=samples)
    first, second = change_after(profile, "loss"), change_after(profile, "loss")
    assert first.after < LEAGUES[3].floor
    assert (first.prize, first.honoured, second.prize, second.honoured) == (200 + 400 + 700, 3, 0, None)
    assert {"promoted", "queens"} == Achievements.of(profile).earned & {"promoted", "queens", "aces"}


def test_the_purse_and_its_goods_earn_achievements(profile):
    Purse.edit(profile, lambda purse: (purse.add(4750), purse.bought.update(dict.fromkeys("abcdefghij", 1))))
    play_ranked(profile, "win")
    assert Achievements.of(profile).earned & {"purse", "collector"} == {"collector"}
    play_ranked(profile, "win")
    assert "purse" in Achievements.of(profile).earned
