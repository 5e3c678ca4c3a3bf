"""Lists the honest moves of a position."""

import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
import durak.engine.core.move_codes as move_codes
from durak.engine.core.card_sets import CardSet
from durak.engine.core.constants import ATTACK, BEAT, DONE, MOST_MOVES, NO_CARD, NOBODY, SHOW, SWAP, TAKE, TRANSFER
from durak.engine.core.move_codes import MoveCode
from durak.engine.core.position import Position


class MoveList:
    """A reusable list of moves. `moves` holds the first `size`; any beyond `MOST_MOVES` are in `overflow`."""

    def __init__(self) -> None:
        self.moves = [0] * 768
        self.size = 0
        self.overflow: list[MoveCode] | None = None

    def fill(self, position: Position) -> None:
        """Fills the list with every honest move of the seat to act."""
        self.fill_from(position, position.rules.deck)

    def fill_from(self, position: Position, combinable: CardSet) -> None:
        """Like `fill`, but leads of pairs and one use only the `combinable` cards."""
        self.size, self.overflow = 0, None
        if position.to_act == NOBODY:
            return
        rules, hand = position.rules, position.hands[position.to_act]
        if position.pairs == 0:
            room = position.room_against(position.defender)
            if rules.pairs_and_one:
                self.add_each(ATTACK, hand, 0)
                self.add_pairs_and_one(hand & combinable, room)
            else:
                self.add_sets(ATTACK, hand, room if rules.multi_card else 1)
        elif position.is_defending():
            self.add_defences(position, hand)
        else:
            self.add_each(ATTACK, position.throw_ins(), 0)
            self.add(move_codes.encode(DONE, 0, 0))
        if rules.trump_swap and position.may_swap():
            self.add(move_codes.encode(SWAP, 0, 0))

    def add_defences(self, position: Position, hand: CardSet) -> None:
        for index in range(position.pairs):
            if position.covers[index] == NO_CARD:
                self.add_each(BEAT, hand & position.beaters_of(position.attacks[index]), position.attacks[index])
        if position.transfer_is_open():
            room, fitting = position.room_against(position.next_opponent(position.defender)), hand & position.led_rank()
            self.add_sets(TRANSFER, fitting, room if position.rules.multi_card else min(room, 1))
            if position.rules.show_trump and room >= 0:
                self.add_each(SHOW, fitting & position.trumps & ~position.shown_to_transfer, 0)
        self.add(move_codes.encode(TAKE, 0, 0))

    def add(self, move: MoveCode) -> None:
        if self.size < MOST_MOVES:
            self.moves[self.size] = move
            self.size += 1
        elif self.overflow is None:
            self.overflow = [move]
        else:
            self.overflow.append(move)

    def add_each(self, kind: int, cards: CardSet, target: int) -> None:
        while cards:
            self.add(move_codes.encode(kind, bits.bit(bits.lowest(cards)), target))
            cards &= cards - 1

    def add_sets(self, kind: int, cards: CardSet, most: int) -> None:
        """Adds every set of at most `most` of these cards that is of one rank."""
        while cards:
            rank = cards & card_sets.same_ranks(bits.bit(bits.lowest(cards)))
            cards ^= rank
            subset = (0 - rank) & rank
            while subset:
                if bits.count(subset) <= most:
                    self.add(move_codes.encode(kind, subset, 0))
                subset = (subset - rank) & rank

    def add_pairs_and_one(self, cards: CardSet, most: int) -> None:
        if most >= 3:
            self.add_pairs(0, cards, cards, (min(most, 5) - 1) >> 1)

    def add_pairs(self, chosen: CardSet, later: CardSet, singles: CardSet, pairs: int) -> None:
        """Adds the leads that are `chosen`, up to `pairs` more pairs of the `later` cards, and one of the `singles`.

        Of a rank's cards in a lead the lowest make the pairs, so that no lead comes twice.
        """
        while later:
            first = bits.bit(bits.lowest(later))
            later ^= first
            rank = card_sets.same_ranks(first)
            mates = later & rank
            while mates:
                second = bits.bit(bits.lowest(mates))
                mates ^= second
                passed = rank & (2 * second - 1)
                odd = singles & ~passed
                while odd:
                    self.add(move_codes.encode(ATTACK, chosen | first | second | bits.bit(bits.lowest(odd)), 0))
                    odd &= odd - 1
                if pairs > 1:
                    self.add_pairs(chosen | first | second, later & ~passed, singles & ~passed, pairs - 1)

    def as_list(self) -> list[MoveCode]:
        listed = [self.moves[index] for index in range(self.size)]
        return listed if self.overflow is None else listed + self.overflow

    def has(self, move: MoveCode) -> bool:
        for index in range(self.size):
            if self.moves[index] == move:
                return True
        return self.overflow is not None and move in self.overflow

    def cards_beside(self, chosen: CardSet) -> CardSet:
        """The cards of all moves that hold the `chosen` ones."""
        found = 0
        for move in self.as_list():
            if move & chosen == chosen:
                found |= move_codes.cards_of(move)
        return found
