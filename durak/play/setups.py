"""Editing the setup of the next game: its house rules and opponents."""

from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import structs

from durak.ai.cast import LEVEL_OF, faces_at
from durak.engine import OPTIONS, Rules, RulesError
from durak.play.game.details import Played
from durak.play.game.kinds import KINDS, SIZED_PRESETS, preset_of
from durak.storage.settings import Company, GameSetup, Settings, SettingsStore
from durak.storage.values import Level

# The options that mean nothing while another has one of these values.
_VOIDED_BY: dict[tuple[str, object], tuple[str, ...]] = {
    ("transfer", False): ("show_trump", "first_bout_transfer", "first_to_draw"),
    ("trumps", "none"): ("ace_may_turn_up", "spades_only"),
    ("lead", "pairs_and_one"): ("multi_card",),
    ("throwers", "none"): ("early_throw_in", "add_after_take"),
    ("teams", True): ("payout",),
    ("hand_size", 4): ("redeal",),
}
# What a choice changes besides, where the rules would be impossible otherwise and there is only one way out.
_BRINGS_ALONG: dict[tuple[str, object], dict[str, Any]] = {
    ("lead", "pairs_and_one"): {"pick_up": "unbeaten"},
    ("rising_epaulettes", True): {"epaulettes": True},
    ("epaulettes", False): {"rising_epaulettes": False},
}
SWITCHES = ("perevodnoy", "prostoy", "jokers", "hidden-trump", "teams")  # the kinds of game that add up
_SIZES = ("players", "deck", "hand_size", "jokers")


class Lock(NamedTuple):
    """Why a value cannot be chosen: options that the engine refuses together, or one that makes another meaningless."""

    keys: tuple[str, ...]
    impossible: bool


def _allowed(options: dict[str, Any]) -> bool:
    try:
        Rules(**options)
    except RulesError:
        return False
    return True


def most_players(**options: Any) -> int:
    """Return the most players that these options allow, with the whole deck dealt if need be."""
    counts = map(int, OPTIONS["players"].values)
    return max(count for count in counts if _allowed(options | {"players": count, "whole_deck": True}))


def needs_whole_deck(rules: Rules) -> bool:
    return rules.whole_deck and not _allowed(rules.to_dict() | {"whole_deck": False})


def without_meaning(rules: Rules) -> dict[str, str]:
    """Return the options that change nothing at this table, each with the option that is the cause."""
    return {key: cause for (cause, value), keys in _VOIDED_BY.items() if getattr(rules, cause) == value for key in keys}


def differences(rules: Rules) -> list[str]:
    """List the options that differ from the classic game, apart from the number of players and the stake."""
    ignored = {"players", "stake", *without_meaning(rules), *(["whole_deck"] if needs_whole_deck(rules) else [])}
    return [key for key in rules.to_dict() if key not in ignored]


def _changed(rules: Rules, key: str, value: Any) -> Rules:
    """Return the rules with one option changed. `whole_deck` is set only where the new sizes need it."""
    if key not in _SIZES:
        return replace(rules, **{key: value}, **_BRINGS_ALONG.get((key, value), {}))
    changed = replace(rules, whole_deck=True, **{key: value})
    return replace(changed, whole_deck=needs_whole_deck(changed))


def locks(rules: Rules, key: str) -> dict[Lock, list[object]]:
    """Return the values of one option that cannot be chosen, grouped by what forbids them."""
    if cause := without_meaning(rules).get(key):
        return {Lock((cause,), impossible=False): list(OPTIONS[key].values)}
    found: dict[Lock, list[object]] = {}
    for value in OPTIONS[key].values if key != "stake" else ():
        try:
            _changed(rules, key, value)
        except RulesError as error:
            found.setdefault(Lock(error.conflict, impossible=True), []).append(value)
    return found


def barred_values(rules: Rules, key: str) -> set[object]:
    return {value for values in locks(rules, key).values() for value in values}


def rules_of(setup: GameSetup | Company) -> Rules:
    """Return the rules as they are played. An option without meaning has its default, whatever the setup holds."""
    stored = Rules.from_dict(setup.rules)
    return replace(stored, **{key: _default(key) for key in without_meaning(stored)})


def _default(key: str) -> Any:
    return OPTIONS[key].default


def with_rules(setup: GameSetup, rules: Rules) -> GameSetup:
    """Give the setup these rules. It remembers an option that has lost its meaning, unless that is in the way."""
    stored, options = setup.house_rules(), rules.to_dict()
    for key in stored.to_dict().keys() & without_meaning(stored).keys():
        if _allowed(remembering := {key: getattr(stored, key)} | options):
            options = remembering
    return structs.replace(setup, name="", rules=options)


def with_option(setup: GameSetup, key: str, value: Any) -> GameSetup:
    changed = with_rules(setup, _changed(rules_of(setup), key, value))
    return changed if key == "trumps" else _with_spades_plain(setup, changed)


def _with_spades_plain(before: GameSetup, after: GameSetup) -> GameSetup:
    """Rule out spades as trumps when `spades_only` is switched on, since they would void it."""
    if rules_of(after).spades_only and not rules_of(before).spades_only:
        return structs.replace(after, rules={"trumps": "not_spades", **after.rules})
    return after


