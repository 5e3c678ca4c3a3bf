"""Starting the game, and choosing, adding, renaming and deleting its players."""

import sqlite3

import pygame
import pytest

from durak.cli._shared.players import stored_profile
from durak.play import library
from durak.play.game.saved import SavedGame
from durak.play.modes.friends.mode import new_game
from durak.play.modes.friends.tally import Tally, tally_of, this_evening
from durak.storage.database import Database
from durak.storage.players import all_players, find_player
from durak.storage.profile import open_profile
from durak.ui import loop, routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.menu.main_menu import MainMenu
from durak.ui.screens.players.chooser import PlayerChooser
from durak.ui.screens.saving.unsaved import UnsavedPage
from durak.ui.screens.tutorial.welcome import Welcome
from tests.game_helpers import finish, short_game, short_record
from tests.ui.driver import Driver


@pytest.fixture
def start(window, tmp_path, monkeypatch):
    """Starts the game as `durak play` does, and leaves its window open."""
    opened = []

    def run(app):
        opened.append(Driver.__new__(Driver))
        opened[-1].app = app
        opened[-1].step()

    def start(name=None, saved=None):
        loop.play(Database(tmp_path), name, saved)
        return opened[-1]

    monkeypatch.setattr(loop, "run", run)
    yield start
    for game in opened:
        game.app.window.destroy()
        game.app.switch_to(game.app.profile, None)


def make(folder, *names):
    profiles = [open_profile(folder, name) for name in names]
    for profile in profiles:
        profile.settings.set(language="en", window=(960, 600), tutorial_offered=True)
    return profiles


def words(game):
    return " ".join(getattr(widget, "text", "") for widget in game.screen.widgets)


def leave(game):
    game.app.switch_to(game.app.profile, None)


def test_someone_who_plays_alone_sees_no_chooser(start, tmp_path):
    make(tmp_path, "Ann")
    game = start()
    assert type(game.screen) is MainMenu and game.widget("players").text == "Ann"


def test_several_players_are_offered_with_the_last_one_in_focus(start, tmp_path):
    ann, bob = make(tmp_path, "Ann", "Bob")
    bob.settings.set(felt="blue")
    game = start()
    assert type(game.screen) is PlayerChooser and game.screen.focus == f"player:{ann.player}"
    game.key(pygame.K_RIGHT)
    game.key(pygame.K_RETURN)
    assert [type(screen) for screen in game.app.screens] == [MainMenu] and game.app.canvas.felt == "blue"
    leave(game)
    assert start().screen.focus == f"player:{bob.player}"


def test_a_name_or_a_record_opens_at_once(start, tmp_path):
    make(tmp_path, "Ann", "Bob")
    leave(game := start("bob"))
    assert type(game.screen) is MainMenu
    game = start(saved=SavedGame.parse(short_record()))
    assert isinstance(game.screen, GameScreen) and game.app.settings.name == "Bob"


def test_a_second_start_says_so_and_offers_another_player(start, tmp_path):
    (ann,) = make(tmp_path, "Ann")
    first, second = start(), start(saved=SavedGame.parse(short_record()))
    assert "Ann is already playing in another window" in words(second) and second.screen.focus == "new"
    (tmp_path / "sent.json").write_bytes(short_record())
    second.post(pygame.DROPFILE, file=str(tmp_path / "sent.json"))
    second.push(f"player:{ann.player}")
    assert type(second.screen) is PlayerChooser and not second.screen.control(f"edit:{ann.player}")
    leave(first)
    second.wait(1.5)
    assert "already playing" not in words(second)
    second.push(f"player:{ann.player}")
    assert isinstance(second.screen, GameScreen)


def test_a_new_player_needs_a_name_of_their_own_and_inherits_little(start, tmp_path):
    (ann,) = make(tmp_path, "Ann")
    ann.settings.set(volume=12, felt="blue")
    game = start()
    game.push("players")
    game.push("new")
    for name, complaint in ((" ", "Type a name."), ("ANN ", "Another player has this name.")):
        game.type(name)
        game.push("confirm")
        assert complaint in words(game)
    game.type("Lee")
    game.push("portrait:braids")
    game.push("confirm")
    settings = game.app.settings
    assert (settings.name, settings.portrait, settings.volume, settings.felt) == ("ANN Lee", "braids", 12, "green")
    assert type(game.screen) is Welcome and type(start("Ann").screen) is MainMenu


