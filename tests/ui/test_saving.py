"""What the window does when the disk refuses, or the database is damaged."""

import time

import pygame
import pytest

from durak.storage import backups
from durak.storage.players import add_player, all_players
from durak.storage.profile import open_profile
from durak.ui import loop, routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.saving import elsewhere, last_resort
from durak.ui.screens.saving.unsaved import UnsavedPage
from durak.ui.toolkit import unsaved
from durak.ui.toolkit.dialog import Dialog
from tests.game_helpers import counted, finish, short_game


def words(game):
    return " ".join(getattr(widget, "text", "") for widget in game.screen.widgets)


def marked(game, monkeypatch):
    drawn = []
    monkeypatch.setattr("durak.ui.display.draw_mark", drawn.append)
    game.app.draw()
    return bool(drawn)


def drop(game, path):
    game.post(pygame.DROPFILE, file=str(path))
    game.step()


@pytest.fixture
def lost(game, disk):
    """The id of a game that was finished on a full disk."""
    disk.fault = "full"
    game_id = finish(short_game(game.app.profile)).details.id
    game.step()
    return game_id


@pytest.fixture
def other_disk(tmp_path_factory, monkeypatch, disk):
    folder = tmp_path_factory.mktemp("stick")
    disk.spared = folder
    for module in (elsewhere, last_resort):
        monkeypatch.setattr(module, "likely_folders", lambda: {folder: 10**9})
    return folder


def test_the_mark_stays_on_every_screen_until_the_disk_takes_everything(game, disk, lost, tmp_path, monkeypatch):
    assert "Saving has failed" in game.app.display.toast.text
    for route in (routes.statistics, routes.new_game, routes.settings):
        game.app.go(route(game.app))
        game.wait(unsaved.RETRY_SECONDS + 1)
        assert marked(game, monkeypatch)
    disk.fault = None
    game.wait(unsaved.RETRY_SECONDS + 1)
    assert not marked(game, monkeypatch) and counted(tmp_path) == [lost]
    assert game.app.display.toast.text == "Everything is saved."


def test_the_mark_tells_the_cause(game, lost):
    game.click(unsaved.mark_rect(game.app.canvas).center)
    assert "The disk is full." in words(game)
    game.key(pygame.K_s, pygame.KMOD_CTRL)
    game.push("back")
    assert len(game.app.screens) == 1


def test_closing_asks_first_and_only_once(game, lost):
    for _ in range(2):
        game.post(pygame.WINDOWCLOSE)
        game.post(pygame.QUIT)
        game.step()
    assert game.app.running and [type(screen) for screen in game.app.screens[1:]] == [UnsavedPage]
    game.push("back")
    game.push("quit")
    assert game.app.running
    game.push("leave")
    assert not game.app.running


def test_the_game_quits_once_it_could_save(game, disk, lost, tmp_path):
    game.push("quit")
    game.push("retry")
    assert game.app.running
    disk.fault = None
    game.push("retry")
    assert not game.app.running and counted(tmp_path) == [lost]


@pytest.mark.parametrize("way", ["offered", "typed", "dropped"])
def test_saving_elsewhere_and_taking_the_copy_back(window, game, disk, lost, other_disk, tmp_path, way):
    game.push("quit")
    game.push("elsewhere")
    drop(game, tmp_path)
    assert "The disk is full." in words(game)
    if way == "offered":
        game.push("folder:0")
    elif way == "dropped":
        drop(game, other_disk)
    else:
        game.push("path")
        game.type(f'"{other_disk}" ')
        game.key(pygame.K_RETURN)
    (copy,) = other_disk.iterdir()
    assert str(copy) in words(game) and game.app.running
    game.push("done")
    assert not game.app.running and counted(tmp_path) == []
    disk.fault = None
    later = window()
    drop(later, copy)
    assert "in the copy: 1. Finished games now: 0" in words(later)
    later.push("confirm")
    assert later.app.profile.results.get(lost) and counted(tmp_path) == [lost]


def test_a_copy_says_so_if_the_file_could_not_be_read(game, disk, other_disk):
    disk.fault = "read-only"
    game.app.profile.database.path.write_bytes(b"junk" * 5000)
    played = finish(short_game(game.app.profile)).details.id
    for name in ("quit", "elsewhere", "folder:0"):
        game.push(name)
    assert "may lack earlier ones" in words(game) and counted(other_disk / "Durak copy 1") == [played]


def test_a_window_that_dies_of_errors_offers_a_copy(game, lost, other_disk, monkeypatch):
    monkeypatch.setattr(pygame.display, "message_box", lambda *texts, **choices: 0)
    monkeypatch.setattr(game.app, "frame", lambda events, elapsed: 1 / 0)
    assert loop.run(game.app) == 1
    assert counted(other_disk / "Durak copy 1") == [lost]


