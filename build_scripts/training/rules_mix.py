"""The house rules that the trainer plays under: every one now and then, the popular ones most."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from durak.engine import PRESETS, Rules, RulesError

DUELS, CROWDS = {2: 50}, {3: 11, 4: 24, 5: 4, 6: 11}
"""How often each number of players sits down."""
_DECKS = {24: 10, 32: 3, 36: 81, 52: 6}
_DECKS_FOR_SIX = {24: 1, 32: 2, 36: 300, 52: 70}  # 36 cards mostly do not suit them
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
    "teams": 0.4,
}
# Each family rule that changes honest play, with how often it is picked.
_FAMILY: list[tuple[dict[str, Any], int]] = [
    ({"jokers": True}, 8),
    ({"hidden_trump": True}, 7),
    ({"trumps": "none"}, 3),
    *(({"hand_size": size}, 1) for size in (4, 5, 7, 8)),
    (PRESETS["prostoy"].to_dict(), 6),
    ({"lead": "pairs_and_one", "pick_up": "unbeaten"}, 1),
    ({"pick_up": "unbeaten"}, 2),
    ({"early_throw_in": True}, 3),
    ({"first_to_draw": "leader", "transfer": True}, 1),
]
_SECOND_FAMILY_RULE = 0.25


def _pick(random: Random, weights: Mapping[Any, Any]) -> Any:
    return random.choices(list(weights), list(weights.values()))[0]


def _family_rules(random: Random) -> dict[str, Any]:
    count = 2 if random.random() < _SECOND_FAMILY_RULE else 1
    picked = random.choices([rules for rules, _ in _FAMILY], [weight for _, weight in _FAMILY], k=count)
    return {key: value for rules in picked for key, value in rules.items()}


def sample_rules(random: Random, tables: Mapping[int, int], family_share: float) -> Rules:
    """Picks random rules. `tables` weighs the numbers of players, and `family_share` of them have a family rule."""
    players, is_family = _pick(random, tables), random.random() < family_share
    throwers = _pick(random, _THROWERS | {"neighbours": 15} if players > 3 else _THROWERS)
    while True:  # until the deck and the switches suit so many players
        switches = {key: getattr(Rules, key) != (random.random() < share) for key, share in _SWITCHED.items()}
        table = {"players": players, "deck": _pick(random, _DECKS_FOR_SIX if players == 6 else _DECKS)}
        with suppress(RulesError):
            return Rules(**table | {"throwers": throwers} | switches | (_family_rules(random) if is_family else {}))