def test_renaming_carries_the_friends_tally_along(start, tmp_path):
    ann, bob = make(tmp_path, "Ann", "Bob")
    game = start("Ann")
    game.app.go(routes.friends(game.app))
    game.push("seat:1")
    assert not game.screen.control(f"player:{ann.player}"), "she has a seat already"
    game.push(f"player:{bob.player}")
    game.push("done")
    game.push("deal")
    finish(game.screen.session)
    unfinished = new_game(game.app.profile).details.id
    order = ann.records.ids()
    game.app.go(routes.players(game.app, None))
    game.push(f"edit:{bob.player}")
    game.type("by")
    game.push("confirm")
    assert [chair.name for chair in game.app.settings.company.chairs] == ["Ann", "Bobby"]
    assert ann.records.ids() == order
    assert all(SavedGame.load(ann, each).details.names == ("Ann", "Bobby") for each in order)
    finish(library.resume(game.app.profile, unfinished))
    for profile in (ann, bob):
        for tally in (Tally.of(profile), tally_of(this_evening(profile))):
            assert {each.name: each.games for each in tally.best_first} == {"Ann": 2, "Bobby": 2}


def test_a_player_is_deleted_after_a_question_and_not_while_they_play(start, tmp_path):
    ann, bob = make(tmp_path, "Ann", "Bob")
    finish(short_game(bob))
    game = start("Ann")
    game.push("players")
    game.push(f"edit:{ann.player}")
    game.push("delete")
    assert not game.screen.control("confirm")
    for playing in (True, False):
        game.app.go(routes.players(game.app, None))
        game.push(f"edit:{bob.player}")
        game.push("delete")
        assert game.screen.focus == "back"
        other = start("Bob")
        if not playing:
            leave(other)
        game.push("confirm")
        leave(other)
        assert bool(find_player(ann.database, "Bob")) == bool(bob.results.count()) == playing


def test_the_last_player_can_be_deleted_at_the_start(start, tmp_path):
    ann, bob = make(tmp_path, "Ann", "Bob")
    game = start()
    for name in (f"edit:{ann.player}", "delete", "confirm"):
        game.push(name)
    assert game.app.profile.player == bob.player and [each.name for each in all_players(bob.database)] == ["Bob"]


def test_a_newer_database_is_explained_at_the_start(start, tmp_path):
    (ann,) = make(tmp_path, "Ann")
    sqlite3.connect(ann.database.path).executescript("PRAGMA user_version = 99").connection.close()
    game = start()
    assert type(game.screen) is UnsavedPage and "newer version" in words(game)


def test_a_copy_is_taken_back_before_a_player_is_chosen(start, tmp_path, tmp_path_factory):
    make(tmp_path, "Ann", "Bob")
    (copied,) = make(tmp_path_factory.mktemp("stick"), "Cleo")
    game = start()
    game.post(pygame.DROPFILE, file=str(copied.database.folder))
    game.step()
    game.push("confirm")
    assert type(game.screen) is MainMenu and game.app.settings.name == "Cleo"


def test_a_notice_takes_the_place_of_the_one_about_the_other_window(start, tmp_path):
    make(tmp_path, "Ann")
    first, second = start(), start()
    (label,) = (each for each in second.screen.widgets if "already playing" in getattr(each, "text", ""))
    assert second.screen.notice_place.contains(label.rect) and first.screen.notice_place is None


def test_a_player_made_by_the_command_inherits_as_one_made_in_the_window(start, tmp_path):
    (ann,) = make(tmp_path, "Ann")
    ann.settings.set(volume=12, felt="blue")
    settings = start("Bob").app.settings
    assert (settings.name, settings.window, settings.volume, settings.felt) == ("Bob", (960, 600), 12, "green")


def test_the_window_tells_once_of_a_backup_that_a_command_restored(start, tmp_path, monkeypatch):
    (ann,) = make(tmp_path, "Ann")
    ann.database.back_up()
    ann.database.path.write_bytes(b"junk" * 5000)
    monkeypatch.setenv("DURAK_HOME", str(tmp_path))
    with stored_profile(None) as profile:
        assert profile.player == ann.player
    leave(game := start())
    assert "damaged-1.sqlite3" in words(game)
    assert type(start().screen) is MainMenu


def test_a_name_from_the_command_that_the_fonts_lack_is_kept_and_explained(start, tmp_path):
    make(tmp_path, "Ann")
    assert not start("Оля").app.display.toast
    app = start("李明").app
    assert app.settings.name == "李明" and "only Latin, Cyrillic and Greek" in app.display.toast.text
