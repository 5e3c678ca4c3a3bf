"""The room, the table and the things on it, as blits that are kept from frame to frame."""

from durak.ui.gfx import art, stage
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit
from durak.ui.table.layout import Layout


class Surroundings:
    def __init__(self) -> None:
        self.room: list[Blit] = []  # behind the people
        self.table: list[Blit] = []
        self.things: list[Blit] = []
        self._time = 0.0
        self._made_for: object = None

    def render(self, canvas: Canvas, layout: Layout, room: str, clock: float | None) -> None:
        """Without a clock, everything stays as it last was."""
        self._time = self._time if clock is None else clock
        if (state := (layout, room, self._time)) == self._made_for:
            return
        self._made_for = state
        if layout.preferences.plain:
            self.room, self.things = [], []
            with canvas.recording() as self.table:
                canvas.lay_felt()
            return
        with canvas.recording() as self.room:
            stage.draw_room(canvas, layout.drop, room, self._time)
        with canvas.recording() as self.table:
            stage.draw_table(canvas, layout.drop, room)
        with canvas.recording() as self.things:
            for thing, rect in zip(art.THINGS[room], layout.things, strict=True):
                if rect:
                    stage.draw_thing(canvas, thing, rect, self._time)
