"""Nothing is lost to a new game, an opened record or a second window."""

import json
import os
import shutil

import pytest

from durak.play import starting
from durak.storage.data_folder import SaveConflict
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame
from tests.storage_helpers import (
    WINNING,
    counted,
    finish,
    move,
    short_game,
    short_record,
    to_the_brink,
    told,
    unfinished,
)


def second_window(folder):
    """Another start of the program, with Continue pressed."""
    profile = Profile(folder)
    return profile, starting.resume(profile, profile.saves.unfinished(1)[0])


def test_every_move_is_in_the_current_game(profile, tmp_path):
    session = starting.new_game(profile)
    while session.game.result is None:
        move(session)
        assert json.loads((tmp_path / "current-game.json").read_bytes())["moves"] == list(map(str, session.game.moves))
    assert unfinished(tmp_path) == {}
    assert SavedGame.read(tmp_path / "games" / f"{session.details.id}.json").game.result == session.game.result


def test_continue_gives_the_same_game_and_company(profile, tmp_path):
    session = move(starting.new_game(profile), 5)
    other, resumed = second_window(tmp_path)
    assert (resumed.game.hands, resumed.game.moves) == (session.game.hands, session.game.moves)
    for key in ("id", "faces", "levels", "seed", "deal", "assists"):
        assert getattr(resumed.details, key) == getattr(session.details, key)
    assert told(other) == []


@pytest.mark.parametrize("begin", [starting.new_game, starting.ranked_game, short_game])
def test_another_game_sets_the_unfinished_one_aside(profile, tmp_path, begin):
    first = move(starting.new_game(profile), 3)
    second = begin(profile)
    assert told(profile) == ["GameSetAside"]
    assert list(unfinished(tmp_path).items()) == [(second.details.id, 0), (first.details.id, 3)]
    move(starting.resume(profile, profile.saves.unfinished()[1]))
    assert told(profile) == ["GameSetAside"]
    assert list(unfinished(tmp_path).items()) == [(first.details.id, 4), (second.details.id, 0)]
    assert len(list((tmp_path / "set-aside").iterdir())) == 1


def test_a_finished_game_makes_way_without_a_word(profile):
    finish(short_game(profile))
    starting.new_game(profile)
    assert told(profile) == []


def test_two_windows_on_different_games(profile, tmp_path):
    other = Profile(tmp_path)
    left, right = starting.new_game(profile), starting.new_game(other)
    for moves in range(1, 5):
        move(left), move(right)
        assert unfinished(tmp_path) == {left.details.id: moves, right.details.id: moves}
    assert (told(profile), told(other)) == ([], ["GameSetAside"])
    finish(left)
    assert unfinished(tmp_path) == {right.details.id: 4}
    finish(right)
    assert counted(tmp_path) == [left.details.id, right.details.id]
    assert profile.statistics.summaries() == other.statistics.summaries()


def test_a_window_left_behind_cannot_overwrite_the_game(profile, tmp_path):
    behind = starting.new_game(profile)
    _other, ahead = second_window(tmp_path)
    move(ahead, 4)
    move(behind, choice=-1)
    assert profile.folder.notices == [SaveConflict(ahead.details.id)]
    assert [saved.game.moves for saved in profile.saves.unfinished()] == [ahead.game.moves]


def test_two_windows_that_make_the_same_move_agree_and_share_their_assists(profile, tmp_path):
    left = starting.new_game(profile)
    other, right = second_window(tmp_path)
    right.assist("hint")
    move(left), move(right)
    assert told(profile) == told(other) == []
    assert left.details.assists == profile.saves.unfinished()[0].details.assists == ("hint",)


def test_one_game_finished_in_two_windows_counts_once(profile, tmp_path):
    left = to_the_brink(starting.new_game(profile))
    other, right = second_window(tmp_path)
    move(left), move(right)
    assert [len(window.statistics.summaries()) for window in (profile, other)] == [1, 1]
    assert (counted(tmp_path), unfinished(tmp_path)) == ([left.details.id], {})


