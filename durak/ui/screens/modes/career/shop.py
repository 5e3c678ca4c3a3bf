"""The shop: card faces, backs, felts, portraits and rooms. What the player owns can be chosen here too."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Surface

from durak.engine import Card
from durak.play.modes.career.places import PLACES
from durak.play.modes.career.shop import GOODS, Good, buy
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.modes.career.parts import CareerScreen
from durak.ui.screens.shared.purse import purse_button, tell_purse
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture, Tile

PICTURE, PREVIEW = 104, 220  # heights: on the shelf, and in an offer
GAP = 10
_SAMPLE = tuple(map(Card.parse, ("7D", "JC", "QH", "KS")))


@surface_cache(megabytes=4)
def _spread(style: art.CardStyle, width: int, height: int) -> Surface:
    """Return a few cards of a pattern, side by side or overlapping."""
    cards = [art.card_sprite(card, round(height / art.CARD_RATIO), style, shadow=False) for card in _SAMPLE]
    step = min(cards[0].width, (width - cards[0].width) // (len(cards) - 1))
    spread = Surface((cards[0].width + step * (len(cards) - 1), cards[0].height), pygame.SRCALPHA)
    spread.fblits([(card, (index * step, 0)) for index, card in enumerate(cards)], pygame.BLEND_PREMULTIPLIED)
    return spread


def _picture(good: Good, canvas: Canvas, width: float, height: float = PICTURE) -> Surface:
    if good.kind == "pattern":
        return _spread(replace(canvas.style, pattern=good.name), canvas.px(width - 16), canvas.px(height))
    if good.kind == "back":
        return art.card_sprite(None, canvas.px(height / art.CARD_RATIO), replace(canvas.style, back=good.name))
    if good.kind == "felt":
        return art.table_cloth("parlour", good.name, (canvas.px(width - 16), canvas.px(min(height - 8, 0.5 * width))))
    if good.kind == "portrait":
        return art.avatar(good.name, canvas.px(height))
    return art.room_picture(good.name, (canvas.px(width - 16), canvas.px(height)), canvas.px(7))


def _title(good: Good) -> str:
    titles = {**names.GOODS, **{place.id: place.name for place in PLACES}}
    return _(titles[good.name])


class Offer(Dialog):
    """A dialog with a large picture of something for sale, and its price."""

    def __init__(self, app: Host, good: Good, terms: str, accept: Callable[[], object] | None = None) -> None:
        super().__init__(app, _title(good), terms, (_("Buy"), accept) if accept else None)
        self._good = good

    def _preview(self, canvas: Canvas) -> Surface:
        return _picture(self._good, canvas, (2.2 if self._good.kind == "pattern" else 1.8) * PREVIEW, PREVIEW)

    def pictures(self) -> dict[str, Callable[[], object]]:
        return {"good": partial(self._preview, self.canvas)}

    def fill(self) -> None:
        self.space(8)
        self.put(Picture(self.space(PREVIEW, 4), self._paint))
        super().fill()

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        if "good" in self.arrived:
            canvas.picture(self._preview(canvas), rect.center)


class Shop(CareerScreen, Page):
    size = (920.0, 576.0)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._widths: dict[Good, float] = {}  # of the tiles
        art.read_place_ahead(art.ROOMS[0])  # whose cloth shows the felts
        art.read_samples_ahead([good.name for good in GOODS if good.kind == "pattern"], _SAMPLE)

    def title(self) -> str:
        return _("Shop")

    def pictures(self) -> dict[str, Callable[[], object]]:
        goods = {good.key: partial(_picture, good, self.canvas, width) for good, width in self._widths.items()}
        return {**super().pictures(), **goods}

    def fill(self) -> None:
        canvas, bought = self.canvas, self.purse.bought
        shelves = {
            "pattern": _("Card faces"),
            "back": _("Backs"),
            "felt": _("Felts"),
            "portrait": _("Portraits"),
            "room": _("Rooms"),
        }
        lines = canvas.line_height(canvas.restrained(theme.STRONG)) + canvas.line_height(theme.LABEL)
        self.space(10)
        self.paragraph(tell_purse() + " " + _("Nothing here changes the play."), theme.SMALL, theme.MUTED, 0)
        for kind, heading in shelves.items():
            self.heading(heading)
            shelf = [good for good in GOODS if good.kind == kind]
            for good, cell in zip(shelf, columns(self.space(PICTURE + 24 + lines, 6), len(shelf), GAP), strict=True):
                self._widths[good] = cell.w
                owned, chosen = good.key in bought, good.name == getattr(self.app.settings, kind)
                action = partial(self._use if owned else self._offer, good)
                self.put(Tile(good.key, cell, partial(self._paint, good, owned, chosen), action, chosen=chosen))

    def _paint(self, good: Good, owned: bool, chosen: bool, canvas: Canvas, rect: FRect) -> None:
        if good.key in self.arrived:
            canvas.picture(_picture(good, canvas, rect.w), (rect.centerx, rect.y + 8 + PICTURE / 2))
        kind = canvas.restrained(theme.STRONG)
        title = FRect(rect.x + 4, rect.y + PICTURE + 13, rect.w - 8, canvas.line_height(kind))
        canvas.text(_title(good), title, kind, theme.CREAM, "centre")
        line = FRect(title.bottomleft, (title.w, canvas.line_height(theme.LABEL) + 2))
        if owned:
            canvas.text(_("In use") if chosen else _("Yours"), line, theme.LABEL, theme.MINT, "centre")
            return
        within_reach = good.on_sale(self.career) and good.price <= self.purse.chips
        price = around(line.move(12, 0).center, canvas.text_width(str(good.price), theme.LABEL), line.h)
        canvas.text(str(good.price), price, theme.LABEL, theme.MINT if within_reach else theme.FADED)
        if good.on_sale(self.career):
            canvas.emblem("chip", (price.x - 14, price.centery), 19)
        else:
            canvas.icon("lock", (price.x - 14, price.centery), 18, theme.FADED)

    def _use(self, good: Good) -> None:
        self.app.set(**{good.kind: good.name})

    def _offer(self, good: Good) -> None:
        purse = self.purse.chips
        terms = _("Price: {price}. In your purse: {purse}.").format(price=good.price, purse=purse)
        if not good.on_sale(self.career):
            self.app.push(Offer(self.app, good, _("A room is for sale once your career has reached it.")))
        elif purse < good.price:
            self.app.push(Offer(self.app, good, terms + " " + tell_purse()))
        else:
            self.app.push(Offer(self.app, good, terms, partial(self._buy, good)))

    def _buy(self, good: Good) -> None:
        bought = buy(self.app.profile, good)
        self.read_again()
        if bought:
            self.app.sounds.play("chips_slide")
            self._use(good)
        else:
            self._offer(good)

    def build(self) -> None:
        super().build()
        self.add(purse_button(self, self.purse.chips, opens_shop=False))
