"""The sheet beside the grid, with what can be chosen about the place that is being filled."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Suit
from durak.play.modes.position.bout import with_show
from durak.play.modes.position.draft import PLAYER, Area, Draft, Place
from durak.play.modes.position.editing import Editing
from durak.text import _, ngettext, pgettext
from durak.text.narration import card_name
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import TURNS, Device, in_use
from durak.ui.screens.modes.position.layout import CONTROL, GAP
from durak.ui.table.config import Nameplate
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import Button, Label, Picture, Slider, Tile, Widget, draw_command_sign

_LARGEST_SLID_HAND = 18
_TURNS_WIDTH = 68


def place_title(place: Place, plates: Sequence[Nameplate]) -> str:
    if place.area is Area.HAND:
        return plates[place.number or PLAYER].name
    titles = {Area.FACE_UP: _("Trump"), Area.TALON: pgettext("place", "Deck"), Area.DISCARD: _("Discard pile")}
    return titles.get(place.area, pgettext("place", "On the table"))


def _paint_words(icon: str, text: str, canvas: Canvas, rect: FRect) -> None:
    canvas.icon(icon, (rect.x + 17, rect.centery), 18, theme.GOLD)
    canvas.text(text, FRect(rect.x + 31, rect.y, rect.w - 35, rect.h), canvas.restrained(theme.LABEL))


def _paint_turns(canvas: Canvas, title: FRect) -> None:
    """Show a gamepad's buttons for the previous and the next place."""
    for command, step in TURNS.items():
        draw_command_sign(canvas, command, (title.right - _TURNS_WIDTH * (2 - step) / 4, title.centery))


