"""A screen that stands in front of the room, and the one place for Back."""

import math
import time
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.text import _
from durak.ui.gfx import art, room_motion, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Command
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, draw_command_sign

BACK_CORNER = (14, 12)
LOADING_SECONDS = 0.012  # of a frame: once they are spent, no further picture is begun
READ_AHEAD_SECONDS = 0.003  # the same for pictures that are read ahead, which are so large that one can fill a frame


class _BackButton(Button):
    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        super().draw(canvas, pointer, focused)
        draw_command_sign(canvas, Command.BACK, (self.rect.right - 2, self.rect.top + 6))


def back_button(screen: Screen) -> Button:
    width = screen.canvas.text_width(_("Back"), theme.STRONG) + 58
    return _BackButton("back", FRect(BACK_CORNER, (width, 40)), _("Back"), screen.back, icon="left")


class RoomScreen(Screen):
    """Pictures that are slow to load arrive over several frames, and are drawn once they are in `arrived`."""

    opens_window = False  # whether it can be the first frame, which waits for no picture
    reads_ahead = False  # whether it has its pictures decoded in the background, and fades them in together

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.arrived: set[str] = set()
        self.idle_time = 0.0  # the moment of the room's motion that is shown
        self._kept_back: set[str] = set()  # loaded, but not shown yet
        self._first_frame = self.opens_window or self.reads_ahead  # which draws its controls, and loads no picture

    @property
    def room(self) -> str:
        """The player's own, unless a screen stands in another."""
        return self.canvas.room

    def pictures(self) -> dict[str, Callable[[], object]]:
        """Returns a function that loads each slow picture, in the order in which they are wanted."""
        if self.overlay:
            return {}
        return {
            "room": partial(art.room, self.room, self.canvas.size, None),
            "motion": partial(self.canvas.rehearse, partial(self._draw_room, self.canvas)),
        }

    @property
    def moving(self) -> bool:
        return not self.pictures().keys() <= self.arrived

    def render(self, canvas: Canvas) -> None:
        if self.lively and self.app.idle_clock is not None:
            self.idle_time = self.app.idle_clock
        if self._first_frame:
            self._first_frame = False
        elif self.reads_ahead:
            self._load_together()
        else:
            self._load(self.arrived, time.perf_counter() + LOADING_SECONDS)

    def _load_together(self) -> None:
        """Keeps back the first pictures until all are loaded, and then fades them in at once."""
        if not self.moving or art.still_decoding():
            return
        self._load(self._kept_back, time.perf_counter() + READ_AHEAD_SECONDS, while_decoding=False)
        if self.arrived or self.pictures().keys() <= self._kept_back:
            if not self.arrived:
                self.app.begin_fade()
            self._show_kept_back()

    def _show_kept_back(self) -> None:
        self.arrived |= self._kept_back
        self._kept_back.clear()
        art.forget_haze()

    def finish_loading(self) -> None:
        self._show_kept_back()
        self._load(self.arrived, math.inf)

    def _load(self, loaded: set[str], until: float, *, while_decoding: bool = True) -> None:
        """Loads missing pictures and adds them to `loaded`. Without `while_decoding` it waits for no decoder."""
        for name, load in self.pictures().items():
            if name not in self.arrived and name not in loaded and time.perf_counter() < until:
                load()
                loaded.add(name)
                if not while_decoding and art.still_decoding():
                    return

    def paint_haze(self, canvas: Canvas) -> None:
        """Draws the room out of focus, in the place of pictures that have not arrived."""
        canvas.blit(art.haze(self.place if self.place in art.ROOMS else self.room, canvas.size))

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
