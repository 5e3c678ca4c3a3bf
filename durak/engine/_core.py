"""The rules of a bout, shaped for speed: the table, the search and the trainer all play through this position.

A set of cards, or of seats, is a bit mask. A move is one integer (see `encode`). Nothing here checks a move or
allocates: `list_moves` gives the honest ones, and `_referee` judges any other.
"""

import durak.engine._bits as bits
from durak.engine._codes import (
    ALL,
    ATTACK,
    ATTACKER,
    BEAT,
    CLUBS_MASK,
    DONE,
    EVEN_SEATS,
    EVERY_CARD,
    HAND_SIZE,
    IDLE_LIMIT,
    MOST_PAIRS,
    NO_CARD,
    NOBODY,
    NONE,
    SHOW,
    SPADES,
    SWAP,
    TAKE,
    TRANSFER,
)
from durak.engine._rules import THROWERS, Rules


def encode(kind: int, cards: int, target: int) -> int:
    """`target` is the attack card of a beat, and 0 otherwise."""
    return kind << 58 | target << 52 | cards


def kind_of(move: int) -> int:
    return move >> 58


def target_of(move: int) -> int:
    return move >> 52 & 63


def cards_of(move: int) -> int:
    return move & EVERY_CARD


def suit_mask(suit: int) -> int:
    return CLUBS_MASK << suit


