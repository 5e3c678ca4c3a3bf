"""The rules and the opponents of a day's three deals. Never change them: a date means the same in every release."""

from collections.abc import Sequence
from datetime import date
from hashlib import blake2b
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from durak.engine import Rules

DEALS_A_DAY = 3

_CLASSIC, _TRANSFER = Rules(), Rules(transfer=True)
_SIMPLE = Rules(hand_size=5, lead="pairs_and_one", pick_up="unbeaten", throwers="none")
# No table has cheating or early throw-ins: those go by a player's speed, which the characters could not share.
# Teams mostly play with 52 cards: with 36, one seat has so few choices that the characters often all end alike.
_WEEK = (  # from Monday on: the room, and the rules of each deal
    ("parlour", (_CLASSIC, _TRANSFER, Rules(players=3))),
    ("courtyard", (_TRANSFER, Rules(players=4, teams=True, deck=52), _CLASSIC)),
    ("train", (Rules(deck=24), Rules(hidden_trump=True), _TRANSFER)),
    ("harbour", (_CLASSIC, Rules(jokers=True), Rules(players=3, transfer=True))),
    ("club", (_CLASSIC, Rules(players=4, teams=True, transfer=True), Rules(transfer=True, draws=False))),
    ("dacha", (_TRANSFER, _SIMPLE, Rules(players=4, teams=True, deck=52, transfer=True))),
    ("parlour", (Rules(trump_swap=True, lowest_beats_ace=True), Rules(transfer=True, show_trump=True), _CLASSIC)),
)
# Guests, since the characters make up the field. None is a Master, whose search a slow computer would cut short.
_CASUAL, _EXPERT = ("guest_4", "guest_5"), ("guest_8", "guest_9")
_SKILLED = ("guest_6", "guest_7", "guest_12", "guest_13")
_OPPONENTS = (_CASUAL, _SKILLED, _EXPERT)  # of each deal of a day


class Table(NamedTuple):
    rules: Rules
    faces: tuple[str, ...]  # clockwise from the player, who sits in seat 0
    room: str


class Slot(Struct, frozen=True):
    """One of a day's deals."""

    day: date
    index: Annotated[int, Meta(ge=0, lt=DEALS_A_DAY)]

    @property
    def key(self) -> str:
        return f"{self.day.isoformat()}/{self.index}"

    def number(self, purpose: str) -> int:
        """Return 48 random bits that depend on nothing but this slot and the purpose."""
        return int.from_bytes(blake2b(f"{self.key} {purpose}".encode(), digest_size=6).digest())

    @property
    def seed(self) -> int:
        """The computer players' own, as a record's `seed` is."""
        return self.number("seed")

    @property
    def table(self) -> Table:
        room, rules = _WEEK[self.day.weekday()]
        faces = self._shuffled(_OPPONENTS[self.index])
        if rules[self.index].teams:
            faces = [faces[0], self._shuffled(_SKILLED)[-1], faces[1]]
        return Table(rules[self.index], tuple(faces[: rules[self.index].players - 1]), room)

    def _shuffled(self, faces: Sequence[str]) -> list[str]:
        return sorted(faces, key=self.number)


def slots_of(day: date) -> list[Slot]:
    return [Slot(day, index) for index in range(DEALS_A_DAY)]
