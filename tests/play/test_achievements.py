import pytest

from durak.play.modes.career.places import PLACES, TABLES
from durak.play.progress.achievements import ACHIEVEMENTS, Achievements
from tests.career_helpers import beat_hosts
from tests.game_helpers import file_game, summaries
from tests.sample_games import game_of

WON = game_of("6H 6D/8C 9C TC", "0 attack 6H 6D/1 take", epaulettes=True)


def earned(profile):
    return Achievements.of(profile).earned


def test_an_achievement_is_stored_with_the_game_that_earns_it(profile):
    file_game(profile, WON, id="first", levels=("master",))
    file_game(profile, WON, id="second")
    first, second = (summary.achievements for summary in summaries(profile))
    assert (first, second) == (("first_win", "clean", "no_trump", "epaulette", "epaulettes", "master"), ())
    assert earned(profile) == set(first)


@pytest.mark.parametrize("assist", ["hint", "undo", "counter", "known_deal"])
def test_a_win_with_help_earns_nothing(profile, assist):
    for number in range(5):
        file_game(profile, WON, id=str(number), levels=("master",), assists=(assist,))
    assert (earned(profile), profile.results.count()) == (set(), 5)


def test_a_game_among_friends_earns_nothing(profile):
    file_game(profile, WON, id="a", people=("Ann", "Bob"))
    assert (earned(profile), profile.results.count()) == (set(), 1)


@pytest.mark.parametrize("lost_at", [2.5, 100])
def test_the_clock_neither_breaks_a_run_nor_takes_its_medal_away(profile, lost_at):
    for number, played in enumerate([5, 1, 4, 2, 3]):
        assert "streak" not in earned(profile)
        file_game(profile, WON, id=str(number), played=played)
    file_game(profile, WON, id="lost", seat=1, played=lost_at)
    assert "streak" in earned(profile)


def test_the_career_has_its_medals(profile):
    targets = {each.id: each.target for each in ACHIEVEMENTS}
    assert (targets["champion"], targets["all_goals"]) == (len(PLACES), len(TABLES))
    beat_hosts(profile, 1)
    assert ["first_host" in summary.achievements for summary in summaries(profile)] == [False, False, True]
