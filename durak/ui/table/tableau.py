"""The cards as the table shows them just now. While events are being played out, that is behind the game."""

from collections.abc import Iterator, Sequence
from itertools import chain

from durak.engine import Card, View


class Hidden:
    """A card that lies face down. It has an identity, so that it can be followed, and nothing else."""


Key = Card | Hidden


class Tableau:
    def __init__(self, view: View) -> None:
        self.seat, self.team, self.rules = view.seat, view.team, view.rules
        self.hands: list[list[Key]] = [[] for _ in view.hand_sizes]
        self.attacks: list[Card] = []
        self.covers: dict[Card, Card] = {}
        self.talon: list[Key] = []  # the face-up card first
        self.discard: list[Key] = []
        self.displayed: tuple[int, Card] | None = None  # a card that a seat holds up for all to see
        self.renamed: list[tuple[Key, Key]] = []  # cards turned over since the sprites last looked
        self.match(view)

    @property
    def face_up(self) -> Card | None:
        return next((key for key in self.talon[:1] if isinstance(key, Card)), None)

    def keys(self) -> Iterator[Key]:
        return chain(self.talon, self.discard, *self.hands, self.attacks, self.covers.values())

    def match(self, view: View, open_hands: Sequence[Sequence[Card]] | None = None) -> None:
        """Becomes this view in one step. `open_hands` are for a game that is over and may be shown whole."""
        before = list(self.keys())

        def face_down(pile: list[Key], size: int) -> list[Key]:
            kept = [key for key in pile if isinstance(key, Hidden)][:size]
            return [*kept, *(Hidden() for _ in range(size - len(kept)))]

        for seat, size in enumerate(view.hand_sizes):
            seen = open_hands[seat] if open_hands else view.hand if seat == view.seat else None
            self.hands[seat] = face_down(self.hands[seat], size) if seen is None else list(seen)
        self.attacks = [attack for attack, _cover in view.table]
        self.covers = {attack: cover for attack, cover in view.table if cover}
        self.talon = [view.face_up, *face_down(self.talon, view.talon_size - 1)] if view.face_up else []
        self.discard = face_down(self.discard, len(view.discard))
        self.displayed = None
        self.trump, self.fines, self.live = view.trump, view.fines, view.live
        self.attacker, self.defender, self.taking, self.throwers = (
            view.attacker,
            view.defender,
            view.taking,
            view.throwers,
        )
        # Each key that went becomes one that came, a face a back where possible, so that the cards fly there.
        after = list(self.keys())
        went = sorted((key for key in before if key not in after), key=lambda key: isinstance(key, Card))
        came = sorted((key for key in after if key not in before), key=lambda key: isinstance(key, Hidden))
        self.renamed += zip(went, came, strict=False)

    def gather(self) -> None:
        """Puts every card face down in the talon, ready to be dealt."""
        self.talon = [Hidden() for _ in self.keys()]
        self.hands = [[] for _ in self.hands]
        self.attacker = self.defender = None
        self.throwers, self.renamed = (), []

    def turn(self, key: Key, face: Card | None) -> Key:
        """The same card with this face up, or face down for None."""
        if key == face or (face is None and isinstance(key, Hidden)):
            return key
        turned = face or Hidden()
        self.renamed.append((key, turned))
        return turned

    def take_from(self, seat: int, card: Card) -> Card:
        hand = self.hands[seat]
        self.turn(hand.pop(hand.index(card) if card in hand else -1), card)
        return card

    def give(self, seat: int, key: Key, face: Card | None) -> None:
        self.hands[seat].append(self.turn(key, face if seat == self.seat else None))

    def lift(self, card: Card) -> Card:
        """Takes a card off the table."""
        if card in self.attacks:
            self.attacks.remove(card)
        else:
            self.covers = {attack: cover for attack, cover in self.covers.items() if cover != card}
        return card
