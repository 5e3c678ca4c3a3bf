"""A kill, a failing disk, a damaged file or a bad value costs nothing else."""

import json
import os
import random
import subprocess
import sys
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from durak import importer
from durak.importer import _transfer
from durak.play import library
from durak.storage import locks
from durak.storage.database import FILE_NAME, Database
from durak.storage.players import add_player, all_players, delete_player
from durak.storage.settings import Chair, GameSetup
from tests.importer.figures import as_far_as_shown, figures, imported
from tests.importer.folders import OLD, contents, edit, old_folder, read, shown

NAME = "release-1.1"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links")


@pytest.fixture
def folder(tmp_path):
    return old_folder(NAME, tmp_path / "home")


def differences(profile):
    found = as_far_as_shown(figures(profile), shown(NAME))
    return {key for key, value in shown(NAME).items() if found[key] != value}


def left_out(profile):
    state = importer.untold(profile.database)
    return [f"{each.file}: {each.detail}" for each in state.left_out] if state else []


def test_an_import_that_is_cut_short_at_any_step_is_done_again(tmp_path, monkeypatch):
    monkeypatch.setattr(_transfer, "ITEMS_A_WRITE", 8)
    database = Database(old_folder(NAME, tmp_path / "whole"))
    importer.begin(database)
    shares = list(importer.steps(database))
    assert shares == sorted(shares) and shares[0] == 0 and 0.9 < shares[-1] < 1
    for done in (0, *range(len(shares) - 10, len(shares) + 1)):
        with closing(Database(old_folder(NAME, tmp_path / str(done)))) as database:
            importer.begin(database)
            with closing(importer.steps(database)) as steps:
                list(islice(steps, done))
        profile = imported(database.folder)
        assert not differences(profile) and len(all_players(profile.database)) == 1


def test_files_that_could_not_all_be_moved_are_not_imported_twice(folder, monkeypatch):
    rename = Path.rename

    def refuse_games(path, target):
        if path.name == "games":
            raise PermissionError
        return rename(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse_games)
        assert not differences(imported(folder)) and (folder / "games").exists()
    assert not differences(imported(folder))
    assert contents(folder / "before-2.0") == contents(OLD / NAME)


def test_a_later_start_imports_nothing_whatever_has_happened_since(folder):
    profile = imported(folder)
    add_player(profile.database, name="Anna")
    delete_player(profile.database, profile.player)
    old_folder("release-1.0", folder)
    assert [each.name for each in all_players(imported(folder).database)] == ["Anna"]
    assert (folder / "settings.json").exists() and contents(folder / "before-2.0") == contents(OLD / NAME)