def same_ranks(cards: int) -> int:
    """Every card that shares its rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS_MASK) * 15


class Law:
    """`Rules` as machine integers."""

    def __init__(self, rules: Rules) -> None:
        self.players = rules.players
        self.lowest_card = 52 - rules.deck
        self.deck = EVERY_CARD >> self.lowest_card << self.lowest_card
        self.throwers = THROWERS.index(rules.throwers)
        self.transfer = rules.transfer
        self.multi_card = rules.multi_card
        self.opening_five = rules.opening_five
        self.draws = rules.draws
        self.cheating = rules.cheating
        self.six_card_limit = rules.six_card_limit
        self.add_after_take = rules.add_after_take
        self.first_bout_transfer = rules.first_bout_transfer
        self.show_trump = rules.show_trump
        self.trump_swap = rules.trump_swap
        self.spades_only = rules.spades_only
        self.teams = rules.teams
        self.redeal = rules.redeal


class MoveList:
    """A buffer for `Position.list_moves`, made once and used again."""

    def __init__(self) -> None:
        self.moves = [0] * 768  # more than 26 unbeaten cards and a hand of 26 can give
        self.size = 0

    def add(self, move: int) -> None:
        self.moves[self.size] = move
        self.size += 1

    def add_each(self, kind: int, cards: int, target: int) -> None:
        while cards:
            self.add(encode(kind, bits.bit(bits.lowest(cards)), target))
            cards &= cards - 1

    def add_sets(self, kind: int, cards: int, most: int) -> None:
        """Adds every set of at most `most` of these cards that is of one rank."""
        while cards:
            rank = cards & same_ranks(bits.bit(bits.lowest(cards)))
            cards ^= rank
            subset = (0 - rank) & rank
            while subset:
                if bits.count(subset) <= most:
                    self.add(encode(kind, subset, 0))
                subset = (subset - rank) & rank

    def as_list(self) -> list[int]:
        return [self.moves[index] for index in range(self.size)]


class Position:
    def __init__(self, law: Law) -> None:
        self.law = law
        self.hands = [0] * 6
        self.talon = [0] * 52  # the face-up card first, the top card last
        self.talon_size = 0
        self.trump = 0
        self.discard = 0
        self.exposed = 0  # the cards that everyone has seen, wherever they are now
        self.live = 0
        self.losers = 0  # set when the game ends; nobody for a draw
        self.attacker = self.defender = self.to_act = NOBODY
        self.first_bout = False
        self.idle_bouts = 0
        self.attacks = [0] * 26
        self.covers = [0] * 26
        self.clear_table()

    def clear_table(self) -> None:
        self.pairs = 0
        self.table = 0
        self.unbeaten = 0
        self.shown = 0
        self.done = 0
        self.taking = False

    def copy_from(self, other: "Position") -> None:
        self.law = other.law
        for index in range(6):
            self.hands[index] = other.hands[index]
        for index in range(other.talon_size):
            self.talon[index] = other.talon[index]
        for index in range(other.pairs):
            self.attacks[index] = other.attacks[index]
            self.covers[index] = other.covers[index]
        self.talon_size, self.trump = other.talon_size, other.trump
        self.discard, self.exposed = other.discard, other.exposed
        self.live, self.losers = other.live, other.losers
        self.attacker, self.defender, self.to_act = other.attacker, other.defender, other.to_act
        self.first_bout, self.idle_bouts = other.first_bout, other.idle_bouts
        self.pairs, self.table, self.unbeaten = other.pairs, other.table, other.unbeaten
        self.shown, self.done, self.taking = other.shown, other.done, other.taking

    def copy(self) -> "Position":
        twin = Position(self.law)
        twin.copy_from(self)
        return twin

    def team_of(self, seat: int) -> int:
        if self.law.teams:
            return (EVEN_SEATS << (seat & 1)) & ((1 << self.law.players) - 1)
        return 1 << seat

    def opponents_of(self, seat: int) -> int:
        return self.live & ~self.team_of(seat)

    def next_among(self, seats: int, seat: int) -> int:
        later = seats >> (seat + 1) << (seat + 1)
        return bits.lowest(later if later else seats)

    def next_opponent(self, seat: int) -> int:
        return self.next_among(self.opponents_of(seat), seat)

    def beaters_of(self, card: int) -> int:
        suit = card & 3
        higher = suit_mask(suit) >> (card + 1) << (card + 1)
        if suit == self.trump or (suit == SPADES and self.law.spades_only):
            return higher
        return higher | suit_mask(self.trump)

    def bout_limit(self) -> int:
        if self.law.opening_five and self.discard == 0:
            return HAND_SIZE - 1
        return HAND_SIZE if self.law.six_card_limit else MOST_PAIRS

    def room_against(self, seat: int) -> int:
        """How many more attack cards fit if `seat` defends; below zero if he cannot answer even those there."""
        return min(self.bout_limit() - self.pairs, bits.count(self.hands[seat]) - bits.count(self.unbeaten))

    def throwers(self) -> int:
        if self.law.throwers == NONE or (self.taking and not self.law.add_after_take):
            return 0
        if self.law.throwers == ATTACKER:
            return 1 << self.attacker
        opponents = self.opponents_of(self.defender)
        if self.law.throwers == ALL:
            return opponents
        earlier = opponents & ((1 << self.defender) - 1)
        before = bits.highest(earlier if earlier else opponents)
        return 1 << self.attacker | 1 << before | 1 << self.next_opponent(self.defender)

    def is_defending(self) -> bool:
        return self.unbeaten != 0 and not self.taking

    def transfer_is_open(self) -> bool:
        return self.law.transfer and self.table == self.unbeaten and not self.transfer_is_early()

    def transfer_is_early(self) -> bool:
        return self.first_bout and not self.law.first_bout_transfer

    def led_rank(self) -> int:
        return same_ranks(bits.bit(self.attacks[0]))

    def lowest_trump(self) -> int:
        return self.law.lowest_card + self.trump

    def list_moves(self, out: MoveList) -> None:
        """Fills `out` with the honest moves of the seat to act."""
        out.size = 0
        if self.to_act == NOBODY:
            return
        hand = self.hands[self.to_act]
        if self.pairs == 0:
            out.add_sets(ATTACK, hand, self.room_against(self.defender) if self.law.multi_card else 1)
        elif self.is_defending():
            for index in range(self.pairs):
                if self.covers[index] == NO_CARD:
                    out.add_each(BEAT, hand & self.beaters_of(self.attacks[index]), self.attacks[index])
            if self.transfer_is_open():
                room = self.room_against(self.next_opponent(self.defender))
                out.add_sets(TRANSFER, hand & self.led_rank(), room if self.law.multi_card else min(room, 1))
                if self.law.show_trump and room >= 0:
                    out.add_each(SHOW, hand & self.led_rank() & suit_mask(self.trump) & ~self.shown, 0)
            out.add(encode(TAKE, 0, 0))
        else:
            if self.throwers() >> self.to_act & 1 and self.room_against(self.defender) > 0:
                out.add_each(ATTACK, hand & same_ranks(self.table), 0)
            out.add(encode(DONE, 0, 0))
        if self.law.trump_swap and self.talon_size > 0 and hand & bits.bit(self.lowest_trump()):
            out.add(encode(SWAP, 0, 0))

    def play(self, move: int) -> None:
        self.apply(move)
        if self.to_act == NOBODY:
            self.end_bout()

    def apply(self, move: int) -> None:
        """Makes the move but leaves a finished bout on the table, with nobody to act."""
        seat, kind, cards = self.to_act, kind_of(move), cards_of(move)
        self.done = self.done | 1 << seat if kind == DONE else 0
        self.exposed |= cards
        if kind == TAKE:
            self.taking = True
        elif kind == SHOW:
            self.shown |= cards
        elif kind == SWAP:
            self.hands[seat] ^= bits.bit(self.lowest_trump()) | bits.bit(self.talon[0])
            self.talon[0] = self.lowest_trump()
            self.exposed |= bits.bit(self.talon[0])
        elif kind != DONE:
            self.hands[seat] ^= cards
            self.table |= cards
            if kind == BEAT:
                self.cover(target_of(move), bits.lowest(cards))
            else:
                self.lay(cards)
        if kind in (TRANSFER, SHOW):
            self.attacker, self.defender = seat, self.next_opponent(seat)
        self.to_act = self.seat_to_ask()

    def lay(self, cards: int) -> None:
        self.unbeaten |= cards
        while cards:
            self.attacks[self.pairs] = bits.lowest(cards)
            self.covers[self.pairs] = NO_CARD
            self.pairs += 1
            cards &= cards - 1

    def cover(self, target: int, card: int) -> None:
        self.unbeaten ^= bits.bit(target)
        for index in range(self.pairs):
            if self.attacks[index] == target:
                self.covers[index] = card

    def seat_to_ask(self) -> int:
        if self.pairs == 0:
            return self.attacker
        if self.is_defending():
            return self.defender
        if self.law.cheating:  # everyone gets a turn, in which to report
            asked = self.live & ~self.done
            if asked == 1 << self.defender:
                return self.defender
            asked &= ~(1 << self.defender)
        elif self.room_against(self.defender) > 0:
            asked = self.throwers() & ~self.done
            for seat in range(self.law.players):
                if self.hands[seat] == 0:
                    asked &= ~(1 << seat)
        else:
            asked = 0
        return self.next_among(asked, self.attacker - 1) if asked else NOBODY

    def end_bout(self) -> None:
        taken, defender, talon_size = self.taking, self.defender, self.talon_size
        if taken:
            self.hands[defender] |= self.table
        else:
            self.discard |= self.table
        self.clear_table()
        for step in range(self.law.players):
            seat = (self.attacker + step) % self.law.players
            if seat != defender:
                self.draw(seat)
        self.draw(defender)
        self.first_bout = False
        self.idle_bouts = self.idle_bouts + 1 if taken and self.talon_size == talon_size else 0
        if self.settle():
            if self.live == 0 and not self.law.draws:
                self.losers = self.team_of(defender)
        elif self.idle_bouts >= IDLE_LIMIT:
            self.attacker = self.defender = self.to_act = NOBODY
        elif self.live >> defender & 1 and not taken:
            self.begin_bout(defender)
        elif self.law.teams and not taken:
            self.begin_bout(self.next_among(self.live & self.team_of(defender), defender))
        else:
            self.begin_bout(self.next_opponent(defender))

    def draw(self, seat: int) -> None:
        if self.live >> seat & 1:
            for _ in range(min(self.talon_size, HAND_SIZE - bits.count(self.hands[seat]))):
                self.talon_size -= 1
                self.hands[seat] |= bits.bit(self.talon[self.talon_size])

    def settle(self) -> bool:
        """Puts the seats without cards out, and ends the game if no opponents are left."""
        self.live = 0
        for seat in range(self.law.players):
            if self.hands[seat]:
                self.live |= 1 << seat
        if self.live and self.opponents_of(bits.lowest(self.live)):
            return False
        self.losers = self.team_of(bits.lowest(self.live)) if self.live else 0
        self.attacker = self.defender = self.to_act = NOBODY
        return True

    def begin_bout(self, attacker: int) -> None:
        self.attacker = self.to_act = attacker
        self.defender = self.next_opponent(attacker)