def with_preset(setup: GameSetup, preset: str) -> GameSetup:
    """Give the setup a preset's rules, keeping the stake and as many players as the preset has room for."""
    old = setup.house_rules()
    rules = replace(KINDS[preset], stake=old.stake)
    if preset not in SIZED_PRESETS:
        rules = _changed(rules, "players", min(old.players, most_players(**rules.to_dict())))
    return structs.replace(setup, name="", rules=rules.to_dict())


def _options_of(kind: str) -> dict[str, Any]:
    return {key: value for key, value in KINDS[kind].to_dict().items() if key != "players"}


def _switched_off(kind: str) -> dict[str, Any]:
    return {key: _default(key) for key in _options_of(kind)}


def is_on(rules: Rules, kind: str) -> bool:
    return _options_of(kind).items() <= rules.to_dict().items() if kind in SWITCHES else preset_of(rules) == kind


def switched_on(rules: Rules) -> set[str]:
    """Return the options that belong to the switches which are on."""
    return {key for kind in SWITCHES if is_on(rules, kind) for key in _options_of(kind)}


def with_room_for(rules: Rules, wanted: dict[str, Any]) -> Rules:
    """Return the rules with the `wanted` options, and with whatever else must change to allow them.

    Players leave if cards lack, unless their number is wanted. Another rule in the way is reset, with its switch.
    """
    options: dict[str, Any] = {**rules.to_dict(), "players": rules.players, **wanted, "whole_deck": True}
    while True:
        try:
            made = Rules(**options)
        except RulesError as error:
            may_leave = "players" not in wanted and options["players"] > (4 if options.get("teams") else 2)
            if may_leave and "players" in error.conflict:
                options["players"] -= 1
                continue
            changed = (key for key in error.conflict if options.get(key) not in (None, _default(key)))
            key = next(key for key in changed if key not in ("players", "teams", *wanted))
            owners = (_switched_off(kind) for kind in SWITCHES if is_on(rules, kind) and key in _options_of(kind))
            options |= next(owners, {key: _default(key)})
        else:
            return replace(made, whole_deck=needs_whole_deck(made))


def with_kind(setup: GameSetup, kind: str) -> GameSetup:
    """Choose a kind of game. A switch goes on or off, and keeps all the other rules that can stay."""
    if kind not in SWITCHES:
        return with_preset(setup, kind)
    rules = rules_of(setup)
    wanted = _switched_off(kind) if is_on(rules, kind) else KINDS[kind].to_dict()
    return _with_spades_plain(setup, with_rules(setup, with_room_for(rules, wanted)))


def loses_own_rules(settings: Settings, before: GameSetup, after: GameSetup) -> bool:
    """Whether a rule goes that neither a kind of game nor a saved table would bring back."""
    rules = rules_of(before)
    if preset_of(rules) or any(rules_of(saved) == rules for saved in settings.setups):
        return False
    own = set(differences(rules)) - switched_on(rules) - {"whole_deck"}
    return any(getattr(rules, key) != getattr(after.house_rules(), key) for key in own)


def with_level(setup: GameSetup, index: int, level: Level, previous: Played | None) -> GameSetup:
    """Seat someone of this level in one opponent's place, and keep the others."""
    levels = list(setup.opponents())
    levels[index] = level
    faces = faces_at(levels, faces_for(setup, previous), chosen=True)
    return structs.replace(setup, name="", levels=tuple(levels), faces=faces)


def faces_for(setup: GameSetup, previous: Played | None) -> tuple[str, ...]:
    """Return the opponents of the next game. Until the player has chosen some, those of the `previous` game stay."""
    wanted = setup.faces or (previous.details.faces if previous else ())
    return faces_at(setup.opponents(), wanted, chosen=bool(setup.faces))


def with_face(setup: GameSetup, index: int, face: str, previous: Played | None) -> GameSetup:
    """Seat this face in one opponent's place. Someone who already sits at the table changes places."""
    faces = faces_for(setup, previous)
    swap = {faces[index]: face, face: faces[index]}
    faces = tuple(swap.get(each, each) for each in faces)
    return structs.replace(setup, name="", levels=tuple(LEVEL_OF[each] for each in faces), faces=faces)


def _without(settings: Settings, name: str) -> tuple[GameSetup, ...]:
    return tuple(setup for setup in settings.setups if setup.name != name)


def save_setup(store: SettingsStore, name: str, previous: Played | None = None) -> None:
    setup = structs.replace(store.current.setup, name=name, faces=faces_for(store.current.setup, previous))
    store.set(setup=setup, setups=(*_without(store.current, name), setup))


def keep_setup(store: SettingsStore, setup: GameSetup) -> None:
    """Save a setup under its name, without making it the next game's."""
    store.set(setups=(*_without(store.current, setup.name), setup))


def forget_setup(store: SettingsStore, name: str) -> None:
    """Delete a saved setup. If it is the next game's, its rules and opponents stay chosen, without the name."""
    setup = store.current.setup
    store.set(
        setup=structs.replace(setup, name="") if setup.name == name else setup, setups=_without(store.current, name)
    )