def test_other_files_stay_and_nothing_is_moved_over_another(folder):
    others = ("exported/durak-1.json", "errors.log", "notes.json", "before-2.0/settings.json")
    for name in (*others, "settings.json.kept-1"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(name)
    imported(folder)
    assert all((folder / name).read_text() == name for name in others)
    assert contents(folder / "before-2.0-2") == contents(OLD / NAME) | {"settings.json.kept-1": b"settings.json.kept-1"}


def test_old_files_that_are_copied_into_a_folder_in_use_become_a_further_player(folder):
    add_player(Database(folder), name="оля")
    profile = imported(folder)
    assert [each.name for each in all_players(profile.database)] == ["Оля 2", "оля"]
    assert differences(profile) == {"settings"}


@posix
def test_links_are_followed_and_still_lead_to_their_files(folder, tmp_path):
    (folder / "games").rename(tmp_path / "games")
    (folder / "games").symlink_to("../games")
    (folder / "settings.json").rename(tmp_path / "mine.json")
    (folder / "settings.json").symlink_to(tmp_path / "mine.json")
    (folder / "ledger.json").unlink()
    assert not differences(imported(folder))
    kept = {path.name: path.resolve() for path in (folder / "before-2.0").iterdir() if path.is_symlink()}
    assert kept == {"games": tmp_path / "games", "settings.json": tmp_path / "mine.json"}


def test_while_the_disk_refuses_the_import_lives_in_memory_and_the_files_stay(folder):
    (folder / FILE_NAME).mkdir()  # no database can be made
    profile = imported(folder)
    assert not differences(profile) and profile.database.unsaved and not (folder / "before-2.0").exists()
    (folder / FILE_NAME).rmdir()
    profile.database.retry()
    assert not profile.database.unsaved and not differences(imported(folder))
    assert contents(folder / "before-2.0") == contents(OLD / NAME)


def test_a_disk_that_fills_up_at_any_write(tmp_path, disk):
    imported(old_folder(NAME, tmp_path / "whole"))
    for writes in range(0, disk.writes, 19):
        disk.fault, disk.writes_left = "full", writes
        profile = imported(old_folder(NAME, tmp_path / str(writes)))
        assert not differences(profile)
        disk.fault = None
        if writes % 2:  # or else the program ends before there is room again
            profile.database.retry()
        assert not differences(imported(profile.database.folder))
        assert contents(profile.database.folder / "before-2.0") == contents(OLD / NAME)


def test_play_in_memory_is_added_to_an_import_that_another_process_has_saved_meanwhile(folder):
    (folder / FILE_NAME).mkdir()
    in_memory, (first, second, *rest) = imported(folder), shown(NAME)["unfinished"]
    library.resign(in_memory, first)
    (folder / FILE_NAME).rmdir()
    library.resign(imported(folder), second)
    in_memory.database.retry()
    profile = imported(folder)
    assert figures(profile)["unfinished"] == rest and len(all_players(profile.database)) == 1


def test_a_second_process_waits_for_the_first(folder):
    database = Database(folder)
    importer.begin(database)
    with closing(locks.claim(folder, "import")):
        waiting = importer.steps(database)
        assert list(islice(waiting, 2)) == [0, 0]
    profile = imported(folder)
    assert list(waiting) == [] and not differences(profile)


def test_processes_that_start_at_once_import_once(folder):
    command, home = [sys.executable, "main.py", "stats", "--json"], {**os.environ, "DURAK_HOME": str(folder)}
    started = [
        subprocess.Popen(command, cwd=Path(__file__).parents[2], env=home, stdout=subprocess.PIPE) for _ in "123"
    ]
    assert len({each.communicate()[0] for each in started}) == 1 and not any(each.returncode for each in started)
    profile = imported(folder)
    assert not differences(profile) and len(all_players(profile.database)) == 1


COSTS = {
    "settings.json": {"settings"},
    "ledger.json": set(),
    "friends.json": set(),
    "purchases.json": {"purse", "owned"},
    "puzzles.json": {"puzzles_solved", "stars", "puzzle_streaks"},
    "reviews.json": {"reviews", "accuracies", "mistakes", "mistakes_due"},
    "current-game.json": {"unfinished", "seats"},
}
SPOILERS = {
    "not valid JSON": lambda path: path.write_bytes(path.read_bytes()[:20]),
    "needs a newer version": lambda path: edit(path, lambda file: file.update(format=3)),
    "cannot be read": lambda path: (path.unlink(), path.mkdir()),
}


@pytest.mark.parametrize("cause", SPOILERS)
@pytest.mark.parametrize("name", COSTS)
def test_a_file_that_cannot_be_used_costs_only_itself(folder, name, cause):
    SPOILERS[cause](folder / name)
    before, profile = contents(folder), imported(folder)
    assert differences(profile) == COSTS[name]
    (told,) = left_out(profile)
    assert told.startswith(name) and cause in told and contents(folder / "before-2.0") == before
    importer.mark_as_told(profile.database)
    assert not left_out(imported(folder))


def test_a_record_with_a_refused_move_is_left_out_and_its_game_still_counts(folder):
    path = min((folder / "games").iterdir())
    edit(path, lambda record: record["moves"].insert(0, "0 take"))
    profile = imported(folder)
    assert not differences(profile) and not profile.records.get(path.stem)
    assert left_out(profile)[0].startswith(f"games/{path.name}: move 1")


def test_a_bad_line_of_the_statistics_is_rebuilt_in_its_place(folder):
    edit(folder / "statistics.json", lambda file: file["games"][2].__setitem__(2, "won"))
    profile = imported(folder)
    assert not differences(profile) and left_out(profile)[0].startswith("statistics.json: games[2]: [")


def test_a_bad_setting_costs_only_itself(tmp_path):
    table = {"name": "Ours", "rules": {"players": 3, "deck": 37, "magic": True}, "levels": ["god", "master"]}
    friends = {"chairs": [{"name": 5}, 7, {"name": "Anna"}]}
    settings = {"volume": 101, "felt": "teal", "lessons_done": ["a", 1], "tables": [table, 3], "friends": friends}
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, **settings})[:-1] + ', "undo": 0, "Undo": 0}')
    profile = imported(tmp_path)
    found = profile.settings.current
    assert (found.volume, found.felt, found.lessons_done, found.undo) == (70, "teal", ("a",), True)
    assert found.setups == (GameSetup("Ours", {"players": 3}, ("casual", "master")),)
    assert found.company.chairs == (Chair("", ""), Chair(), Chair("", "Anna"))
    assert {line.split(": ")[1] for line in left_out(profile)} == {
        *("undo", "volume", "lessons_done[1]", "tables[1]", "tables[0].levels[0]"),
        *("tables[0].rules.deck", "tables[0].rules.magic", "friends.chairs[0].name", "friends.chairs[1]"),
    }


def test_a_player_who_had_turned_the_sound_down_hears_no_music(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "volume": 0}')
    settings = imported(tmp_path).settings.current
    assert (settings.music_volume, settings.ambience_volume) == (0, 0)


WILD = (None, -1, 0, 7, 10**30, 1e308, float("nan"), "", "x", "\ud800", "\0", [], [[]], {}, {"a": {}}, True)


def spoil_one_value(document, rng):
    holder, key = None, None
    while isinstance(document, (dict, list)) and document and (holder is None or rng.random() < 0.85):
        holder, key = document, rng.choice(list(document) if isinstance(document, dict) else range(len(document)))
        document = holder[key]
    holder[key] = rng.choice(WILD)


@pytest.mark.parametrize("seed", range(int(os.environ.get("DURAK_FUZZ", "12"))))
def test_wild_values_in_every_file_never_stop_the_import(folder, seed):
    rng = random.Random(seed)
    for path in sorted(folder.rglob("*.json")):
        for _ in range(1 if "start" in read(path) else 3):
            edit(path, lambda document: spoil_one_value(document, rng))
    profile = imported(folder)
    assert len(figures(profile)["unfinished"]) == profile.records.unfinished_count()
    assert len(profile.results.latest(99)) == profile.results.count()
    assert not (importer.is_unfinished(profile.database) or profile.database.failure or profile.database.notices)
