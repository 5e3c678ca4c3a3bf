"""The places on the table, each a control that shows its cards and is chosen to be filled."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card, Suit
from durak.play.modes.position.checking import Checked
from durak.play.modes.position.draft import PLAYER, Area, Draft, Place
from durak.text import _, ngettext, pgettext
from durak.text.narration import card_names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.modes.position.layout import CAPTION, CARD_HEIGHT, CARD_WIDTH, Layout, fan
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Widget

_GROUND, _LIT_GROUND = (14, 9, 5, 165), (56, 40, 10, 185)
_BACKS_STEP, _MOST_BACKS = 22, 3
_PAIR_WIDTH, _COVER_SHIFT = 78, 20


@dataclass
class Marks:
    """What the screen shows about cards and places, which changes without a rebuild."""

    chosen: Place | None = None
    under_card: Place | None = None  # where the dragged card would land
    dragged: Card | None = None
    outlines: dict[Card, theme.Colour] = field(default_factory=dict)
    wrong: Place | None = None


class Zone(Widget):
    def __init__(self, name: str, rect: FRect, place: Place, marks: Marks, choose: Callable[[Place], object]) -> None:
        super().__init__(name, rect)
        self.place, self._marks, self._choose = place, marks, choose
        self.frame = rect.copy()  # all that it covers; `rect` is where the focus shows
        self.cards: list[tuple[Card | None, Vector2]] = []
        self.title, self.count, self.prompt, self.icon = "", "", "", ""
        self.to_act = False
        self.suit: Suit | None = None

    def contains(self, point: Vector2) -> bool:
        return self.frame.collidepoint(point)

    def activate(self) -> None:
        self._choose(self.place)

    def card_at(self, point: Vector2) -> Card | None:
        touched = (card for card, at in reversed(self.cards) if around(at, CARD_WIDTH, CARD_HEIGHT).collidepoint(point))
        return next(touched, None)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        marks, rect = self._marks, self.frame
        lit = self.place in (marks.chosen, marks.under_card)
        edge = theme.BRIGHT_GOLD if lit else theme.CORAL if self.place == marks.wrong else theme.GOLD_LINE
        canvas.box(rect, _LIT_GROUND if lit or pointer else _GROUND, self.radius, edge, 1 + (edge != theme.GOLD_LINE))
        self._draw_caption(canvas, FRect(rect.x + 8, rect.y + 2, rect.w - 16, CAPTION - 2))
        inside = FRect(rect.x + 8, rect.y + CAPTION, rect.w - 16, rect.h - CAPTION - 4)
        if self.suit is not None:
            canvas.disc(inside.center, 48, theme.CREAM, theme.DARK_GOLD)
            canvas.suit(self.suit, inside.center, 28)
        canvas.text(self.prompt, inside, canvas.restrained(theme.SMALL), theme.MUTED, "centre")
        if self.rect != rect:
            canvas.box(self.rect, theme.CONTROL, 6, edge)
            canvas.text("+", self.rect, canvas.restrained(theme.HEADING), theme.GOLD, "centre")
        self._draw_cards(canvas)

    def _draw_caption(self, canvas: Canvas, line: FRect) -> None:
        style = theme.LABEL._replace(size=theme.LABEL.size / canvas.text_scale**0.8)
        colour = theme.BRIGHT_GOLD if self.to_act else theme.CREAM
        if self.to_act:
            canvas.box(line.inflate(8, -1), theme.WINE, 8, theme.DARK_GOLD)
        if self.icon:
            canvas.icon(self.icon, (line.x + 8, line.centery), 16, colour)
        left, right = line.x + 21 * bool(self.icon), line.right - 26 * bool(self.count)
        canvas.text(self.title, FRect(left, line.y, right - left, line.h), style, colour)
        canvas.text(self.count, FRect(right, line.y, 26, line.h), style, theme.BRIGHT_GOLD, "right")

    def _draw_cards(self, canvas: Canvas) -> None:
        for card, at in self.cards:
            if card is None or card != self._marks.dragged:
                if card and (colour := self._marks.outlines.get(card)):
                    canvas.box(around(at, CARD_WIDTH + 7, CARD_HEIGHT + 7), colour, 7)
                canvas.card(card, at, CARD_WIDTH)


class PairZone(Zone):
    """An attack card with any card on it, and the face of whoever played it."""

    face = ""

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if self.place in (self._marks.chosen, self._marks.under_card):
            canvas.box(self.rect.inflate(2, 2), theme.HOVER, 8, theme.BRIGHT_GOLD, 2)
        self._draw_cards(canvas)
        if self.face:
            corner = self.cards[0][1] + Vector2(9 - CARD_WIDTH / 2, CARD_HEIGHT / 2 - 10)
            canvas.disc(corner, 24, theme.CREAM)
            canvas.avatar(self.face, corner, 22)


def tell_cards(named: Sequence[Card], size: int) -> str:
    """Say what lies in a place."""
    unknown = size - len(named)
    rest = ngettext("{count} unknown", "{count} unknown", unknown).format(count=unknown) if unknown else ""
    return ", ".join(filter(None, (card_names(named), rest)))


class Zones:
    """Makes the zones of one draft."""

    def __init__(self, draft: Draft, checked: Checked, marks: Marks, choose: Callable[[Place], object]) -> None:
        self._draft, self._checked, self._counts = draft, checked, checked.counts
        self._marks, self._choose = marks, choose

    def all(self, layout: Layout, plates: Sequence[Nameplate]) -> Iterator[Zone]:
        yield from map(partial(self._hand, layout, plates), range(1, len(plates)))
        if self._draft.rules.trumps != "none":
            yield self._face_up(layout.face_up)
            yield self._talon(layout.talon)
        else:
            yield self._talon(layout.talon.union(layout.face_up))
        yield from self._table(layout.table, plates)
        yield self._discard(layout.discard)
        yield self._hand(layout, plates, PLAYER)

    def _zone(self, name: str, rect: FRect, place: Place, title: str, size: int | None = None) -> Zone:
        zone = Zone(name, rect, place, self._marks, self._choose)
        zone.title, zone.count = title, "" if size is None else str(size)
        zone.spoken = f"{title}: {tell_cards(self._draft.cards_in(place), size) or 0}" if size is not None else title
        return zone

    def _hand(self, layout: Layout, plates: Sequence[Nameplate], seat: int) -> Zone:
        bout, position, size = self._checked.bout, self._checked.position, self._counts.hands[seat]
        zone = self._zone(f"hand:{seat}", layout.hands[seat], Place(Area.HAND, seat), plates[seat].name, size)
        partner = "partner" if seat != PLAYER and seat in self._draft.rules.team_of(PLAYER) else ""
        defends = "take" if self._draft.taking else "defend"
        zone.icon = {bout.attacker: "attack", bout.defender: defends}.get(seat, partner)
        zone.to_act = position is not None and position.to_act == seat
        roles = {bout.attacker: pgettext("role", "Attacking"), bout.defender: pgettext("role", "Defending")}
        zone.spoken = f"{zone.spoken}\n{roles.get(seat, '')}\n{_('To move') * zone.to_act}"
        zone.cards = _backs_then_faces(zone.rect, sorted(self._draft.hands[seat]), size)
        if not size:
            zone.prompt = _("Your cards go here") if seat == PLAYER else _("No cards")
        return zone

    def _face_up(self, rect: FRect) -> Zone:
        draft, zone = self._draft, self._zone("face_up", rect, Place(Area.FACE_UP), _("Trump"))
        if draft.face_up:
            zone.cards = [(draft.face_up, fan(rect, 1)[0])]
            zone.spoken = f"{zone.title}: {card_names([draft.face_up])}"
        elif draft.trump is None:
            zone.prompt = "?"
        else:
            zone.suit, zone.spoken = draft.trump, f"{zone.title}: {draft.trump.sign}"
        return zone

    def _talon(self, rect: FRect) -> Zone:
        draft, size = self._draft, self._counts.talon
        zone = self._zone("talon", rect, Place(Area.TALON), pgettext("place", "Deck"), size)
        backs = min(_MOST_BACKS, size - len(draft.talon) - bool(draft.face_up))
        zone.cards = _backs_then_faces(rect, draft.talon[::-1], backs + len(draft.talon), 4)
        zone.prompt = "" if size else _("No cards")
        return zone

    def _discard(self, rect: FRect) -> Zone:
        named, size = self._draft.discard, self._counts.discard
        zone = self._zone("discard", rect, Place(Area.DISCARD), _("Discard pile"), size)
        zone.cards = _backs_then_faces(rect, named[-9:], min(_MOST_BACKS, size - len(named)) + len(named[-9:]), 4)
        zone.prompt = "" if size else _("No cards")
        return zone

    def _table(self, rect: FRect, plates: Sequence[Nameplate]) -> Iterator[Zone]:
        table, plays = self._draft.table, self._checked.bout.plays
        yield (zone := self._zone("table", rect, Place(Area.TABLE), pgettext("place", "On the table")))
        zone.prompt = "" if table else _("Empty: a new round begins")
        if table:  # the pairs are controls of their own, so the table keeps a free spot for the next card
            zone.rect = around((rect.right - CARD_WIDTH / 2 - 8, fan(rect, 1)[0].y), CARD_WIDTH, CARD_HEIGHT)
            rect = FRect(rect.topleft, (zone.rect.x - rect.x, rect.h))
        width = min(_PAIR_WIDTH, (rect.w - 12) / max(1, len(table)))
        shift = min(_COVER_SHIFT, width / 3)
        for number, (pair, at) in enumerate(zip(table, fan(rect.inflate(-shift, 0), len(table), width), strict=True)):
            place, box = Place(Area.TABLE, number), around(at, width - 2, CARD_HEIGHT + 4)
            one = PairZone(f"pair:{number}", box, place, self._marks, self._choose)
            one.cards = [(pair.attack, at - Vector2(shift / 2, 0))]
            one.cards += [(pair.cover, at + Vector2(shift / 2, 0))] if pair.cover else []
            one.face = plates[plays[number].seat].face if len({play.seat for play in plays}) > 1 else ""
            one.spoken = f"{plates[plays[number].seat].name}: {card_names(filter(None, pair[:2]))}"
            yield one


def _backs_then_faces(
    zone: FRect, named: Sequence[Card], size: int, back_step: float = _BACKS_STEP
) -> list[tuple[Card | None, Vector2]]:
    """Lay cards in a row. The backs lie closer than the faces, and give way first when room is short."""
    backs, room = size - len(named), zone.w - CARD_WIDTH - 14
    faces_between = max(0, len(named) - 1)
    back_step = max(min(4, room / max(1, size)), min(back_step, (room - 20 * faces_between) / max(1, backs)))
    face_step = min(CARD_WIDTH + 4, (room - backs * back_step) / max(1, faces_between))
    offsets = [min(index, backs) * back_step + max(0, index - backs) * face_step for index in range(size)]
    middle = fan(zone, 1)[0]
    cards = (*(None,) * backs, *named)
    return [(card, middle + Vector2(x - offsets[-1] / 2, 0)) for card, x in zip(cards, offsets, strict=True)]
