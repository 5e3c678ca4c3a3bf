"""The room, the table and the things on it."""

from functools import lru_cache
from typing import NamedTuple

from durak.ui.gfx import art, stage
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit
from durak.ui.table.layout import Layout


class Surroundings(NamedTuple):
    room: list[Blit]  # behind the people
    table: list[Blit]
    things: list[Blit]


# Kept here and not by the scene, since a closed scene would hold these large images until the collector found it.
@lru_cache(maxsize=1)
def surroundings(canvas: Canvas, layout: Layout, room: str, time: float) -> Surroundings:
    """Returns the blits for this moment of the idle motion."""
    if layout.preferences.plain:
        with canvas.recording() as felt:
            canvas.lay_felt()
        return Surroundings([], felt, [])
    with canvas.recording() as behind:
        stage.draw_room(canvas, layout.drop, room, time)
    with canvas.recording() as table:
        stage.draw_table(canvas, layout.drop, room)
    with canvas.recording() as things:
        for thing, rect in zip(art.THINGS[room], layout.things, strict=True):
            if rect:
                stage.draw_thing(canvas, thing, rect, time)
    return Surroundings(behind, table, things)
