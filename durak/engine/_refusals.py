"""Why a move is refused."""

from enum import Enum
from typing import Any

from durak.engine._errors import DurakError
from durak.engine._moves import Move
from durak.translatable import N_


class Refusal(Enum):
    """Each value says it in English, to the player who tried the move.

    The values are public and never change. Those without `N_` have other words on screen, in `durak.text.refusals`.
    """

    GAME_OVER = N_("The game is over.")
    NOT_PLAYING = N_("That seat is not in the game.")
    OUT_OF_TURN = N_("It is not your turn.")
    NOT_HELD = N_("That card is not in your hand.")
    CARD_TWICE = N_("One card cannot be played twice.")
    MUST_LEAD = "You must lead a card."
    MUST_DEFEND = N_("You are defending: beat the cards, or take them.")
    NOT_DEFENDING = N_("You have nothing to defend against now.")
    ONE_AT_A_TIME = N_("Play one card at a time.")
    MIXED_RANKS = N_("Cards played together must be of one rank.")
    NOT_PAIRS_AND_ONE = N_("Lead one card, a pair and one more, or two pairs and one more.")
    BOUT_FULL = "This attack has no room for more cards."
    DEFENDER_SHORT = "The defender has too few cards for that."
    MAY_NOT_THROW = N_("The house rules do not let you throw in now.")
    RANK_NOT_ON_TABLE = N_("Throw in only a rank that is already on the table.")
    NOTHING_TO_BEAT = "That card is not waiting to be beaten."
    TOO_LOW = N_("It takes a higher card to beat that.")
    WRONG_SUIT = N_("Beat it with a higher card of its suit, or with a trump.")
    NEEDS_TRUMP = N_("Only a higher trump beats a trump.")
    NEEDS_SPADE = N_("At this table only a higher spade beats a spade.")
    NEEDS_LOWEST = N_("Beat an ace with the deck's lowest card of its suit.")
    NEEDS_SUIT = N_("There are no trumps: beat it with a higher card of its suit.")
    NEEDS_SPADE_OR_JOKER = N_("At this table only a higher spade or the black joker beats a spade.")
    JOKER_NEEDS_TRUMP = N_("Only a trump beats that joker.")
    UNBEATABLE_JOKER = N_("Nothing beats that joker.")
    WRONG_COLOUR = N_("That joker beats only cards of its own colour.")
    NO_TRANSFERS = N_("Transfers are not allowed at this table.")
    FIRST_BOUT = N_("The first attack of a game cannot be transferred.")
    ALREADY_BEATING = N_("You cannot transfer once you have beaten a card.")
    NEXT_SHORT = N_("The next player has too few cards for a transfer.")
    WRONG_RANK = N_("Transfer with a card of the rank that was led.")
    NO_SHOWING = N_("Showing a trump is not allowed at this table.")
    NOT_THE_TRUMP = N_("Only the trump of the rank that was led can be shown.")
    ALREADY_SHOWN = "You have already shown that trump in this bout."
    NO_SWAPPING = N_("Swapping the trump is not allowed at this table.")
    TALON_EMPTY = N_("The face-up card has been drawn.")
    NOT_LOWEST_TRUMP = "Only the deck's lowest trump can be swapped."
    NO_REPORTS = "Nobody cheats at this table, so there is nothing to report."
    NOT_ON_TABLE = N_("That card is not on the table.")
    OWN_CARD = "You cannot report your own card."
    ALREADY_JUDGED = "That card has already been found fine."
    CAUGHT = "You were caught: play honestly for the rest of this bout."


class IllegalMoveError(DurakError):
    def __init__(self, move: Move, reason: Refusal) -> None:
        super().__init__(f"'{move}' is refused: {reason.value}")
        self.move = move
        self.reason = reason

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.move, self.reason), vars(self)
