"""The network's input: one seat's knowledge, as a row of weights for each slot (see `shape`).

Of another hand it reads only the size and the cards that everyone has seen, and of the talon only the size and the
face-up card. So a simulated player, too, sees nothing but its own cards.
"""

import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
from durak.ai.network.shape import (
    BOUT_SLOT,
    CARD,
    HIDDEN,
    MY_SIZE,
    PAIRS,
    PLACES,
    RANK,
    RANK_SLOT,
    REFILL,
    REFILL_SLOT,
    ROOM,
    RULE,
    RULE_FLAGS,
    RULE_SLOT,
    SAFE_SPADES,
    SIZE_SLOT,
    SIZES,
    SLOTS,
    SPLITS,
    STAGE,
    SUIT_SLOTS,
    TALON,
    TALON_AFTER,
    THREAT,
    THROWERS,
    TRUMP,
    TRUMP_SLOT,
)
from durak.engine.core.constants import HAND_SIZE, SPADES
from durak.engine.core.position import Position
from durak.engine.core.rule_set import RuleSet

_LEADING, _DEFENDING, _THROWING, _TAKING, _BEATEN_OFF, _TAKEN = range(6)
_SPLIT_INDEX = [0] * 64
for _index, (_mine, _opponents, _unseen) in enumerate(SPLITS):
    _SPLIT_INDEX[_mine * 16 + _opponents * 4 + _unseen] = _index


class Features:
    """The rows that describe a position. It keeps the last ones, and rewrites only the cards that have moved."""

    def __init__(self) -> None:
        self.rows = [0 for _ in range(SLOTS)]
        self.planes = [0] * 4  # the four bits of each card's place
        self.open_ranks = 0
        self.defending = False
        self.rules: RuleSet | None = None
        self.trump = 0

    def describe(self, position: Position, seat: int) -> None:
        """The game must not be over. A finished bout may still lie on the table."""
        stale = 0
        if position.rules is not self.rules or position.trump != self.trump:
            self.rules, self.trump = position.rules, position.trump
            self.describe_rules(position.rules)
            stale = card_sets.same_ranks(card_sets.suit_mask(0))
        self.describe_seats(position, seat, stale)
        self.describe_refill(position, seat)
        self.describe_bout(position, seat)

    def describe_rules(self, rules: RuleSet) -> None:
        chosen = rules.transfer | (rules.transfer and rules.show_trump) << 1 | (not rules.draws) << 2
        chosen |= (not rules.multi_card) << 3 | (not rules.six_card_limit) << 4 | (not rules.add_after_take) << 5
        chosen |= rules.trump_swap << 6 | rules.teams << 7 | (rules.spades_only and self.trump != SPADES) << 8
        chosen |= (1 << rules.throwers) >> 1 << 9 | rules.lowest_beats_ace << 12
        for index in range(RULE_FLAGS):
            self.rows[RULE_SLOT + index] = RULE + index if chosen >> index & 1 else 0
        for index in range(3):
            safe = rules.spades_only and (self.trump + 1 + index) & 3 == SPADES
            self.rows[index * SUIT_SLOTS + 13] = SAFE_SPADES if safe else 0

    def describe_seats(self, position: Position, seat: int, stale: int) -> None:
        taken = position.table if position.taking else 0
        lying = 0 if position.taking or position.bout_is_over() else position.table
        face_up = bits.bit(position.talon[0]) if position.talon_size else 0
        mine = position.hands[seat] | (taken if seat == position.defender else 0)
        others = position.live & ~(1 << seat)
        count = bits.count(others)
        seen = position.exposed
        if position.talon_size <= 1:
            seen |= deduced(position, seat, others)
        opponents = position.opponents_of(seat)
        next_opponent = position.next_among(opponents, seat)
        earlier = opponents & ((1 << seat) - 1)
        last_opponent = bits.highest(earlier if earlier else opponents)
        late = position.talon_size == 0
        self.rows[SIZE_SLOT] = MY_SIZE + min(bits.count(mine), 23) * 2 + late
        hidden = min(bits.count(position.hands[next_opponent] & ~seen), 6)
        self.rows[SIZE_SLOT + 1] = HIDDEN + hidden * 5 + count - 1
        for index in range(5):
            self.rows[SIZE_SLOT + 2 + index] = 0
        known = odd = far = partners = 0
        other = seat
        for index in range(count):
            other = position.next_among(others, other)
            hand = position.hands[other] | (taken if other == position.defender else 0)
            offset = 4 if index and index == count - 1 else index
            self.rows[SIZE_SLOT + 2 + offset] = SIZES + (offset * 20 + min(bits.count(hand), 19)) * 2 + late
            hand &= seen
            known |= hand
            if not opponents >> other & 1:
                partners |= hand
            elif other == last_opponent and other != next_opponent:
                odd |= hand
            elif other != next_opponent:
                far |= hand
        unseen = position.rules.deck & ~seen & ~mine
        defending = seat == position.defender
        stale |= self.set_plane(0, (mine & ~seen) | unseen | odd | partners | (0 if defending else lying))
        stale |= self.set_plane(1, (mine & seen) | unseen | far | partners | (lying & ~position.unbeaten))
        stale |= self.set_plane(2, known | face_up)
        stale |= self.set_plane(3, lying | face_up)
        open_ranks = 0
        if not position.bout_is_over():
            open_ranks = position.table_ranks()
        stale |= open_ranks ^ self.open_ranks
        if defending != self.defending:
            stale |= open_ranks
        self.open_ranks, self.defending = open_ranks, defending
        self.describe_cards(stale)
        self.describe_ranks(stale, mine, known & ~partners, unseen)

    def set_plane(self, index: int, cards: int) -> int:
        moved = self.planes[index] ^ cards
        self.planes[index] = cards
        return moved

    def describe_cards(self, cards: int) -> None:
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            place = self.planes[0] >> card & 1 | (self.planes[1] >> card & 1) << 1
            place |= (self.planes[2] >> card & 1) << 2 | (self.planes[3] >> card & 1) << 3
            row = ((card >> 2) * PLACES + place) * 2 + (self.open_ranks >> card & 1)
            if card & 3 == self.trump:
                self.rows[TRUMP_SLOT + (card >> 2)] = TRUMP + row if place else 0
            else:
                self.rows[((card + 3 - self.trump) & 3) * SUIT_SLOTS + (card >> 2)] = CARD + row if place else 0

    def describe_ranks(self, cards: int, mine: int, opponents: int, unseen: int) -> None:
        cards &= ~card_sets.suit_mask(self.trump)
        while cards:
            rank = bits.lowest(cards) >> 2
            plain = 15 ^ 1 << self.trump
            plain <<= rank * 4
            cards &= ~plain
            split = bits.count(mine & plain) * 16 + bits.count(opponents & plain) * 4 + bits.count(unseen & plain)
            split = _SPLIT_INDEX[split]
            status = 1 + self.defending if self.open_ranks & plain else 0
            self.rows[RANK_SLOT + rank] = RANK + (rank * 20 + split) * 3 + status if split else 0

    def describe_refill(self, position: Position, seat: int) -> None:
        """A forecast of the draw, were the bout to end now."""
        left = position.talon_size
        self.rows[REFILL_SLOT] = TALON + min(left, 40)
        if left == 0:
            self.rows[REFILL_SLOT + 1] = self.rows[REFILL_SLOT + 2] = 0
            return
        drawn = last_card = 0
        waiting = position.live
        while waiting:
            other = position.next_to_draw(waiting)
            waiting &= ~(1 << other)
            taken = position.table if position.taking and other == position.defender else 0
            need = max(0, HAND_SIZE - bits.count(position.hands[other] | taken))
            if other == seat:
                drawn = max(0, min(need, left))
            if 0 < left <= need:
                last_card = 1 if other == seat else 2
            left -= need
        self.rows[REFILL_SLOT + 1] = TALON_AFTER + max(-5, min(left, 18)) + 5
        self.rows[REFILL_SLOT + 2] = REFILL + drawn * 3 + last_card

    def describe_bout(self, position: Position, seat: int) -> None:
        if position.bout_is_over():
            stage = _TAKEN if position.taking else _BEATEN_OFF
        elif position.pairs == 0:
            stage = _LEADING
        else:
            stage = _TAKING if position.taking else _DEFENDING if position.unbeaten else _THROWING
        offset = distance(position, seat, position.defender)
        self.rows[BOUT_SLOT] = STAGE + (stage * 6 + offset) * 2 + (position.to_act == seat)
        for index in range(1, 5):
            self.rows[BOUT_SLOT + index] = 0
        if stage == _LEADING or stage >= _BEATEN_OFF:
            return
        room = max(0, min(position.room_against(position.defender), 6))
        unbeaten = min(bits.count(position.unbeaten), 3) if stage == _DEFENDING else 0
        self.rows[BOUT_SLOT + 1] = ROOM + (room * 4 + unbeaten) * 2 + self.defending
        transfer = 0
        if stage == _DEFENDING:
            known = position.hands[position.defender]
            if not self.defending:
                known &= self.planes[2]
            if position.transfer_is_open() and position.room_against(position.next_opponent(position.defender)) > 0:
                transfer = 2 if known & position.led_rank() else 1
            self.rows[BOUT_SLOT + 2] = THREAT + threat(position, known) * 2 + self.defending
        self.rows[BOUT_SLOT + 3] = PAIRS + (min(position.pairs, 6) * 3 + transfer) * 2 + self.defending
        if bits.count(position.live) > 2:
            waiting = position.throwers() & ~position.done
            row = distance(position, seat, position.attacker) * 2 + (waiting >> seat & 1)
            self.rows[BOUT_SLOT + 4] = THROWERS + row * 3 + min(bits.count(waiting & ~(1 << seat)), 2)


