"""Late retries, a folder that is shut or on another disk, links, and files that another program holds."""

import errno
import io
import json
import os
from pathlib import Path

import pytest

from durak.play import starting
from durak.storage.data_folder import HOLD_SECONDS, SaveConflict, WriteFailed
from durak.storage.profile import Profile
from tests.storage_helpers import counted, finish, move, short_game, told, unfinished


def link(path, target):
    try:
        path.symlink_to(target, target.is_dir())
    except OSError:
        pytest.skip("this account may not make links")
    if not path.is_symlink():
        pytest.skip("this system makes no links")


def other_window(session, folder):
    profile = Profile(folder)
    return starting.resume(profile, profile.saves.find(session.details.id))


LATE = {
    "move": lambda profile, session: move(session),
    "another move": lambda profile, session: move(session, choice=-1),
    "undo": lambda profile, session: session.undo(0),
    "resigning": lambda profile, session: starting.abandon(profile, session.saved()),
    "deleting": lambda profile, session: profile.saves.delete(session.saved()),
}


@pytest.mark.parametrize("action", LATE)
@pytest.mark.parametrize("set_aside", [False, True])
def test_a_late_retry_does_not_replace_a_longer_history(profile, disk, tmp_path, action, set_aside):
    behind = move(starting.new_game(profile), 3)
    disk.fault = "read-only"
    LATE[action](profile, behind)
    disk.fault = None
    ahead = move(other_window(behind, tmp_path), 19)
    if set_aside:
        short_game(Profile(tmp_path))
    profile.folder.flush()
    assert (unfinished(tmp_path)[ahead.details.id], counted(tmp_path)) == (22, [])
    assert profile.folder.notices[-1] == SaveConflict(ahead.details.id)
    assert profile.saves.find(ahead.details.id).game.moves == ahead.game.moves


def test_a_late_retry_does_not_bring_back_a_resigned_game(profile, disk, tmp_path):
    session = starting.new_game(profile)
    before = session.saved()
    disk.fault = "read-only"
    move(session)
    disk.fault = None
    starting.abandon(Profile(tmp_path), before)
    profile.folder.flush()
    assert (unfinished(tmp_path), counted(tmp_path)) == ({}, [session.details.id])


def test_a_late_undo_is_written_if_nobody_has_played_on(profile, disk, tmp_path):
    session = move(starting.new_game(profile), 6)
    disk.fault = "full"
    move(session)
    session.undo(0), session.undo(0)
    disk.fault = None
    profile.folder.flush()
    assert len(session.game.moves) < 6 and unfinished(tmp_path) == {session.details.id: len(session.game.moves)}


def test_a_late_retry_keeps_the_hint_taken_in_another_window(profile, disk, tmp_path):
    session = starting.new_game(profile)
    disk.fault = "read-only"
    move(session)
    disk.fault = None
    other_window(session, tmp_path).assist("hint")
    profile.folder.flush()
    (saved,) = Profile(tmp_path).saves.unfinished()
    assert (len(saved.game.moves), saved.details.assists) == (1, ("hint",))


@pytest.mark.parametrize("name", ["games", "set-aside"])
def test_a_shut_folder_is_named_once_and_costs_no_game(profile, disk, tmp_path, name):
    first, won = move(starting.new_game(profile)), [finish(short_game(profile))]
    told(profile)
    disk.shut = {tmp_path / name}
    won += [finish(short_game(profile)) for _ in range(2)]
    second = move(starting.new_game(profile), 2)
    move(first, 2)
    last = move(short_game(profile))
    failures = [notice for notice in profile.folder.notices if isinstance(notice, WriteFailed)]
    assert failures == [WriteFailed(tmp_path / name, "Permission denied")]
    expected = {first.details.id: 3, second.details.id: 2, last.details.id: 1}, {each.details.id for each in won}
    assert (unfinished(tmp_path), set(counted(tmp_path))) == expected
    disk.shut = set()
    assert (unfinished(tmp_path), set(counted(tmp_path))) == expected
    assert {path.name for path in tmp_path.glob("*.json")} == {"current-game.json", "statistics.json"}
    assert {path.stem for path in (tmp_path / "games").glob("*.json")} == expected[1]


