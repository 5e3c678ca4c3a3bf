"""Where the cups, bottles and other things stand: only where they are in nobody's way."""

from collections.abc import Sequence

from pygame import FRect, Rect, Vector2

from durak.ui.gfx import art, stage

_NEAR_SIZE, _FAR_SIZE = 104, 80
_FAR_OFFSETS = (270, 330, 385, 0, 430)  # from the middle, the best first


def near_things(frame: FRect, controls: float) -> list[FRect]:
    """Returns a place on either side of a usual hand, clear of the controls, which are this wide."""
    inset = controls + 0.6 * _NEAR_SIZE
    feet = Vector2(frame.left + inset, frame.bottom - 38), Vector2(frame.right - inset, frame.bottom - 32)
    return [stage.thing_rect(foot, _NEAR_SIZE) for foot in feet]


def far_things(window: FRect, drop: float, taken: Sequence[FRect]) -> list[FRect | None]:
    """Returns a place on the left and one on the right of the far side, or None where people leave no room."""
    table, found = Rect(stage.table_rect(window, drop)), list[FRect | None]()
    for side in (-1, 1):
        places = (window.centerx + side * offset for offset in _FAR_OFFSETS)
        rects = (stage.thing_rect(Vector2(x, art.far_edge(table, x) + 36), _FAR_SIZE) for x in places)
        obstacles = [*taken, *filter(None, found)]
        found.append(next((rect for rect in rects if rect.inflate(-16, -16).collidelist(obstacles) < 0), None))
    return found
