"""The house rules that the trainer plays under: every one now and then, the popular ones most."""

from contextlib import suppress
from random import Random
from typing import Any

from durak.engine import Rules, RulesError

_PLAYERS = {2: 88, 3: 3.5, 4: 5, 5: 1, 6: 2.5}
_DECKS = {24: 10, 32: 3, 36: 81, 52: 6}
_THROWERS = {"all": 93, "neighbours": 4, "attacker": 2, "none": 1}
# How often each switch is away from its default. The other options change no honest move.
_SWITCHED = {
    "transfer": 0.3,
    "multi_card": 0.35,
    "opening_five": 0.05,
    "draws": 0.08,
    "six_card_limit": 0.04,
    "add_after_take": 0.03,
    "first_bout_transfer": 0.1,
    "show_trump": 0.12,
    "trump_swap": 0.04,
    "spades_only": 0.04,
    "lowest_beats_ace": 0.04,
    "whole_deck": 0.1,
    "teams": 0.35,
}


def _pick(random: Random, weights: dict[Any, Any]) -> Any:
    return random.choices(list(weights), list(weights.values()))[0]


def sample_rules(random: Random) -> Rules:
    players = _pick(random, _PLAYERS)
    throwers = _pick(random, _THROWERS | {"neighbours": 15} if players > 3 else _THROWERS)
    while True:  # until the deck and the switches suit so many players
        switches = {key: getattr(Rules, key) != (random.random() < share) for key, share in _SWITCHED.items()}
        with suppress(RulesError):
            return Rules.from_dict(
                {"players": players, "deck": _pick(random, _DECKS), "throwers": throwers, **switches}
            )
