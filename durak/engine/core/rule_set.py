"""The house rules that change a deal or a move, as machine integers, with the deck and the card order that follow."""

from collections.abc import Mapping
from typing import Any

import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
from durak.engine.core.card_sets import CardSet
from durak.engine.core.constants import BLACK_JOKER, CARD_COUNT, FIRST_ACE, NO_TRUMP, SPADES, THROWERS, TRUMP_SUITS


class RuleSet:
    def __init__(self, options: Mapping[str, Any]) -> None:
        """`options` are the fields of a `Rules`."""
        self.players: int = options["players"]
        self.hand_size: int = options["hand_size"]
        self.jokers: bool = options["jokers"]
        self.lowest_card: int = BLACK_JOKER - options["deck"]
        self.deck = bits.bit(CARD_COUNT if self.jokers else BLACK_JOKER) - bits.bit(self.lowest_card)
        self.throwers = THROWERS.index(options["throwers"])
        self.transfer: bool = options["transfer"]
        self.multi_card: bool = options["multi_card"]
        self.opening_five: bool = options["opening_five"]
        self.draws: bool = options["draws"]
        self.cheating: bool = options["cheating"]
        self.add_after_take: bool = options["add_after_take"]
        self.first_bout_transfer: bool = options["first_bout_transfer"]
        self.show_trump: bool = options["show_trump"]
        self.trump_swap: bool = options["trump_swap"]
        self.spades_only: bool = options["spades_only"]
        self.lowest_beats_ace: bool = options["lowest_beats_ace"]
        self.teams: bool = options["teams"]
        self.redeal: bool = options["redeal"]
        self.hidden_trump: bool = options["hidden_trump"]
        self.early_throw_in: bool = options["early_throw_in"]
        self.pairs_and_one: bool = options["lead"] == "pairs_and_one"
        self.picks_up_all: bool = options["pick_up"] == "all"
        self.leader_draws_first: bool = options["first_to_draw"] == "leader"
        self.six_card_limit: bool = options["six_card_limit"]
        # Without the limit it is half the largest deck: each attack card needs a card on it, or in the defender's hand.
        self.bout_limit = self.hand_size if self.six_card_limit else BLACK_JOKER // 2 + self.jokers
        self.trump_setters = 0  # the cards that a deal may use to set the trumps
        for suit in range(4):
            if TRUMP_SUITS[options["trumps"]] >> suit & 1:
                self.trump_setters |= card_sets.suit_mask(suit) & self.deck
        self.may_turn_up = self.trump_setters & bits.bit(CARD_COUNT if options["ace_may_turn_up"] else FIRST_ACE) - 1
        # From the talon's bottom: the hidden trump lies under the face-up card, and without trumps there is neither.
        self.face_up_index = int(self.hidden_trump) if self.trump_setters else -1
        self.beaters = [0] * 320  # at 64 * trump + card
        for trump in range(NO_TRUMP + 1):
            for card in range(self.lowest_card, CARD_COUNT):
                self.beaters[64 * trump + card] = self.find_beaters(card, trump)

    def trumps_of(self, trump: int) -> CardSet:
        """The cards that are trumps while this suit is: its own, and the joker of its colour."""
        return 0 if trump == NO_TRUMP else (card_sets.suit_mask(trump) | card_sets.joker_for(trump)) & self.deck

    def find_beaters(self, card: int, trump: int) -> CardSet:
        trumps, suit = self.trumps_of(trump), card & 3
        if card >= BLACK_JOKER:
            return 0 if trumps >> card & 1 else trumps
        higher = card_sets.suit_mask(suit) >> (card + 1) << (card + 1)
        if self.lowest_beats_ace and card >= FIRST_ACE:
            higher = bits.bit(self.lowest_card + suit)
        higher |= card_sets.joker_for(suit) & self.deck
        return higher if suit == trump or (suit == SPADES and self.spades_only) else higher | trumps
