"""Disks that are full, read-only, gone or without locks, and kills."""

import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from durak.play import starting
from durak.play.modes import ranked
from durak.play.progress.purse import Purse
from durak.storage import database, locks
from durak.storage.database import Database
from durak.storage.profile import open_profile
from tests.game_helpers import counted, finish, move, short_game, unfinished
from tests.storage.mishaps import evening, fail_at, kill_at, state_of, state_on_disk, undisturbed

moves_an_open_file = pytest.mark.skipif(sys.platform == "win32", reason="Windows moves no open file")


@pytest.mark.parametrize("fault", ["full", "broken", "hiccup", "kill"])
def test_a_fault_at_any_write(tmp_path, disk, fault):
    states, writes = undisturbed(tmp_path / "undisturbed", disk)
    for write in random.Random(fault).sample(range(writes), 6):
        if fault == "kill":
            kill_at(tmp_path / str(write), disk, write, states)
        else:
            fail_at(tmp_path / str(write), disk, fault, write, states)


@pytest.mark.parametrize("fault", ["full", "read-only"])
@pytest.mark.parametrize("at_the_start", [False, True])
def test_play_goes_on_and_is_saved_when_the_disk_allows(profile, tmp_path, disk, fault, at_the_start):
    games = [finish(short_game(profile)).details.id]
    disk.fault = fault
    if at_the_start:
        profile = open_profile(tmp_path)
    games.append(finish(short_game(profile)).details.id)
    profile.database.retry()
    assert profile.database.unsaved and profile.results.count() == 2 and counted(tmp_path) == games[:1]
    disk.fault = None
    profile.database.retry()
    assert not profile.database.unsaved and counted(tmp_path) == games


def test_a_first_start_on_a_full_disk(tmp_path, disk):
    disk.fault = "full"
    profile = open_profile(tmp_path)
    game = finish(short_game(profile)).details.id
    disk.fault = None
    profile.database.retry()
    assert counted(tmp_path) == [game] and not profile.database.notices


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_no_ranked_game_begins_or_goes_on_while_nothing_can_be_saved(profile, tmp_path, disk, fault):
    for waiting in (0, 1):
        disk.fault = fault
        with pytest.raises(starting.CannotSaveError):
            ranked.new_game(profile)
        assert profile.records.unfinished_count() == waiting and not profile.database.unsaved
        disk.fault = None
        assert [ranked.new_game(profile).details.id] == [*unfinished(tmp_path)]


def test_only_a_games_last_move_waits(profile, disk):
    session = ranked.new_game(profile)
    disk.fault = "full"
    move(session, 10)
    assert len(profile.database._unsaved) == 1


@moves_an_open_file
def test_a_disk_that_goes_and_comes_back(tmp_path):
    folder = tmp_path / "disk" / "Durak"
    profile = open_profile(folder)
    games = [finish(short_game(profile)).details.id]
    profile.database.back_up()
    folder.parent.rename(tmp_path / "away")
    games.append(finish(short_game(profile)).details.id)
    profile.database.retry()
    profile.database.back_up()
    assert profile.database.unsaved and profile.results.count() == 2 and not folder.parent.exists()
    (tmp_path / "away").rename(folder.parent)
    profile.database.retry()
    assert counted(folder) == games and not profile.database.notices


@moves_an_open_file
def test_an_empty_mount_point_is_not_taken_for_a_new_folder(tmp_path):
    profile = open_profile(tmp_path / "mount")
    shutil.move(tmp_path / "mount", tmp_path / "away")
    (tmp_path / "mount").mkdir()
    finish(short_game(profile))
    profile.database.retry()
    assert profile.database.unsaved and not profile.database.path.exists()


def test_what_waits_is_added_to_what_another_window_saved_meanwhile(profile, tmp_path, disk):
    disk.fault = "full"
    Purse.edit(profile, lambda purse: purse.add(5))
    disk.fault = None
    Purse.edit(open_profile(tmp_path), lambda purse: purse.add(20))
    profile.database.retry()
    assert Purse.of(open_profile(tmp_path)).chips == Purse().chips + 25


@pytest.mark.parametrize("everywhere", [False, True])
def test_a_folder_without_locks_still_saves(tmp_path, disk, everywhere):
    states, _writes = undisturbed(tmp_path / "undisturbed", disk)
    folder = tmp_path / "network"
    disk.lockless = Path("/") if everywhere else folder
    profile = open_profile(folder)
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        sqlite3.connect(profile.database.path, 0).execute("SELECT * FROM players")
    list(evening(profile))
    profile.database.back_up()
    assert state_on_disk(folder) == states[-1] and list(folder.glob("backups/*"))
    with closing(locks.take(folder, "player")):
        assert bool(locks.claim(folder, "player")) == everywhere


def test_a_read_only_folder_has_one_window_a_player(tmp_path, tmp_path_factory, disk, monkeypatch):
    locks.take(tmp_path, "player").close()
    disk.fault, disk.spared = "read-only", tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr("tempfile.tempdir", str(disk.spared))
    with closing(locks.take(tmp_path, "player")):
        assert locks.claim(tmp_path, "player") is None


@pytest.mark.parametrize("hold", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN; SELECT * FROM players"])
def test_another_program_that_holds_the_database(profile, tmp_path, monkeypatch, hold):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    games = [finish(short_game(profile)).details.id]
    running = open_profile(tmp_path)
    with closing(sqlite3.connect(profile.database.path, isolation_level=None)) as other:
        other.executescript(hold)
        games.append(finish(short_game(running)).details.id)
        running.database.retry()
        running.database.back_up()
        assert running.database.unsaved and running.results.count() == 2
        started = open_profile(tmp_path)
        started.database.back_up()
        assert (started.player, started.results.count()) == (profile.player, 1)
    running.database.retry()
    assert counted(tmp_path) == games


def test_a_copy_holds_what_is_unsaved_and_can_be_taken_back(tmp_path, disk):
    profile = open_profile(tmp_path / "home")
    disk.fault = "full"
    finish(short_game(profile))
    with pytest.raises(sqlite3.OperationalError):
        profile.database.copy_to(tmp_path)
    assert not list(tmp_path.glob("Durak*/*"))
    disk.fault = None
    first, second = profile.database.copy_to(tmp_path), profile.database.copy_to(tmp_path)
    assert first != second and state_on_disk(first) == state_of(profile)
    with closing(Database(tmp_path / "home")) as later:
        before = later.path.read_bytes()
        assert later.take_back(first / database.FILE_NAME).read_bytes() == before
        assert state_of(open_profile(later)) == state_on_disk(tmp_path / "home") == state_of(profile)


def test_what_is_no_copy_is_not_taken_back(profile, tmp_path):
    (tmp_path / "letter").write_text("Dear Ann")
    for name in ("letter", "missing"):
        with pytest.raises(sqlite3.DatabaseError):
            profile.database.take_back(tmp_path / name)
    assert not profile.database.failure and not list(tmp_path.glob("replaced*"))
