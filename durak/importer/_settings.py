"""Importing settings.json, with the player's tables and the friends' company."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from durak.engine import OPTIONS, Rules, RulesError
from durak.importer._folder import OldFolder
from durak.importer._values import Report, fits, read_document, reporter, valid_values
from durak.storage.database import Database
from durak.storage.players import add_player, find_player, mark_as_last
from durak.storage.settings import NAME_LENGTH, USUAL_LEVEL, Chair, Company, GameSetup, Settings
from durak.storage.values import Level

_FILE = "settings.json"


def read_settings(folder: OldFolder) -> dict[str, Any]:
    """Return the settings that the file holds, by the names of the fields of `Settings`."""
    document, report = read_document(folder, _FILE), reporter(folder, _FILE)
    values = valid_values(document, Settings, report, skip=("setup", "setups", "company"))
    if values.get("volume") == 0:  # the one slider was for all sound
        values |= {"music_volume": 0, "ambience_volume": 0}
    if (table := _part(document, "table", dict, report)) is not None:
        values["setup"] = _setup(table, report, "table.")
    tables = _objects(document, "tables", report)
    values["setups"] = tuple(_setup(table, report, place) for place, table in tables if table is not None)
    if (friends := _part(document, "friends", dict, report)) is not None:
        values["company"] = _company(friends, report, "friends.")
    return values


def add_old_player(database: Database, player: str, settings: Mapping[str, Any]) -> None:
    """Add the old folder's player. If another player has this name, it gets a number."""
    name = settings.get("name", "")
    if name and find_player(database, name[:NAME_LENGTH]):
        numbered = (f"{name[: NAME_LENGTH - 3]} {number}" for number in count(2))
        name = next(each for each in numbered if not find_player(database, each))
    add_player(database, player, **{**settings, "name": name})
    mark_as_last(database, player)


def _part(document: Mapping[str, Any], key: str, kind: type, report: Report, place: str = "") -> Any:
    """Return the list or the object under a key, or None if there is none."""
    if isinstance(document.get(key), kind):
        return document[key]
    if key in document:
        report(place + key, document[key])
    return None


def _objects(document: Mapping[str, Any], key: str, report: Report, place: str = "") -> list[tuple[str, Any]]:
    """List the objects under a key with their places. An entry that is no object is None."""
    objects = []
    for index, item in enumerate(_part(document, key, list, report, place) or ()):
        if not isinstance(item, dict):
            report(f"{place}{key}[{index}]", item)
        objects.append((f"{place}{key}[{index}].", item if isinstance(item, dict) else None))
    return objects


def _setup(table: Mapping[str, Any], report: Report, place: str) -> GameSetup:
    """Convert a table. A bad level or face is replaced and not dropped, so that the others keep their seats."""
    values = valid_values(table, GameSetup, report, place, skip=("rules", "levels", "faces"))
    for key, shape, stand_in in (("levels", Level, USUAL_LEVEL), ("faces", str, "")):
        items = _part(table, key, list, report, place) or []
        for index, item in enumerate(items):
            if not fits(item, shape):
                report(f"{place}{key}[{index}]", item)
        values[key] = tuple(item if fits(item, shape) else stand_in for item in items)
    return GameSetup(rules=_rules(table, report, place), **values)


def _company(table: Mapping[str, Any], report: Report, place: str) -> Company:
    values = valid_values(table, Company, report, place, skip=("rules", "chairs"))
    chairs = tuple(_chair(chair or {}, report, where) for where, chair in _objects(table, "chairs", report, place))
    return Company(rules=_rules(table, report, place), chairs=chairs, **values)


def _chair(chair: Mapping[str, Any], report: Report, place: str) -> Chair:
    """Convert a chair. A person whose name is bad stays a person, without a name."""
    return Chair(**{"name": "" if "name" in chair else None, **valid_values(chair, Chair, report, place)})


def _rules(table: Mapping[str, Any], report: Report, place: str) -> dict[str, Any]:
    """Keep as many rules as can stand together. One that is refused is tried again once another has been accepted."""
    given, place = _part(table, "rules", dict, report, place) or {}, f"{place}rules."
    waiting = [(key, given[key]) for key in OPTIONS if key in given]
    accepted: dict[str, Any] = {}
    refused: list[tuple[str, Any]] = []
    while waiting:
        key, value = waiting.pop(0)
        try:
            accepted[key] = getattr(Rules.from_dict({**accepted, key: value}), key)
        except RulesError:
            refused.append((key, value))
        else:
            waiting, refused = refused + waiting, []
    for key, value in (*refused, *(rule for rule in given.items() if rule[0] not in OPTIONS)):
        report(place + key, value)
    return accepted
