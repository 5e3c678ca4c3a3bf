"""The achievements that a game has earned, announced beside its result."""

from collections.abc import Collection

from pygame import FRect

from durak.play.progress.achievements import ACHIEVEMENTS
from durak.text import _
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.ceremony import overshoot
from durak.ui.toolkit.screen import Host

WIDTH, MEDAL = 148, 76
ARRIVAL, TURN = 0.45, 4.0  # seconds: for a medal to land, and until the next takes its place


class Medals:
    """Several take turns, and the last one stays."""

    def __init__(self, app: Host, earned: Collection[str]) -> None:
        self._app = app
        self.earned = [each for each in ACHIEVEMENTS if each.id in earned]
        self._seconds = 0.0
        self._shown = -1  # none, until the first `update`

    @property
    def working(self) -> bool:
        return self._shown < len(self.earned) - 1

    @property
    def moving(self) -> bool:
        return self._shown >= 0 and self._landed < 1

    @property
    def _index(self) -> int:
        return min(int(self._seconds / TURN), len(self.earned) - 1)

    @property
    def _landed(self) -> float:
        motion = self._app.motion
        return min(1, (self._seconds - self._index * TURN) / (ARRIVAL * motion)) if motion else 1

    def update(self, elapsed: float) -> None:
        """Call it once the ceremony is over."""
        self._seconds += elapsed
        if self._index != self._shown:
            self._shown = self._index
            self._app.sounds.play("glint")
            self._app.dirty = True

    def room(self, summary: FRect) -> FRect:
        """The most that a medal's panel takes."""
        return FRect(summary.right + 10, summary.bottom - 200, WIDTH, 200)

    def draw(self, canvas: Canvas, summary: FRect) -> None:
        """To the right of the summary, opposite the player's portrait."""
        if self._shown < 0:
            return
        achievement, count = self.earned[self._index], len(self.earned)
        lines = [
            (_("Achievement") + f" {self._index + 1}/{count}" * (count > 1), theme.TAG, theme.MUTED),
            (_(achievement.title), theme.LABEL, theme.BRIGHT_GOLD),
            (_(achievement.text), theme.TAG, theme.CREAM),
        ]
        lines = [(text, canvas.restrained(kind), colour) for text, kind, colour in lines]
        heights = [canvas.text_height(text, WIDTH - 16, kind) for text, kind, _colour in lines]
        y = summary.bottom - 12 - sum(heights)
        panel = FRect(summary.right + 10, y - MEDAL - 14, WIDTH, sum(heights) + MEDAL + 22)
        canvas.shadow(panel, 12)
        canvas.box(panel, theme.NOTICE, 12, theme.GOLD, 2)
        size = 4 * round(MEDAL * overshoot(self._landed) / 4)  # in steps, to spare the cache
        canvas.picture(art.medal(achievement.id, canvas.px(size)), (panel.centerx, panel.y + 10 + MEDAL / 2))
        for (text, kind, colour), height in zip(lines, heights, strict=True):
            canvas.text(text, FRect(panel.x + 8, y, WIDTH - 16, height), kind, colour, "centre")
            y += height
