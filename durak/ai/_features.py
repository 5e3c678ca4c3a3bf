"""What the network is told: one seat's knowledge, as rows of weights (see `_layout`).

Of another hand it reads only the size and the cards that everyone has seen, and of the talon only the size and the
face-up card. So a simulated player, too, sees nothing but its own cards.
"""

import durak.engine._bits as bits
import durak.engine._core as core
from durak.ai._layout import (
    HIDDEN,
    MY_SIZE,
    PAIRS,
    PLACES,
    RANK,
    REFILL,
    ROOM,
    RULE,
    SAFE_SPADES,
    SIZES,
    SPLITS,
    STAGE,
    TALON,
    TALON_AFTER,
    THREAT,
    THROWERS,
    TRUMP,
)
from durak.engine._codes import HAND_SIZE, NOBODY, SPADES
from durak.engine._core import Law, Position

_RANK_SLOT, _TRUMP_SLOT, _SIZE_SLOT, _REFILL_SLOT, _BOUT_SLOT, _RULE_SLOT = 48, 61, 74, 81, 84, 89
_LEADING, _DEFENDING, _THROWING, _TAKING, _BEATEN_OFF, _TAKEN = range(6)
_SPLIT_INDEX = [0] * 64
for _index, (_mine, _foes, _unseen) in enumerate(SPLITS):
    _SPLIT_INDEX[_mine * 16 + _foes * 4 + _unseen] = _index