def deduced(position: Position, seat: int, others: int) -> int:
    """With no card hidden in the talon, and only one other hand hiding any, both hands are as good as seen."""
    cards = 0
    while others:
        hidden = position.hands[bits.lowest(others)] & ~position.exposed
        if hidden and cards:
            return 0
        cards |= hidden
        others &= others - 1
    return cards | position.hands[seat] if bits.count(position.live) == 2 else cards


def distance(position: Position, seat: int, other: int) -> int:
    """0 for the seat itself, 1 for the next live seat and so on, but always 5 for the one before it."""
    seats = position.live | 1 << seat
    total = bits.count(seats)
    steps = bits.count(seats & ((1 << other) - 1)) - bits.count(seats & ((1 << seat) - 1))
    if steps < 0:
        steps += total
    return 5 if steps > 1 and steps == total - 1 else steps


def threat(position: Position, known: int) -> int:
    """The dearest unbeaten card, and whether the defender's known cards answer all in suit, with trumps or not."""
    trumps = card_sets.suit_mask(position.trump)
    cards = position.unbeaten
    top = bits.highest(cards & trumps if cards & trumps else cards)
    need = 0
    while cards:
        answers = known & position.beaters_of(bits.lowest(cards))
        cards &= cards - 1
        if not answers:
            need = 2
            break
        if answers & ~trumps:
            answers &= ~trumps
        else:
            need = 1
        known ^= bits.bit(bits.lowest(answers))
    return ((top >> 2) * 2 + (top & 3 == position.trump)) * 3 + need
