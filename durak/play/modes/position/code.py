"""A draft as a code, which is also how it is stored."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from durak.engine import DurakError
from durak.play import codes
from durak.play.codes.tables import TRUMPS, pack_piles, pack_rules, unpack_piles, unpack_rules
from durak.play.modes.position.draft import MOST_SEATS, Draft, Pair
from durak.play.progress.stored import Stored
from durak.storage.settings import GameSetup

_Number = Annotated[int, Meta(ge=0, lt=1000)]
_Count = Annotated[int, Meta(ge=0, le=54)]
_Seat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]


class PositionCode(codes.Payload, frozen=True, tag=5):
    """One that names a card twice, or a card or a seat that its rules lack, is refused as it is read."""

    rules: dict[_Number, _Number]
    piles: bytes  # the face-up card, the talon, the discard pile, each hand, and each pair of the table
    trump: Annotated[int, Meta(ge=0, lt=len(TRUMPS))]
    talon_size: _Count | None = None
    sizes: tuple[_Count | None, ...] = ()  # of the other hands
    leader: _Seat | None = None
    throwers: tuple[_Seat | None, ...] = ()  # of the pairs
    taking: bool = False
    turn: _Seat | None = None
    emptied: _Seat | None = None
    shown_after: tuple[_Count, ...] = ()  # the pairs after which the trump was shown

    def __post_init__(self) -> None:
        try:
            draft = self.draft()
        except (DurakError, IndexError, TypeError) as error:
            raise ValueError(error) from None
        named = sum(map(len, unpack_piles(self.piles)))
        trump_fits = not draft.face_up or draft.face_up.suit in (None, draft.trump)
        if named != len(draft.places) or not trump_fits or draft.with_setup(draft.setup) != draft:
            raise ValueError("the cards or the seats do not fit the rules")

    @staticmethod
    def of(draft: Draft) -> "PositionCode":
        players, pairs = draft.rules.players, (filter(None, pair[:2]) for pair in draft.table)
        piles = (filter(None, [draft.face_up]), draft.talon, draft.discard, *draft.hands[:players], *pairs)
        throwers = tuple(pair.seat for pair in draft.table)
        return PositionCode(
            rules=pack_rules(draft.rules),
            piles=pack_piles(piles),
            trump=TRUMPS.index(draft.trump),
            talon_size=draft.talon_size,
            sizes=_unless_empty(draft.sizes[1:players]),
            leader=draft.leader,
            throwers=_unless_empty(throwers),
            taking=draft.taking,
            turn=draft.turn,
            emptied=draft.emptied,
            shown_after=tuple(number for number, pair in enumerate(draft.table) if pair.shown),
        )

    def draft(self, company: GameSetup | None = None) -> Draft:
        """Return the draft, with the opponents of `company`."""
        rules = unpack_rules(self.rules)
        face_up, talon, discard, *piles = unpack_piles(self.piles)
        hands, pairs = piles[: rules.players], piles[rules.players :]
        throwers = self.throwers or (None,) * len(pairs)
        table = (
            Pair(pair[0], next(iter(pair[1:]), None), seat, number in self.shown_after)
            for number, (pair, seat) in enumerate(zip(pairs, throwers, strict=True))
        )
        return Draft(
            setup=replace(company or GameSetup(), name="", rules=rules.to_dict()),
            hands=(*hands, *Draft.hands)[:MOST_SEATS],
            sizes=(None, *self.sizes, *Draft.sizes)[:MOST_SEATS],
            table=tuple(table),
            face_up=next(iter(face_up), None),
            talon=talon,
            talon_size=self.talon_size,
            discard=discard,
            trump=TRUMPS[self.trump],
            leader=self.leader,
            taking=self.taking,
            turn=self.turn,
            emptied=self.emptied,
        )


def _unless_empty(values: tuple[int | None, ...]) -> tuple[int | None, ...]:
    return values if any(value is not None for value in values) else ()


class KeptDraft(Stored):
    """The draft that the editor showed last."""

    note = "position"
    code: str = ""
    company: GameSetup | None = None

    def draft(self) -> Draft | None:
        try:
            return codes.decode(self.code, PositionCode).draft(self.company)
        except codes.CodeError:
            return None

    def keep(self, draft: Draft) -> None:
        self.code, self.company = codes.encode(PositionCode.of(draft)), draft.setup