class Sight:
    """Keeps the last description, and rewrites only the cards that have moved since."""

    def __init__(self) -> None:
        self.rows = [0] * 112
        self.planes = [0] * 4  # the four bits of each card's place
        self.open_ranks = 0
        self.defending = False
        self.law: Law | None = None
        self.trump = 0

    def describe(self, position: Position, seat: int) -> None:
        """The game must not be over. A finished bout may still lie on the table."""
        stale = 0
        if position.law is not self.law or position.trump != self.trump:
            self.law, self.trump = position.law, position.trump
            self.describe_rules(position.law)
            stale = core.same_ranks(core.suit_mask(0))
        self.describe_seats(position, seat, stale)
        self.describe_refill(position, seat)
        self.describe_bout(position, seat)

    def describe_rules(self, law: Law) -> None:
        chosen = law.transfer | (law.transfer and law.show_trump) << 1 | (not law.draws) << 2
        chosen |= (not law.multi_card) << 3 | (not law.six_card_limit) << 4 | (not law.add_after_take) << 5
        chosen |= law.trump_swap << 6 | law.teams << 7 | (law.spades_only and self.trump != SPADES) << 8
        chosen |= (1 << law.throwers) >> 1 << 9
        for index in range(12):
            self.rows[_RULE_SLOT + index] = RULE + index if chosen >> index & 1 else 0
        for index in range(3):
            safe = law.spades_only and (self.trump + 1 + index) & 3 == SPADES
            self.rows[index * 16 + 13] = SAFE_SPADES if safe else 0

    def describe_seats(self, position: Position, seat: int, stale: int) -> None:
        taken = position.table if position.taking else 0
        lying = 0 if position.taking or position.to_act == NOBODY else position.table
        face_up = bits.bit(position.talon[0]) if position.talon_size else 0
        mine = position.hands[seat] | (taken if seat == position.defender else 0)
        others = position.live & ~(1 << seat)
        count = bits.count(others)
        seen = position.exposed
        if position.talon_size <= 1:
            seen |= deduced(position, seat, others)
        foes = position.opponents_of(seat)
        next_foe = position.next_among(foes, seat)
        earlier = foes & ((1 << seat) - 1)
        last_foe = bits.highest(earlier if earlier else foes)
        late = position.talon_size == 0
        self.rows[_SIZE_SLOT] = MY_SIZE + min(bits.count(mine), 23) * 2 + late
        hidden = min(bits.count(position.hands[next_foe] & ~seen), 6)
        self.rows[_SIZE_SLOT + 1] = HIDDEN + hidden * 5 + count - 1
        for index in range(5):
            self.rows[_SIZE_SLOT + 2 + index] = 0
        known = odd = far = partners = 0
        other = seat
        for index in range(count):
            other = position.next_among(others, other)
            hand = position.hands[other] | (taken if other == position.defender else 0)
            chair = 4 if index and index == count - 1 else index
            self.rows[_SIZE_SLOT + 2 + chair] = SIZES + (chair * 20 + min(bits.count(hand), 19)) * 2 + late
            hand &= seen
            known |= hand
            if not foes >> other & 1:
                partners |= hand
            elif other == last_foe and other != next_foe:
                odd |= hand
            elif other != next_foe:
                far |= hand
        unseen = position.law.deck & ~seen & ~mine
        defending = seat == position.defender
        stale |= self.set_plane(0, (mine & ~seen) | unseen | odd | partners | (0 if defending else lying))
        stale |= self.set_plane(1, (mine & seen) | unseen | far | partners | (lying & ~position.unbeaten))
        stale |= self.set_plane(2, known | face_up)
        stale |= self.set_plane(3, lying | face_up)
        open_ranks = 0
        if position.to_act != NOBODY and position.pairs:
            open_ranks = core.same_ranks(position.table)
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
                self.rows[_TRUMP_SLOT + (card >> 2)] = TRUMP + row if place else 0
            else:
                self.rows[((card + 3 - self.trump) & 3) * 16 + (card >> 2)] = 1 + row if place else 0

    def describe_ranks(self, cards: int, mine: int, foes: int, unseen: int) -> None:
        cards &= ~core.suit_mask(self.trump)
        while cards:
            rank = bits.lowest(cards) >> 2
            plain = 15 ^ 1 << self.trump
            plain <<= rank * 4
            cards &= ~plain
            split = bits.count(mine & plain) * 16 + bits.count(foes & plain) * 4 + bits.count(unseen & plain)
            split = _SPLIT_INDEX[split]
            status = 1 + self.defending if self.open_ranks & plain else 0
            self.rows[_RANK_SLOT + rank] = RANK + (rank * 20 + split) * 3 + status if split else 0

    def describe_refill(self, position: Position, seat: int) -> None:
        """A forecast of the draw, were the bout to end now."""
        left = position.talon_size
        self.rows[_REFILL_SLOT] = TALON + min(left, 40)
        if left == 0:
            self.rows[_REFILL_SLOT + 1] = self.rows[_REFILL_SLOT + 2] = 0
            return
        drawn = last_card = 0
        waiting = position.live & ~(1 << position.defender)
        for _ in range(bits.count(position.live)):
            other = position.next_among(waiting, position.attacker - 1) if waiting else position.defender
            waiting &= ~(1 << other)
            taken = position.table if position.taking and other == position.defender else 0
            need = max(0, HAND_SIZE - bits.count(position.hands[other] | taken))
            if other == seat:
                drawn = max(0, min(need, left))
            if 0 < left <= need:
                last_card = 1 if other == seat else 2
            left -= need
        self.rows[_REFILL_SLOT + 1] = TALON_AFTER + max(-5, min(left, 18)) + 5
        self.rows[_REFILL_SLOT + 2] = REFILL + drawn * 3 + last_card

    def describe_bout(self, position: Position, seat: int) -> None:
        if position.to_act == NOBODY:
            stage = _TAKEN if position.taking else _BEATEN_OFF
        elif position.pairs == 0:
            stage = _LEADING
        else:
            stage = _TAKING if position.taking else _DEFENDING if position.unbeaten else _THROWING
        chair = distance(position, seat, position.defender)
        self.rows[_BOUT_SLOT] = STAGE + (stage * 6 + chair) * 2 + (position.to_act == seat)
        for index in range(1, 5):
            self.rows[_BOUT_SLOT + index] = 0
        if stage == _LEADING or stage >= _BEATEN_OFF:
            return
        room = max(0, min(position.room_against(position.defender), 6))
        unbeaten = min(bits.count(position.unbeaten), 3) if stage == _DEFENDING else 0
        self.rows[_BOUT_SLOT + 1] = ROOM + (room * 4 + unbeaten) * 2 + self.defending
        transfer = 0
        if stage == _DEFENDING:
            known = position.hands[position.defender]
            if not self.defending:
                known &= self.planes[2]
            if position.transfer_is_open() and position.room_against(position.next_opponent(position.defender)) > 0:
                transfer = 2 if known & position.led_rank() else 1
            self.rows[_BOUT_SLOT + 2] = THREAT + threat(position, known) * 2 + self.defending
        self.rows[_BOUT_SLOT + 3] = PAIRS + (min(position.pairs, 6) * 3 + transfer) * 2 + self.defending
        if bits.count(position.live) > 2:
            waiting = position.throwers() & ~position.done
            row = distance(position, seat, position.attacker) * 2 + (waiting >> seat & 1)
            self.rows[_BOUT_SLOT + 4] = THROWERS + row * 3 + min(bits.count(waiting & ~(1 << seat)), 2)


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
    trumps = core.suit_mask(position.trump)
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
