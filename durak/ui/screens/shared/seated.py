"""A menu at whose table the opponents of a game to come are already sitting."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.ui.gfx import art, stage
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.puppet import Puppet
from durak.ui.toolkit.room import RoomScreen
from durak.ui.toolkit.screen import Host


class SeatedScreen(RoomScreen):
    """`build` clears `people`, and calls `seat` for each of them."""

    lively = reads_ahead = True
    drop = 0.0  # how far below its usual place the table stands

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.people: dict[str, Puppet] = {}

    def seat(self, face: str, x: float, height: float, mood: art.Expression = "calm") -> None:
        canvas = self.canvas
        table = canvas.pixels(stage.table_rect(canvas.rect, self.drop))
        left, top = Vector2(art.figure_place(table, x * canvas.scale, canvas.px(height))) / canvas.scale
        self.people[f"{face} {mood} {x}"] = Puppet.at_ease(face, FRect(left, top, 2 * (x - left), height), mood)

    def pictures(self) -> dict[str, Callable[[], object]]:
        figures = {name: partial(person.load, self.canvas) for name, person in self.people.items()}
        return {**stage.steps(self.canvas, self.room), **figures}

    def paint(self, canvas: Canvas) -> None:
        if "stage" in self.arrived:
            people = [person for name, person in self.people.items() if name in self.arrived]
            stage.draw_stage(canvas, self.drop, self.room, people, self.idle_time)
        else:
            self.paint_haze(canvas)
