"""The order of the house rules in the menus, and a sketch of each."""

from typing import NamedTuple

from durak.text import N_


class Group(NamedTuple):
    title: str
    icon: str
    sketches: dict[str, str]  # by the key of the option


GROUPS = {
    "table": Group(
        N_("The table"),
        "partner",
        {
            "players": "@vera,@misha,@katya",
            "teams": "@vera,@misha #partner",
            "cheating": "8S/9D #mask",
            "stake": "*chip",
            "payout": "*chips *chip",
        },
    ),
    "deal": Group(
        N_("The deal"),
        "cards",
        {
            "deck": "2C,6D,7S,9H,AC",
            "jokers": "XB XR",
            "hand_size": "?,?,?,?,?,?",
            "whole_deck": "?,?,? 7H",
            "redeal": "6H,7H,8H,9H,AH-",
        },
    ),
    "trumps": Group(
        N_("Trumps"),
        "star",
        {"trumps": "$C,$D,$S,$H", "hidden_trump": "?_9H_?", "trump_swap": "6H #swap AH", "ace_may_turn_up": "?_AH"},
    ),
    "attack": Group(
        N_("Attacking"),
        "attack",
        {
            "lead": "7C,7H 9S",
            "multi_card": "8C,8D,8S",
            "six_card_limit": "6C,6D,7S,7H,9C,9D",
            "opening_five": "6C,6D,7S,7H,9C",
        },
    ),
    "throwing": Group(
        N_("Throwing in"),
        "throw",
        {"throwers": "6C/9C 9D", "early_throw_in": "7S #throw 7D", "add_after_take": "8S,8D #take"},
    ),
    "defence": Group(
        N_("Defending"),
        "defend",
        {"pick_up": "7C/9C AD", "spades_only": "7S/AH-", "lowest_beats_ace": "AC/6C+"},
    ),
    "transfers": Group(
        N_("Transfers"),
        "transfer",
        {
            "transfer": "8S,8D #transfer",
            "first_bout_transfer": "#first 6C,6D",
            "show_trump": "8S #eye 8H",
            "first_to_draw": "?_ #right @vera",
        },
    ),
    "end": Group(
        N_("The end"),
        "flag",
        {
            "draws": "@vera *fools_cap-",
            "next_starter": "#right *fools_cap",
            "epaulettes": "6C,6S *epaulette",
            "rising_epaulettes": "6C,7C,8C *epaulette",
        },
    ),
}
GROUP_OF = {key: name for name, group in GROUPS.items() for key in group.sketches}
