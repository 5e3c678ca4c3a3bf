"""Choosing a kind of game: some are switches that add up, the others whole games that replace the rules."""

from dataclasses import replace
from typing import Any

from durak.engine import Rules, RulesError
from durak.play import setups
from durak.storage.settings import GameSetup, Settings
from durak.storage.statistics import KINDS, preset_of

SWITCHES = ("perevodnoy", "prostoy", "jokers", "hidden-trump", "teams")


def _options_of(kind: str) -> dict[str, Any]:
    return {key: value for key, value in KINDS[kind].to_dict().items() if key != "players"}


def _switched_off(kind: str) -> dict[str, Any]:
    return {key: setups.default_of(key) for key in _options_of(kind)}


def is_on(rules: Rules, kind: str) -> bool:
    return _options_of(kind).items() <= rules.to_dict().items() if kind in SWITCHES else preset_of(rules) == kind


def switched_on(rules: Rules) -> set[str]:
    """The options that the switches which are on stand for."""
    return {key for kind in SWITCHES if is_on(rules, kind) for key in _options_of(kind)}


def _with_room_for(rules: Rules, wanted: dict[str, Any]) -> Rules:
    """Players leave if the cards are too few. Any other rule in the way is reset, with the rest of its switch."""
    options: dict[str, Any] = {**rules.to_dict(), "players": rules.players, **wanted, "whole_deck": True}
    while True:
        try:
            made = Rules(**options)
        except RulesError as error:
            if "players" in error.conflict and options["players"] > (4 if options.get("teams") else 2):
                options["players"] -= 1
                continue
            changed = (key for key in error.conflict if options.get(key) not in (None, setups.default_of(key)))
            key = next(key for key in changed if key not in ("players", "teams", *wanted))
            owners = (_switched_off(kind) for kind in SWITCHES if is_on(rules, kind) and key in _options_of(kind))
            options |= next(owners, {key: setups.default_of(key)})
        else:
            return replace(made, whole_deck=setups.needs_whole_deck(made))


def with_kind(setup: GameSetup, kind: str) -> GameSetup:
    """A switch goes on or off, and leaves all the other rules that can stay."""
    if kind not in SWITCHES:
        return setups.with_preset(setup, kind)
    rules = setups.rules_of(setup)
    wanted = _switched_off(kind) if is_on(rules, kind) else KINDS[kind].to_dict()
    return setups.with_rules(setup, _with_room_for(rules, wanted))


def loses_own_rules(settings: Settings, before: GameSetup, after: GameSetup) -> bool:
    """Whether a rule goes that neither a kind of game nor a saved table would bring back."""
    rules = setups.rules_of(before)
    if preset_of(rules) or any(setups.rules_of(saved) == rules for saved in settings.setups):
        return False
    own = set(setups.differences(rules)) - switched_on(rules) - {"whole_deck"}
    return any(getattr(rules, key) != getattr(after.house_rules(), key) for key in own)
