"""The kinds of error, and the phases of a game. Their values are stored, so they never change."""

from enum import StrEnum


class ErrorKind(StrEnum):
    TOOK_TOO_SOON = "took_too_soon"
    DEFENDED_TOO_DEARLY = "defended_too_dearly"
    DEFENDED_TOO_LONG = "defended_too_long"
    BEAT_WITH_WRONG_CARD = "beat_with_wrong_card"
    WASTED_TRUMP = "wasted_trump"
    HOARDED_TRUMP = "hoarded_trump"
    BROKE_PAIR = "broke_pair"
    LED_TOO_HIGH = "led_too_high"
    LED_WRONG_CARD = "led_wrong_card"
    THREW_IN_NEEDED_CARD = "threw_in_needed_card"
    HELD_BACK_CARD = "held_back_card"
    MISSED_TRANSFER = "missed_transfer"
    TRANSFERRED_RASHLY = "transferred_rashly"
    MISJUDGED_SWAP = "misjudged_swap"
    LET_PARTNER_DOWN = "let_partner_down"
    MISPLAYED_ENDING = "misplayed_ending"


class Phase(StrEnum):
    OPENING = "opening"
    MIDDLE = "middle"
    ENDING = "ending"
