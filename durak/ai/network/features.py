"""The network's input: one seat's knowledge, as a row of weights for each slot (see `shape`).

Of another hand it reads only the size and the cards that everyone has seen, and of the talon only the size and the
face-up card. So a simulated player, too, sees nothing but its own cards.
"""

import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
from durak.ai.network.shape import (
    ANSWERS,
    BOUT_SLOT,
    CARD,
    DANGER,
    FITTING,
    FREE_JOKER,
    HIDDEN,
    HIDDEN_SHARE,
    HIDDEN_TRUMP,
    HOLDING_SLOT,
    JOKER,
    JOKER_SLOT,
    LATE_TALON,
    LONGEST_ORDER,
    MY_RANKS,
    MY_SIZE,
    ORDER,
    ORDER_SLOT,
    PAIRS,
    PLACES,
    PLAIN_JOKER,
    RANK,
    RANK_SLOT,
    REFILL,
    REFILL_SLOT,
    ROOM,
    RULE,
    RULE_FLAGS,
    RULE_SLOT,
    SAFE_SLOT,
    SAFE_SPADES,
    SHORT_ORDER,
    SIZE_SLOT,
    SIZES,
    SLOTS,
    SPLITS,
    STAGE,
    SUIT_JOKER,
    SUIT_JOKER_SLOT,
    SUIT_SLOTS,
    TALON,
    TALON_AFTER,
    THEIR_RANKS,
    THREAT,
    THROWERS,
    TRUMP,
    TRUMP_JOKER,
    TRUMP_ORDER,
    TRUMP_SLOT,
)
from durak.engine.core.constants import BLACK_JOKER, NO_CARD, SPADES
from durak.engine.core.position import Position
from durak.engine.core.rule_set import RuleSet

_LEADING, _DEFENDING, _THROWING, _TAKING, _BEATEN_OFF, _TAKEN = range(6)
_NOBODY, _ME, _ANOTHER = range(3)


def _split_index(mine: int, theirs: int, unseen: int) -> int:
    """Returns the index in `SPLITS`. Of four plain cards (no trumps) one is left out, an unseen one if possible."""
    mine = min(mine, 3)
    theirs = min(theirs, 3 - mine)
    return SPLITS.index((mine, theirs, min(unseen, 3 - mine - theirs)))


