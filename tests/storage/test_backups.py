"""Backups, damaged databases, and the formats of other releases."""

import random
import sqlite3
import sys
from contextlib import closing

import pytest

from durak.play.modes.career.places import PLACES
from durak.play.progress.purse import Purse
from durak.storage import backups, schema
from durak.storage.database import FILE_NAME, Database
from durak.storage.profile import open_profile
from tests.career_helpers import seated
from tests.game_helpers import counted, finish, short_game
from tests.storage.mishaps import evening, state_of


def by_hand(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"PRAGMA journal_mode = TRUNCATE; {sql}")  # Windows cannot delete an open journal


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def garble(path):
    overwrite(path, 4096, b"\xa5" * (path.stat().st_size - 4096))
    overwrite(path, 24, b"\x7f")  # the change counter, so that an open connection reads the pages again


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"junk" * 5000),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:24] + b"\x7f" + path.read_bytes()[25:9000]),
    "garbled": garble,
    "a table is gone": lambda path: by_hand(path, "DROP TABLE records"),
    "emptied": lambda path: path.write_bytes(b""),
    "missing": lambda path: path.unlink(),
}


def backed_up_game(profile):
    game = finish(short_game(profile)).details.id
    profile.database.back_up()
    return game


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.parent.name != "locks"}


def test_the_latest_few_backups_are_kept_and_none_twice(profile):
    for _ in range(5):
        backed_up_game(profile)
        profile.database.back_up()
    kept = backups.newest_first(profile.database.path)
    assert [backups.load(path).execute("SELECT count(*) FROM results").fetchone()[0] for path in kept] == [5, 4, 3]


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("in_mid_run", [False, True])
def test_a_damaged_database_is_set_aside_and_the_latest_backup_restored(profile, tmp_path, kind, in_mid_run):
    games, path = [backed_up_game(profile), backed_up_game(profile)], profile.database.path
    finish(short_game(profile))
    if not in_mid_run:
        profile.database.close()
    elif kind == "missing" and sys.platform == "win32":
        pytest.skip("Windows deletes no open file")
    DAMAGE[kind](path)
    damaged = path.read_bytes() if path.exists() else b""
    profile = profile if in_mid_run else open_profile(tmp_path)
    profile.records.unfinished_count()  # as the first screen does
    games.append(finish(short_game(profile)).details.id)
    profile.database.retry()
    (notice,) = profile.database.notices
    assert (notice.damaged.read_bytes() if notice.damaged else b"") == damaged
    assert notice.backup_time and counted(tmp_path) == games


def test_a_damaged_backup_is_passed_over(profile, tmp_path):
    first, _second = backed_up_game(profile), backed_up_game(profile)
    garble(backups.newest_first(profile.database.path)[0])
    profile.database.close()
    garble(profile.database.path)
    assert counted(tmp_path) == [first]


def test_without_a_backup_play_starts_afresh_and_no_damaged_file_is_overwritten(tmp_path):
    for number in (1, 2):
        (tmp_path / FILE_NAME).write_text(f"junk {number}" * 100)
        profile = open_profile(tmp_path)
        assert profile.database.notices == [backups.Restored(tmp_path / f"damaged-{number}.sqlite3", None)]
        assert [finish(short_game(profile)).details.id] == counted(tmp_path)
        profile.database.close()


def test_two_windows_restore_once(profile, tmp_path):
    other, games = open_profile(tmp_path, "Bob"), [backed_up_game(profile)]
    garble(profile.database.path)
    games.append(finish(short_game(profile)).details.id)
    finish(short_game(other))
    other.database.retry()
    profile.database.retry()  # on Windows it had to wait for the other to let go of the file
    assert len(list(tmp_path.glob("damaged-*"))) == 1 and not other.database.unsaved
    assert counted(tmp_path) == games and open_profile(tmp_path, "Bob").results.count() == 1


