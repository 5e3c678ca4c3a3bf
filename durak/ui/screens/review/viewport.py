"""The table, drawn smaller in the upper left of the window so that panels fit beside and below it."""

from typing import Any

from pygame import FRect, Vector2

from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas
from durak.ui.table.table import DOCK_ROOM
from durak.ui.toolkit.screen import Host

_HIDDEN = DOCK_ROOM - 8  # the rest is a margin under the hand
_FOR_LARGER_CARDS = 170  # the further height that the table needs at twice the size of text


class Viewport:
    """The table's host: the app, but with a canvas of its own and the pointer in that canvas's units."""

    def __init__(self, app: Host, area: FRect) -> None:
        self._app = app
        self._fitted_to: object = None
        self.fit(area)

    def fit(self, area: FRect) -> None:
        """Make a canvas for this area. The strip that a docked table leaves free falls below it."""
        window = self._app.canvas
        if (window, tuple(area)) == self._fitted_to:
            return
        self._fitted_to = window, tuple(area)
        width, height = window.pixels(area).size
        least = SMALLEST_WINDOW[0], SMALLEST_WINDOW[1] + round(_FOR_LARGER_CARDS * (window.text_scale - 1))
        tallest = height * least[1] // (least[1] - _HIDDEN)
        size = width, height + Canvas((width, tallest), window.style, window.felt, least=least).px(_HIDDEN)
        self.canvas = Canvas(size, window.style, window.felt, window.text_scale, window.room, least)
        self.canvas.cut_texts = window.cut_texts
        self._ratio = self.canvas.scale / window.scale

    def in_window(self, rect: FRect) -> FRect:
        return FRect(Vector2(rect.topleft) * self._ratio, Vector2(rect.size) * self._ratio)

    @property
    def pointer(self) -> Vector2:
        return self._app.pointer / self._ratio

    @property
    def dirty(self) -> bool:
        return self._app.dirty

    @dirty.setter
    def dirty(self, dirty: bool) -> None:
        self._app.dirty = dirty

    def __getattr__(self, name: str) -> Any:
        return getattr(self._app, name)
