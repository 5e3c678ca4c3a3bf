"""Where an arrow takes the focus, and the ring that shows where it is."""

from collections.abc import Mapping

from pygame import FRect

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import SIDEWAYS, UP_DOWN, Command
from durak.ui.toolkit.widgets import Widget

FAR_ROW = 80  # Left and Right do not go to a control that lies further above or below than this
ASIDE = 200  # Up and Down pass over a control at the side for one straight on, if that is no further off than this


def neighbour(places: Mapping[Widget, FRect], here: FRect, arrow: Command, *, by_rows: bool = False) -> Widget | None:
    """The nearest control in this direction. With `by_rows`, Up and Down pass over no row."""
    across, down = SIDEWAYS.get(arrow, 0), UP_DOWN.get(arrow, 0)

    def ahead(other: FRect) -> float:
        if across:
            return other.left - here.right if across > 0 else here.left - other.right
        return other.top - here.bottom if down > 0 else here.top - other.bottom

    def rows_apart(other: FRect) -> float:
        return max(0, other.top - here.bottom, here.top - other.bottom)

    def distance(widget: Widget) -> float:
        other = places[widget]
        if across:
            return ahead(other) + 4 * abs(other.centery - here.centery)
        aside = not by_rows and (other.left >= here.right or other.right <= here.left)
        return ahead(other) + 0.02 * abs(other.centerx - here.centerx) + ASIDE * aside

    beyond = (each for each, place in places.items() if ahead(place) > -1 and (down or rows_apart(place) < FAR_ROW))
    return min(beyond, key=distance, default=None)


def draw_ring(canvas: Canvas, widget: Widget) -> None:
    colour = theme.WINE if widget.on_paper else theme.CREAM
    canvas.box(widget.rect.inflate(10, 10), None, widget.radius + 5, colour, 3.5)
