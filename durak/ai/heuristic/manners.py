"""Tests for daft moves: those that any seasoned player sees to be bad. The lower levels make none."""

import durak.ai.heuristic.counting as counting
import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
import durak.engine.core.move_codes as move_codes
from durak.engine.core.constants import ATTACK, BEAT, DONE
from durak.engine.core.position import Position

# The first card of each of these ranks.
JACKS, ACES = 36, 48
# With so many cards to draw, a taker has time to make good use of an ace.
LONG_TALON = 6
# A trump is squandered if one this many ranks lower would have done.
FAR_LOWER = 3


def is_daft(position: Position, move: int) -> bool:
    """Whether this move of the seat to act is daft. The seat always has a move that is not."""
    kind, cards = move_codes.kind_of(move), move_codes.cards_of(move)
    if kind == ATTACK:
        return is_daft_attack(position, cards)
    if kind == BEAT:
        return is_daft_beat(position, move_codes.target_of(move), bits.lowest(cards))
    return kind == DONE and has_free_throw(position)


def trumps_and_jokers(position: Position) -> int:
    return position.trumps | card_sets.jokers()


def has_free_throw(position: Position) -> bool:
    """Whether the seat can go out, or give a taker a plain card that no draw will replace."""
    if position.talon_size > 0 or position.pairs == 0 or position.is_defending() or not position.throw_ins():
        return False
    return counting.can_go_out(position) or (
        position.taking and position.throw_ins() & ~trumps_and_jokers(position) != 0
    )


def is_daft_attack(position: Position, cards: int) -> bool:
    hand, dear = position.hands[position.to_act], trumps_and_jokers(position)
    kept = hand & ~cards
    if position.talon_size == 0 and (not kept or (position.pairs > 0 and counting.can_go_out(position))):
        return False
    if not cards & dear:
        return position.taking and bits.lowest(cards) >= ACES and position.talon_size >= LONG_TALON
    if position.taking:
        return True
    top = bits.highest(cards & dear)
    cheaper = hand & (~dear | bits.bit(top & ~3) - 1)
    if position.pairs == 0 and not cheaper:
        return False
    if position.talon_size > 0:  # trumps that are about to change are there to be spent
        return top >= JACKS and (cards & card_sets.jokers() != 0 or not position.trumps_may_change())
    plain = kept & ~dear
    if plain and plain & ~card_sets.same_ranks(bits.bit(bits.lowest(plain))):
        return True  # the trump is needed to win the lead for them
    return top >= ACES and bits.count(kept) > 1  # it can only be picked up


def is_daft_beat(position: Position, target: int, card: int) -> bool:
    hand, dear = position.hands[position.to_act], trumps_and_jokers(position)
    if not dear >> card & 1:
        return False
    others = position.unbeaten ^ bits.bit(target)
    holds = counting.can_cover(position, others, hand ^ bits.bit(card))
    plain = hand & position.beaters_of(target) & ~dear
    while plain:
        if not holds or counting.can_cover(position, others, hand ^ bits.bit(bits.lowest(plain))):
            return True
        plain &= plain - 1
    if card_sets.same_ranks(bits.bit(card)) & position.table:  # a rank that is on the table invites no throw-in
        return False
    far_lower = bits.bit(max(0, (card & ~3) - 4 * (FAR_LOWER - 1))) - 1
    return counting.can_cover(position, position.unbeaten, hand & (~dear | far_lower))
