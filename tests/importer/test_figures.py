"""Every figure comes out as the old release's own code gave it; see `old_release.py`."""

import json
import shutil

import pytest

from durak.play import library
from durak.play.game.saved import SavedGame
from durak.play.modes.ranked import Rating
from durak.play.progress.achievements import Achievements
from durak.play.progress.purse import Purse
from durak.storage.profile import open_profile
from tests.game_helpers import SHORT, WINNING, finish
from tests.importer.figures import as_far_as_shown, figures, imported
from tests.importer.folders import FIXTURES, OLD, contents, edit, old_folder, read, shown

RELEASES = ("release-1.0", "release-1.1")
LISTS = ("statistics.json", "ledger.json", "friends.json")


def assert_as_shown(folder, name, but=()):
    expected = {key: value for key, value in shown(name).items() if key not in but}
    assert as_far_as_shown(figures(imported(folder)), expected) == expected


def write(folder, name, **content):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(json.dumps({"format": 1, **content}))


def pending(folder, prefix):
    (path,) = folder.glob(f"set-aside/{prefix}*")
    return path


@pytest.mark.parametrize("name", [*RELEASES, "whole-career"])
def test_a_whole_folder(tmp_path, name):
    """If a goal or a prize of the career has changed, the importer needs the old ones for itself."""
    assert_as_shown(old_folder(name, tmp_path), name)
    assert contents(tmp_path / "before-2.0") == contents(OLD / name)
    assert not list(tmp_path.glob("*.json"))
    assert_as_shown(tmp_path, name)


def test_the_first_release_gets_the_achievements_and_opponents_that_the_second_gave_it(tmp_path):
    found, second = figures(imported(old_folder("release-1.0", tmp_path))), shown("release-1.0-as-1.1")
    assert (found["seats"], found["stars"]) == (second["seats"], second["stars"])
    assert second["achievements"].items() <= found["achievements"].items()


SAMPLES = {
    "samples-1.0": {
        "settings.json": "format-1/settings.json",
        "statistics.json": "format-1/statistics.json",
        "current-game.json": "format-1/record.json",
        "games/abandoned.json": "format-1/abandoned.json",
        "puzzles.json": "puzzles-1.json",
    },
    "samples-1.1": {
        "statistics.json": "format-2/statistics.json",
        **{name: f"career-1/{name}" for name in ("current-game.json", "ledger.json", "purchases.json")},
        **{name: f"friends-1/{name}" for name in ("friends.json", "settings.json")},
        **{f"{name}.json": f"{name}-1.json" for name in ("mistakes", "reviews")},
        "puzzles.json": "puzzles-1-stars.json",
    },
}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_sample_files_that_each_release_promised_to_keep_reading(tmp_path, name):
    (tmp_path / "games").mkdir()
    for place, sample in SAMPLES[name].items():
        shutil.copy(FIXTURES / sample, tmp_path / place)
    assert_as_shown(tmp_path, name)


@pytest.mark.parametrize("name", RELEASES)
def test_games_whose_records_are_gone_still_count(tmp_path, name):
    shutil.rmtree(old_folder(name, tmp_path) / "games")
    assert_as_shown(tmp_path, name)


@pytest.mark.parametrize("name", RELEASES)
def test_lost_lists_are_rebuilt_from_the_records_by_the_clock(tmp_path, name):
    old_folder(name, tmp_path)
    for file in LISTS:
        (tmp_path / file).unlink(missing_ok=True)
    records = sorted(map(read, tmp_path.glob("games/*")), key=lambda record: record["played"])
    assert_as_shown(tmp_path, name, but=("counted", "ratings", "assisted", "unassisted"))
    found = figures(imported(tmp_path))
    assert found["counted"] == [record["id"] for record in records if "people" not in record] != shown(name)["counted"]
    for kind in ("assisted", "unassisted"):
        assert all(found[kind][key] == sums for key, sums in shown(name)[kind].items() if key != "streaks")


