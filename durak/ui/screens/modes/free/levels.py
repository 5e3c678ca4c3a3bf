"""Choosing an opponent's level: by the stars on their plate or, with a finger, from a list."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Device, in_use
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Stars, Tile

STAR, STARS_WIDTH = 22, 140


class LevelStars(Stars[str]):
    """A star is narrower than a finger, so a tap opens the list."""

    def __init__(self, app: Host, name: str, rect: FRect, level: str, change: Callable[[str], object]) -> None:
        super().__init__(name, rect, {key: _(title) for key, title in names.LEVELS.items()}, level, change)
        self._app, self.tip = app, _(names.LEVEL_NOTES[level])

    def click(self, point: Vector2) -> None:
        if in_use.device is Device.FINGER:
            self._app.push(LevelList(self._app, self.value, self.choose))
        else:
            super().click(point)


class LevelList(Dialog):
    size = (760, 560)

    def __init__(self, app: Host, level: str, choose: Callable[[str], object]) -> None:
        super().__init__(app, _("Level"), "")
        self._level, self._choose, self.focus = level, choose, f"level:{level}"

    def fill(self) -> None:
        canvas = self.canvas
        self.space(6)
        for level in names.LEVELS:
            note = canvas.text_height(_(names.LEVEL_NOTES[level]), self.space(0).w - STARS_WIDTH - 12, theme.SMALL)
            row, pick = self.space(canvas.line_height(theme.STRONG) + note + 16, 6), partial(self._pick, level)
            self.put(Tile(f"level:{level}", row, partial(_paint_level, level), pick, chosen=level == self._level))

    def _pick(self, level: str) -> None:
        self.back()
        self._choose(level)


def _paint_level(level: str, canvas: Canvas, rect: FRect) -> None:
    for index in range(list(names.LEVELS).index(level) + 1):
        canvas.star((rect.x + 24 + STAR * index, rect.centery), STAR, earned=True)
    title = FRect(rect.x + STARS_WIDTH, rect.y + 7, rect.w - STARS_WIDTH - 12, canvas.line_height(theme.STRONG))
    canvas.text(_(names.LEVELS[level]), title, theme.STRONG)
    note = FRect(title.bottomleft, (title.w, rect.bottom - title.bottom - 7))
    canvas.text(_(names.LEVEL_NOTES[level]), note, theme.SMALL, theme.MUTED)