class Panel:
    def __init__(
        self, canvas: Canvas, editing: Editing, plates: Sequence[Nameplate], choose_opponent: Callable[[int], object]
    ) -> None:
        self._canvas, self._editing, self._plates, self._choose_opponent = canvas, editing, plates, choose_opponent
        self._draft, self._checked = editing.draft, editing.checked
        self._left = self._heading = FRect()

    def widgets(self, rect: FRect) -> list[Widget]:
        self._left, (area, number) = rect.inflate(-20, -8), self._editing.place
        title = place_title(self._editing.place, self._plates)
        if area in (Area.HAND, Area.TALON):
            size = self._editing.size
            title += " · " + ngettext("{count} card", "{count} cards", size).format(count=size)
        row = self._heading = self._row(26)
        signs = _TURNS_WIDTH if in_use.device is Device.GAMEPAD else 0
        heading = Label(row.move_to(w=row.w - signs), title, self._canvas.restrained(theme.HEADING), theme.GOLD)
        parts: dict[Area, Callable[[], Iterator[Widget]]] = {
            Area.HAND: partial(self._hand, number or PLAYER),
            Area.FACE_UP: self._face_up,
            Area.TALON: self._talon,
            Area.TABLE: self._table,
            Area.DISCARD: self._discard,
        }
        widgets = [heading, Picture(row, _paint_turns).saying(""), *parts[area]()]
        for widget in widgets:
            widget.on_paper = True
        return [Picture(rect, woodwork.sheet), *widgets]

    def _row(self, height: float = CONTROL) -> FRect:
        row = FRect(self._left.topleft, (self._left.w, height))
        self._left = FRect(row.x, row.bottom + 3, row.w, self._left.h - height - 3)
        return row

    def _note(self, text: str) -> Label:
        return Label(self._left, text, self._canvas.restrained(theme.SMALL), theme.MUTED)

    def _switch(self, name: str, rect: FRect, icon: str, text: str, changed: Draft, *, on: bool) -> Tile:
        return Tile(name, rect, partial(_paint_words, icon, text), partial(self._editing.change, changed), chosen=on)

    def _count(self, slid: int) -> Iterator[Widget]:
        """Yield a slider as far as `slid` for a number of cards in the place, between two buttons that step."""
        row, value, most, change = self._row(), self._editing.size, self._editing.most_cards, self._editing.set_size

        for name, text, tip, size, x in (
            ("fewer", "−", _("One card fewer"), value - 1, row.x),
            ("more", "+", _("One card more"), value + 1, row.right - CONTROL),
        ):
            rect = FRect(x, row.y, CONTROL, CONTROL)
            button = Button(name, rect, text, partial(change, size), enabled=0 <= size <= most, tip=tip)
            button.reveal = rect.union(self._heading)  # its tip must not hide the count
            yield button
        track = FRect(row.x + CONTROL + 4, row.y, row.w - 2 * CONTROL - 8, row.h)
        sizes = {size: str(size) for size in range(max(1, value, min(slid, most)) + 1)}
        yield CountSlider("count", track, sizes, value, change)

    def _hand(self, seat: int) -> Iterator[Widget]:
        draft, bout, position = self._draft, self._checked.bout, self._checked.position
        if seat != PLAYER:
            yield from self._count(_LARGEST_SLID_HAND)
        cells = iter(columns(self._row(), 1 + bool(draft.table) + (seat != PLAYER), GAP))
        leads = _("Led") if draft.table else _("To lead")
        yield self._switch("leads", next(cells), "attack", leads, draft.with_leader(seat), on=bout.leader == seat)
        if draft.table:
            to_act = position is not None and position.to_act == seat
            asked = replace(draft, leader=bout.leader, turn=seat)
            turn = self._switch("turn", next(cells), "play", _("To move"), asked, on=to_act)
            if not (position and position.can_ask(seat)):
                turn = Tile("turn", turn.rect, partial(_paint_words, "lock", _("To move")), bool)
                turn.enabled = False
            yield turn
        if seat == PLAYER and in_use.device in (Device.GAMEPAD, Device.FINGER):
            yield self._note(_("Pick your cards from the grid."))
        elif seat == PLAYER:
            by_ear = pgettext("spoken", "Pick your cards from the grid, or type them: 7h, 10s.")
            yield self._note(_("Pick your cards from the grid, drag them here, or type them: 7h, 10s.")).saying(by_ear)
        else:
            who = partial(_paint_words, "swap", pgettext("player", "Replace"))
            yield Tile("opponent", next(cells), who, partial(self._choose_opponent, seat))
            yield self._note(_("Pick only the cards that you know."))

    def _face_up(self) -> Iterator[Widget]:
        for suit, rect in zip(Suit, columns(self._row(), len(Suit), GAP), strict=True):
            choose = partial(self._editing.change, self._draft.with_trump(suit))
            tile = Tile(
                f"suit:{suit.letter}", rect, partial(_paint_suit, suit), choose, chosen=suit is self._draft.trump
            )
            tile.spoken = suit.sign
            yield tile
        yield self._note(_("Pick the face-up card from the grid. If the deck has run out, choose the suit."))

    def _talon(self) -> Iterator[Widget]:
        yield from self._count(self._editing.most_cards)
        yield self._note(
            _("Count the face-up card too. Cards that you pick lie on top, but the advice does not see them.")
        )

    def _discard(self) -> Iterator[Widget]:
        named = len(self._draft.discard)
        counted = _("Known: {named} of {count}.").format(named=named, count=self._checked.counts.discard)
        yield Label(self._row(26), counted, self._canvas.restrained(theme.STRONG))
        yield self._note(_("All other cards lie here. Pick those that you remember: the trumps matter most."))

    def _table(self) -> Iterator[Widget]:
        draft, bout, number = self._draft, self._checked.bout, self._editing.pair
        if number is None:
            yield self._note(
                _("Pick the cards in the order in which they were played: an attack card, then the card that beat it.")
            )
            return
        row = self._row()
        faces = FRect(row.right - CONTROL * len(self._plates), row.y, CONTROL * len(self._plates), row.h)
        by = _("{card} played by").format(card=card_name(draft.table[number].attack))
        label = Label(FRect(row.topleft, (faces.x - row.x - 2, row.h)), by, self._canvas.restrained(theme.SMALL))
        yield label.saying(f"{by} {self._plates[bout.plays[number].seat].name}")
        settled = replace(draft, leader=bout.leader)
        for seat, (plate, rect) in enumerate(zip(self._plates, columns(faces, len(self._plates), 0), strict=True)):
            choose, chosen = (
                partial(self._editing.change, settled.with_thrower(number, seat)),
                bout.plays[number].seat == seat,
            )
            yield Tile(f"by:{seat}", rect, partial(_paint_face, plate.face), choose, chosen=chosen, tip=plate.name)
        may_take, shown = any(not pair.cover for pair in draft.table), number in bout.shows
        switched = with_show(draft, number, shown=not shown)
        may_show = shown or switched.table[number].shown
        cells = iter(columns(self._row(), may_take + may_show, GAP) if may_take or may_show else ())
        if may_take:
            toggled = replace(draft, taking=not draft.taking, turn=None)
            yield self._switch("taking", next(cells), "take", _("The defender takes"), toggled, on=draft.taking)
        if may_show:
            yield self._switch("shown", next(cells), "swap", _("Trump shown"), switched, on=shown)
        if draft.rules.transfer:
            yield self._note(_("The defender's card is a transfer."))


class CountSlider(Slider[int]):
    """A slider that is all track. Its figure is in the panel's heading."""

    def _track(self) -> FRect:
        return FRect(self.rect.x + 14, self.rect.centery - 3, self.rect.w - 28, 6)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        with canvas.clipped(self.rect):
            super().draw(canvas, pointer, focused)


def _paint_suit(suit: Suit, canvas: Canvas, rect: FRect) -> None:
    canvas.suit(suit, rect.center, 24)


def _paint_face(face: str, canvas: Canvas, rect: FRect) -> None:
    canvas.avatar(face, rect.center, rect.h - 8)
