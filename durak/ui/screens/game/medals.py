"""The medals that a game has earned, which are laid on the table beside its result."""

from collections.abc import Collection

from pygame import FRect, Vector2

from durak.play.progress.achievements import ACHIEVEMENTS, Achievement
from durak.text import _
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.game.ceremony import overshoot
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Widget

WIDTH, MEDAL, SMALL_MEDAL = 146, 68, 34
ARRIVAL, TURN = 0.45, 4.0  # seconds: for a medal to land, and until the next is laid on top


class _EarlierMedal(Widget):
    """A medal that has had its turn on the card. Its tip says what it was earned for."""

    radius = SMALL_MEDAL / 2

    def __init__(self, achievement: Achievement, centre: Vector2) -> None:
        super().__init__(f"medal:{achievement.id}", around(centre, SMALL_MEDAL, SMALL_MEDAL))
        self._id, self.tip = achievement.id, f"{_(achievement.title)}\n{_(achievement.text)}"

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.picture(art.medal(self._id, canvas.px(SMALL_MEDAL)), self.rect.center)


class Medals:
    """Shows the medals just earned, each in turn on a card that says what it is for, and then in a row above it."""

    def __init__(self, app: Host, earned: Collection[str]) -> None:
        self._app = app
        self.earned = [each for each in ACHIEVEMENTS if each.id in earned]
        self._seconds = 0.0
        self.shown = -1  # the index of the one on the card; none until the first `update`

    @property
    def working(self) -> bool:
        return self.shown < len(self.earned) - 1

    @property
    def moving(self) -> bool:
        return self.shown >= 0 and self._landed < 1

    @property
    def _landed(self) -> float:
        motion = self._app.motion
        return max(0, min(1, (self._seconds - self.shown * TURN) / (ARRIVAL * motion))) if motion else 1

    def update(self, elapsed: float) -> bool:
        """Bring on the next medal when it is due, and return whether one has come. Call it after the ceremony."""
        self._seconds += elapsed
        before, self.shown = self.shown, min(int(self._seconds / TURN), len(self.earned) - 1)
        if self.shown != before:
            self._app.sounds.play("glint")
        return self.shown != before

    def room(self, summary: FRect) -> FRect:
        """Return the most that the medals take, to the right of the summary and opposite the player's portrait."""
        return FRect(summary.right + 10, summary.bottom - 200, WIDTH, 196)

    def _paragraphs(self) -> list[woodwork.Paragraph]:
        achievement = self.earned[self.shown]
        return [(_(achievement.title), theme.LABEL, theme.GOLD), (_(achievement.text), theme.TAG, theme.CREAM)]

    def _card(self, canvas: Canvas, summary: FRect) -> FRect:
        room = self.room(summary)
        words = sum(
            canvas.text_height(text, WIDTH - 16, canvas.restrained(kind)) for text, kind, _ink in self._paragraphs()
        )
        height = min(words + MEDAL / 2 + 12, room.h - MEDAL / 2 - (SMALL_MEDAL if self.shown else 0))
        return FRect(room.x, room.bottom - height, WIDTH, height)

    def earlier(self, canvas: Canvas, summary: FRect) -> list[Widget]:
        """Return the medals that have had their turn, in a row."""
        if self.shown < 1:
            return []
        card, step = self._card(canvas, summary), min(SMALL_MEDAL + 2, (WIDTH - SMALL_MEDAL) / max(1, self.shown - 1))
        first = Vector2(card.centerx - step * (self.shown - 1) / 2, card.y - (MEDAL + SMALL_MEDAL) / 2)
        return [
            _EarlierMedal(each, first + Vector2(index * step, 0))
            for index, each in enumerate(self.earned[: self.shown])
        ]

    def draw(self, canvas: Canvas, summary: FRect) -> None:
        if self.shown < 0:
            return
        card = self._card(canvas, summary)
        woodwork.card(canvas, card)
        words = FRect(card.x + 8, card.y + MEDAL / 2 + 2, card.w - 16, card.h - MEDAL / 2 - 9)
        with canvas.on_paper():
            for label in woodwork.stacked(canvas, words, self._paragraphs(), align="centre"):
                label.draw(canvas, None, False)
        size = 4 * round(MEDAL * overshoot(self._landed) / 4)  # in steps, to spare the cache
        canvas.picture(art.medal(self.earned[self.shown].id, canvas.px(size)), card.midtop)
