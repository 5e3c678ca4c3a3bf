"""A game or a table of the first release, where any face sat at any level, goes on at the strength that it had."""

import json

import pytest

from durak.ai.opponents import LEVELS
from durak.engine import Rules
from durak.play import setups, starting, totals
from durak.storage.details import Details
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame
from durak.storage.settings import GameSetup
from tests.storage_helpers import finish, short_game

SIX = {"hands": [["7H"], ["8H"], ["9H"], ["TH"], ["JH"], ["QH"]], "trump": "S"}


def opponents(session):
    return [seat.opponent for seat in session.seats[1:]]


@pytest.mark.parametrize("level", LEVELS)
def test_an_unfinished_game_goes_on_against_the_plain_levels(tmp_path, level):
    seated = {"id": "0a", "levels": [level] * 5, "faces": ["nina", "boris", "vera", "misha", "pavel"]}
    record = {"format": 1, "rules": {"players": 6, "deck": 52}, "start": SIX, "moves": [], **seated}
    (tmp_path / "current-game.json").write_text(json.dumps(record))
    for _start in range(2):
        profile = Profile(tmp_path)
        session = starting.resume(profile, profile.saves.unfinished()[0])
        assert opponents(session) == [level] * 5
        assert {"nina", "arkady", "boris", "stepan"}.isdisjoint(session.details.faces)


def test_a_table_of_masters_seats_only_full_masters_whoever_played_last(profile):
    previous = finish(starting.game_against(profile, Rules(), ["nina"], Details()))
    profile.settings.set(setup=GameSetup("Club", {"players": 6, "deck": 52}, ("master",)))
    assert opponents(starting.new_game(profile, previous)) == ["olga", "master", "master", "master", "master"]


def test_a_weaker_master_who_is_chosen_stays_through_a_restart_and_a_replay(profile, tmp_path):
    profile.settings.set(setup=setups.with_face(GameSetup(), 0, "nina", None))
    starting.new_game(profile)
    later, saved = Profile(tmp_path), SavedGame.read(tmp_path / "current-game.json")
    assert opponents(starting.resume(later, saved)) == opponents(starting.play_on(later, saved, 0)) == ["nina"]


def test_a_game_against_the_full_master_with_ninas_face_is_no_score_against_her(profile):
    game = finish(short_game(Profile(profile.folder.path / "other"))).game
    profile.saves.save(SavedGame.of(game, Details(id="0a", levels=("master",), faces=("nina",))))
    assert totals.scores_against(profile.statistics.summaries()) == {}
