"""A screen that stands in front of the room, and the one place for Back."""

import math
import time
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from durak.text import _
from durak.ui.gfx import art, room_motion, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button

BACK_CORNER = (14, 12)
LOADING_SECONDS = 0.012  # of a frame: once they are spent, no further picture is begun
SLOW_LOADING_SECONDS = 0.001  # where pictures are read ahead: those are so large that one fills a frame


def back_button(screen: Screen) -> Button:
    width = screen.canvas.text_width(_("Back"), theme.STRONG) + 58
    return Button("back", FRect(BACK_CORNER, (width, 40)), _("Back"), screen.back, icon="left")


class RoomScreen(Screen):
    """Pictures that are slow to load arrive over several frames, and are drawn once they are in `arrived`."""

    opens_window = False  # whether it can be the first frame, which waits for no picture
    reads_ahead = False  # whether it has its pictures decoded in the background, and opens once it has them all

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.arrived: set[str] = set()
        self.idle_time = 0.0  # the moment of the room's motion that is shown
        self._first_frame = self.opens_window

    @property
    def room(self) -> str:
        """The player's own, unless a screen stands in another."""
        return self.canvas.room

    def pictures(self) -> dict[str, Callable[[], object]]:
        """Returns a function that loads each slow picture, in the order in which they are wanted."""
        return (
            {}
            if self.overlay
            else {
                "room": partial(art.room, self.room, self.canvas.size, None),
                "motion": partial(self.canvas.rehearse, partial(self._draw_room, self.canvas)),
            }
        )

    @property
    def moving(self) -> bool:
        return not self.pictures().keys() <= self.arrived

    def render(self, canvas: Canvas) -> None:
        if self.lively and self.app.idle_clock is not None:
            self.idle_time = self.app.idle_clock
        if self._first_frame:
            self._first_frame = False
            return
        if not self.reads_ahead:
            self._load(time.perf_counter() + LOADING_SECONDS)
        elif self.moving and not art.still_decoding():
            self._load(time.perf_counter() + SLOW_LOADING_SECONDS, art.still_decoding)

    def rehearsal(self) -> Iterator[None] | None:
        return self._rehearse() if self.reads_ahead and not self.arrived else None

    def _rehearse(self) -> Iterator[None]:
        """Loads every picture too, so that the screen never opens bare."""
        self._first_frame = True
        yield
        self.prepare()
        for name, load in self.pictures().items():
            while art.still_decoding():
                yield
            load()
            self.arrived.add(name)
            yield
        self.canvas.rehearse(partial(self.paint, self.canvas))
        for widget in self.widgets:
            yield
            with self.canvas.on_paper(widget.on_paper):
                self.canvas.rehearse(partial(widget.draw, self.canvas, None, False))
        yield

    def finish_loading(self) -> None:
        self._load(math.inf)

    def _load(self, until: float, must_wait: Callable[[], bool] = bool) -> None:
        for name, load in self.pictures().items():
            if name not in self.arrived and time.perf_counter() < until:
                load()
                self.arrived.add(name)
                if must_wait():
                    return

    def paint(self, canvas: Canvas) -> None:
        if "motion" in self.arrived and not self.overlay:
            self._draw_room(canvas)
        elif "room" in self.arrived:
            canvas.blit(art.room(self.room, canvas.size, None))
        elif not self.overlay:
            canvas.fill(theme.UNLIT_ROOM)

    def draw_scenery(self, canvas: Canvas) -> None:
        self.paint(canvas)

    def _draw_room(self, canvas: Canvas) -> None:
        room_motion.draw_room(canvas, self.room, canvas.size, self.idle_time)
