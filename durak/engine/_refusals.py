"""Why a move is refused."""

from enum import Enum

from durak.engine._errors import DurakError
from durak.engine._moves import Move
from durak.translatable import N_


class Refusal(Enum):
    """Each value says it in English, to the player who tried the move."""

    GAME_OVER = N_("The game is over.")
    NOT_PLAYING = N_("That seat is not in the game.")
    OUT_OF_TURN = N_("It is not your turn.")
    NOT_HELD = N_("That card is not in your hand.")
    CARD_TWICE = N_("One card cannot be played twice.")
    MUST_LEAD = N_("It is your lead: play a card.")
    MUST_DEFEND = N_("You are defending: beat the cards, or take them.")
    NOT_DEFENDING = N_("You have nothing to defend against now.")
    ONE_AT_A_TIME = N_("Play one card at a time.")
    MIXED_RANKS = N_("Cards played together must be of one rank.")
    BOUT_FULL = N_("This round has no room for more cards.")
    DEFENDER_SHORT = N_("No more cards than the defender has left to beat them with.")
    MAY_NOT_THROW = N_("The house rules do not let you throw in now.")
    RANK_NOT_ON_TABLE = N_("Throw in only a rank that is already on the table.")
    NOTHING_TO_BEAT = N_("That card does not need beating.")
    TOO_LOW = N_("It takes a higher card to beat that.")
    WRONG_SUIT = N_("Beat it with a higher card of its suit, or with a trump.")
    NEEDS_TRUMP = N_("Only a higher trump beats a trump.")
    NEEDS_SPADE = N_("At this table only a higher spade beats a spade.")
    NEEDS_LOWEST = N_("Beat an ace with the deck's lowest card of its suit.")
    NO_TRANSFERS = N_("Transfers are not allowed at this table.")
    FIRST_BOUT = N_("The first attack of a game cannot be transferred.")
    ALREADY_BEATING = N_("You cannot transfer once you have beaten a card.")
    NEXT_SHORT = N_("The next player has too few cards for a transfer.")
    WRONG_RANK = N_("Transfer with a card of the rank that was led.")
    NO_SHOWING = N_("Showing a trump is not allowed at this table.")
    NOT_THE_TRUMP = N_("Only the trump of the rank that was led can be shown.")
    ALREADY_SHOWN = N_("You have already shown that trump in this round.")
    NO_SWAPPING = N_("Swapping the trump is not allowed at this table.")
    TALON_EMPTY = N_("The face-up card has been drawn.")
    NOT_LOWEST_TRUMP = N_("Only the very lowest trump can be swapped.")
    NO_REPORTS = N_("Nobody can cheat at this table.")
    NOT_ON_TABLE = N_("That card is not on the table.")
    OWN_CARD = N_("You cannot call cheat on your own card.")
    ALREADY_JUDGED = N_("That card has been checked: it is honest.")
    CAUGHT = N_("You were caught: play honestly for the rest of this round.")


class IllegalMoveError(DurakError):
    def __init__(self, move: Move, reason: Refusal) -> None:
        super().__init__(f"'{move}' is refused: {reason.value}")
        self.move = move
        self.reason = reason
