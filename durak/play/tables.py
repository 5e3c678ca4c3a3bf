"""Editing the table that the next game is dealt at."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from durak.engine import OPTIONS, Rules, RulesError
from durak.storage.settings import Settings, SettingsStore, Table

NEED_TRANSFERS = ("show_trump", "first_bout_transfer")


def barred_values(rules: Rules, key: str) -> set[object]:
    """The values of one option that the other options leave no room, or no meaning, for."""
    if key in NEED_TRANSFERS and not rules.transfer:
        return set(OPTIONS[key].values)
    return {value for value in OPTIONS[key].values if key != "stake" and not _possible(rules, key, value)}


def _possible(rules: Rules, key: str, value: Any) -> bool:
    try:
        replace(rules, **{key: value})
    except RulesError:
        return False
    return True


def with_rules(table: Table, rules: Rules) -> Table:
    return Table("", dict(rules.to_dict()), table.levels)


def save_table(store: SettingsStore, name: str) -> None:
    table = structs.replace(store.current.table, name=name)
    store.change(lambda settings: structs.replace(settings, table=table, tables=(*settings.tables, table)))


def forget_table(store: SettingsStore) -> None:
    gone = store.current.table

    def forget(settings: Settings) -> Settings:
        others = tuple(table for table in settings.tables if table.name != gone.name)
        return structs.replace(settings, table=structs.replace(gone, name=""), tables=others)

    store.change(forget)
