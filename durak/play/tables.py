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
    """An option that has lost its meaning goes back to its default: it is barred, so the player could not reset it."""
    meant = {key: value for key, value in rules.to_dict().items() if rules.transfer or key not in NEED_TRANSFERS}
    return Table("", meant, table.levels)


def _without(settings: Settings, name: str) -> tuple[Table, ...]:
    return tuple(table for table in settings.tables if table.name != name)


def save_table(store: SettingsStore, name: str) -> None:
    table = structs.replace(store.current.table, name=name)
    store.change(lambda settings: structs.replace(settings, table=table, tables=(*_without(settings, name), table)))


def forget_table(store: SettingsStore) -> None:
    gone = store.current.table
    unnamed = structs.replace(gone, name="")
    store.change(lambda settings: structs.replace(settings, table=unnamed, tables=_without(settings, gone.name)))
