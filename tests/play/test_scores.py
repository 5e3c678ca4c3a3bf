"""Whom a game counts against, and what it counts as."""

import json
import shutil
from pathlib import Path

import pytest

from durak.engine import Rules
from durak.play import starting, totals
from durak.play.rating import rating_history
from durak.play.totals import Score
from durak.storage.details import Details
from durak.storage.profile import Profile
from tests.storage_helpers import finish, short_game

# Seat 0 is out after the first bout; the other two then run out together.
LATE_DRAW = {"rules": {"players": 3}, "start": {"hands": [["6H"], ["7H", "8C"], ["9C"]], "trump": "S", "attacker": 0}}
# Seat 2 is left with cards.
THREE = {"rules": {"players": 3}, "start": {"hands": [["7H"], ["8H"], ["9C", "6D"]], "trump": "S", "attacker": 0}}
TEAMS = {
    "rules": {"players": 4, "teams": True},
    "start": {"hands": [["AS"], ["7H", "8H"], ["KS"], ["7C", "8C"]], "trump": "S", "attacker": 0},
    "levels": ["casual", "master", "beginner"],
    "faces": ["vera", "olga", "misha"],
}


@pytest.mark.parametrize(("seat", "outcome"), [(0, "win"), (1, "draw"), (2, "draw")])
def test_a_draw_is_not_shared_by_a_seat_that_was_out(profile, seat, outcome):
    assert finish(short_game(profile, seat=seat, **LATE_DRAW)).game.result.order == ((0,), (1, 2))
    assert profile.statistics.summaries()[0].outcome == outcome


def test_a_partner_is_no_opponent(profile):
    assert finish(short_game(profile, **TEAMS)).game.result.durak == (1, 3)
    summaries = profile.statistics.summaries()
    assert totals.strongest(summaries[0]) == "casual"
    assert totals.scores_against(summaries) == {"misha": Score(1, 1, 0), "vera": Score(1, 1, 0)}


def test_only_the_durak_gives_a_point(profile):
    for seat in (0, 1, 2):
        finish(short_game(profile, seat=seat, faces=["vera", "katya"], **THREE))
    assert totals.scores_against(profile.statistics.summaries()) == {"vera": Score(3, 1, 1), "katya": Score(3, 1, 1)}


def test_resigning_is_a_point_for_the_character(profile):
    starting.abandon(profile, starting.game_against(profile, Rules(), ["rita"], Details()).saved())
    assert totals.scores_against(profile.statistics.summaries()) == {"rita": Score(1, 0, 1)}


def test_a_character_plays_in_style_and_a_guest_the_plain_level(profile):
    session = starting.game_against(profile, Rules(players=3), ["guest_4", "vera"], Details())
    assert [seat.opponent for seat in session.seats[1:]] == ["casual", "vera"]


def test_summaries_of_format_1_are_worked_out_again_in_their_places(profile, tmp_path):
    for keys in (LATE_DRAW, TEAMS):
        finish(short_game(profile, **keys))
    right = profile.statistics.summaries()[::-1]
    rows = [row[:11] for row in json.loads((tmp_path / "statistics.json").read_bytes())["games"]][::-1]
    rows[1][2] = "draw"
    without_record = ["ranked-0", 5.0, "win", "podkidnoy", "", 2, ["casual"], 100, 0, False, 930]
    (tmp_path / "statistics.json").write_text(json.dumps({"format": 1, "games": [*rows, without_record]}))
    *renewed, kept = Profile(tmp_path).statistics.summaries()
    assert (renewed, rating_history([kept])) == (right, [850, 875])
    shutil.rmtree(tmp_path / "games")
    assert Profile(tmp_path).statistics.summaries() == [*right, kept]


def test_the_frozen_statistics_of_format_2(profile, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-2" / "statistics.json", tmp_path)
    summaries = profile.statistics.summaries()
    assert totals.scores_against(summaries) == {"vera": Score(2, 1, 1), "boris": Score(1, 0, 1)}
    assert (rating_history(summaries), totals.strongest(summaries[1])) == ([850, 1016], "skilled")
