"""Whom a game counts against, and what it counts as."""

import pytest

from durak.engine import Rules
from durak.play import library, setups
from durak.play.modes import free
from durak.play.progress.statistics import History, Statistics
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from tests.game_helpers import finish, game_against, short_game, summaries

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
    assert summaries(profile)[0].outcome == outcome


def scores(profile):
    return {face: (each.games, each.wins, each.losses) for face, each in Statistics.of(profile).against.items()}


def opponents(session):
    return [seat.opponent for seat in session.seats[1:]]


def test_a_partner_is_no_opponent(profile):
    assert finish(short_game(profile, **TEAMS)).game.result.durak == (1, 3)
    assert list(Statistics.of(profile).assisted.by_level) == ["casual"]
    assert scores(profile) == {"misha": (1, 1, 0), "vera": (1, 1, 0)}


def test_only_the_durak_gives_a_point(profile):
    for seat in (0, 1, 2):
        finish(short_game(profile, seat=seat, faces=["vera", "katya"], **THREE))
    assert scores(profile) == {"vera": (3, 1, 1), "katya": (3, 1, 1)}


def test_resigning_is_a_point_for_the_character(profile):
    for _ in range(2):
        library.resign(profile, game_against(profile, Rules(), ["rita"]).details.id)
    assert Statistics.of(profile).against == {"rita": History(2, 0, 2, "loss", 2, summaries(profile)[-1].played)}


def test_a_character_plays_in_style_and_a_guest_the_plain_level(profile):
    assert opponents(game_against(profile, Rules(players=3), ["guest_4", "vera"])) == ["casual", "vera"]


def test_a_table_of_masters_seats_only_full_masters_whoever_played_last(profile):
    previous = finish(game_against(profile, Rules(), ["nina"]))
    profile.settings.set(setup=GameSetup("Club", {"players": 6, "deck": 52}, ("master",)))
    assert opponents(free.new_game(profile, previous)) == ["olga", "master", "master", "master", "master"]


def test_a_weaker_master_who_is_chosen_stays_through_a_restart_and_a_replay(profile, tmp_path):
    profile.settings.set(setup=setups.with_face(GameSetup(), 0, "nina", None))
    saved, later = free.new_game(profile).stamped(), open_profile(tmp_path)
    assert opponents(library.resume(later, saved.id)) == opponents(library.play_on(later, saved, 0)) == ["nina"]
