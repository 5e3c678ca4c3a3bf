"""The rules of a bout, written for speed: the game, the search and the trainer all play through this position.

Playing a move checks nothing and allocates nothing: a `MoveList` gives the honest ones, and the engine's referee
judges any other.
"""

import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
import durak.engine.core.move_codes as move_codes
from durak.engine.core.card_sets import CardSet
from durak.engine.core.constants import (
    ALL,
    ATTACKER,
    BEAT,
    DONE,
    EVEN_SEATS,
    IDLE_LIMIT,
    MOST_SEATS,
    NO_CARD,
    NO_TRUMP,
    NOBODY,
    NONE,
    SHOW,
    SWAP,
    TAKE,
    TRANSFER,
)
from durak.engine.core.move_codes import MoveCode
from durak.engine.core.rule_set import RuleSet

SeatSet = int
"""Seats as a bit mask: seat `n` is bit `n`."""


class Position:
    """Every card's place and every seat's role. With nobody to act, the bout or the game is over."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        # C arrays when compiled, which Python cannot see: it goes through `hand`, `talon_cards` and their like.
        self.hands = [0] * 6
        self.talon = [0] * 64  # the bottom card first, the top card last
        self.attacks = [0] * 32
        self.covers = [0] * 32  # the card that beats each attack card, or NO_CARD
        self.talon_size = 0
        self.trump = NO_TRUMP
        self.trumps = 0  # the cards that are trumps now
        self.shown_trump = NO_CARD  # the dealt card that set the trump suit, where the deal left no talon
        self.discard = 0
        self.exposed = 0  # the cards that everyone has seen, wherever they are now
        self.live = 0
        self.losers = 0  # set when the game ends; nobody for a draw
        self.finalists = 0  # the seats, with their partners, that were still playing when the game ended
        self.leader = self.attacker = self.defender = self.to_act = NOBODY
        self.first_bout = False
        self.idle_bouts = 0  # in a row, without a discard or a drawn card
        self.clear_table()

    def clear_table(self) -> None:
        self.pairs = 0  # how many attack cards lie there, beaten or not
        self.table = 0
        self.unbeaten = 0
        self.shown_to_transfer = 0  # the trumps used so in this bout, each of which serves once
        self.done = 0  # the seats that have said `done` since the last other move
        self.taking = False

    def copy_from(self, other: "Position") -> None:
        self.rules = other.rules
        for index in range(MOST_SEATS):
            self.hands[index] = other.hands[index]
        for index in range(other.talon_size):
            self.talon[index] = other.talon[index]
        for index in range(other.pairs):
            self.attacks[index] = other.attacks[index]
            self.covers[index] = other.covers[index]
        self.talon_size, self.shown_trump = other.talon_size, other.shown_trump
        self.trump, self.trumps, self.leader = other.trump, other.trumps, other.leader
        self.discard, self.exposed = other.discard, other.exposed
        self.live, self.losers, self.finalists = other.live, other.losers, other.finalists
        self.attacker, self.defender, self.to_act = other.attacker, other.defender, other.to_act
        self.first_bout, self.idle_bouts = other.first_bout, other.idle_bouts
        self.pairs, self.table, self.unbeaten = other.pairs, other.table, other.unbeaten
        self.done, self.taking, self.shown_to_transfer = other.done, other.taking, other.shown_to_transfer

    def copy(self) -> "Position":
        twin = Position(self.rules)
        twin.copy_from(self)
        return twin

    def hand(self, seat: int) -> CardSet:
        return self.hands[seat]

    def set_hand(self, seat: int, cards: CardSet) -> None:
        self.hands[seat] = cards

    def talon_cards(self) -> list[int]:
        """Returns the talon, bottom card first."""
        return [self.talon[index] for index in range(self.talon_size)]

    def set_talon(self, cards: list[int]) -> None:
        self.talon_size = len(cards)
        for index in range(self.talon_size):
            self.talon[index] = cards[index]

    def set_trump(self, trump: int) -> None:
        self.trump, self.trumps = trump, self.rules.trumps_of(trump)

    def table_pairs(self) -> list[tuple[int, int]]:
        """Each attack card, with the card that beats it or NO_CARD."""
        return [(self.attacks[index], self.covers[index]) for index in range(self.pairs)]

    def face_up(self) -> int:
        """The talon's face-up card, or NO_CARD."""
        return self.talon[self.rules.face_up_index] if 0 <= self.rules.face_up_index < self.talon_size else NO_CARD

    def talon_is_known(self) -> bool:
        """Whether no card of the talon lies face down."""
        return self.talon_size <= (self.rules.face_up_index == 0)

    def trumps_may_change(self) -> bool:
        """Whether a hidden trump is still to be drawn."""
        return self.rules.hidden_trump and self.talon_size > 0

    def is_over(self) -> bool:
        return self.defender == NOBODY

    def bout_is_over(self) -> bool:
        """Whether nobody is left to ask. The cards lie on the table until `end_bout`."""
        return self.to_act == NOBODY

    def is_settled(self, seat: int) -> bool:
        """Whether the result is final for this seat and its team."""
        return self.is_over() or not self.live & self.team_of(seat)

    def half_points(self, seat: int) -> int:
        """For a settled seat: 0 for the durak, 1 for a share in a draw, and 2 for being safe."""
        if self.losers:
            return 0 if self.losers >> seat & 1 else 2
        return 1 if self.finalists >> seat & 1 else 2

    def team_of(self, seat: int) -> SeatSet:
        if self.rules.teams:
            return (EVEN_SEATS << (seat & 1)) & ((1 << self.rules.players) - 1)
        return 1 << seat

    def opponents_of(self, seat: int) -> SeatSet:
        return self.live & ~self.team_of(seat)

    def next_among(self, seats: SeatSet, seat: int) -> int:
        """The first of `seats` clockwise after `seat`, which itself comes last."""
        later = seats >> (seat + 1) << (seat + 1)
        return bits.lowest(later if later else seats)

    def next_opponent(self, seat: int) -> int:
        return self.next_among(self.opponents_of(seat), seat)

    def beaters_of(self, card: int) -> CardSet:
        """Every card that beats this one, wherever it lies."""
        return self.rules.beaters[64 * self.trump + card]

    def bout_limit(self) -> int:
        return self.rules.hand_size - 1 if self.is_opening() else self.rules.bout_limit

    def is_opening(self) -> bool:
        """Whether `opening_five` still limits the bout."""
        return self.rules.opening_five and self.discard == 0

    def room_against(self, seat: int) -> int:
        """How many more attack cards fit if `seat` defends; below zero if he cannot answer even those there."""
        return min(self.bout_limit() - self.pairs, bits.count(self.hands[seat]) - bits.count(self.unbeaten))

    def throwers(self) -> SeatSet:
        """The seats that the house rules allow to throw in on the present defender."""
        if self.rules.throwers == NONE or (self.taking and not self.rules.add_after_take):
            return 0
        if self.rules.throwers == ATTACKER:
            return 1 << self.attacker
        opponents = self.opponents_of(self.defender)
        if self.rules.throwers == ALL:
            return opponents
        earlier = opponents & ((1 << self.defender) - 1)
        before = bits.highest(earlier if earlier else opponents)
        return 1 << self.attacker | 1 << before | 1 << self.next_opponent(self.defender)

    def may_throw_in(self, seat: int) -> bool:
        """Whether the seat is a thrower and holds cards."""
        return self.hands[seat] != 0 and self.throwers() >> seat & 1 != 0

    def able_throwers(self) -> SeatSet:
        """The seats that may throw in, if the bout has room for another card."""
        return self.able_among(self.live)

    def able_among(self, seats: SeatSet) -> SeatSet:
        able = waiting = seats & self.throwers()
        if not able or self.room_against(self.defender) <= 0:
            return 0
        while waiting:
            if self.hands[bits.lowest(waiting)] == 0:
                able ^= waiting & -waiting
            waiting &= waiting - 1
        return able

    def table_ranks(self) -> CardSet:
        """Every card of a rank that lies on the table."""
        return card_sets.same_ranks(self.table)

    def throw_ins(self) -> CardSet:
        """The cards that the seat to act can honestly throw in."""
        fitting = self.hands[self.to_act] & self.table_ranks()
        return fitting if fitting and self.able_among(1 << self.to_act) else 0

    def awaits_defence(self) -> bool:
        return self.unbeaten != 0 and not self.taking

    def is_defending(self) -> bool:
        """Whether the seat to act has a card to answer. After `ask`, a thrower may be to act while one is unbeaten."""
        return self.to_act == self.defender and self.awaits_defence()

    def pick_up(self) -> CardSet:
        """The cards on the table that a take would give the defender."""
        return self.table if self.rules.picks_up_all else self.unbeaten

    def transfer_is_open(self) -> bool:
        """Whether the bout may still be transferred, given a card and room for it."""
        return self.rules.transfer and self.table == self.unbeaten and not self.transfer_is_early()

    def transfer_is_early(self) -> bool:
        """Whether it is the first bout, and the house rules allow no transfer in that."""
        return self.first_bout and not self.rules.first_bout_transfer

    def led_rank(self) -> CardSet:
        return card_sets.same_ranks(bits.bit(self.attacks[0]))

    def lowest_trump(self) -> int:
        """The lowest trump of the deck, wherever it lies."""
        return self.rules.lowest_card + self.trump

    def may_swap(self) -> bool:
        """Whether the seat to act could swap, if the house rules allow it. Nobody swaps out of turn."""
        has_lowest = self.face_up() != NO_CARD and self.hands[self.to_act] >> self.lowest_trump() & 1 != 0
        return has_lowest and not self.is_asked_early()

    def early_throwers(self) -> SeatSet:
        """The seats that may now throw in out of turn, if they have a card for it."""
        if not self.rules.early_throw_in or self.pairs == 0 or self.bout_is_over():
            return 0
        return self.able_among(~(1 << self.to_act))

    def ask(self, seat: int) -> None:
        """Lets this seat make the next move, as an early throw-in needs. Its `done` then only means that it waits."""
        self.to_act = seat

    def is_asked_early(self) -> bool:
        return self.to_act != self.seat_to_ask()

    def play(self, move: MoveCode) -> None:
        self.apply(move)
        if self.bout_is_over():
            self.end_bout()

    def apply(self, move: MoveCode) -> None:
        """Makes the move but leaves a finished bout on the table, with nobody to act."""
        seat, kind, cards = self.to_act, move_codes.kind_of(move), move_codes.cards_of(move)
        if kind != DONE:
            self.done = 0
        elif not (self.rules.early_throw_in and self.is_asked_early()):
            self.done |= 1 << seat
        self.exposed |= cards
        if kind == TAKE:
            self.taking = True
        elif kind == SHOW:
            self.shown_to_transfer |= cards
        elif kind == SWAP:
            self.hands[seat] ^= bits.bit(self.lowest_trump()) | bits.bit(self.face_up())
            self.talon[self.rules.face_up_index] = self.lowest_trump()
            self.exposed |= bits.bit(self.lowest_trump())
        elif kind != DONE:
            self.hands[seat] ^= cards
            self.table |= cards
            if kind == BEAT:
                self.cover(move_codes.target_of(move), bits.lowest(cards))
            else:
                self.lay(cards)
        if kind in (TRANSFER, SHOW):
            self.attacker, self.defender = seat, self.next_opponent(seat)
        self.to_act = self.seat_to_ask()

    def lay(self, cards: CardSet) -> None:
        self.unbeaten |= cards
        while cards:
            self.attacks[self.pairs] = bits.lowest(cards)
            self.covers[self.pairs] = NO_CARD
            self.pairs += 1
            cards &= cards - 1

    def cover(self, target: int, card: int) -> None:
        self.unbeaten ^= bits.bit(target)
        index = self.pairs - 1  # it is nearly always the latest
        while self.attacks[index] != target:
            index -= 1
        self.covers[index] = card

    def seat_to_ask(self) -> int:
        """Who is to act as the table lies, or NOBODY if the bout is over."""
        if self.pairs == 0:
            return self.attacker
        if self.awaits_defence():
            return self.defender
        if self.rules.cheating:  # everyone gets a turn, in which to report
            asked = self.live & ~self.done
            if asked == 1 << self.defender:
                return self.defender
            asked &= ~(1 << self.defender)
        else:
            asked = self.able_among(~self.done)
        return self.next_among(asked, self.attacker - 1) if asked else NOBODY

    def resume_after_report(self) -> None:
        """Clears the `done` marks, as any other move does, and passes the turn on."""
        self.done = 0
        self.to_act = self.seat_to_ask()

    def end_bout(self) -> None:
        """Clears the table, refills the hands, and begins the next bout or ends the game."""
        taken, defender, talon_size, playing = self.taking, self.defender, self.talon_size, self.live
        picked_up = self.pick_up() if taken else 0
        discarded = self.table ^ picked_up
        self.hands[defender] |= picked_up
        self.discard |= discarded
        self.clear_table()
        waiting = playing
        while waiting and self.talon_size:
            seat = self.next_to_draw(waiting)
            waiting ^= 1 << seat
            self.draw(seat)
        if self.rules.hidden_trump and talon_size and not self.talon_size:
            self.exposed |= bits.bit(self.talon[0])
            self.set_trump(self.talon[0] & 3)
        self.first_bout = False
        self.idle_bouts = 0 if discarded or self.talon_size < talon_size else self.idle_bouts + 1
        if self.talon_size == 0 and self.update_live():  # while there are cards to draw, nobody goes out
            self.end_game(playing)
            if self.live == 0 and not self.rules.draws:
                self.losers = self.team_of(defender)
        elif self.idle_bouts >= IDLE_LIMIT:
            self.end_game(self.live)
        elif self.live >> defender & 1 and not taken:
            self.begin_bout(defender)
        elif self.rules.teams and not taken:
            self.begin_bout(self.next_among(self.live & self.team_of(defender), defender))
        else:
            self.begin_bout(self.next_opponent(defender))

    def next_to_draw(self, waiting: SeatSet) -> int:
        """The attacker or the leader draws first, then the others clockwise, and the defender last."""
        others = waiting & ~(1 << self.defender)
        first = self.leader if self.rules.leader_draws_first else self.attacker
        return self.next_among(others, first - 1) if others else self.defender

    def draw(self, seat: int) -> None:
        hand, size = self.hands[seat], self.talon_size
        for _ in range(min(size, self.rules.hand_size - bits.count(hand))):
            size -= 1
            hand |= bits.bit(self.talon[size])
        self.hands[seat], self.talon_size = hand, size

    def update_live(self) -> bool:
        """Puts the seats without cards out. Returns whether that decides the game."""
        self.live = 0
        for seat in range(self.rules.players):
            if self.hands[seat]:
                self.live |= 1 << seat
        if self.live and self.opponents_of(bits.lowest(self.live)):
            return False
        self.losers = self.team_of(bits.lowest(self.live)) if self.live else 0
        return True

    def end_game(self, playing: SeatSet) -> None:
        self.finalists = (1 << self.rules.players) - 1 if self.rules.teams else playing
        self.leader = self.attacker = self.defender = self.to_act = NOBODY

    def begin_bout(self, attacker: int) -> None:
        self.leader = self.attacker = self.to_act = attacker
        self.defender = self.next_opponent(attacker)