def test_damage_on_a_full_disk_is_mended_later(profile, tmp_path, disk):
    games = [backed_up_game(profile)]
    garble(profile.database.path)
    disk.fault = "full"
    profile = open_profile(tmp_path)
    games.append(finish(short_game(profile)).details.id)
    assert profile.results.count() == 2
    disk.fault = None
    for _ in range(3):
        profile.database.retry()
    assert counted(tmp_path) == games and profile.database.notices[0].damaged


def test_hidden_damage_gets_into_no_backup_and_is_mended_at_the_next_start(profile, tmp_path):
    games, path = [backed_up_game(profile)], profile.database.path
    finish(short_game(profile))
    ((page,),) = profile.database.read("SELECT rootpage FROM sqlite_master WHERE name = 'blunders'")
    overwrite(path, 4096 * (page - 1), b"\xa5" * 100)
    profile.database.back_up()
    profile.database.close()
    assert len(backups.newest_first(path)) == 1
    assert Database(tmp_path).notices and not Database(tmp_path).notices and counted(tmp_path) == games


def test_random_damage_raises_nothing(profile, tmp_path):
    list(evening(profile))
    profile.database.back_up()
    profile.database.close()
    sound, rng = profile.database.path.read_bytes(), random.Random(1)
    used = [offset for offset, byte in enumerate(sound) if byte]
    for _ in range(40):
        profile.database.path.write_bytes(sound)
        overwrite(profile.database.path, rng.choice(used), rng.randbytes(rng.choice([1, 30])))
        again = open_profile(tmp_path)
        Purse.of(again), again.results.latest(9), again.records.unfinished(9), again.reviews.blunders("new", 9)
        finish(short_game(again))
        assert not again.database.unsaved
        again.database.close()


def test_a_value_of_another_shape_costs_only_itself(profile, tmp_path):
    list(evening(profile))
    by_hand(profile.database.path, "UPDATE notes SET value = '[]' WHERE key = 'purse'")
    by_hand(profile.database.path, "UPDATE settings SET value = '7' WHERE key = 'felt'")
    again = open_profile(tmp_path)
    assert (Purse.of(again), again.settings.current.felt, again.settings.current.name) == (Purse(), "green", "Ann")
    assert again.results.count() == 3 and not again.database.notices


@pytest.mark.parametrize("in_mid_run", [False, True])
def test_a_newer_database_and_its_backups_are_left_alone(profile, tmp_path, in_mid_run):
    backed_up_game(profile)
    by_hand(profile.database.path, "PRAGMA user_version = 99")
    before = contents(tmp_path)
    profile = profile if in_mid_run else open_profile(tmp_path)
    profile.database.back_up()
    finish(short_game(profile))
    profile.database.retry()
    profile.database.back_up()
    assert isinstance(profile.database.failure, schema.NewerFormatError) and profile.database.unsaved
    assert contents(tmp_path) == before


def test_a_migration_keeps_the_data_and_a_backup_of_the_old_format(profile, tmp_path, monkeypatch):
    list(evening(profile))
    state, old = state_of(profile), len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE a (x); CREATE TABLE b (y)"])
    migrated = open_profile(tmp_path)
    assert state_of(migrated) == state and migrated.database.read("SELECT * FROM a, b") == []
    (backup,) = backups.newest_first(profile.database.path)
    assert schema.version_of(sqlite3.connect(backup)) == old
    garble(profile.database.path)
    assert state_of(open_profile(tmp_path)) == state


def test_a_migration_that_fails_changes_nothing(profile, tmp_path, monkeypatch, disk):
    game = backed_up_game(profile)
    before = profile.database.path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE a (x)"])
    disk.fault, disk.writes_left = "full", 2
    assert counted(tmp_path) == [game] and profile.database.path.read_bytes() == before


def test_a_career_game_that_outlasts_a_restore_is_charged_once(profile):
    backed_up_game(profile)
    session, game = seated(profile, PLACES[0].tables[0].id, "loss", moves=-2)
    garble(profile.database.path)
    for move in game.moves[-2:]:
        session.play(move)
    assert profile.database.notices and Purse.of(profile).chips == Purse().chips + game.result.chips[0]
