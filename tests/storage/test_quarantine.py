"""A damaged file is renamed, a newer or unreadable one is left where it is, and the player is told."""

import pytest

from durak.play import starting
from durak.storage.data_folder import DataFolder, FileLeft, FileQuarantined
from durak.storage.profile import Profile
from durak.storage.settings import parse_settings
from tests.storage_helpers import counted, finish, move, short_game, short_record, told, unfinished

FILES = ["current-game.json", "settings.json", "statistics.json", "set-aside/abc.json", "games/abc.json"]
BAD = {
    "empty": b"",
    "cut short": b'{"format": 1, "sta',
    "zeros": bytes(512),
    "nested": b"[" * 100_000,
    "wrong shape": b'[{"format": 1}]',
}
NEWER = b'{"format": 99, "all": "different"}'


def plant(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)


def use_everything(folder):
    profile = Profile(folder)
    for _ in range(2):
        profile.saves.unfinished()
        profile.settings.set(volume=3)
        finish(short_game(profile))
        profile.statistics.summaries()
    return profile


def kept(profile):
    return [notice for notice in profile.folder.notices if isinstance(notice, FileQuarantined)]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("kind", BAD)
def test_each_kind_of_file(disk, tmp_path, name, kind):
    plant(tmp_path / name, BAD[kind])
    (notice,) = use_everything(tmp_path).folder.notices
    assert (notice.path, notice.now) == (tmp_path / name, tmp_path / f"{name}.kept-1")
    assert notice.now.read_bytes() == BAD[kind]
    assert use_everything(tmp_path).folder.notices == []
    assert len(counted(tmp_path)) == 4


@pytest.mark.parametrize("name", FILES)
def test_one_that_cannot_be_moved_is_not_overwritten(disk, tmp_path, monkeypatch, name):
    def refuse(*paths):
        raise PermissionError(13, "In use")

    plant(tmp_path / name, BAD["zeros"])
    monkeypatch.setattr("os.rename", refuse)
    profile = use_everything(tmp_path)
    assert [notice.now for notice in kept(profile)] == [tmp_path / name]
    assert (tmp_path / name).read_bytes() == BAD["zeros"]
    assert (profile.settings.current.volume, len(profile.statistics.summaries())) == (3, 2)


def test_a_read_only_disk_tells_of_each_damaged_file_once(disk, tmp_path):
    for name in FILES:
        plant(tmp_path / name, b"?")
    disk.fault = "read-only"
    assert sorted(notice.now for notice in kept(use_everything(tmp_path))) == sorted(tmp_path / name for name in FILES)


@pytest.mark.parametrize("name", FILES[:3])
def test_one_that_arrives_while_the_window_is_open(profile, tmp_path, name):
    session = short_game(profile)
    profile.statistics.summaries()
    for number in (1, 2):
        plant(tmp_path / name, b"damaged %d" % number)
        profile.settings.set(volume=number)
        finish(session)
        profile.statistics.summaries()
        session = short_game(profile)
    assert [notice.now.read_bytes() for notice in kept(profile)] == [b"damaged 1", b"damaged 2"]
    assert len(counted(tmp_path)) == 2


def test_a_folder_in_place_of_a_file(disk, tmp_path):
    (tmp_path / "settings.json").mkdir()
    assert [notice.now.is_dir() for notice in use_everything(tmp_path).folder.notices] == [True]


def test_a_save_with_an_impossible_move(profile, tmp_path):
    plant(tmp_path / "current-game.json", short_record(moves=["0 attack AS"]))
    starting.new_game(profile)
    assert [notice.cause[:7] for notice in profile.folder.notices] == ["move 1:"]


def test_a_file_mended_by_another_window_meanwhile_stays(tmp_path):
    path, folder = tmp_path / "settings.json", DataFolder(tmp_path)
    path.write_bytes(b"?")

    def parse(data):
        path.write_bytes(b'{"format": 1, "volume": 9}')
        return parse_settings(data).settings

    assert (folder.load(path, parse).volume, folder.notices) == (9, [])


def test_damaged_statistics_are_rebuilt_from_the_records(profile, tmp_path):
    for _ in range(3):
        finish(starting.ranked_game(profile))
        summaries = profile.statistics.summaries()
    plant(tmp_path / "statistics.json", b"?")
    restarted = Profile(tmp_path)
    assert (restarted.statistics.summaries(), told(restarted)) == (summaries, ["FileQuarantined"])


def test_the_files_that_a_system_leaves_are_not_ours(profile, tmp_path):
    for name in ("games/._abc.json", "games/Thumbs.db", "set-aside/.DS_Store"):
        plant(tmp_path / name, b"\0")
    assert use_everything(tmp_path).folder.notices == []


@pytest.mark.parametrize("name", [name for name in FILES if name != "settings.json"])
def test_a_file_with_the_wrong_things_in_it(disk, tmp_path, name):
    plant(tmp_path / name, b'{"format": 1, "start": 1, "games": [[1]]}')
    assert [notice.now.name for notice in use_everything(tmp_path).folder.notices] == [f"{name.split('/')[-1]}.kept-1"]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("newer", [True, False])
def test_a_newer_or_unreadable_file_stays_and_games_are_saved_all_the_same(disk, tmp_path, name, newer):
    plant(tmp_path / name, NEWER)
    disk.unreadable = set() if newer else {tmp_path / name}
    profile = use_everything(tmp_path)
    session = move(short_game(profile))
    (notice,) = profile.folder.notices
    assert (type(notice), notice.path, notice.newer) == (FileLeft, tmp_path / name, newer)
    assert (len(counted(tmp_path)), unfinished(tmp_path)) == (2, {session.details.id: 1})
    disk.unreadable = set()
    assert ((tmp_path / name).read_bytes(), list(tmp_path.rglob("*.kept-*"))) == (NEWER, [])


def test_settings_that_were_unreadable_for_a_while_get_the_changes_made_meanwhile(profile, disk, tmp_path):
    profile.settings.set(name="Olya")
    disk.unreadable = {tmp_path / "settings.json"}
    later = Profile(tmp_path)
    later.settings.set(volume=5)
    disk.unreadable = set()
    later.folder.flush()
    settings = Profile(tmp_path).settings.current
    assert (settings.name, settings.volume, told(later)) == ("Olya", 5, ["FileLeft"])


def test_moves_made_while_the_current_game_was_unreadable_stand(profile, disk, tmp_path):
    session = move(starting.new_game(profile), 2)
    disk.unreadable = {tmp_path / "current-game.json"}
    move(session, 3)
    disk.unreadable = set()
    assert unfinished(tmp_path) == {session.details.id: 5}
    short_game(profile)
    assert unfinished(tmp_path)[session.details.id] == 5
