"""A database of every released format opens whole. `freeze_database.py` makes the dumps."""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

from durak.importer import ImportState
from durak.play import library
from durak.play.modes.career.progress import Settlement
from durak.play.modes.daily.field import Field
from durak.play.modes.friends.tally import FriendsGame
from durak.play.modes.night.run import Visit
from durak.play.modes.ranked import RatingChange
from durak.play.modes.registry import MODES
from durak.play.progress.stored import Stored
from durak.play.progress.weakness import AllErrors
from durak.play.puzzles.progress import PuzzleProgress
from durak.play.talk._memory import _Note
from durak.storage import schema
from durak.storage.database import FILE_NAME, Database
from durak.storage.players import all_players
from durak.storage.profile import Profile
from tests.game_helpers import finish
from tests.importer.folders import FIXTURES

NOTES = {each.note: each for each in (*Stored.__subclasses__(), AllErrors, PuzzleProgress)} | {
    "talk": _Note,
    "import": ImportState,
    "field": Field,
}
PAYOUTS = {"ranked": RatingChange, "career": Settlement, "friends": FriendsGame, "night": Visit}


@pytest.fixture(params=range(1, len(schema.MIGRATIONS) + 1))
def profiles(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        file.executescript((FIXTURES / f"database-{request.param}.sql").read_text(encoding="utf-8"))
    database = Database(tmp_path)
    yield [Profile(database, each.id) for each in all_players(database)]
    assert not (database.failure or database.notices)


def holds(value, stored):
    """Whether a value that was read has all that was stored. It may have further fields."""
    if isinstance(value, bytes):
        return msgspec.to_builtins(value) == stored
    if isinstance(value, msgspec.Struct) and value.__struct_config__.array_like:
        tag = value.__struct_config__.tag
        value = [*([] if tag is None else [tag]), *msgspec.structs.astuple(value)][: len(stored)]
    if isinstance(value, msgspec.Struct):
        value = {each.encode_name: getattr(value, each.name) for each in msgspec.structs.fields(value)}
    if isinstance(stored, dict):
        value = {str(key): item for key, item in value.items()}
        return all(key in value and holds(value[key], item) for key, item in stored.items())
    if isinstance(value, set):
        return value == set(stored)
    if isinstance(stored, list):
        return len(value) == len(stored) and all(map(holds, value, stored))
    return value == stored


def rows(profile, columns, table):
    return profile.database.read(f"SELECT {columns} FROM {table} WHERE player = ?", profile.player)


def test_the_latest_dump_has_every_kind_of_note_and_a_game_of_every_mode():
    with closing(sqlite3.connect(":memory:")) as file:
        file.executescript((FIXTURES / f"database-{len(schema.MIGRATIONS)}.sql").read_text(encoding="utf-8"))
        assert {key.partition(":")[0] for (key,) in file.execute("SELECT key FROM notes")} == NOTES.keys()
        assert {mode for (mode,) in file.execute("SELECT mode FROM records WHERE finished")} == MODES.keys()


def test_every_setting_and_note_is_read_whole(profiles):
    database = profiles[0].database
    assert [profile.settings.current.name for profile in profiles] == ["Оля", "Boris"]
    for profile in profiles:
        for key, text in rows(profile, "key, value", "settings"):
            assert holds(getattr(profile.settings.current, key), json.loads(text)), key
    notes = database.read("SELECT player, key, value FROM notes")
    for player, key, text in notes:
        assert holds(Profile(database, player).notes.get(key, NOTES[key.partition(":")[0]]), json.loads(text)), key


def test_every_result_payout_and_review_is_read_whole(profiles):
    profile = profiles[0]
    for game_id, text in rows(profile, "id, summary", "results"):
        summary = profile.results.get(game_id)
        assert holds(summary, json.loads(text)) and library.finished(profile, game_id).mode.key == summary.mode
        assert not summary.payout or holds(msgspec.convert(summary.payout, PAYOUTS[summary.mode]), summary.payout)
    assert all(profile.results.latest_of(mode, 1)[0].payout for mode in PAYOUTS)
    ((stored,),) = rows(profile, "blunder", "blunders")
    assert holds(profile.reviews.blunders("failed", 9), [json.loads(stored)])
    ((stored,),) = rows(profile, "errors", "errors")
    assert holds(profile.reviews.latest_errors(9), [json.loads(stored)])
    assert len(profile.reviews.accuracies(False, 9) + profile.reviews.accuracies(True, 9)) == 6


def test_every_unfinished_game_can_be_finished(profiles):
    profile = profiles[0]
    games, before = library.unfinished(profile, 9), profile.results.count()
    for each in games:
        finish(library.resume(profile, each.id))
    assert {each.mode.key for each in games} >= {"free", "ranked", "night", "daily", "challenge"}
    assert profile.results.count() == before + len(games) and not profile.records.unfinished_count()
