"""House rules, faces and cards as the small numbers that a code holds. The lists here only ever grow at their ends."""

from collections.abc import Iterable, Mapping
from typing import Any

from durak.engine import OPTIONS, Card, Rules, RulesError, Start, Suit

RULE_KEYS = (
    *("deck", "players", "throwers", "transfer", "multi_card", "opening_five", "draws", "cheating", "stake"),
    *("six_card_limit", "add_after_take", "first_bout_transfer", "show_trump", "trump_swap", "spades_only", "teams"),
    *("next_starter", "redeal", "epaulettes", "lowest_beats_ace", "trumps", "whole_deck", "jokers", "hidden_trump"),
    *("hand_size", "lead", "pick_up", "early_throw_in", "first_to_draw", "payout", "ace_may_turn_up"),
    "rising_epaulettes",
)
FACES = (
    *("misha", "lyuba", "vera", "katya", "timur", "grisha", "boris", "stepan", "pavel", "rita", "zoya", "olga"),
    *("arkady", "nina", *(f"guest_{number}" for number in range(1, 16))),
)
_CARDS = (*Rules(deck=52, jokers=True).cards, None)  # None stands between two piles
TRUMPS = (*map(Suit.parse, "CDHS"), None)


def pack_rules(rules: Rules) -> dict[int, int]:
    """Return the number of each option that differs from its default, with the number of its value."""
    return {RULE_KEYS.index(key): OPTIONS[key].values.index(value) for key, value in rules.to_dict().items()}


def unpack_rules(packed: Mapping[int, int]) -> Rules:
    """Read rules from a code. Raise `RulesError` for rules that this release does not have."""
    try:
        options: dict[str, Any] = {RULE_KEYS[key]: OPTIONS[RULE_KEYS[key]].values[at] for key, at in packed.items()}
    except IndexError:
        raise RulesError("an unknown rule") from None
    return Rules(**options)


def pack_cards(start: Start) -> bytes:
    """Return the trump suit, and then the shown card, the talon and each hand."""
    piles = (() if start.shown is None else (start.shown,), start.talon, *start.hands)
    return bytes([TRUMPS.index(start.trump)]) + pack_piles(piles)


def unpack_cards(packed: bytes) -> Start:
    """Read cards from a code. Raise `ValueError` or `IndexError` for bytes that `pack_cards` did not make."""
    shown, talon, *hands = unpack_piles(packed[1:])
    return Start(tuple(hands), talon, TRUMPS[packed[0]], shown=next(iter(shown), None))


def pack_set(cards: Iterable[Card]) -> int:
    """Return a bit for each card."""
    return sum(1 << _CARDS.index(card) for card in set(cards))


def unpack_set(packed: int) -> tuple[Card, ...]:
    return tuple(sorted(_cards(number for number in range(packed.bit_length()) if packed >> number & 1)))


def pack_piles(piles: Iterable[Iterable[Card]]) -> bytes:
    return bytes([_CARDS.index(card) for pile in piles for card in (*pile, None)][:-1])


def unpack_piles(packed: bytes) -> list[tuple[Card, ...]]:
    return list(map(_cards, packed.split(bytes([_CARDS.index(None)]))))


def _cards(numbers: Iterable[int]) -> tuple[Card, ...]:
    return tuple(card for number in numbers if (card := _CARDS[number]) is not None)
