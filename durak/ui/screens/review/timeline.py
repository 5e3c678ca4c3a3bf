"""The chart of the player's chances, which is also the slider through the game."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.ai.coach.review import Review
from durak.play.playback import Playback
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.toolkit.widgets import Widget

_AREA = (*theme.GOLD, 56)


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


class Timeline(Widget):
    def __init__(self, rect: FRect, playback: Playback, review: Review | None, seek: Callable[[int], None]) -> None:
        super().__init__("timeline", rect)
        self._playback, self._review, self._seek = playback, review, seek
        self._plot = FRect(rect.x + 54, rect.y + 11, rect.w - 68, rect.h - 22)

    def point(self, moves: int) -> Vector2:
        chance = self._review.chances[moves] if self._review else 0.5
        share = moves / max(1, len(self._playback.moves))
        return Vector2(self._plot.x + self._plot.w * share, self._plot.bottom - self._plot.h * chance)

    def markers(self) -> dict[int, Vector2]:
        """Of the mistakes, by their moves. One that would hide another stands above or below its point."""
        markers: dict[int, Vector2] = {}
        for mistake in self._review.mistakes if self._review else ():
            centre = self.point(mistake.index)
            step = 20 if centre.y < self._plot.centery else -20
            while any(centre.distance_to(other) < 19 for other in markers.values()):
                centre.y += step
            markers[mistake.index] = centre
        return markers

    def drag(self, point: Vector2) -> None:
        share = max(0.0, min(1.0, (point.x - self._plot.x) / self._plot.w))
        nearest = round(share * len(self._playback.moves))
        self._seek(next((index for index, centre in self.markers().items() if centre.distance_to(point) < 10), nearest))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        plot, review = self._plot, self._review
        canvas.box(self.rect, theme.PLATE, self.radius, theme.HOVER if pointer else None)
        curve = [self.point(moves) for moves in range(len(review.chances))] if review else []
        if len(curve) > 1:
            canvas.polygon([*curve, Vector2(plot.bottomright), Vector2(plot.bottomleft)], _AREA)
            canvas.curve(curve, theme.GOLD)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.h * share
            canvas.rule(plot.left, plot.right, y)
            canvas.text(percent(share), FRect(self.rect.x + 2, y - 9, 40, 18), theme.TAG, theme.MUTED, "right")
        here = self.point(self._playback.snapshot.moves)
        canvas.box(FRect(here.x - 1, plot.top - 5, 2, plot.h + 10), theme.CREAM, 1)
        canvas.disc(here, 11, theme.CREAM)
        for number, centre in enumerate(self.markers().values(), 1):
            canvas.disc(centre, 19, theme.CORAL, theme.INK)
            canvas.text(str(number), around(centre, 18, 18), theme.TAG, theme.INK, "centre")
