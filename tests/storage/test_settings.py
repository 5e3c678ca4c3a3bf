import json
import random

import pytest
from msgspec.structs import replace

from durak.engine import PRESETS, Rules
from durak.play import setups, starting
from durak.storage.profile import Profile
from durak.storage.settings import Chair, Company, GameSetup, Settings, SettingsFile, parse_settings
from tests.sample_games import random_rules
from tests.storage_helpers import contents, finish, move, short_record, told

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


DACHA = {"name": "Dacha", "rules": {"players": 4, "transfer": True}, "levels": ["master", "expert", "skilled"]}
GOOD = Settings(name="Olya", setups=(GameSetup("Dacha", DACHA["rules"], tuple(DACHA["levels"])),))


def dacha(**changes):
    return replace(GOOD, setups=(replace(GOOD.setups[0], **changes),))


ANNA, VERA = {"face": "braids", "name": "Anna"}, {"face": "vera", "name": None}


def friends(*chairs, **rules):
    return replace(GOOD, company=Company(rules, (*chairs, Chair("vera"))))


@pytest.mark.parametrize(
    ("keys", "table", "expected", "named"),
    [
        ({"volume": 101}, {}, GOOD, "volume: 101"),
        ({"felt": "tartan"}, {}, GOOD, 'felt: "tartan"'),
        ({"window": [0, 700]}, {}, GOOD, "window: [0, 700]"),
        ({"muted": None}, {}, GOOD, "muted: null"),
        ({"volume": 1, "Volume": 2}, {}, GOOD, "volume: 2"),
        ({"table": 7}, {}, GOOD, "table: 7"),
        ({"tables": [None, DACHA]}, {}, GOOD, "tables[0]: null"),
        ({"tables": "x"}, {}, replace(GOOD, setups=()), 'tables: "x"'),
        ({}, {"faces": 3}, GOOD, "tables[0].faces: 3"),
        ({}, {"rules": []}, dacha(rules={}), "tables[0].rules: []"),
        ({}, {"rules": {**DACHA["rules"], "deck": 37}}, GOOD, "tables[0].rules.deck: 37"),
        ({}, {"rules": {"teams": True, "players": 3}}, dacha(rules={"players": 3}), "tables[0].rules.teams: true"),
        ({}, {"levels": ["ace", "master"]}, dacha(levels=("casual", "master")), 'tables[0].levels[0]: "ace"'),
        ({}, {"faces": [5, "vera"]}, dacha(faces=("", "vera")), "tables[0].faces[0]: 5"),
        ({"friends": 7}, {}, GOOD, "friends: 7"),
        (
            {"friends": {"rules": {"deck": 24, "stake": 7}, "chairs": [ANNA, VERA]}},
            {},
            friends(Chair("braids", "Anna"), deck=24),
            "friends.rules.stake: 7",
        ),
        ({"friends": {"chairs": [7, VERA]}}, {}, friends(Chair()), "friends.chairs[0]: 7"),
        (
            {"friends": {"chairs": [ANNA | {"name": 7}, VERA]}},
            {},
            friends(Chair("braids", "")),
            "friends.chairs[0].name: 7",
        ),
    ],
)
def test_a_bad_value_costs_only_itself(disk, tmp_path, keys, table, expected, named):
    data = json.dumps({"format": 1, "name": "Olya", "tables": [DACHA | table], **keys}).encode()
    (tmp_path / "settings.json").write_bytes(data)
    profile = Profile(tmp_path)
    assert profile.settings.current == expected
    profile.settings.set(hints=False), profile.settings.set(hints=True)
    assert [notice.values for notice in profile.folder.notices] == [(named,)]
    assert [path.read_bytes() for path in tmp_path.glob("*.kept-*")] == [data]
    restarted = Profile(tmp_path)
    assert (restarted.settings.current, told(restarted)) == (expected, [])


FOREIGN = {"myNote": {"Tune": "Kalinka", "tune": [{" A ": "B "}]}, "MYNOTE": 1}


def test_unknown_keys_are_kept_as_spelt_inside_tables_too(disk, tmp_path):
    table = DACHA | FOREIGN | {"rules": {"Wild cards": "Two"}}
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"format": 1, **FOREIGN, "table": table, "tables": [{"name": "First"}, table]}))
    profile = Profile(tmp_path)
    setups.forget_setup(profile.settings, "First")
    profile.settings.set(setup=setups.with_option(profile.settings.current.setup, "deck", 24))
    stored = json.loads(path.read_bytes())
    assert FOREIGN.items() <= stored.items() and FOREIGN.items() <= stored["table"].items()
    assert (stored["table"]["rules"], stored["tables"]) == ({"deck": 24, "Wild cards": "Two"}, [table])
    assert [notice.values for notice in profile.folder.notices] == [('Wild cards: "Two"',)]


def test_so_they_are_at_the_friends_table_where_they_follow_their_chair(disk, tmp_path):
    table = {
        "rules": {"deck": 24, "Wild cards": "Two"},
        "chairs": [ANNA | FOREIGN, VERA],
        "open_hands": False,
        **FOREIGN,
    }
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"format": 1, "friends": table}))
    profile = Profile(tmp_path)
    company = profile.settings.current.company
    profile.settings.set(company=replace(company, chairs=company.chairs[::-1]))
    assert json.loads(path.read_bytes())["friends"] == table | {"chairs": [VERA, ANNA | FOREIGN]}
    assert [notice.values for notice in profile.folder.notices] == [('Wild cards: "Two"',)]


def test_unknown_keys_are_kept_as_spelt_in_a_saved_game(profile, tmp_path):
    path = tmp_path / "current-game.json"
    path.write_bytes(short_record(**FOREIGN, Deal=7))
    move(starting.resume(profile, profile.saves.unfinished()[0]))
    stored = json.loads(path.read_bytes())
    assert FOREIGN.items() <= stored.items() and (stored["deal"], "Deal" in stored) == (7, False)


def test_any_possible_rules_are_read_back_whole():
    rng, tight = random.Random(1), Rules(deck=24, players=5, hand_size=5, jokers=True)
    for rules in (tight, PRESETS["prostoy"], *(random_rules(rng) for _table in range(200))):
        chosen = Settings(setup=GameSetup(rules=rules.to_dict()))
        file = parse_settings(SettingsFile(chosen).to_bytes(chosen))
        assert (file.settings, file.bad_values) == (chosen, ())
