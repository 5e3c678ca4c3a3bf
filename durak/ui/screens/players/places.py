"""A place at the players' table: the card that lies before a player, and the empty chair for a new one."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import Button

LIFT = 5  # of a card under the pointer
BIRCH, LIT_BIRCH = (196, 142, 80), (222, 170, 102)  # walnut would be lost against a room's wall
Fact = tuple[str, str]  # a label and its figure


class PlaceCard(Button):
    """A click on whoever sits behind it, in `seat`, counts too. `note` stands below the facts."""

    radius = 14.0
    facts: tuple[Fact, ...] = ()
    note = ""

    def __init__(self, name: str, rect: FRect, seat: FRect, text: str, action: Callable[[], object]) -> None:
        super().__init__(name, rect, text, action)
        self.seat = seat

    @staticmethod
    def height(canvas: Canvas) -> float:
        return 84 + 4 * canvas.line_height(canvas.restrained(theme.SMALL))

    def contains(self, point: Vector2) -> bool:
        return self.rect.union(self.seat).collidepoint(point)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, small = self.rect.move(0, -LIFT if pointer else 0), canvas.restrained(theme.SMALL)
        woodwork.board(canvas, rect, self.radius, lit=pointer is not None)
        head = FRect(rect.x + 8, rect.y + 8, rect.w - 16, 48)
        paper = FRect(head.x, head.bottom + 4, head.w, rect.bottom - head.bottom - 12)
        canvas.box(head, theme.GOLD if self.primary else theme.WINE, 8, theme.DARK_WOOD, 1.5)
        ink = theme.PAPER_INK if self.primary else theme.LETTERING
        canvas.text(self.text, head.inflate(-10, -4), canvas.restrained(theme.HEADING), ink, "centre")
        canvas.box(paper, theme.PAPER, 8, theme.DARK_WOOD, 1.5)
        line = FRect(paper.x + 9, paper.y + 7, paper.w - 18, canvas.line_height(small))
        with canvas.on_paper():
            for label, figure in self.facts:
                width = canvas.text_width(figure, canvas.restrained(theme.LABEL))
                canvas.text(label, line.move_to(w=line.w - width - 4), small, theme.MUTED)
                canvas.text(figure, line, canvas.restrained(theme.LABEL), theme.CREAM, "right")
                line.y += line.h
            if self.note:
                canvas.text(self.note, line.move_to(h=paper.bottom - line.y - 3), small, theme.GOLD, "centre")


def draw_empty_chair(canvas: Canvas, figure: FRect, *, lit: bool) -> None:
    """Draw a chair's back where a figure would sit. The table is drawn over its foot."""
    unit, wood = figure.h / 200, LIT_BIRCH if lit else BIRCH
    top = figure.y + 62 * unit
    for x, width in ((-50, 13), (-22, 7), (0, 7), (22, 7), (50, 13)):
        post = FRect(figure.centerx + (x - width / 2) * unit, top, width * unit, 140 * unit)
        canvas.box(post, wood, 3 * unit, theme.DARK_WOOD, 2)
    canvas.box(around((figure.centerx, top + 78 * unit), 106 * unit, 11 * unit), wood, 3 * unit, theme.DARK_WOOD, 2)
    rail = around((figure.centerx, top + 6 * unit), 128 * unit, 34 * unit)
    canvas.box(rail, wood, 14 * unit, theme.DARK_WOOD, 2)
    canvas.disc(rail.center, 44 * unit, theme.WINE, theme.BRIGHT_GOLD if lit else theme.GOLD, 2)
    for size in ((24, 5), (5, 24)):
        canvas.box(around(rail.center, size[0] * unit, size[1] * unit), theme.LETTERING, 2 * unit)