def test_an_old_save_put_back_does_not_count_again(profile, tmp_path):
    session = to_the_brink(starting.new_game(profile))
    old = (tmp_path / "current-game.json").read_bytes()
    move(session)
    (tmp_path / "current-game.json").write_bytes(old)
    assert (counted(tmp_path), unfinished(tmp_path)) == ([session.details.id], {})


def test_deleting_takes_only_that_game_and_counts_nothing(profile, tmp_path):
    ids = [starting.new_game(profile).details.id for _ in range(3)]
    for gone in (ids[2], ids[0]):
        profile.saves.delete(profile.saves.find(gone))
    assert (unfinished(tmp_path), counted(tmp_path)) == ({ids[1]: 0}, [])


def test_a_game_deleted_in_another_window_is_saved_again_by_its_next_move(profile, tmp_path):
    session = starting.new_game(profile)
    Profile(tmp_path).saves.delete(session.saved())
    move(session)
    assert unfinished(tmp_path) == {session.details.id: 1}


def test_only_the_games_asked_for_are_read_latest_first(profile, tmp_path, monkeypatch):
    ids = [short_game(profile).details.id for _ in range(6)]
    for age, game_id in enumerate(ids[:-1]):
        os.utime(tmp_path / "set-aside" / f"{game_id}.json", (1e9 + age, 1e9 + age))
    read, parse = [], SavedGame.parse
    monkeypatch.setattr(SavedGame, "parse", lambda data: read.append(data) or parse(data))
    assert [saved.id for saved in profile.saves.unfinished(2, skip=2)] == [ids[3], ids[2]]
    assert starting.unfinished_ranked(profile) is None
    assert len(read) == 2


def test_a_bare_record_put_in_the_folder_is_resumed_with_its_own_keys(profile, tmp_path):
    (tmp_path / "current-game.json").write_bytes(short_record(note="Mine"))
    _other, session = second_window(tmp_path)
    move(session)
    assert list(unfinished(tmp_path).values()) == [1]
    assert json.loads((tmp_path / "current-game.json").read_bytes())["note"] == "Mine"


def test_a_finished_record_put_in_the_folder_counts_once(profile, tmp_path):
    (tmp_path / "current-game.json").write_bytes(short_record(moves=WINNING))
    assert len(counted(tmp_path)) == 1
    starting.new_game(profile)
    (filed,) = (tmp_path / "games").iterdir()
    shutil.copy(filed, filed.with_name("A copy.json"))
    assert len(counted(tmp_path)) == 1


def test_an_opened_file_is_left_alone(profile, tmp_path):
    path = tmp_path / "sent.json"
    path.write_bytes(short_record(id="theirs", solution=["0 attack 7H"]))
    before = path.read_bytes(), path.stat().st_mtime_ns
    session = starting.play_on(profile, SavedGame.read(path))
    assert unfinished(tmp_path) == {session.details.id: 0}
    finish(session)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert session.details.id != "theirs" and "solution" not in session.saved().record.extras
    assert [summary.assisted for summary in profile.statistics.summaries()] == [True]


def test_opening_the_current_save_resumes_it(profile, tmp_path):
    session = move(starting.new_game(profile), 2)
    opened = starting.play_on(profile, SavedGame.read(tmp_path / "current-game.json"))
    assert (opened.details.assists, unfinished(tmp_path)) == ((), {session.details.id: 2})


def test_opening_a_finished_record_counts_nothing_and_moves_nothing(profile, tmp_path):
    session = starting.new_game(profile)
    assert not short_game(profile, moves=WINNING).counts
    assert (counted(tmp_path), unfinished(tmp_path), told(profile)) == ([], {session.details.id: 0}, [])


def test_an_export_is_the_record(profile, tmp_path):
    saved = finish(short_game(profile)).saved()
    path = profile.saves.export(saved)
    assert (path, path.read_bytes()) == (tmp_path / "exported" / f"durak-{saved.id}.json", saved.data)
