"""The cards as the table shows them just now. While events are being played out, that is behind the game."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from durak.engine import Action, Card, Discarded, Judged, Move, Moved, PickedUp, View


class FaceDown:
    """A card that lies face down. It has an identity, so that it can be followed, and nothing else."""


Piece = Card | FaceDown  # a card on show, whichever side is up
Hands = Sequence[Sequence[Card] | None]  # by seat: the known cards of a hand that lies face up, else None

USUAL_PLACES = 6  # enough for the attack cards of one rank, and the two slots beside them
PLACE_STEPS = (7, 14)  # a bout without a limit begins with so many places, since most bouts stay short


class PastBout(NamedTuple):
    defender: int
    taken: bool
    pairs: tuple[tuple[Card, Card | None], ...]


def last_bout(view: View) -> PastBout | None:
    """Returns the latest bout that has ended."""
    ends = [index for index, event in enumerate(view.events) if isinstance(event, PickedUp | Discarded)]
    pairs: dict[Card, Card | None] = {}
    for event in view.events[ends[-2] + 1 if len(ends) > 1 else 0 :]:
        match event:
            case Moved(move) if move.target:
                pairs[move.target] = move.cards[0]
            case Moved(move):
                pairs.update(dict.fromkeys(move.laid))
            case Judged(returned=returned):
                gone = {card for _seat, card in returned}
                pairs = {card: None if cover in gone else cover for card, cover in pairs.items() if card not in gone}
            case PickedUp(seat) | Discarded(seat):
                return PastBout(seat, isinstance(event, PickedUp), tuple(pairs.items()))
    return None


def _places_for(view: View) -> int:
    """Returns how many places the whole bout needs, with the drop slots where there are transfers."""
    least = USUAL_PLACES if view.rules.transfer else min(USUAL_PLACES, len(view.table) + view.room)
    return max(least, view.most_attacks)


class Tableau:
    def __init__(self, view: View, open_hands: Hands | None = None) -> None:
        self.seat, self.team, self.rules = view.seat, view.team, view.rules
        self.hands: list[list[Piece]] = [[] for _ in view.hand_sizes]
        self.attacks: list[Card] = []
        self.covers: dict[Card, Card] = {}
        self.talon: list[Piece] = []  # from the bottom up
        self.discard: list[Piece] = []
        self.displayed: tuple[int, Piece] | None = None  # a card that a seat holds up for all to see
        self.hand_order: tuple[Card, ...] = ()  # of the viewer's cards, where the player has arranged them
        self.face_up_index = int(view.rules.hidden_trump)
        self.turned: list[tuple[Piece, Piece]] = []  # cards turned over since the sprites last looked
        self.match(view, open_hands)

    @property
    def face_up(self) -> Card | None:
        return next((piece for piece in self.talon[:2] if isinstance(piece, Card)), None)

    @property
    def hidden_trump(self) -> Piece | None:
        return self.talon[0] if self.talon and self.rules.hidden_trump and self.dealt else None

    @property
    def reader(self) -> int | None:
        """The seat that is spoken to: none while the viewer's own hand is face down, since anyone may be watching."""
        return self.seat if self.seat in self.open_seats else None

    @property
    def places(self) -> int:
        """How many are laid out. Where cards are clicked to call cheat, all are from the start, so that none moves."""
        steps = () if self.rules.cheating or self.rules.six_card_limit else PLACE_STEPS
        return min((self.most_places, *(step for step in steps if step > len(self.placed))))

    @property
    def placed(self) -> list[Card]:
        """The attack cards in the order of their places. Those that wait to be picked up stay where they are."""
        return self.before_discarding or self.attacks

    @property
    def is_open(self) -> bool:
        """Whether cards are thrown in under these rules, and the bout is not yet being cleared away."""
        return self.rules.throwers != "none" and self.capacity > 0

    def pieces(self) -> Iterator[Piece]:
        return chain(self.talon, self.discard, *self.hands, self.attacks, self.covers.values())

    def signature(self) -> object:
        """Returns a value that differs whenever the layout would."""
        counts = (len(self.talon), len(self.discard), len(self.attacks), *map(len, self.hands))
        bout = (self.attacker, self.defender, self.places, self.capacity, self.swept_to)
        return (
            tuple(self.pieces()),
            counts,
            bout,
            self.displayed,
            self.hand_order,
            self.open_seats,
            self.trump,
            self.dealt,
            self.revealing,
        )

    def match(self, view: View, open_hands: Hands | None = None) -> None:
        """Becomes this view in one step. The viewer's hand alone lies face up, unless `open_hands` say otherwise."""
        before = list(self.pieces())

        def face_down(pile: list[Piece], size: int) -> list[Piece]:
            kept = [piece for piece in pile if isinstance(piece, FaceDown)][:size]
            return [*kept, *(FaceDown() for _ in range(size - len(kept)))]

        open_hands = open_hands or [view.hand if seat == view.seat else None for seat in range(len(self.hands))]
        self.open_seats = frozenset(seat for seat, seen in enumerate(open_hands) if seen is not None)
        own = open_hands[view.seat]
        self.stand_ins = frozenset(() if own is None else view.hand).difference(own or ())  # for unknown cards
        for seat, (size, seen) in enumerate(zip(view.hand_sizes, open_hands, strict=True)):
            self.hands[seat] = [*face_down(self.hands[seat], size - len(seen or ())), *(seen or ())]
        self.attacks = [attack for attack, _cover in view.table]
        self.covers = {attack: cover for attack, cover in view.table if cover}
        self.talon = face_down(self.talon, view.talon_size - bool(view.face_up))
        if view.face_up:
            self.talon.insert(self.face_up_index, view.face_up)
        self.discard = face_down(self.discard, len(view.discard))
        self.displayed = None
        self.dealt = True  # false while the trumps are still to be turned up
        self.revealing = False  # the card that is displayed is the hidden trump
        self.before_discarding: list[Card] = []  # the attack cards, while a taker's beaten pairs have gone first
        self.thrown_by = {play.card: play.move.seat for play in view.plays}
        self.swept_to: int | None = None  # the seat for which the bout's cards are being gathered up
        self.most_places = _places_for(view)
        self.capacity = len(view.table) + (view.room if view.throwers or not view.table else 0)
        self.last_bout, self.result = last_bout(view), view.result
        self.fines, self.live = view.fines, view.live
        self.match_trumps(view)
        self.attacker, self.defender, self.taking = view.attacker, view.defender, view.taking
        self.may_throw_in = tuple(filter(view.may_throw_in, view.live))
        # Each piece that went becomes one that came, a face a back where possible, so that the cards fly there.
        after = list(self.pieces())
        went = sorted((piece for piece in before if piece not in after), key=lambda piece: isinstance(piece, Card))
        came = sorted((piece for piece in after if piece not in before), key=lambda piece: isinstance(piece, FaceDown))
        self.turned += zip(went, came, strict=False)

    def match_trumps(self, view: View) -> None:
        self.trump, self.trumps = view.trump, frozenset(self.rules.trump_cards(view.trump))

    def cover_hand(self) -> None:
        """Puts backs in the place of the viewer's cards. They are not `turned`, which would show them for a moment."""
        self.hands[self.seat] = [
            piece if (self.seat, piece) == self.displayed else FaceDown() for piece in self.hands[self.seat]
        ]

    def gather(self) -> None:
        """Puts every card face down in the talon, ready to be dealt."""
        self.talon = [FaceDown() for _ in self.pieces()]
        self.hands = [[] for _ in self.hands]
        self.attacker = self.defender = None
        self.may_throw_in, self.turned, self.capacity, self.dealt = (), [], 0, False

    def turn(self, piece: Piece, face: Card | None) -> Piece:
        """Returns the same card with this face up, or face down for None."""
        if piece == face or (face is None and isinstance(piece, FaceDown)):
            return piece
        after = face or FaceDown()
        self.turned.append((piece, after))
        return after

    def take_from(self, seat: int, card: Card) -> Card:
        hand = self.hands[seat]
        self.turn(hand.pop(hand.index(card) if card in hand else -1), card)
        return card

    def apply(self, move: Move) -> None:
        """Shows what a move itself changes. A swap, a verdict and the end of a bout have events of their own."""
        self.taking |= move.action is Action.TAKE
        for card in move.laid:
            self.thrown_by[self.take_from(move.seat, card)] = move.seat
            if move.target:
                self.covers[move.target] = card
            else:
                self.attacks.append(card)

    def give(self, seat: int, piece: Piece, face: Card | None) -> None:
        self.hands[seat].append(self.turn(piece, face if seat in self.open_seats else None))

    def lift(self, card: Card) -> Card:
        """Takes a card off the table."""
        if card in self.attacks:
            self.attacks.remove(card)
        else:
            self.covers = {attack: cover for attack, cover in self.covers.items() if cover != card}
        return card
