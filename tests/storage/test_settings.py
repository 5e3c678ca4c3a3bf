import json

import pytest

from durak.play import setups, starting
from durak.storage.profile import Profile
from durak.storage.settings import Settings
from tests.storage_helpers import contents, finish, told

NAMES = ["🃏👨‍👩‍👧", "{name} {0} %s {", "../../x\\y/z", "a\0b\n\x1b[2J", "\ud800", " MiXed ", "Я" * 500, '"', "true"]


def test_a_first_start_has_the_defaults_and_writes_nothing(tmp_path):
    profile = Profile(tmp_path / "new")
    assert (profile.settings.current, profile.saves.unfinished(), profile.statistics.summaries()) == (
        Settings(),
        [],
        [],
    )
    assert list(tmp_path.iterdir()) == []


def test_durak_home_replaces_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DURAK_HOME", str(tmp_path / "a" / "дом"))
    Profile().settings.set(felt="blue")
    assert Profile(tmp_path / "a" / "дом").settings.current.felt == "blue"


def test_two_windows_keep_each_others_changes(profile, tmp_path):
    other = Profile(tmp_path)
    profile.settings.set(volume=10)
    other.settings.set(felt="teal")
    for window, name in ((profile, "One"), (other, "Two"), (other, "Both"), (profile, "Both")):
        setups.save_setup(window.settings, name)
    settings = Profile(tmp_path).settings.current
    assert (settings.volume, settings.felt) == (10, "teal")
    assert [setup.name for setup in settings.setups] == ["One", "Two", "Both"]


def test_keys_of_a_later_release_stay(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "music": {"tune": "Kalinka"}}')
    Profile(tmp_path).settings.set(volume=1)
    assert json.loads((tmp_path / "settings.json").read_bytes())["music"] == {"tune": "Kalinka"}


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_stays_text(profile, tmp_path, name):
    profile.settings.set(name=name)
    setups.save_setup(profile.settings, name)
    game_id = finish(starting.new_game(profile)).details.id
    profile.statistics.summaries()
    restarted = Profile(tmp_path)
    settings = restarted.settings.current
    assert settings.name == settings.setup.name == settings.setups[0].name == name
    assert restarted.statistics.summaries()[0].setup_name == name[:24].replace("\ud800", "?")
    assert restarted.saves.finished(game_id).details.setup_name == name[:24]
    assert told(restarted) == []
    files = {"settings.json", "statistics.json", "current-game.json", f"{game_id}.json"}
    assert {path.name for path in contents(tmp_path)} == files
