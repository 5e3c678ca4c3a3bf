"""A game of which some cards are not known. Not public: records and the position editor use it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from durak.engine._cards import Card, Suit
from durak.engine._codes import cards_in, mask_of
from durak.engine._errors import PositionError
from durak.engine._game import Game
from durak.engine._moves import Action, Move
from durak.engine._rules import Rules
from durak.engine._start import Start, check_cards, new_position
from durak.engine.core.dealer import possible_hidden_trumps

Pile = tuple[Card | None, ...]
"""Cards, with None for each one that is not known."""
_Place = tuple[int, int]  # a hand's seat, or `_TALON`, and the index in that pile
_TALON = -1


@dataclass(frozen=True)
class PartialStart:
    """A `Start` as one seat saw it. A card that is named nowhere may lie in any unknown place, or be discarded."""

    hands: tuple[Pile, ...]
    talon: Pile
    trump: Suit | None
    attacker: int | None = None
    shown: Card | None = None
    epaulette_ranks: tuple[int, ...] = ()
    known: tuple[Card, ...] = ()
    discard: tuple[Card, ...] = ()
    """The cards that are known to be discarded."""

    @property
    def is_whole(self) -> bool:
        """Whether every card of the hands and the talon is named."""
        return None not in chain(*self.hands, self.talon)

    def with_cards(self, hands: Sequence[Sequence[Card | None]], talon: Sequence[Card | None]) -> Start:
        """Returns a `Start` with the named cards of these piles, and all else as it is here."""
        *named, rest = (tuple(filter(None, pile)) for pile in (*hands, talon))
        return Start(tuple(named), rest, self.trump, self.attacker, self.shown, self.epaulette_ranks, self.known)


class PartialGame:
    """Plays moves from a `PartialStart`. A card that comes out of an unknown place is known from then on.

    `game` has stand-ins in the unknown places, so only what every filling shares may be read from it.
    """

    def __init__(self, rules: Rules, start: PartialStart) -> None:
        """Raises `PositionError` if no cards could fill the start."""
        self.rules, self.start = rules, start
        self._hands, self._talon = [list(hand) for hand in start.hands], list(start.talon)
        named = [*filter(None, chain(*start.hands, start.talon)), *start.discard]
        check_cards(rules, named)
        self.unknown = sorted(set(rules.cards) - set(named))  # the cards whose places are not known
        if (lacking := -self.unknown_discards) > 0:
            raise PositionError(
                f"there are {len(self.unknown) + lacking} unknown cards, but only {len(self.unknown)} are named nowhere"
            )
        self._check_seen_cards()
        self._would_start = self._cards_that_would_start()
        self.game = self._played(self._filled(self.unknown), ())

    @property
    def unknown_discards(self) -> int:
        """How many cards of the discard pile are not known."""
        return len(self.unknown) - sum(pile.count(None) for pile in (*self._hands, self._talon))

    @property
    def depends_on_discards(self) -> bool:
        """Whether some unknown cards are in play and others discarded, so that no single view holds what is known."""
        return 0 < self.unknown_discards < len(self.unknown)

    def knows_hand(self, seat: int) -> bool:
        """Whether every card of this hand is named, or is left over when all the others are placed."""
        return len(set(self.game.hands[seat]).intersection(self.unknown)) in (0, len(self.unknown))

    def named_in_hand(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for card in self.game.hands[seat] if card not in self.unknown)

    def filled(self, rng: Random) -> Game:
        """Returns the game so far, with the unknown cards dealt at random."""
        return self._played(self._filled(rng.sample(self.unknown, len(self.unknown))), self.game.moves)

    def play(self, move: Move) -> None:
        """Makes the move, or raises a `DurakError`."""
        if move.seat in range(self.rules.players):
            swapped = self.game.view(move.seat).lowest_trump if move.action is Action.SWAP else None
            for card in filter(None, (swapped, *move.cards)):
                if card in self.unknown:
                    self._put_in_hand(card, move.seat)
        self.game.play(move)
        if self.rules.hidden_trump and self._talon[-1:] == [None] and not self.game.talon:
            raise PositionError('the hidden trump is drawn and shown here, so the talon cannot have "?" for it')

    def _pile(self, number: int) -> list[Card | None]:
        return self._talon if number == _TALON else self._hands[number]

    def _places(self) -> list[_Place]:
        """Lists the unknown places: those of the hands, and then those of the talon."""
        numbers = (*range(len(self._hands)), _TALON)
        return [(pile, index) for pile in numbers for index, card in enumerate(self._pile(pile)) if card is None]

    def _check_seen_cards(self) -> None:
        """Raises if a card that everyone sees is not named."""
        start, face_up = self.start, len(self._talon) - 1 - self.rules.hidden_trump
        if self.rules.trumps != "none" and face_up >= 0 and self._talon[face_up] is None:
            raise PositionError('the face-up card of the talon is seen by everyone, so it cannot be "?"')
        for card in filter(None, (start.shown, *start.known)):
            if card in self.unknown:
                raise PositionError(f"{card} has been seen by everyone, so a hand must name it")

    def _cards_that_would_start(self) -> set[Card]:
        """Returns the unknown cards that no hand began with, since the lowest named trump has been shown to start."""
        named, trumps = list(filter(None, chain(*self._hands))), self.rules.trump_cards(self.start.trump)
        if self.start.attacker is not None:
            return set()
        lowest = min(((card not in trumps, card) for card in named), default=None)
        return {card for card in self.unknown if lowest is None or (card not in trumps, card) < lowest}

    def _filled(self, cards: Sequence[Card]) -> Start:
        """Gives each unknown place the first of these cards that may lie there."""
        left, hands, talon = list(cards), [list(hand) for hand in self._hands], list(self._talon)
        spare = len(set(left) - self._would_start) - sum(hand.count(None) for hand in hands)
        if spare < 0:
            raise PositionError('with these unknown cards nobody can tell who starts: give the "attacker"')
        if self.rules.hidden_trump and talon[-1:] == [None]:
            free = [card for card in left if spare or card in self._would_start]
            fitting = cards_in(possible_hidden_trumps(new_position(self.rules), mask_of(free)))
            talon[-1] = hidden = next((card for card in free if card in fitting), left[0])
            left.remove(hidden)
        for pile in (*hands, talon):
            for index in (index for index, card in enumerate(pile) if card is None):
                pile[index] = card = next(each for each in left if pile is talon or each not in self._would_start)
                left.remove(card)
        return self.start.with_cards(hands, talon)

    def _played(self, start: Start, moves: Sequence[Move]) -> Game:
        game = Game(self.rules, start)
        for move in moves:
            game.play(move)
        return game

    def _put_in_hand(self, card: Card, seat: int) -> None:
        """Names this card in an unknown place whose stand-in the seat now holds, if there is one."""
        start, held = self.game.start, self.game.hands[seat]
        for pile, index in self._places():
            stand_in = start.talon[index] if pile == _TALON else start.hands[pile][index]
            if stand_in in held and (pile == _TALON or card not in self._would_start):
                self._pile(pile)[index] = card
                self.unknown.remove(card)
                self.game = self._played(self._filled(self.unknown), self.game.moves)
                return
