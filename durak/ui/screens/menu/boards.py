"""The controls of the first screen: its pictured boards, and the calendar on its wall."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect, Vector2

from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.shared.dates import month_name
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import Button

PICTURE, PORTRAIT, RIBBON_PICTURE, EMBLEM = 116, 50, 50, 26
LIFT = 6  # of a choice under the pointer
_LEAF_HEAD = 28


class PicturedChoice(Button):
    radius = 16.0
    picture = ""  # empty, and the choice unseen, until it has arrived
    note = portrait = ""
    styles = theme.HEADING, theme.SMALL  # of the title and the note

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect = self.rect.move(0, -LIFT if pointer else 0)
        woodwork.board(canvas, rect, lit=pointer is not None)
        window = FRect(rect.x + 8, rect.y + 8, rect.w - 16, PICTURE + 4)
        canvas.box(window, theme.WINE if self.primary else theme.BAIZE, 8, theme.DARK_WOOD, 1.5)
        canvas.picture(art.pool_of_light(canvas.pixels(window).size, theme.LAMPLIGHT), window.center)
        canvas.picture(art.choice_picture(self.picture, canvas.px(PICTURE)), window.center)
        label = FRect(window.x, window.bottom + 4, window.w, rect.bottom - window.bottom - 12)
        canvas.box(label, theme.GOLD if self.primary else theme.PAPER, 8, theme.DARK_WOOD, 1.5)
        title = FRect(label.x + 5, label.y + 5, label.w - 10, canvas.line_height(self.styles[0]))
        canvas.text(self.text, title, self.styles[0], theme.PAPER_INK, "centre")
        note = FRect(title.x, title.bottom - 2, title.w, label.bottom - title.bottom - 2)
        canvas.text(self.note, note, self.styles[1], theme.PAPER_INK, "centre")


class Ribbon(PicturedChoice):
    """A flat choice, with its words beside the picture."""

    radius = 14.0

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect, ink = self.rect, theme.PAPER_INK if self.primary else theme.CREAM
        woodwork.board(canvas, rect, self.radius, lit=pointer is not None)
        canvas.box(rect.inflate(-12, -12), theme.GOLD if self.primary else theme.SOLID_PANEL, 9, theme.DARK_WOOD, 1.5)
        canvas.picture(art.choice_picture(self.picture, canvas.px(RIBBON_PICTURE)), (rect.x + 40, rect.centery))
        kinds = canvas.restrained(theme.STRONG), canvas.restrained(theme.SMALL)
        title = FRect(rect.x + 74, rect.y + 12, rect.w - 112, canvas.line_height(kinds[0]))
        canvas.text(self.text, title, kinds[0], ink if self.primary else theme.GOLD)
        canvas.text(self.note, FRect(title.x, title.bottom - 4, title.w, rect.bottom - title.bottom - 4), kinds[1], ink)
        canvas.icon("right", (rect.right - 24, rect.centery), 18, ink)


class PlayerBadge(PicturedChoice):
    """Who is playing. It leads to the other players."""

    radius = 30.0

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect, kinds = self.rect, (canvas.restrained(theme.STRONG), canvas.restrained(theme.SMALL))
        woodwork.board(canvas, rect, self.radius, lit=pointer is not None)
        canvas.avatar(self.portrait, (rect.x + self.radius, rect.centery), PORTRAIT)
        name = FRect(rect.x + 64, rect.y + 6, rect.w - 80, 26)
        canvas.text(self.text, name, kinds[0], theme.BRIGHT_GOLD)
        canvas.text(self.note, name.move(0, 21), kinds[1], theme.LETTERING)


class CalendarLeaf(PicturedChoice):
    """Today's leaf of a tear-off calendar, with a card for each deal. One that has been played shows its outcome."""

    radius = 8.0
    day = date.min
    emblems: Sequence[str] = ()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect, label = self.rect, theme.LABEL._replace(size=theme.LABEL.size / canvas.text_scale)  # a leaf cannot grow
        woodwork.calendar_leaf(canvas, rect, _LEAF_HEAD, lit=pointer is not None)
        canvas.text(
            month_name(self.day), FRect(rect.topleft, (rect.w, _LEAF_HEAD - 2)), label, theme.LETTERING, "centre"
        )
        number = FRect(rect.x, rect.y + _LEAF_HEAD - 6, rect.w, 60)
        canvas.text(
            str(self.day.day), number, theme.TextStyle("serif", 44 / canvas.text_scale), theme.PAPER_RED, "centre"
        )
        canvas.text(self.text, FRect(rect.x + 4, number.bottom - 8, rect.w - 8, 22), label, theme.PAPER_INK, "centre")
        for index, emblem in enumerate(self.emblems):
            centre = (rect.centerx + 36 * (index - 1), rect.bottom - 23)
            if emblem:
                canvas.emblem(emblem, centre, EMBLEM)
            else:
                canvas.box(around(centre, 22, 30), theme.CREAM, 3, theme.DARK_GOLD)
                canvas.box(around(centre, 16, 24), theme.WINE, 2)
                canvas.icon("star", centre, 10, theme.GOLD)


class PuzzleSlip(PicturedChoice):
    """A slip of paper below the calendar. It is ticked once today's puzzle is solved."""

    radius = 6.0
    solved = False

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect, label = self.rect, theme.LABEL._replace(size=theme.LABEL.size / canvas.text_scale)
        canvas.shadow(rect, self.radius)
        canvas.box(rect, theme.CREAM if pointer else theme.PAPER, self.radius, theme.DARK_WOOD)
        canvas.text(self.text, rect.inflate(-10, -2), label, theme.PAPER_INK, "centre")
        if self.solved:
            canvas.tick((rect.right - 3, rect.top + 3), 20)
