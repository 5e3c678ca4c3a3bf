"""Choosing who sits in one seat, and how well they play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from durak.ai.cast import WEAKEST_FIRST as FACES
from durak.play import setups
from durak.storage.details import Level
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Choice, Label, Tile

IN_A_ROW = 5
PORTRAIT = 64


class OpponentPicker(Page):
    overlay = shrinks = True
    size = (720, 576)

    def __init__(self, app: Host, index: int) -> None:
        """`index` counts the computer players clockwise from the player."""
        super().__init__(app)
        self._index = index

    def title(self) -> str:
        return _("Who sits here?")

    def pictures(self) -> dict[str, Callable[[], object]]:
        return {face: partial(art.avatar, face, self.canvas.px(PORTRAIT)) for face in FACES}

    def _paint_face(self, face: str, canvas: Canvas, rect: FRect) -> None:
        if face in self.arrived:
            canvas.avatar(face, (rect.centerx, rect.y + 8 + PORTRAIT / 2), PORTRAIT)
        name = FRect(rect.x, rect.y + PORTRAIT + 8, rect.w, rect.h - PORTRAIT - 10)
        canvas.text(_(names.FACES[face]), name, theme.STRONG, theme.CREAM, "centre")

    def fill(self) -> None:
        setup = self.app.settings.setup
        sitting = setups.faces_for(setup, self.app.last_finished)[self._index]
        for first in range(0, len(FACES), IN_A_ROW):
            row = self.space(PORTRAIT + 16 + self.canvas.line_height(theme.STRONG), 10)
            for face, rect in zip(FACES[first:], columns(row, IN_A_ROW), strict=False):
                paint, seat = partial(self._paint_face, face), partial(self._seat, face)
                self.put(Tile(f"face:{face}", rect, paint, seat, chosen=face == sitting))
        level = setup.opponents()[self._index]
        labels = {each: _(name) for each, name in names.LEVELS.items()}
        self.put(Choice("level", self.space(42, 6), labels, level, self._set_level))
        note = self.space(self.canvas.line_height(theme.BODY))
        self.put(Label(note, _(names.LEVEL_NOTES[level]), theme.BODY, theme.MUTED, "centre"))

    def buttons(self) -> None:
        self.button("done", _("OK"), self.back, primary=True)

    def _seat(self, face: str) -> None:
        app = self.app
        app.profile.settings.set(setup=setups.with_face(app.settings.setup, self._index, face, app.last_finished))

    def _set_level(self, level: Level) -> None:
        self.app.profile.settings.set(setup=setups.with_level(self.app.settings.setup, self._index, level))
