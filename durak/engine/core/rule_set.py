"""The house rules that change a deal or a move, as machine integers."""

from collections.abc import Mapping
from typing import Any

from durak.engine.core.card_sets import EVERY_CARD
from durak.engine.core.constants import THROWERS, TRUMP_SUITS


class RuleSet:
    def __init__(self, options: Mapping[str, Any]) -> None:
        """`options` are the fields of a `Rules`."""
        self.players: int = options["players"]
        self.lowest_card: int = 52 - options["deck"]
        self.deck: int = EVERY_CARD >> self.lowest_card << self.lowest_card
        self.throwers = THROWERS.index(options["throwers"])
        self.trump_suits = TRUMP_SUITS[options["trumps"]]
        self.transfer: bool = options["transfer"]
        self.multi_card: bool = options["multi_card"]
        self.opening_five: bool = options["opening_five"]
        self.draws: bool = options["draws"]
        self.cheating: bool = options["cheating"]
        self.six_card_limit: bool = options["six_card_limit"]
        self.add_after_take: bool = options["add_after_take"]
        self.first_bout_transfer: bool = options["first_bout_transfer"]
        self.show_trump: bool = options["show_trump"]
        self.trump_swap: bool = options["trump_swap"]
        self.spades_only: bool = options["spades_only"]
        self.lowest_beats_ace: bool = options["lowest_beats_ace"]
        self.teams: bool = options["teams"]
        self.redeal: bool = options["redeal"]
