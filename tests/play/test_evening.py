"""The tally of consecutive games, who starts the next, and the sums over all of them."""

import pytest

from durak.engine import Rules, deal
from durak.play import library
from durak.play.game import evening
from durak.play.modes import free
from durak.play.progress.statistics import Statistics, Sums, Totals
from durak.storage.games import GameSummary
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from tests.game_helpers import finish, move, short_game, summaries

# Seats 0 and 1 go out in the first bout.
THREE = {"rules": {"players": 3}, "start": {"hands": [["7H"], ["8H"], ["9C", "6D"]], "trump": "S", "attacker": 0}}


def lost_by_seat_two(profile, previous=None):
    session = finish(short_game(profile, previous, **THREE))
    assert session.game.result.durak == (2,)
    return session


def test_the_tally_and_the_company_go_on_across_a_restart(profile, tmp_path):
    profile.settings.set(setup=GameSetup("", {"players": 3}))
    first = lost_by_seat_two(profile)
    assert evening.tally_after(first) == (1, (0, 0, 1))
    move(free.new_game(profile, first))
    restarted = open_profile(tmp_path)
    second = finish(library.resume(restarted, library.unfinished(restarted, 1)[0].id))
    duraks = tuple((seat == 2) + (seat in second.game.result.durak) for seat in range(3))
    assert (evening.tally_after(second), second.details.faces) == ((2, duraks), first.details.faces)


def test_replaying_the_deal_is_a_further_game_of_the_evening(profile):
    first = lost_by_seat_two(profile)
    again = finish(library.play_on(profile, first.stamped(), 0, first))
    assert (evening.tally_after(again), again.details.faces) == ((2, (0, 0, 2)), first.details.faces)


def test_a_record_from_elsewhere_is_not(profile):
    assert evening.tally_after(lost_by_seat_two(profile, lost_by_seat_two(profile))) == (1, (0, 0, 1))


@pytest.mark.parametrize("setup", [GameSetup("", {"players": 4}), GameSetup("", {"players": 3}, ("casual", "skilled"))])
def test_other_opponents_begin_a_new_evening(profile, setup):
    profile.settings.set(setup=setup)
    details = free.new_game(profile, lost_by_seat_two(profile)).details
    assert (details.evening_games, details.evening_duraks) == (0, ())


@pytest.mark.parametrize(("rule", "attacker"), [("lowest_trump", None), ("before_durak", 1), ("after_durak", 0)])
def test_who_starts_the_next_game(profile, rule, attacker):
    profile.settings.set(setup=GameSetup("", {"players": 3, "next_starter": rule}))
    previous = lost_by_seat_two(profile)
    assert free.new_game(profile, previous).game.start.attacker == attacker
    assert free.new_game(profile, previous, number=5).game.start == deal(Rules(players=3), 5)


def test_after_a_draw_the_lowest_trump_starts(profile):
    profile.settings.set(setup=GameSetup("", {"next_starter": "after_durak"}))
    drawn = finish(short_game(profile, start={"hands": [["7H"], ["8H"]], "trump": "S"}))
    assert (evening.tally_after(drawn), summaries(profile)[0].outcome) == ((1, (0, 0)), "draw")
    assert free.new_game(profile, drawn).game.start.attacker is None


@pytest.mark.parametrize(("seat", "expected"), [(0, ("win", 100, 0)), (1, ("loss", -100, 1))])
def test_a_game_counts_for_the_players_seat(profile, seat, expected):
    start = {"hands": [["6H"], ["7C", "8C"]], "trump": "S", "attacker": 0}
    finish(short_game(profile, rules={"epaulettes": True}, start=start, seat=seat))
    assert [(summary.outcome, summary.chips, summary.epaulettes) for summary in summaries(profile)] == [expected]


def sums_of(outcomes):
    kinds = {"w": ("win", ("casual",), 100, 0), "d": ("draw", ("master", "casual"), 0, 0), "l": ("loss", (), -700, 2)}
    sums = Sums()
    for outcome, levels, chips, epaulettes in map(kinds.get, outcomes):
        sums.add(GameSummary("a", "free", 0, outcome, 2, chips, levels=levels, epaulettes=epaulettes))
    return sums


@pytest.mark.parametrize(("outcomes", "streaks"), [("", (0, 0)), ("wwwlww", (2, 3)), ("wwd", (0, 2)), ("lll", (0, 0))])
def test_streaks(outcomes, streaks):
    assert (sums_of(outcomes).streak, sums_of(outcomes).longest_streak) == streaks


def test_totals_by_the_strongest_opponent():
    assert sums_of("wldlw").by_level == {
        "casual": Totals(games=4, wins=2, draws=0, losses=2, chips=-1200, epaulettes=4),
        "master": Totals(games=1, wins=0, draws=1, losses=0, chips=0, epaulettes=0),
    }


def test_the_balance_may_fall_below_zero(profile):
    finish(short_game(profile, rules={"stake": 1200}, seat=1))
    assert Statistics.of(profile).balance == -200
