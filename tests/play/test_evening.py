"""The tally of consecutive games, who starts the next, and the sums over all of them."""

import pytest

from durak.engine import Rules, deal
from durak.play import starting, totals
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup
from durak.storage.statistics import GameSummary
from tests.storage_helpers import finish, move, short_game

# Seats 0 and 1 go out in the first bout.
THREE = {"rules": {"players": 3}, "start": {"hands": [["7H"], ["8H"], ["9C", "6D"]], "trump": "S", "attacker": 0}}


def lost_by_seat_two(profile, previous=None):
    session = finish(short_game(profile, previous, **THREE))
    assert session.game.result.durak == (2,)
    return session


def test_the_tally_and_the_company_go_on_across_a_restart(profile, tmp_path):
    profile.settings.set(setup=GameSetup("", {"players": 3}))
    first = lost_by_seat_two(profile)
    assert starting.evening_after(first) == (1, (0, 0, 1))
    move(starting.new_game(profile, first))
    restarted = Profile(tmp_path)
    second = finish(starting.resume(restarted, restarted.saves.unfinished()[0]))
    duraks = tuple((seat == 2) + (seat in second.game.result.durak) for seat in range(3))
    assert (starting.evening_after(second), second.details.faces) == ((2, duraks), first.details.faces)


def test_replaying_the_deal_is_a_further_game_of_the_evening(profile):
    first = lost_by_seat_two(profile)
    again = finish(starting.play_on(profile, first.saved(), 0, first))
    assert (starting.evening_after(again), again.details.faces) == ((2, (0, 0, 2)), first.details.faces)


def test_a_record_from_elsewhere_is_not(profile):
    assert starting.evening_after(lost_by_seat_two(profile, lost_by_seat_two(profile))) == (1, (0, 0, 1))


@pytest.mark.parametrize("setup", [GameSetup("", {"players": 4}), GameSetup("", {"players": 3}, ("casual", "skilled"))])
def test_other_opponents_begin_a_new_evening(profile, setup):
    profile.settings.set(setup=setup)
    details = starting.new_game(profile, lost_by_seat_two(profile)).details
    assert (details.evening_games, details.evening_duraks) == (0, ())


@pytest.mark.parametrize(("rule", "attacker"), [("lowest_trump", None), ("before_durak", 1), ("after_durak", 0)])
def test_who_starts_the_next_game(profile, rule, attacker):
    profile.settings.set(setup=GameSetup("", {"players": 3, "next_starter": rule}))
    previous = lost_by_seat_two(profile)
    assert starting.new_game(profile, previous).game.start.attacker == attacker
    assert starting.new_game(profile, previous, number=5).game.start == deal(Rules(players=3), 5)


def test_after_a_draw_the_lowest_trump_starts(profile):
    profile.settings.set(setup=GameSetup("", {"next_starter": "after_durak"}))
    drawn = finish(short_game(profile, start={"hands": [["7H"], ["8H"]], "trump": "S"}))
    assert (starting.evening_after(drawn), profile.statistics.summaries()[0].outcome) == ((1, (0, 0)), "draw")
    assert starting.new_game(profile, drawn).game.start.attacker is None


@pytest.mark.parametrize(("seat", "expected"), [(0, ("win", 100, 0)), (1, ("loss", -100, 1))])
def test_a_game_counts_for_the_players_seat(profile, seat, expected):
    start = {"hands": [["6H"], ["7C", "8C"]], "trump": "S", "attacker": 0}
    finish(short_game(profile, rules={"epaulettes": True}, start=start, seat=seat))
    assert [(summary.outcome, summary.chips, summary.epaulettes) for summary in profile.statistics.summaries()] == [
        expected
    ]


def summaries_of(outcomes):
    kinds = {"w": ("win", ("casual",), 100, 0), "d": ("draw", ("master", "casual"), 0, 0), "l": ("loss", (), -700, 2)}
    rows = map(kinds.get, outcomes)
    return [GameSummary("a", 0, outcome, "", "", 2, *rest, False, None) for outcome, *rest in rows]


@pytest.mark.parametrize(("outcomes", "streaks"), [("", (0, 0)), ("wwwlww", (2, 3)), ("wwd", (0, 2)), ("lll", (0, 0))])
def test_streaks(outcomes, streaks):
    assert totals.winning_streaks(summaries_of(outcomes)) == streaks


def test_totals_and_a_balance_below_zero():
    summaries = summaries_of("wldlw")
    assert totals.totals_by(summaries, totals.strongest) == {
        "casual": totals.Totals(games=4, wins=2, draws=0, losses=2, chips=-1200, epaulettes=4),
        "master": totals.Totals(games=1, wins=0, draws=1, losses=0, chips=0, epaulettes=0),
    }
    assert (totals.balance([]), totals.balance(summaries)) == (1000, -200)