def test_one_folders_failure_does_not_hide_anothers(profile, disk, tmp_path):
    disk.shut = {tmp_path / "games"}
    finish(short_game(profile))
    disk.fault = "full"
    profile.settings.set(volume=1)
    assert [notice.folder for notice in profile.folder.notices] == [tmp_path / "games", tmp_path]


@pytest.fixture
def other_disk(tmp_path_factory, monkeypatch):
    """A folder to which nothing can be renamed from outside."""
    folder, replace = tmp_path_factory.mktemp("other-disk").resolve(), os.replace

    def on_one_disk(source, target):
        if Path(source).resolve().is_relative_to(folder) != Path(target).parent.resolve().is_relative_to(folder):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        replace(source, target)

    monkeypatch.setattr(os, "replace", on_one_disk)
    return folder


def test_the_games_may_be_a_link_to_another_disk(profile, tmp_path, other_disk):
    link(tmp_path / "games", other_disk)
    ids = {finish(short_game(profile)).details.id for _ in range(2)}
    assert ({path.stem for path in other_disk.iterdir()}, told(profile)) == (ids, [])


def test_games_wait_for_a_disk_that_is_unplugged(profile, tmp_path, other_disk):
    link(tmp_path / "games", other_disk)
    other_disk.rmdir()
    ids = {finish(short_game(profile)).details.id for _ in range(2)}
    assert (set(counted(tmp_path)), other_disk.exists()) == (ids, False)
    other_disk.mkdir()
    assert set(counted(tmp_path)) == {path.stem for path in other_disk.iterdir()} == ids


@pytest.mark.parametrize("name", ["settings.json", "current-game.json", "statistics.json", "puzzles.json"])
def test_a_linked_file_stays_a_link_even_if_it_was_damaged(disk, tmp_path, other_disk, name):
    (other_disk / "mine").write_bytes(b"?")
    link(tmp_path / name, other_disk / "mine")
    profile = Profile(tmp_path)
    profile.saves.delete(short_game(profile).saved())
    finish(short_game(profile)), profile.statistics.summaries()
    profile.settings.set(volume=1), profile.puzzles.add("a")
    assert (tmp_path / name).is_symlink() and "format" in json.loads((other_disk / "mine").read_bytes())
    assert ((other_disk / "mine.kept-1").read_bytes(), told(profile)) == (b"?", ["FileQuarantined"])


def hold_each_file(monkeypatch, disk, module, call, seconds):
    """As Windows does while a scanner has a file open."""
    real, since = getattr(module, call), {}

    def held(path, *rest, **named):
        if Path(path).name != ".lock" and disk.now < since.setdefault(path, disk.now) + seconds:
            raise PermissionError(errno.EACCES, "Access is denied")
        since.pop(path, None)
        return real(path, *rest, **named)

    monkeypatch.setattr(module, call, held)


@pytest.mark.parametrize(("module", "call"), [(os, "replace"), (os, "unlink"), (io, "open")])
def test_a_file_held_for_a_moment_is_no_failure(profile, disk, tmp_path, monkeypatch, module, call):
    session, doomed = starting.new_game(profile), short_game(profile)
    told(profile)
    with monkeypatch.context() as patch:
        hold_each_file(patch, disk, module, call, HOLD_SECONDS * 0.9)
        profile.saves.delete(doomed.saved())
        move(session, 2)
    assert (told(profile), unfinished(tmp_path), disk.now > 0) == ([], {session.details.id: 2}, True)


def test_a_file_held_for_good_is_waited_for_once(profile, disk, monkeypatch):
    session = starting.new_game(profile)
    hold_each_file(monkeypatch, disk, os, "replace", 1e9)
    move(session)
    waited = disk.now
    move(session, 3)
    assert (told(profile), disk.now) == (["WriteFailed"], waited)
