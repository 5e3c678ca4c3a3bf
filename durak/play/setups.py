"""Editing the setup of the next game: its house rules and opponents."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from durak.ai.cast import LEVEL_OF, faces_at
from durak.engine import OPTIONS, PRESETS, Rules, RulesError
from durak.play.session import Session
from durak.storage.details import Level
from durak.storage.settings import GameSetup, Settings, SettingsStore
from durak.storage.statistics import SIZED_PRESETS

NEED_TRANSFERS = ("show_trump", "first_bout_transfer")


def _allowed(**options: Any) -> bool:
    try:
        Rules(**options)
    except RulesError:
        return False
    return True


def most_players(deck: int) -> int:
    """With the whole deck dealt, if need be."""
    return max(int(count) for count in OPTIONS["players"].values if _allowed(deck=deck, players=count, whole_deck=True))


def needs_whole_deck(rules: Rules) -> bool:
    return not _allowed(deck=rules.deck, players=rules.players)


def _changed(rules: Rules, key: str, value: Any) -> Rules:
    """`whole_deck` comes and goes with the players and the deck that need it."""
    if key not in ("players", "deck"):
        return replace(rules, **{key: value})
    changed = replace(rules, whole_deck=True, **{key: value})
    return replace(changed, whole_deck=needs_whole_deck(changed))


def locks(rules: Rules, key: str) -> dict[str, list[object]]:
    """The values of one option that cannot be chosen, by the other option that leaves no room or meaning for them."""
    if key in NEED_TRANSFERS and not rules.transfer:
        return {"transfer": list(OPTIONS[key].values)}
    found: dict[str, list[object]] = {}
    for value in OPTIONS[key].values if key != "stake" else ():
        try:
            _changed(rules, key, value)
        except RulesError:
            lock = "players" if key != "players" else "deck" if int(value) > most_players(rules.deck) else "teams"
            found.setdefault(lock, []).append(value)
    return found


def barred_values(rules: Rules, key: str) -> set[object]:
    return {value for values in locks(rules, key).values() for value in values}


def with_rules(setup: GameSetup, rules: Rules) -> GameSetup:
    """An option that has lost its meaning goes back to its default: it is barred, so the player could not reset it."""
    meant = {key: value for key, value in rules.to_dict().items() if rules.transfer or key not in NEED_TRANSFERS}
    return structs.replace(setup, name="", rules=meant)


def with_option(setup: GameSetup, key: str, value: Any) -> GameSetup:
    """Spades as trumps would void `spades_only`, so choosing it rules them out too."""
    rules = _changed(setup.house_rules(), key, value)
    if key == "spades_only" and value and rules.trumps == "any":
        rules = replace(rules, trumps="not_spades")
    return with_rules(setup, rules)


def with_preset(setup: GameSetup, preset: str) -> GameSetup:
    """The stake stays, and so do as many players as the preset has room for."""
    old = setup.house_rules()
    rules = replace(PRESETS[preset], stake=old.stake)
    if preset not in SIZED_PRESETS:
        rules = _changed(rules, "players", min(old.players, most_players(rules.deck)))
    return with_rules(setup, rules)


def with_level(setup: GameSetup, index: int, level: Level, previous: Session | None) -> GameSetup:
    """Someone of that level takes the seat, and the others stay."""
    levels = list(setup.opponents())
    levels[index] = level
    faces = faces_at(levels, faces_for(setup, previous), chosen=True)
    return structs.replace(setup, name="", levels=tuple(levels), faces=faces)


def faces_for(setup: GameSetup, previous: Session | None) -> tuple[str, ...]:
    """Who sits in the next game. Until the player has chosen, those of the `previous` game stay, if they may."""
    wanted = setup.faces or (previous.details.faces if previous else ())
    return faces_at(setup.opponents(), wanted, chosen=bool(setup.faces))


def with_face(setup: GameSetup, index: int, face: str, previous: Session | None) -> GameSetup:
    """Someone who already sits at the table changes places."""
    faces = faces_for(setup, previous)
    swap = {faces[index]: face, face: faces[index]}
    faces = tuple(swap.get(each, each) for each in faces)
    return structs.replace(setup, name="", levels=tuple(LEVEL_OF[each] for each in faces), faces=faces)


def _without(settings: Settings, name: str) -> tuple[GameSetup, ...]:
    return tuple(setup for setup in settings.setups if setup.name != name)


def save_setup(store: SettingsStore, name: str, previous: Session | None = None) -> None:
    setup = structs.replace(store.current.setup, name=name, faces=faces_for(store.current.setup, previous))
    store.change(lambda settings: structs.replace(settings, setup=setup, setups=(*_without(settings, name), setup)))


def forget_setup(store: SettingsStore, name: str) -> None:
    """If it is the next game's, its rules and opponents stay chosen, without the name."""

    def forget(settings: Settings) -> Settings:
        setup = structs.replace(settings.setup, name="") if settings.setup.name == name else settings.setup
        return structs.replace(settings, setup=setup, setups=_without(settings, name))

    store.change(forget)
