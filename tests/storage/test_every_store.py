"""What every store owes the player. A new store joins `STORES`."""

import json

import pytest

from durak.ai.steps import finish
from durak.play.career.accounts import entry_of
from durak.storage.data_folder import FileLeft
from durak.storage.profile import Profile
from durak.storage.reviews import StoredReview
from durak.storage.saves import SavedGame
from tests.storage_helpers import WINNING, short_record, told


def file_game(profile, name, **keys):
    profile.saves.save(SavedGame.parse(short_record(id=name, moves=WINNING, **keys)))


# For each file: how to add something of a given name, and how to list the names.
STORES = {
    "statistics.json": (file_game, lambda profile: [summary.id for summary in profile.statistics.summaries()]),
    "ledger.json": (file_game, lambda profile: [entry.id for entry in finish(profile.ledger.entries(entry_of))]),
    "friends.json": (
        lambda profile, name: file_game(profile, f"friends-{name}", people=["Olya", "Ivan"]),
        lambda profile: [game.id.removeprefix("friends-") for game in profile.friends.all()],
    ),
    "puzzles.json": (lambda profile, name: profile.puzzles.add(name), lambda profile: profile.puzzles.solved()),
    "mistakes.json": (
        lambda profile, name: profile.mistakes.note(name, mended=True),
        lambda profile: profile.mistakes.read().mended,
    ),
    "purchases.json": (
        lambda profile, name: profile.purchases.add(name, 1),
        lambda profile: profile.purchases.bought(),
    ),
    "reviews.json": (
        lambda profile, name: profile.reviews.add(StoredReview(name, 0, 1, 50, 0)),
        lambda profile: [review.game for review in profile.reviews.all()],
    ),
}

each_store = pytest.mark.parametrize("file", STORES)


def add(profile, file, name):
    STORES[file][0](profile, name)
    return names(profile, file)


def names(profile, file):
    return set(STORES[file][1](profile))


@each_store
def test_a_late_retry_keeps_what_another_window_added(profile, disk, tmp_path, file):
    add(profile, file, "a")
    disk.fault = "read-only"
    assert add(profile, file, "b") == {"a", "b"}
    disk.fault = None
    add(Profile(tmp_path), file, "c")
    profile.folder.flush()
    assert names(Profile(tmp_path), file) == {"a", "b", "c"}


@each_store
def test_a_newer_file_is_left_and_told_of_once(profile, tmp_path, file):
    (tmp_path / file).write_bytes(b'{"format": 99}')
    add(profile, file, "a")
    assert add(profile, file, "b") == {"a", "b"}
    assert [(type(notice), notice.path.name) for notice in profile.folder.notices] == [(FileLeft, file)]
    assert (tmp_path / file).read_bytes() == b'{"format": 99}'


@each_store
def test_a_file_that_was_unreadable_for_a_while_loses_nothing(profile, disk, tmp_path, file):
    add(profile, file, "a")
    disk.unreadable, later = {tmp_path / file}, Profile(tmp_path)
    add(later, file, "b")
    disk.unreadable = set()
    later.folder.flush()
    assert (names(Profile(tmp_path), file), told(later)) == ({"a", "b"}, ["FileLeft"])


@pytest.mark.parametrize("file", ["puzzles.json", "mistakes.json", "purchases.json", "reviews.json"])
def test_a_bad_entry_costs_only_itself_and_unknown_keys_stay(profile, tmp_path, file):
    add(profile, file, "a")
    document = json.loads((tmp_path / file).read_bytes())
    entries = next(value for key, value in document.items() if key != "format")
    entries.append(None) if isinstance(entries, list) else entries.update(z=None)
    (tmp_path / file).write_text(json.dumps({**document, "myNote": {"Tune": 1}}))
    later = Profile(tmp_path)
    assert (add(later, file, "b"), told(later)) == ({"a", "b"}, ["BadValues"])
    assert json.loads((tmp_path / file).read_bytes())["myNote"] == {"Tune": 1}
