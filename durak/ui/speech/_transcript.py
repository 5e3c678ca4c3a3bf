"""A canvas that keeps the words of whatever is drawn on it, and no pictures."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import FRect
from pygame.typing import Point

from durak.engine import Card, Suit
from durak.text import _, pgettext
from durak.text.names import chip_count
from durak.text.narration import card_name
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Align, Canvas
from durak.ui.gfx.theme import Colour, TextStyle


class Written(NamedTuple):
    text: str
    rect: FRect
    is_title: bool = False
    is_heading: bool = False
    quiet: bool = False


class Drawing(NamedTuple):
    """What one widget, or a screen's background, has drawn."""

    texts: list[Written]
    pictures: list[str]  # the names of its cards and suits
    faces: list[str]
    states: list[str]  # what its ticks, locks and stars mean


class Transcript(Canvas):
    words_only = True

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.size, canvas.style, canvas.felt, canvas.text_scale, canvas.room)
        self.scale, self.rect, self.shows_keys = canvas.scale, canvas.rect, False
        self._drawing = Drawing([], [], [], [])
        self._stars: list[bool] = []
        self._chips: list[Point] = []

    def of(self, draw: Callable[[Canvas], object]) -> Drawing:
        """Calls `draw` with this canvas, and returns what it has drawn."""
        self._drawing, self._stars, self._chips = Drawing([], [], [], []), [], []
        draw(self)
        if len(self._stars) > 1 or any(self._stars):
            stars = _("Stars: {number} of {count}").format(number=sum(self._stars), count=len(self._stars))
            self._drawing.states.append(stars)
        self._drawing.texts[:] = map(self._with_unit, self._drawing.texts)
        return self._drawing

    def _with_unit(self, written: Written) -> Written:
        """Says a figure as a number of chips, if a chip is drawn beside it."""
        priced = written.text.isdecimal() and any(map(written.rect.inflate(50, 0).collidepoint, self._chips))
        return written._replace(text=chip_count(int(written.text))) if priced else written

    def text(
        self, text: str, rect: FRect, kind: TextStyle = theme.BODY, colour: Colour = theme.CREAM, align: Align = "left"
    ) -> None:
        if not text.strip(" ?!"):  # a grade's mark, whose name stands beside it
            return
        if all(text != each.text or not rect.colliderect(each.rect) for each in self._drawing.texts):
            self._drawing.texts.append(Written(text, rect.copy(), kind.size >= theme.TITLE.size))

    def card(self, card: Card | None, centre: Point, width: float, angle: float = 0) -> None:
        if card:
            self._drawing.pictures.append(card_name(card))

    def joker(self, card: Card, centre: Point, size: float) -> None:
        self.card(card, centre, size)

    def suit(self, suit: Suit, centre: Point, size: float) -> None:
        self._drawing.pictures.append(suit.sign)

    def avatar(self, name: str, centre: Point, size: float) -> None:
        self._drawing.faces.append(name)

    def star(self, centre: Point, size: float, *, earned: bool) -> None:
        self._stars.append(earned)

    def tick(self, centre: Point, size: float) -> None:
        self._drawing.states.append(pgettext("spoken", "ticked"))

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.CREAM) -> None:
        if name == "check":
            self.tick(centre, size)
        elif name == "lock":
            self._drawing.states.append(pgettext("spoken", "locked"))

    def emblem(self, name: str, centre: Point, size: float, angle: float = 0) -> None:
        if name == "star":
            self._stars.append(True)
        elif name == "chip":
            self._chips.append(centre)

    def _nothing(self, *arguments: Any, **named: Any) -> None:
        pass

    blit_part = box = disc = _shape = _nothing
