"""Laying cards out on the core's position: the pinned shuffle, the opening, and hiding what a seat has not seen."""

import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
from durak.engine.core.constants import MOST_SEATS, NO_CARD, NO_TRUMP, NOBODY
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng


def shuffle_and_deal(position: Position, rng: Rng) -> None:
    """Shuffles and deals. Never change it: every deal number depends on it."""
    rules = position.rules
    while True:
        size = cards = bits.count(rules.deck)
        for index in range(size):
            position.talon[index] = rules.lowest_card + index
        for index in range(size - 1, 0, -1):
            other = rng.below(index + 1)
            position.talon[index], position.talon[other] = position.talon[other], position.talon[index]
        for seat in range(MOST_SEATS):
            position.hands[seat] = 0
        for _ in range(rules.hand_size):
            for seat in range(rules.players):
                size -= 1
                position.hands[seat] |= bits.bit(position.talon[size])
        position.talon_size = size
        position.shown_trump = NO_CARD if size or not rules.trump_setters else position.talon[rng.below(cards)]
        if choose_trump(position) and not (rules.redeal and has_five_of_a_suit(position)):
            return


def choose_trump(position: Position) -> bool:
    """Sets the trump suit from the dealt cards. Returns whether the house rules allow this deal."""
    rules = position.rules
    if not rules.trump_setters:
        position.set_trump(NO_TRUMP)
        return True
    card = position.face_up() if position.talon_size else position.shown_trump
    position.set_trump(card & 3)
    if rules.hidden_trump and not rules.trump_setters >> position.talon[0] & 1:
        return False
    return rules.may_turn_up >> card & 1 != 0


def has_five_of_a_suit(position: Position) -> bool:
    for seat in range(position.rules.players):
        for suit in range(4):
            if bits.count(position.hands[seat] & card_sets.suit_mask(suit)) >= 5:
                return True
    return False


def cards_in_hands(position: Position) -> int:
    held = 0
    for seat in range(position.rules.players):
        held |= position.hands[seat]
    return held


def starting_card(position: Position) -> int:
    """The lowest trump in any hand, or failing that the lowest card."""
    held = cards_in_hands(position)
    trumps = held & position.trumps
    return bits.lowest(trumps if trumps else held)


def open_game(position: Position, attacker: int) -> None:
    """Begins play from the hands, talon and trump as they lie. With NOBODY for `attacker` the lowest trump starts."""
    in_play = cards_in_hands(position)
    for index in range(position.talon_size):
        in_play |= bits.bit(position.talon[index])
    position.discard = position.exposed = position.rules.deck & ~in_play
    if position.face_up() != NO_CARD:
        position.exposed |= bits.bit(position.face_up())
    if position.shown_trump != NO_CARD:
        position.exposed |= bits.bit(position.shown_trump)
    position.first_bout = position.discard == 0
    position.idle_bouts = position.losers = position.finalists = 0
    position.clear_table()
    if position.update_live():
        position.end_game((1 << position.rules.players) - 1)
        return
    if attacker == NOBODY:
        card = bits.bit(starting_card(position))
        position.exposed |= card
        attacker = 0
        while not position.hands[attacker] & card:
            attacker += 1
    position.begin_bout(attacker)


def possible_hidden_trumps(position: Position, unseen: int) -> int:
    """Returns the unseen cards that a deal could have made the hidden trump. A record may use any but a joker."""
    return unseen & position.rules.trump_setters or unseen & ~card_sets.jokers()


def concealed(position: Position, seat: int) -> Position:
    """A copy that holds only what the seat may know."""
    twin = position.copy()
    conceal(twin, seat)
    return twin


def conceal(position: Position, seat: int) -> None:
    """Puts the cards that `seat` has not seen in a fixed order, so that their true places are lost."""
    unseen = position.rules.deck & ~position.exposed & ~position.hands[seat]
    if position.trumps_may_change():
        position.talon[0] = bits.lowest(possible_hidden_trumps(position, unseen))
        unseen ^= bits.bit(position.talon[0])
    for other in range(position.rules.players):
        if other != seat:
            hidden = bits.count(position.hands[other] & ~position.exposed)
            position.hands[other] &= position.exposed
            for _ in range(hidden):
                position.hands[other] |= bits.bit(bits.lowest(unseen))
                unseen &= unseen - 1
    for index in range(position.rules.face_up_index + 1, position.talon_size):
        position.talon[index] = bits.lowest(unseen)
        unseen &= unseen - 1
