"""What the seat to act can work out: who may hold which cards, and what a defence would cost."""

import durak.ai.heuristic.yardsticks as yardsticks
import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
import durak.engine.core.dealer as dealer
from durak.engine.core.constants import SPADES
from durak.engine.core.position import Position


def chance_of_holding(position: Position, seats: int, cards: int) -> float:
    """How likely it is that one of these other seats holds one of these cards."""
    hidden = 0
    for seat in range(position.rules.players):
        if seats >> seat & 1:
            seen = position.hands[seat] & position.exposed
            if seen & cards:
                return 1.0
            hidden += bits.count(position.hands[seat]) - bits.count(seen)
    unseen = position.rules.deck & ~position.exposed & ~position.hands[position.to_act]
    places = bits.count(unseen)
    all_elsewhere = 1.0
    for placed in range(min(bits.count(unseen & cards), places - hidden + 1)):
        all_elsewhere = all_elsewhere * (places - hidden - placed) / (places - placed)
    return 1.0 - all_elsewhere


def chance_that_trumps_stay(position: Position) -> float:
    """While a hidden trump is still to be drawn: how likely it is of the present trump suit."""
    unseen = position.rules.deck & ~position.exposed & ~position.hands[position.to_act]
    possible = dealer.possible_hidden_trumps(position, unseen)
    return 1.0 * bits.count(possible & position.trumps) / bits.count(possible)


def knows_every_hand(position: Position) -> bool:
    """Whether the unseen cards have only one place left to be."""
    places = 0
    for seat in range(position.rules.players):
        if seat != position.to_act and position.hands[seat] & ~position.exposed:
            places += 1
    return position.talon_is_known() and places <= 1


def cheapest_covers(position: Position, targets: int, hand: int) -> int:
    """The cheapest cards of `hand` that beat the targets, or fewer cards than targets if it cannot be done."""
    covers = 0
    while targets:  # the hardest target first: no other order beats more, or with fewer trumps
        hardest = targets & position.trumps
        if not hardest and position.rules.jokers and position.rules.spades_only:
            hardest = targets & card_sets.suit_mask(SPADES)  # they may need the black joker, where others have trumps
        target = bits.highest(hardest if hardest else targets)
        answers = hand & ~covers & position.beaters_of(target)
        if answers:
            covers |= bits.bit(yardsticks.cheapest(position, answers))
        targets ^= bits.bit(target)
    return covers


def can_cover(position: Position, targets: int, hand: int) -> bool:
    return bits.count(cheapest_covers(position, targets, hand)) == bits.count(targets)


def can_go_out(position: Position) -> bool:
    """Whether the seat to act can throw in its whole hand, with nothing left to draw."""
    hand, room = position.hands[position.to_act], position.room_against(position.defender)
    return position.talon_size == 0 and position.throw_ins() == hand and bits.count(hand) <= room
