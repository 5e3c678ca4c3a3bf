"""A position as the player has entered it so far. It may be unfinished or impossible. The player sits in seat 0."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from durak.engine import OPTIONS, Card, Rules, Suit
from durak.play import setups
from durak.storage.settings import GameSetup

PLAYER = 0
_MOST_PAIRS = 27  # half the largest deck
MOST_SEATS = int(OPTIONS["players"].values[-1])


class Area(Enum):
    FACE_UP = auto()
    HAND = auto()
    TALON = auto()
    TABLE = auto()
    DISCARD = auto()


class Place(NamedTuple):
    area: Area
    number: int | None = None  # a hand's seat, or one pair of the table


class Pair(NamedTuple):
    attack: Card
    cover: Card | None = None
    seat: int | None = None  # who played the attack card; None for whoever attacked then
    shown: bool = False  # whether the defender then showed the trump of its rank, and so passed the attack on


@dataclass(frozen=True)
class Draft:
    """Where a field is None the player has not chosen, and the module `bout` finds the usual value."""

    setup: GameSetup = field(default_factory=GameSetup)
    hands: tuple[tuple[Card, ...], ...] = ((),) * MOST_SEATS
    """The named cards of each seat that a table can have."""
    sizes: tuple[int | None, ...] = (None,) * MOST_SEATS
    """How many cards each other seat holds, the named ones included."""
    table: tuple[Pair, ...] = ()
    face_up: Card | None = None
    talon: tuple[Card, ...] = ()
    """The named cards on top of the talon, the topmost first."""
    talon_size: int | None = None
    discard: tuple[Card, ...] = ()
    trump: Suit | None = None
    leader: int | None = None
    taking: bool = False
    turn: int | None = None
    """A thrower who is to act, since those before him have said `done`."""
    emptied: int | None = None
    """A seat that has beaten with its last card, and so is not out yet."""

    @cached_property
    def rules(self) -> Rules:
        return setups.rules_of(self.setup)

    @cached_property
    def places(self) -> dict[Card, Place]:
        """The place of each named card."""
        piles = {
            **{Place(Area.HAND, seat): hand for seat, hand in enumerate(self.hands)},
            **{Place(Area.TABLE, number): pair[:2] for number, pair in enumerate(self.table)},
            Place(Area.FACE_UP): (self.face_up,),
            Place(Area.TALON): self.talon,
            Place(Area.DISCARD): self.discard,
        }
        return {card: place for place, cards in piles.items() for card in cards if card}

    def cards_in(self, place: Place) -> list[Card]:
        """The named cards of a place, in the order in which they came. A pair stands for the whole table."""
        on_table = place.area is Area.TABLE
        return [card for card, at in self.places.items() if at == place or (on_table and at.area is Area.TABLE)]

    def without(self, card: Card) -> "Draft":
        """Make a card unknown again. An attack card takes along the card that beats it."""

        def rest(cards: tuple[Card, ...]) -> tuple[Card, ...]:
            return tuple(each for each in cards if each != card)

        kept = (pair for pair in self.table if pair.attack != card)
        table = tuple(pair._replace(cover=None) if pair.cover == card else pair for pair in kept)
        return replace(
            self,
            hands=tuple(map(rest, self.hands)),
            table=table,
            face_up=None if card == self.face_up else self.face_up,
            talon=rest(self.talon),
            discard=rest(self.discard),
            taking=self.taking and any(not pair.cover for pair in table),
            turn=self.turn if table == self.table else None,
        )

    def with_card(self, card: Card, place: Place) -> "Draft":
        """Move a card. On the table it beats the attack card of the place's pair, or else it attacks."""
        draft, (area, number) = self.without(card), place
        if area is Area.FACE_UP:
            return replace(draft, face_up=card, trump=draft.trump if card.suit is None else card.suit)
        if area is Area.TALON:
            return replace(draft, talon=(*draft.talon, card))
        if area is Area.DISCARD:
            return replace(draft, discard=(*draft.discard, card))
        if area is Area.HAND:
            hands = tuple((*hand, card) if seat == number else hand for seat, hand in enumerate(draft.hands))
            return replace(draft, hands=hands)
        target = None if number is None else self.table[number].attack
        table = tuple(pair._replace(cover=card) if pair.attack == target else pair for pair in draft.table)
        if table == draft.table:
            if len(table) >= _MOST_PAIRS:
                return self
            table = (*table, Pair(card))
        return replace(draft, table=table, turn=None, taking=draft.taking and any(not pair.cover for pair in table))

    def with_size(self, seat: int, size: int) -> "Draft":
        """Give another seat so many cards. If it has more named ones, the latest go."""
        hands = tuple(hand[:size] if number == seat else hand for number, hand in enumerate(self.hands))
        sizes = tuple(size if number == seat else each for number, each in enumerate(self.sizes))
        return replace(self, hands=hands, sizes=sizes)

    def with_talon_size(self, size: int) -> "Draft":
        """Give the talon so many cards. Named ones that have no room go, and the face-up card last of all."""
        face_up = self.face_up if size > self.rules.hidden_trump else None
        room = size - (1 + self.rules.hidden_trump if face_up else 0)
        return replace(self, talon_size=size, face_up=face_up, talon=self.talon[:room])

    def with_trump(self, suit: Suit) -> "Draft":
        return replace(self, trump=suit, face_up=self.face_up if self.face_up and self.face_up.suit is suit else None)

    def with_leader(self, seat: int) -> "Draft":
        """Let this seat have led. Any other card that the last leader played goes with the lead."""
        table = tuple(pair._replace(seat=None) if pair.seat == self.leader else pair for pair in self.table)
        return replace(self, leader=seat, turn=None, table=table)

    def with_thrower(self, number: int, seat: int) -> "Draft":
        """Let this seat have played the attack card of one pair. If the seat defended, that was a transfer."""
        if number == 0:
            return self.with_leader(seat)
        table = tuple(pair._replace(seat=seat) if at == number else pair for at, pair in enumerate(self.table))
        return replace(self, table=table, turn=None)

    def with_setup(self, setup: GameSetup) -> "Draft":
        """Change the rules or the opponents. Cards and seats that the new rules lack go."""
        rules, draft = setups.rules_of(setup), self
        for card, place in self.places.items():
            no_seat = place.area is Area.HAND and place.number not in range(rules.players)
            if no_seat or card not in rules.cards or (place.area is Area.FACE_UP and rules.trumps == "none"):
                draft = draft.without(card)

        def seated(seat: int | None) -> int | None:
            return seat if seat in range(rules.players) else None

        return replace(
            draft,
            setup=setup,
            table=tuple(pair._replace(seat=seated(pair.seat)) for pair in draft.table),
            trump=None if rules.trumps == "none" else self.trump,
            leader=seated(self.leader),
            turn=seated(self.turn),
            emptied=seated(self.emptied),
        )

    def with_players(self, players: int) -> "Draft":
        """Seat so many, and change any rule that is in the way."""
        teams = self.rules.teams and players in (4, 6)
        rules = setups.with_room_for(self.rules, {"players": players, "teams": teams})
        return self.with_setup(setups.with_rules(self.setup, rules))
