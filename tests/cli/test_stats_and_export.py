import json
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from durak.cli import export
from durak.storage.database import FILE_NAME
from durak.storage.profile import open_profile
from tests.game_helpers import finish, short_game
from tests.importer.folders import OLD, old_folder, read, shown


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DURAK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def stats(durak, *arguments):
    ended = durak("stats", "--json", *arguments)
    assert (ended.status, ended.err, len(ended.out)) == (0, [], 1)
    return json.loads(ended.out[0])


def exported(durak, *arguments):
    return [json.loads(line) for line in durak("export", *arguments).out]


@pytest.mark.parametrize("writable", [True, False])
def test_the_figures_of_an_old_folder(durak, home, writable):
    old, first_keys = shown("release-1.1"), shown("release-1.0")["settings"]
    old_folder("release-1.1", home)
    if not writable:
        (home / FILE_NAME).mkdir()
    assert stats(durak) == stats(durak, "--player", " ОЛЯ") == {
        "player": "Оля",
        "games": len(old["counted"] + old["friends_games"]),
        "unfinished": 4,
        "rating": old["ratings"][-1],
        "purse": old["purse"],
        "owned": sorted(old["owned"]),
        "tables_cleared": old["tables_cleared"],
        "achievements": sorted(name for name, (earned, _reached) in old["achievements"].items() if earned),
        "puzzles_solved": len(old["puzzles_solved"]),
        "reviews": old["reviews"],
        "friends": {name: {"games": games, "duraks": duraks} for name, games, duraks, _chips in old["friends"]},
        "settings": {key: old["settings"][key] for key in first_keys},
    }  # fmt: skip
    assert f"Rating: {old['ratings'][-1]}" in durak("stats").out


def test_nothing_is_made_where_nobody_has_played(durak, home):
    nobody = stats(durak)
    assert vars(durak("export", "all")) == {"status": 0, "out": [], "err": []}
    assert vars(durak("export", "current")) == {
        "status": 1,
        "out": [],
        "err": [export_error("no game has been played")],
    }
    assert durak("stats", "--player", "Anna").status == 1 and not home.exists()
    open_profile(home)
    assert stats(durak) == nobody


def export_error(text):
    return f"durak export: error: {text}"


def test_export(durak, home, saved):
    old_folder("release-1.1", home)
    records, current = exported(durak, "all"), read(OLD / "release-1.1/current-game.json")
    assert len(records) == 22 and {record["mode"] for record in records} == {"free", "ranked", "career", "friends"}
    assert exported(durak, "current") == records[-1:] and records[-1]["moves"] == current["moves"]
    assert durak("replay", *(saved(record, f"{record['id']}.json") for record in records)).status == 0
    ended = durak("export", records[3]["id"].upper(), "gone", records[0]["id"])
    assert list(map(json.loads, ended.out)) == [records[3], records[0]]
    assert (ended.status, ended.err) == (1, [export_error("there is no game 'gone'")])


def test_the_window_can_save_while_export_waits_for_its_reader(durak, home, monkeypatch):
    profile, saved = open_profile(home), []
    finish(short_game(profile))
    finish(short_game(profile))
    write = lambda line: saved.append(profile.database.write(lambda: profile.settings.set(name=line[:9])))  # noqa: E731
    monkeypatch.setattr(export, "print", write, raising=False)
    assert durak("export", "all").status == 0 and saved == [True, True]


def test_each_player_has_their_own(durak, home):
    finish(short_game(open_profile(home, "Anna")))
    open_profile(home, "Boris")
    assert [stats(durak, "--player", name)["games"] for name in ("anna", "Boris")] == [1, 0]
    assert [len(exported(durak, "all", "--player", name)) for name in ("anna", "Boris")] == [1, 0]
    ended = durak("export", "all", "--player", "Vera")
    assert ended.status == 1 and "no player 'Vera'" in ended.err[0] and "'Boris'" in ended.err[0]


@pytest.mark.parametrize("command", [["play"], ["stats"], ["export", "all"]])
@pytest.mark.parametrize(("name", "fault"), [(" ", "blank"), ("x" * 25, "at most 24"), ("a\udcff", "no text")])
def test_a_bad_name(durak, home, command, name, fault):
    ended = durak(*command, "--player", name)
    assert ended.status == 2 and len(ended.err) == 1 and fault in ended.err[0] and not home.exists()


def test_play_makes_a_player_of_a_new_name_who_is_then_the_default(durak, home, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("durak.cli.play.gc", Mock())
    monkeypatch.setattr("durak.ui.loop.run", lambda app, *rest: app.close() or 0)
    for name in ("Anna", "Boris", "ANNA"):
        assert durak("play", "--player", name).status == 0 and stats(durak)["player"] == name.title()
    assert durak("stats", "--player", "Vera").err[0].endswith("the players are 'Anna', 'Boris'")


def test_what_the_import_leaves_out_is_said_once_on_standard_error(durak, home):
    (old_folder("release-1.0", home) / "puzzles.json").write_text("{")
    ended = durak("stats", "--json")
    assert ended.status == 0 and len(ended.err) == 1 and "puzzles.json: not valid JSON" in ended.err[0]
    assert stats(durak) == json.loads(ended.out[0])


def test_a_database_that_cannot_be_used_gives_no_figures(durak, home):
    (home / FILE_NAME).mkdir(parents=True)
    assert (durak("stats").status, durak("stats").out) == (1, [])
    (home / FILE_NAME).rmdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 999")
    ended = durak("stats")
    assert (ended.status, ended.out) == (1, []) and "needs a newer version" in ended.err[0]


def test_an_import_has_a_backup_at_once(durak, home):
    old_folder("release-1.0", home)
    before = stats(durak)
    (home / FILE_NAME).write_text("damaged")
    ended = durak("stats", "--json")
    assert json.loads(ended.out[0]) == before and "backup has been restored" in ended.err[0]


def test_old_files_do_not_stand_in_for_a_database_that_cannot_be_read(durak, home, disk):
    open_profile(home).database.close()
    (old_folder("release-1.0", home) / FILE_NAME).write_text("damaged")
    disk.fault = "read-only"
    ended = durak("stats")
    assert (ended.status, ended.out, len(ended.err)) == (1, [], 1)


def test_a_damaged_record_is_named_and_the_others_are_exported(durak, home):
    profile = open_profile(home)
    first, second = (finish(short_game(profile)).details.id for _ in range(2))
    profile.records.put(profile.records.get(first)._replace(data=b'{"format": \xa5'))
    profile.records.put(profile.records.get(second))
    ended = durak("export", "all")
    assert (ended.status, ended.err) == (1, [export_error(f"the record of the game {first!r} is damaged")])
    assert [json.loads(line)["id"] for line in ended.out] == [second]