def test_records_that_wait_beside_their_folders(tmp_path):
    for path in old_folder("release-1.1", tmp_path).glob("*/*.json"):
        path.rename(tmp_path / f"{path.parent.name}.{path.name}")
    (tmp_path / "ledger.json").unlink()
    assert_as_shown(tmp_path, "release-1.1")
    assert not list(tmp_path.glob("*.json"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_people_save_them(tmp_path, encoding):
    def typed(value, key=""):
        if isinstance(value, dict):
            return {name.upper(): typed(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [typed(item, key) for item in value]
        if key in ("language", "felt", "levels", "faces", "solved", "failed", "mended"):
            return value.title()
        return str(value) if type(value) is int else value

    for path in old_folder("release-1.1", tmp_path).rglob("*.json"):
        path.write_text(json.dumps(typed(read(path)), indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert_as_shown(tmp_path, "release-1.1")


@pytest.mark.parametrize("name", RELEASES)
def test_every_record_has_its_mode_and_keeps_its_game(tmp_path, name):
    profile = imported(old_folder(name, tmp_path))
    paths = [OLD / name / "current-game.json", *(OLD / name).glob("*/*.json")]
    assert len(profile.records.ids()) == len(paths)
    assert profile.records.last_saved().id == read(paths[0])["id"]
    for old in map(read, paths):
        new = json.loads(profile.records.get(old["id"]).data)
        assert new["mode"] == (old["id"].rpartition("-")[0] or "free") and "in_character" not in new
        changed = {"faces"} if name == "release-1.0" else {"in_character", "portraits"}  # these name no portrait
        same = old.keys() - changed
        assert {key: new[key] for key in same} == {key: old[key] for key in same}
        assert library.finished(profile, old["id"]) or library.find_unfinished(profile, old["id"])


def test_a_record_without_an_id_gets_one_and_keeps_its_foreign_keys(tmp_path):
    write(tmp_path, "current-game.json", **SHORT | {"moves": WINNING, "Note": {"By": "me"}})
    profile = imported(tmp_path)
    saved = SavedGame.parse(profile.records.last_saved().data)
    assert [saved.id] == [each.id for each in profile.results.latest(9)] and saved.record.extras["Note"] == {"By": "me"}


def test_of_two_copies_of_a_game_its_ending_or_else_the_later_one_stands(tmp_path):
    write(tmp_path, "games/a.json", **SHORT, id="a", moves=WINNING)
    write(tmp_path, "set-aside/a.json", **SHORT, id="a", played=99)
    write(tmp_path, "set-aside/b.json", **SHORT, id="b", played=9, moves=WINNING[:1])
    write(tmp_path, "current-game.json", **SHORT, id="b", played=5)
    profile = imported(tmp_path)
    assert library.finished(profile, "a") and profile.records.unfinished_count() == 1
    assert library.resume(profile, "b").game.moves


@pytest.mark.parametrize(("earlier", "step"), [(14, 40), (15, 20)])
def test_an_unfinished_ranked_game_of_the_first_release_keeps_that_releases_step(tmp_path, earlier, step):
    draws = [[f"ranked-{each}", each, "draw", "", "", 2, ["casual"], 0, 0, False, 850] for each in range(earlier)]
    write(tmp_path, "statistics.json", games=draws)
    write(tmp_path, "current-game.json", **SHORT, id="ranked-x", opponent_rating=850)
    profile = imported(tmp_path)
    library.resign(profile, "ranked-x")
    assert Rating.of(profile).value == 850 - step // 2


def test_the_stake_of_an_unfinished_career_game_is_paid_once(tmp_path):
    game_id = pending(old_folder("release-1.1", tmp_path), "career-").stem
    profile = imported(tmp_path)
    library.resign(profile, game_id)
    assert Purse.of(profile).chips == shown("release-1.1")["purse"]


def test_a_hidden_debt_is_forgiven(tmp_path):
    write(tmp_path, "purchases.json", bought={"room:club": 2500})
    seat = {"table": "bench", "number": 0, "risk": 20}
    write(tmp_path, "current-game.json", **SHORT, rules={"stake": 20}, id="career-x", career=seat)
    profile = imported(tmp_path)
    assert Purse.of(profile).chips == 0
    finish(library.resume(profile, "career-x"))
    assert Purse.of(profile).chips == 20


def test_an_old_win_with_hints_keeps_its_achievements_and_a_new_one_earns_none(tmp_path):
    write(tmp_path, "games/a.json", **SHORT, id="a", moves=WINNING, assists=["hint"])
    write(tmp_path, "games/b.json", **SHORT, id="b", moves=WINNING, assists=["known_deal"], levels=["master"])
    write(tmp_path, "current-game.json", **SHORT, id="c", assists=["hint"], levels=["master"])
    finish(library.resume(imported(tmp_path), "c"))
    earned = Achievements.of(open_profile(tmp_path)).earned
    assert "first_win" in earned and "master" not in earned


def test_a_friends_game_that_ended_the_evening(tmp_path):
    edit(old_folder("release-1.1", tmp_path) / "friends.json", lambda file: file["games"][0].update(evening_lost=True))
    first = read(tmp_path / "friends.json")["games"][0]["id"]
    assert imported(tmp_path).results.get(first).payout["evening_lost"] is True
