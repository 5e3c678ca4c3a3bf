"""A place at the players' table: the card that lies before a player, and the empty chair for a new one."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.art import menus
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import Button

LIFT = 5  # of a card under the pointer
CHAIR, CHAIR_TOP = 0.9, 0.2  # its height and where it begins, as shares of a figure's height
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


def chair_for(figure: FRect) -> FRect:
    """Return the back of the chair in which this figure would sit."""
    height = CHAIR * figure.h
    return around(figure.center, menus.CHAIR_RATIO * height, height).move_to(top=figure.y + CHAIR_TOP * figure.h)


def draw_empty_chair(canvas: Canvas, chair: FRect, *, lit: bool) -> None:
    """Draw a chair with a plus sign on its back. The table is drawn over its foot."""
    canvas.picture(menus.chair(canvas.px(chair.h)), chair.center)
    badge = Vector2(chair.centerx, chair.y + 0.42 * chair.h)
    canvas.disc(badge, 40, theme.BRIGHT_GOLD if lit else theme.GOLD, theme.DARK_GOLD, 1.5)
    for size in ((20, 4), (4, 20)):
        canvas.box(around(badge, *size), theme.INK, 2)
