"""Several players in one database, and the text that they type."""

import multiprocessing
import os
import sqlite3
import sys

import pytest

from durak.play.progress import saving
from durak.play.progress.purse import Purse
from durak.play.progress.statistics import Statistics
from durak.storage import locks, schema
from durak.storage.database import Database
from durak.storage.players import all_players, delete_player, find_player, mark_as_last
from durak.storage.profile import open_profile
from durak.storage.reviews import Blunder
from durak.storage.settings import GameSetup
from tests.game_helpers import counted, finish, move, short_game, to_the_brink
from tests.storage.mishaps import evening, state_of

TEXTS = ["'; DROP TABLE notes; --", 'a "b" \\ %s %_ ?1', "nul\0nul", "Юля 🃏", "123", "null", '{"a": 1}']


def test_a_games_end_is_one_transaction(profile, tmp_path, monkeypatch):
    session = to_the_brink(short_game(profile))
    before = state_of(profile)
    monkeypatch.setattr(profile.results, "add", lambda summary: 1 / 0)  # the last of its writes
    with pytest.raises(ZeroDivisionError):
        move(session)
    assert state_of(open_profile(tmp_path)) == before
    monkeypatch.undo()
    for _ in range(2):
        saving.save(profile, session.finished_game())
    assert counted(tmp_path) == [session.details.id] and Statistics.of(profile).assisted.whole.games == 1


def test_each_player_has_their_own_of_everything(profile, tmp_path):
    bob = open_profile(tmp_path, "Bob")
    list(evening(profile))
    bob = open_profile(tmp_path, " bOB ")
    assert (bob.settings.current.felt, Purse.of(bob), bob.records.ids()) == ("green", Purse(), [])
    assert (bob.results.count(), bob.reviews.count(), len(all_players(bob.database))) == (0, 0, 2)


def test_whoever_played_last_is_the_default(profile, tmp_path):
    bob = open_profile(tmp_path, "Bob")
    for each in (bob, profile, bob):
        mark_as_last(each.database, each.player)
        assert open_profile(tmp_path).player == each.player
    assert find_player(bob.database, "player 1").id == profile.player


@pytest.mark.parametrize("name", [*TEXTS, "half \ud800 pair", "x" * 100, "a" * 23 + " b"])
def test_a_name_on_the_command_line_finds_its_player_again(tmp_path, name):
    assert open_profile(tmp_path, name).player == open_profile(tmp_path, name).player
    assert open_profile(tmp_path, name).records.get(name) is None


@pytest.mark.parametrize(("text", "kept"), [*zip(TEXTS, TEXTS, strict=True), ("half \ud800", "half ?")])
def test_a_players_text_stays_text(profile, tmp_path, text, kept):
    profile.settings.set(name=text, setups=(GameSetup(text),))
    profile.notes.set("note", {text: text})
    finish(short_game(profile, table=text))
    again = open_profile(tmp_path)
    assert (again.settings.current.name, again.settings.current.setups[0].name) == (kept, kept)
    assert again.notes.get("note", dict) == {kept: kept} and again.results.latest(1)[0].setup_name == kept


ONLY_ON_LINUX = ["a?mode=memory", "[a]*", os.fsdecode(b"\xff")] if sys.platform == "linux" else []


@pytest.mark.parametrize("name", ["a#b", "100%41", "мои игры", "[a]", *ONLY_ON_LINUX])
def test_any_folder_name_will_do(tmp_path, name):
    profile = open_profile(tmp_path / name)
    game = finish(short_game(profile)).details.id
    profile.database.back_up()
    profile.database.close()
    profile.database.path.unlink()
    assert counted(tmp_path / name) == [game] and [path.name for path in tmp_path.iterdir()] == [name]


def test_a_deleted_player_is_gone_from_the_file(profile, tmp_path):
    gone = open_profile(tmp_path, "Zebulon")
    list(evening(gone))
    game = finish(short_game(profile)).details.id
    traces = [gone.player, "Zebulon", "Ann", *gone.records.ids()]
    assert delete_player(profile.database, gone.player)
    data = b"".join(path.read_bytes() for path in tmp_path.glob("durak.*"))
    assert not [trace for trace in traces if trace.encode() in data] and counted(tmp_path) == [game]
    tables = profile.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert {name for (name,) in tables} == {"players", *schema.PLAYERS_TABLES}


def test_a_blunder_keeps_its_state_when_its_game_is_reviewed_again(profile):
    games = [finish(short_game(profile)).details.id for _ in range(2)]
    found = {game: [Blunder(game, index, "a", "b", 0.5, False, ()) for index in (0, 1)] for game in games}
    for accuracy, game in enumerate(games):
        profile.reviews.add(game, accuracy, 0, found[game])
    assert profile.reviews.blunders("new", 9) == found[games[1]] + found[games[0]]
    profile.reviews.note_practice(games[0], 1, mended=True)
    profile.reviews.add(games[0], 7, 0, found[games[0]][1:])
    assert [profile.reviews.blunders(state, 9) for state in ("new", "mended")] == [found[games[1]], found[games[0]][1:]]
    assert profile.reviews.accuracies(assisted=True, most=9) == [7, 1]


def play_games(folder, name):
    profile = open_profile(folder, name)
    for _ in range(15):
        finish(short_game(profile))
        profile.database.back_up()
    profile.database.retry(60)
    assert not profile.database.unsaved


def look_on(folder):
    for _ in range(30):
        profile = open_profile(folder, "Ann")
        assert Statistics.of(profile).assisted.whole.games <= profile.results.count() and not profile.database.notices


@pytest.mark.parametrize("lockless", [False, True])
def test_two_windows_and_a_command_start_at_once(tmp_path, disk, lockless):
    disk.lockless = tmp_path if lockless else None
    jobs = [(play_games, (tmp_path, "Ann")), (play_games, (tmp_path, "Bob")), (look_on, (tmp_path,))]
    processes = [multiprocessing.get_context("fork").Process(target=job, args=arguments) for job, arguments in jobs]
    for step in ("start", "join"):
        for process in processes:
            getattr(process, step)()
    assert [process.exitcode for process in processes] == [0, 0, 0] and len(all_players(Database(tmp_path))) == 2
    assert [open_profile(tmp_path, name).results.count() for name in ("Ann", "Bob")] == [15, 15]


def test_a_lock_is_held_until_it_is_closed(tmp_path):
    lock = locks.take(tmp_path, "a")
    with pytest.raises(sqlite3.OperationalError):
        locks.take(tmp_path, "a")
    assert locks.claim(tmp_path, "b") and not locks.claim(tmp_path, "a")
    lock.close()
    assert locks.claim(tmp_path, "a")