_SPLIT_INDEX = [_split_index(counts // 25, counts // 5 % 5, counts % 5) for counts in range(125)]


class Features:
    """The rows that describe a position. It keeps the last ones, and rewrites only the cards that have moved."""

    def __init__(self) -> None:
        self.rows = [0 for _ in range(SLOTS)]
        self.planes = [0] * 4  # the four bits of each card's place
        self.open_ranks = 0
        self.mine = self.theirs = self.unseen = 0  # `theirs` are the opponents' known cards
        self.ordered = [0] * 3  # the same three, as the suits' orders have them
        self.order_length = 0
        self.defending = False
        self.rules: RuleSet | None = None
        self.trump = self.trumps = 0

    def describe(self, position: Position, seat: int) -> None:
        """Sets the rows for the seat. The game must not be over, but a finished bout may still lie on the table."""
        stale = 0
        if position.rules is not self.rules or position.trump != self.trump:
            self.rules, self.trump, self.trumps = position.rules, position.trump, position.trumps
            self.describe_rules(position.rules)
            stale = position.rules.deck
        self.describe_seats(position, seat, stale)
        self.describe_orders(position, seat, self.describe_refill(position, seat), stale)
        self.describe_groups()
        self.describe_bout(position, seat)

    def describe_rules(self, rules: RuleSet) -> None:
        chosen = rules.transfer | (rules.transfer and rules.show_trump) << 1 | (not rules.draws) << 2
        chosen |= (not rules.multi_card) << 3 | (not rules.six_card_limit) << 4 | (not rules.add_after_take) << 5
        chosen |= rules.trump_swap << 6 | rules.teams << 7 | (rules.spades_only and self.trump != SPADES) << 8
        chosen |= (1 << rules.throwers) >> 1 << 9 | rules.lowest_beats_ace << 12
        chosen |= (not self.trumps) << 13 | rules.pairs_and_one << 14 | (not rules.picks_up_all) << 15
        chosen |= rules.early_throw_in << 16 | (rules.transfer and rules.leader_draws_first) << 17
        if rules.hand_size != 6:
            chosen |= 1 << 18 + rules.hand_size - (4 if rules.hand_size < 6 else 5)
        for index in range(SLOTS):
            self.rows[index] = 0
        for index in range(RULE_FLAGS):
            self.rows[RULE_SLOT + index] = RULE + index if chosen >> index & 1 else 0
        if rules.spades_only and self.trump != SPADES:
            self.rows[self.slots_of(SPADES) + SAFE_SLOT] = SAFE_SPADES

    def slots_of(self, suit: int) -> int:
        """Where a plain suit's slots begin."""
        return ((suit + 3 - self.trump) & 3) * SUIT_SLOTS

    def describe_seats(self, position: Position, seat: int, stale: int) -> None:
        taken = position.pick_up() if position.taking else 0
        lying = 0 if position.taking or position.bout_is_over() else position.pick_up()
        face_up = 0 if position.face_up() == NO_CARD else bits.bit(position.face_up())
        mine = position.hands[seat] | (taken if seat == position.defender else 0)
        others = position.live & ~(1 << seat)
        count = bits.count(others)
        seen = position.exposed
        if position.talon_is_known():
            seen |= deduced(position, seat, others)
        opponents = position.opponents_of(seat)
        next_opponent = position.next_among(opponents, seat)
        earlier = opponents & ((1 << seat) - 1)
        last_opponent = bits.highest(earlier if earlier else opponents)
        late = position.talon_size == 0
        self.rows[SIZE_SLOT] = MY_SIZE + min(bits.count(mine), 23) * 2 + late
        hidden = min(bits.count(position.hands[next_opponent] & ~seen), 6)
        self.rows[SIZE_SLOT + 1] = HIDDEN + hidden * 5 + count - 1
        self.rows[SIZE_SLOT + 7] = HIDDEN_SHARE + hidden * 10 + min(position.talon_size, 9) if hidden else 0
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
        self.describe_cards(stale & position.rules.deck)
        self.mine, self.theirs, self.unseen = mine, known & ~partners, unseen
        self.describe_ranks(stale, mine, self.theirs, unseen)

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
            if card >= BLACK_JOKER:
                self.describe_joker(card, place)
            elif card & 3 == self.trump:
                self.rows[TRUMP_SLOT + (card >> 2)] = TRUMP + row if place else 0
            else:
                self.rows[self.slots_of(card & 3) + (card >> 2)] = CARD + row if place else 0

    def describe_joker(self, card: int, place: int) -> None:
        """One that is no trump also belongs to both suits of its colour."""
        kind = TRUMP_JOKER if self.trumps >> card & 1 else PLAIN_JOKER if self.trumps else FREE_JOKER
        row = (kind * PLACES + place) * 2 + (self.open_ranks >> card & 1)
        self.rows[JOKER_SLOT + card - BLACK_JOKER] = JOKER + row if place else 0
        for suit in range(4):
            if kind != TRUMP_JOKER and card_sets.joker_for(suit) >> card & 1:
                self.rows[self.slots_of(suit) + SUIT_JOKER_SLOT] = SUIT_JOKER + place if place else 0

    def describe_ranks(self, cards: int, mine: int, opponents: int, unseen: int) -> None:
        cards &= ~self.trumps & ~card_sets.jokers()
        while cards:
            rank = bits.lowest(cards) >> 2
            plain = card_sets.same_ranks(bits.bit(4 * rank)) & ~self.trumps
            cards &= ~plain
            split = bits.count(mine & plain) * 25 + bits.count(opponents & plain) * 5 + bits.count(unseen & plain)
            split = _SPLIT_INDEX[split]
            status = 1 + self.defending if self.open_ranks & plain else 0
            self.rows[RANK_SLOT + rank] = RANK + (rank * 20 + split) * 3 + status if split else 0

    def describe_orders(self, position: Position, seat: int, last_to_draw: int, stale: int) -> None:
        """Describes who holds each suit's highest cards, which matters more than ranks as the suits run out."""
        mine, theirs, others = self.mine, self.theirs, self.unseen
        if position.face_up() != NO_CARD:
            face_up = bits.bit(position.face_up())
            mine, theirs, others = mine & ~face_up, theirs & ~face_up, others & ~face_up
            if last_to_draw == _NOBODY or not position.bout_is_over():
                others |= face_up
            elif last_to_draw == _ME:
                mine |= face_up
            else:
                theirs |= face_up
        is_late = position.talon_size <= LATE_TALON and bits.count(position.live | 1 << seat) == 2
        length = LONGEST_ORDER if is_late else SHORT_ORDER
        stale |= mine ^ self.ordered[0] | theirs ^ self.ordered[1] | others ^ self.ordered[2]
        if length != self.order_length:
            stale = position.rules.deck
        self.ordered[0], self.ordered[1], self.ordered[2], self.order_length = mine, theirs, others, length
        for suit in range(4):
            cards = self.trumps if suit == self.trump else card_sets.suit_mask(suit)
            if stale & cards:
                order = order_of((mine | theirs | others) & cards, theirs, others, length)
                if suit == self.trump:
                    self.rows[HOLDING_SLOT] = TRUMP_ORDER + order
                else:
                    self.rows[self.slots_of(suit) + ORDER_SLOT] = ORDER + order

    def describe_groups(self) -> None:
        """How many ranks each hand has, how many cards beyond one of each, and how many ranks both have."""
        mine, theirs = card_sets.same_ranks(self.mine), card_sets.same_ranks(self.theirs)
        ranks = bits.count(mine) >> 2
        self.rows[HOLDING_SLOT + 1] = MY_RANKS + min(ranks, 8) * 5 + min(bits.count(self.mine) - ranks, 4)
        ranks = bits.count(theirs) >> 2
        row = (min(ranks, 6) * 4 + min(bits.count(self.theirs) - ranks, 3)) * 4 + min(bits.count(mine & theirs) >> 2, 3)
        self.rows[HOLDING_SLOT + 2] = THEIR_RANKS + row if ranks else 0

    def describe_refill(self, position: Position, seat: int) -> int:
        """Describes the draw that would follow if the bout ended now. Returns who would draw the face-up card."""
        left = position.talon_size
        self.rows[REFILL_SLOT] = TALON + min(left, 40)
        if left == 0:
            self.rows[REFILL_SLOT + 1] = self.rows[REFILL_SLOT + 2] = self.rows[REFILL_SLOT + 3] = 0
            return _NOBODY
        drawn, last_card, face_up = 0, _NOBODY, _NOBODY
        waiting = position.live
        while waiting:
            other = position.next_to_draw(waiting)
            waiting &= ~(1 << other)
            taken = position.pick_up() if position.taking and other == position.defender else 0
            need = max(0, position.rules.hand_size - bits.count(position.hands[other] | taken))
            if other == seat:
                drawn = max(0, min(need, left, 6))
            if 0 < left <= need:
                last_card = _ME if other == seat else _ANOTHER
            if 0 < left - position.rules.hidden_trump <= need:
                face_up = _ME if other == seat else _ANOTHER
            left -= need
        self.rows[REFILL_SLOT + 1] = TALON_AFTER + max(-5, min(left, 18)) + 5
        self.rows[REFILL_SLOT + 2] = REFILL + drawn * 3 + face_up
        if position.rules.hidden_trump:
            self.rows[REFILL_SLOT + 3] = HIDDEN_TRUMP + min(position.talon_size - 1, 12) * 3 + last_card
        return face_up

    def describe_bout(self, position: Position, seat: int) -> None:
        if position.bout_is_over():
            stage = _TAKEN if position.taking else _BEATEN_OFF
        elif position.pairs == 0:
            stage = _LEADING
        else:
            stage = _TAKING if position.taking else _DEFENDING if position.unbeaten else _THROWING
        offset = distance(position, seat, position.defender)
        self.rows[BOUT_SLOT] = STAGE + (stage * 6 + offset) * 2 + (position.to_act == seat)
        for index in range(1, 7):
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
        at_stake = position.pairs if position.rules.picks_up_all else bits.count(position.unbeaten)
        self.rows[BOUT_SLOT + 3] = PAIRS + (min(at_stake, 6) * 3 + transfer) * 2 + self.defending
        if bits.count(position.live) > 2:
            waiting = position.throwers() & ~position.done
            row = distance(position, seat, position.attacker) * 2 + (waiting >> seat & 1)
            self.rows[BOUT_SLOT + 4] = THROWERS + row * 3 + min(bits.count(waiting & ~(1 << seat)), 2)
        self.describe_throw_ins(position, stage)

    def describe_throw_ins(self, position: Position, stage: int) -> None:
        """Who may hold cards that fit, and what could answer them."""
        fitting, trumps = self.open_ranks, self.trumps
        row = min(bits.count(self.mine & fitting & ~position.table), 2) * 3
        row = (row + min(bits.count(self.theirs & fitting & ~position.table), 2)) * 7
        self.rows[BOUT_SLOT + 5] = FITTING + (row + min(bits.count(self.unseen & fitting), 6)) * 2 + self.defending
        if self.defending and stage != _TAKING:
            fitting &= ~beaten_in_suit(self.mine)
            row = min(bits.count(self.theirs & fitting), 2) * 5 + min(bits.count(self.unseen & fitting), 4)
            self.rows[BOUT_SLOT + 6] = DANGER + row * 4 + min(bits.count(self.mine & trumps), 3)
        elif stage == _DEFENDING:
            answers = position.beaters_of(bits.highest(position.unbeaten))
            row = min(bits.count(self.unseen & answers & ~trumps), 5) * 5
            row += min(bits.count(self.unseen & answers & trumps), 4)
            known = self.theirs & answers
            self.rows[BOUT_SLOT + 6] = ANSWERS + row * 3 + (2 if known & ~trumps else 1 if known else 0)


def order_of(cards: int, theirs: int, others: int, length: int) -> int:
    """Numbers the holders of a suit's highest `cards`, so that lists of different lengths differ too."""
    order = 0
    while cards and length:
        card = bits.highest(cards)
        cards ^= bits.bit(card)
        order = order * 3 + 1 + (theirs >> card & 1) + 2 * (others >> card & 1)
        length -= 1
    return order


def beaten_in_suit(hand: int) -> int:
    """The cards below one of the hand's in their own suit. A joker stands above both suits of its colour."""
    hand |= (hand & bits.bit(BLACK_JOKER)) << 3 | (hand & bits.bit(BLACK_JOKER + 1)) << 1
    hand >>= 4
    hand |= hand >> 4
    hand |= hand >> 8
    hand |= hand >> 16
    return hand | hand >> 32


def deduced(position: Position, seat: int, others: int) -> int:
    """Returns the hidden cards that the seat can place, as it can once only one other hand and no talon hides any."""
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
    trumps = position.trumps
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
    return (min(top >> 2, 12) * 2 + (trumps >> top & 1)) * 3 + need