def test_switching_player_asks_first_and_loses_nothing(game, disk, lost, tmp_path):
    bob = add_player(game.app.profile.database, name="Bob")
    game.push("players")
    game.push(f"player:{bob}")
    assert type(game.screen) is UnsavedPage
    game.push("leave")
    disk.fault = None
    game.wait(unsaved.RETRY_SECONDS + 1)
    assert game.app.settings.name == "Bob" and open_profile(tmp_path, "Player 1").results.get(lost)


def test_a_ranked_game_waits_for_the_disk(game, disk):
    disk.fault = "read-only"
    game.app.go(routes.ranked_game(game.app))
    game.step()
    assert "wait until saving works again" in words(game) and not game.app.profile.records.unfinished_count()
    disk.fault = None
    game.app.go(routes.ranked_game(game.app))
    assert isinstance(game.screen, GameScreen)


def test_a_player_who_is_newer_than_the_restored_backup_keeps_playing(game, tmp_path):
    database = game.app.profile.database
    database.back_up()
    game.push("players")
    game.push("new")
    game.type("Bob")
    game.push("confirm")
    database.path.write_bytes(b"junk" * 5000)
    played = finish(short_game(game.app.profile)).details.id
    game.step()
    assert type(game.screen) is Dialog and "damaged-1.sqlite3" in words(game)
    assert len(all_players(database)) == 2 and open_profile(tmp_path, "Bob").results.get(played)


def test_a_backup_is_made_at_closing_and_at_the_start_after_a_kill(window, tmp_path, monkeypatch):
    profile, at_the_start = open_profile(tmp_path), []
    finish(short_game(profile))

    def run(app):
        threads[0].join()
        at_the_start.append(len(backups.newest_first(profile.database.path)))
        finish(short_game(app.profile))
        app.close()

    threads = []
    monkeypatch.setattr(
        loop, "Thread", lambda thread=loop.Thread, **how: threads.insert(0, thread(**how)) or threads[0]
    )
    monkeypatch.setattr(loop, "run", run)
    for _ in range(2):
        loop.play(profile.database, None, None)
    assert at_the_start == [1, 2] and len(backups.newest_first(profile.database.path)) == 3


def test_a_game_with_a_damaged_record_says_so_and_can_be_deleted(game):
    records, older = game.app.profile.records, short_game(game.app.profile).details.id
    records.put(records.get(short_game(game.app.profile).details.id)._replace(data=b"\xa5" * 100))
    game.app.go()
    game.push("continue")
    assert "damaged" in words(game)
    game.push("confirm")
    game.push("continue")
    assert game.screen.session.details.id == older and records.ids() == [older]


def test_a_notice_at_the_table_moves_below_the_mark(game, disk, monkeypatch):
    disk.fault = "full"
    game.app.go(GameScreen(game.app, short_game(game.app.profile)))
    game.step()
    canvas, mark, drawn = game.app.canvas, unsaved.mark_rect(game.app.canvas), []
    assert game.app.display.toast and game.screen.notice_place.colliderect(mark)
    monkeypatch.setattr(canvas, "shadow", lambda rect, *more, **options: drawn.append(rect))
    game.app.display.picture(game.screen)
    assert drawn[-1].size == game.screen.notice_place.size and drawn[-1].top > mark.bottom


def test_the_results_figures_hang_below_the_mark(game, disk, monkeypatch):
    session, panels = short_game(game.app.profile, deal=123456789), []
    game.app.go(GameScreen(game.app, session))
    disk.fault = "full"
    finish(session)
    game.until_result()
    monkeypatch.setattr("durak.ui.screens.game.result_panels.draw_wall_panel", lambda canvas, rect: panels.append(rect))
    game.app.display.picture(game.screen)
    assert min(each.top for each in panels) > unsaved.mark_rect(game.app.canvas).bottom


def test_the_backups_time_is_written_as_in_my_games(game):
    game.app.profile.database.notices.append(backups.Restored(None, time.time()))
    game.step()
    assert "The latest backup (Today, " in words(game)


def test_a_copy_is_found_and_taken_back_without_dragging(game, tmp_path_factory):
    copied = open_profile(tmp_path_factory.mktemp("stick"), "Cleo")
    game.push("open_file")
    game.screen.enter(copied.database.folder)
    game.screen.refresh()
    game.push("entry:durak.sqlite3")
    game.push("confirm")
    assert game.app.settings.name == "Cleo"
