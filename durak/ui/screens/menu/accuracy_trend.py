"""The statistics' section on accuracy: its trend over the games that have been reviewed."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from pygame import FRect, Vector2

from durak.ai.steps import Task
from durak.play.analysis.reviews import review_missing, unreviewed
from durak.text import _
from durak.text.verdicts import percent
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Button, Picture

MOST_GAMES = 60  # in the chart
WINDOW = 10  # games, of the running mean, and of those that are graded at a press


class AccuracyTrend:
    """The statistics' section on accuracy. Its page calls `fill` while it is built, and `update` every frame."""

    def __init__(self, page: Page) -> None:
        self._page, self._profile = page, page.app.profile
        self._waiting = any(unreviewed(self._profile, WINDOW))
        self._grading: Task[None] | None = None

    @property
    def working(self) -> bool:
        return self._grading is not None

    def _grade(self) -> None:
        self._grading = Task(review_missing(self._profile, WINDOW, self._page.refresh))

    def update(self) -> None:
        if self._grading:
            self._grading.run(self._page.app.budget)
            if self._grading.done:
                self._grading, self._waiting = None, False
                self._page.refresh()

    def fill(self, assisted: bool) -> None:
        page = self._page
        figures = [accuracy / 100 for accuracy in self._profile.reviews.accuracies(assisted, MOST_GAMES + WINDOW)]
        if not (figures or self._waiting):
            return
        page.heading(
            _("Accuracy: {percent}").format(percent=percent(fmean(figures[-WINDOW:]))) if figures else _("Accuracy")
        )
        if figures:
            page.put(Picture(page.space(150, 6), partial(_paint_chart, figures)))
            note = _("A dot is a reviewed game. The line and the figure are the mean of the last ten.")
            page.paragraph(note, theme.SMALL, theme.MUTED)
        else:
            note = _("How close your moves come to Master's, game by game. It takes a few seconds to find out.")
            page.paragraph(note, theme.SMALL, theme.MUTED)
        if self._waiting:
            text = _("Master is going through your games…") if self.working else _("Review the latest games")
            place = page.space(38, 10)
            place.w = min(place.w, page.canvas.text_width(text, theme.STRONG) + 40)
            page.put(Button("grade", place, text, self._grade, enabled=not self.working))


def _paint_chart(figures: Sequence[float], canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PLATE)
    plot, shown = FRect(rect.x + 62, rect.y + 16, rect.w - 84, rect.h - 32), range(len(figures))[-MOST_GAMES:]
    lowest = min(8, int(5 * min(figures[-MOST_GAMES:])) * 2) / 10

    def point(game: int, figure: float) -> Vector2:
        across = (game - shown[0]) / (len(shown) - 1) if len(shown) > 1 else 0.5
        return Vector2(plot.x + plot.w * across, plot.bottom - plot.h * (figure - lowest) / (1 - lowest))

    for figure in (lowest, (1 + lowest) / 2, 1):
        y = point(0, figure).y
        canvas.rule(plot.left, plot.right, y)
        canvas.text(percent(figure), FRect(rect.x, y - 9, 52, 18), theme.TAG, theme.MUTED, "right")
    if len(shown) > 1:
        means = (max(lowest, fmean(figures[max(0, game + 1 - WINDOW) : game + 1])) for game in shown)
        canvas.curve(list(map(point, shown, means)), theme.GOLD)
    for game in shown:
        canvas.disc(point(game, figures[game]), 7, theme.DARK_GOLD)
