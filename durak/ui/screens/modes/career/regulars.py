"""The people at a table of the career, before the player sits down: their figures, nameplates and greeting."""

from collections.abc import Sequence

from pygame import FRect, Rect, Vector2

from durak.ai.cast import CAST
from durak.play.progress.statistics import History
from durak.play.talk import Greeting
from durak.text import _, names
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.gfx.puppet import Puppet
from durak.ui.table.table import SeatArea, bubbles, figure_area
from durak.ui.toolkit.widgets import Widget

DROP = 52  # the table stands low, to leave the title above the heads
FIGURE, SPACING = 204, 230


def look_of(greeting: Greeting | None) -> art.Expression:
    return greeting.mood if greeting else "calm"


def _figure_height(canvas: Canvas) -> float:
    return min(420, FIGURE + 0.36 * stage.spare_height(canvas.rect))


def seat_areas(canvas: Canvas, count: int) -> list[SeatArea]:
    table, height = Rect(stage.table_rect(canvas.rect, DROP)), round(_figure_height(canvas))
    step = SPACING * max(1, height / 240)
    places = (canvas.rect.centerx + (index - (count - 1) / 2) * step for index in range(count))
    return [figure_area(table, x, height, step, Vector2(SPACING - 6, 28)) for x in places]


def puppet(area: SeatArea, face: str, expression: art.Expression) -> Puppet:
    assert area.figure
    return Puppet.at_ease(face, area.figure, expression)


def draw_greeting(canvas: Canvas, areas: Sequence[SeatArea], text: str, keep_clear: Sequence[FRect]) -> None:
    """Draw a speech bubble for the first of the people."""
    if bubble := bubbles.place_bubble(canvas, areas[0], text, [*keep_clear, *map(bubbles.face_rect, areas)], ()):
        bubbles.draw_bubble(canvas, areas[0], bubble)


class Nameplate(Widget):
    """A name and a level. Its tip says who this is, how they play, and the player's score against them."""

    radius = 14.0

    def __init__(self, canvas: Canvas, area: SeatArea, face: str, score: History | None, *, partner: bool) -> None:
        role = _("Your partner") if partner else _(names.LEVELS[CAST[face].level])
        self._text, self._partner = f"{_(CAST[face].name)} · {role}", partner
        width = min(area.plate.w, canvas.text_width(self._text, canvas.restrained(theme.LABEL)) + 26)
        super().__init__(f"person:{face}", around(area.plate.center, width, area.plate.h).move(0, -4))
        self.tip = " ".join(names.about_and_style(face))
        if score:
            self.tip += f" {_('Your score')} {score.wins}\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}{score.losses}."

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rim = theme.BRIGHT_GOLD if pointer else theme.MINT if self._partner else theme.GOLD_LINE
        canvas.box(self.rect, theme.SOLID_PANEL, self.radius, rim)
        canvas.text(self._text, self.rect.inflate(-16, 0), canvas.restrained(theme.LABEL), theme.CREAM, "centre")
