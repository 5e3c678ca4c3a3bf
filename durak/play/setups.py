"""Editing the setup of the next game: its house rules and opponents."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from durak.engine import OPTIONS, Rules, RulesError
from durak.storage.settings import GameSetup, Settings, SettingsStore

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


def with_rules(setup: GameSetup, rules: Rules) -> GameSetup:
    """An option that has lost its meaning goes back to its default: it is barred, so the player could not reset it."""
    meant = {key: value for key, value in rules.to_dict().items() if rules.transfer or key not in NEED_TRANSFERS}
    return GameSetup("", meant, setup.levels)


def with_option(setup: GameSetup, key: str, value: Any) -> GameSetup:
    """Spades as trumps would void `spades_only`, so choosing it rules them out too."""
    rules = replace(setup.house_rules(), **{key: value})
    if key == "spades_only" and value and rules.trumps == "any":
        rules = replace(rules, trumps="not_spades")
    return with_rules(setup, rules)


def _without(settings: Settings, name: str) -> tuple[GameSetup, ...]:
    return tuple(setup for setup in settings.setups if setup.name != name)


def save_setup(store: SettingsStore, name: str) -> None:
    setup = structs.replace(store.current.setup, name=name)
    store.change(lambda settings: structs.replace(settings, setup=setup, setups=(*_without(settings, name), setup)))


def forget_setup(store: SettingsStore) -> None:
    gone = store.current.setup
    unnamed = structs.replace(gone, name="")
    store.change(lambda settings: structs.replace(settings, setup=unnamed, setups=_without(settings, gone.name)))
