"""Kills at every step of a save, and disks that are full or read-only."""

import errno
from itertools import count

import pytest
from filelock import FileLock

from durak.play import setups, starting
from durak.storage import data_folder
from durak.storage.profile import Profile
from tests.storage_helpers import Killed, contents, counted, finish, move, short_game, to_the_brink, told, unfinished

faults = pytest.mark.parametrize("fault", ["full", "read-only"])


def killed_at_each_step(disk, tmp_path, prepare):
    """`prepare(profile)` gives an action and anything else. Yields the folder after each kill, and that."""
    for steps in count():
        folder = tmp_path / str(steps)
        action, facts = prepare(Profile(folder))
        disk.steps_left = steps
        try:
            action()
        except Killed:
            restarted = Profile(folder)
            restarted.saves.unfinished(), restarted.statistics.summaries()
            assert told(restarted) == []
            yield folder, facts
        else:
            disk.steps_left = None
            assert steps >= 3
            return


def test_a_kill_in_a_move_loses_at_most_that_move_with_another_game_in_the_way(disk, tmp_path):
    def prepare(profile):
        mine, other = move(starting.new_game(profile, number=1), 2), move(starting.new_game(profile, number=2))
        return lambda: move(mine), (mine.details.id, other.details.id)

    found = set()
    for folder, (mine, other) in killed_at_each_step(disk, tmp_path, prepare):
        games = unfinished(folder)
        assert games in ({mine: 2, other: 1}, {mine: 3, other: 1})
        assert len(Profile(folder).saves.unfinished()) == 2
        found.add(games[mine])
    assert found == {2, 3}


@pytest.mark.parametrize("new_game_first", [False, True])
def test_a_game_counts_once_across_a_kill_at_its_end(disk, tmp_path, new_game_first):
    def prepare(profile):
        earlier, last = finish(short_game(profile)), to_the_brink(short_game(profile))
        profile.statistics.summaries()
        short_game(profile)
        return lambda: (move(last), profile.statistics.summaries()), (earlier.details.id, last.details.id)

    for folder, (earlier, last) in killed_at_each_step(disk, tmp_path, prepare):
        profile = Profile(folder)
        if new_game_first:
            short_game(profile)
        if last in unfinished(folder):
            assert counted(folder) == [earlier]
            finish(starting.resume(profile, profile.saves.find(last)))
        assert counted(folder) == [earlier, last]
        assert len(unfinished(folder)) == 1 + new_game_first


def test_a_kill_while_abandoning_leaves_the_game_or_the_loss(disk, tmp_path):
    def prepare(profile):
        saved = starting.ranked_game(profile).saved()
        return lambda: starting.abandon(profile, saved), saved.id

    for folder, game_id in killed_at_each_step(disk, tmp_path, prepare):
        assert [*unfinished(folder), *counted(folder)] == [game_id]


def test_a_kill_leaves_the_old_settings_whole(disk, tmp_path):
    def prepare(profile):
        profile.settings.set(name="Old", volume=1)
        return lambda: profile.settings.set(name="New", volume=2), None

    for folder, _ in killed_at_each_step(disk, tmp_path, prepare):
        settings = Profile(folder).settings.current
        assert (settings.name, settings.volume) in (("Old", 1), ("New", 2))


def test_an_error_at_any_step_is_made_good_by_the_next_try(disk, tmp_path):
    disk.error = OSError(errno.EIO, "Input/output error")
    for steps in count():
        profile = Profile(tmp_path / str(steps))
        last, other = to_the_brink(short_game(profile)), short_game(profile)
        disk.steps_left = steps
        move(last)
        assert len(profile.statistics.summaries()) == 1
        untouched, disk.steps_left = disk.steps_left is not None, None
        profile.folder.flush()
        folder = profile.folder.path
        assert (counted(folder), unfinished(folder)) == ([last.details.id], {other.details.id: 0})
        if untouched:  # how many steps there are depends on the system's way of locking
            assert steps >= 12
            return


@faults
def test_play_goes_on_and_all_is_written_once_the_disk_is_back(profile, disk, tmp_path, fault):
    first, doomed = move(starting.new_game(profile)), short_game(profile)
    before = contents(tmp_path)
    told(profile)
    disk.fault = fault
    move(first, 2)
    profile.saves.delete(doomed.saved())
    won = finish(short_game(profile))
    profile.settings.set(volume=5)
    setups.save_setup(profile.settings, "Dacha")
    last = move(starting.new_game(profile))
    assert told(profile) == ["WriteFailed"]
    assert contents(tmp_path).items() <= before.items()  # a full disk still deletes
    expected = [(last.details.id, 1), (first.details.id, 3)]
    assert [(saved.id, len(saved.record.moves)) for saved in profile.saves.unfinished()] == expected
    assert [summary.id for summary in profile.statistics.summaries()] == [won.details.id]
    assert profile.saves.finished(won.details.id).game.result == won.game.result
    disk.fault = None
    profile.settings.set(muted=True)
    assert (list(unfinished(tmp_path).items()), counted(tmp_path)) == (expected, [won.details.id])
    settings = Profile(tmp_path).settings.current
    assert (settings.volume, settings.muted, [setup.name for setup in settings.setups]) == (5, True, ["Dacha"])


@faults
def test_each_spell_of_failure_is_told_once(profile, disk, fault):
    session = starting.new_game(profile)
    for disk.fault in (fault, None, fault):
        move(session, 3)
    assert told(profile) == ["WriteFailed", "WriteFailed"]
    assert profile.saves.export(session.saved()) is None
    assert told(profile) == ["WriteFailed"]


@faults
def test_a_failing_disk_is_no_way_back_in_a_ranked_game(profile, disk, fault):
    session = starting.ranked_game(profile)
    disk.fault = fault
    move(session, 3)
    assert starting.ranked_game(profile).game.moves == session.game.moves
    starting.abandon(profile, session.saved())
    assert starting.unfinished_ranked(profile) is None
    assert [summary.outcome for summary in profile.statistics.summaries()] == ["loss"]


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "home").write_text("Mine")
    profile = Profile(tmp_path / "home")
    finish(short_game(profile))
    assert (len(profile.statistics.summaries()), told(profile)) == (1, ["WriteFailed"])
    assert (tmp_path / "home").read_text() == "Mine"


def test_a_window_that_hangs_with_the_lock_does_not_stop_play(profile, tmp_path, monkeypatch):
    monkeypatch.setattr(data_folder, "LOCK_SECONDS", 0)
    with FileLock(tmp_path / ".lock"):
        session = move(starting.new_game(profile))
    assert (told(profile), unfinished(tmp_path)) == (["WriteFailed"], {})
    move(session)
    assert unfinished(tmp_path) == {session.details.id: 2}
