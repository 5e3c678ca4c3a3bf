"""The achievements: those earned in colour, the others faded, with how near they are."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from durak.play.progress.achievements import ACHIEVEMENTS, Achievement, Achievements
from durak.text import _
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.charts import draw_bar
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture

MEDAL = 68
BAR = 18  # the height that a bar and its count take


class AchievementList(Page):
    size = (920.0, 576.0)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._progress = Achievements.of(app.profile)
        self._earned = self._progress.earned & {each.id for each in ACHIEVEMENTS}

    def title(self) -> str:
        return _("Achievements")

    def pictures(self) -> dict[str, Callable[[], object]]:
        medals = {each.id: partial(art.medal, each.id, self.canvas.px(MEDAL)) for each in ACHIEVEMENTS}
        return {**super().pictures(), **medals}

    def fill(self) -> None:
        self.space(6)
        self.heading(_("Earned: {count} of {total}").format(count=len(self._earned), total=len(ACHIEVEMENTS)))
        shown = sorted(ACHIEVEMENTS, key=lambda each: each.id not in self._earned)
        width = columns(self.space(0), 2)[0].w - MEDAL - 32
        for first in range(0, len(shown), 2):
            pair = shown[first : first + 2]
            height = max(MEDAL, *(sum(self._heights(each, width)) for each in pair)) + 16
            for achievement, cell in zip(pair, columns(self.space(height, 8), 2), strict=False):
                self._add(achievement, cell, width)
        note = _("Every game that you finish counts, unless it was played with hints or undo, or among friends.")
        self.paragraph(note, theme.SMALL, theme.MUTED, 0)

    def _heights(self, achievement: Achievement, width: float) -> tuple[float, float, float]:
        """Return the heights of the title, the text and the bar."""
        counted = achievement.target > 1 and achievement.id not in self._earned
        return (
            self.canvas.text_height(_(achievement.title), width, theme.STRONG),
            self.canvas.text_height(_(achievement.text), width, theme.SMALL),
            BAR * self.canvas.text_scale * counted,
        )

    def _add(self, achievement: Achievement, cell: FRect, width: float) -> None:
        earned = achievement.id in self._earned
        title, text, bar = heights = self._heights(achievement, width)
        x, y = cell.x + MEDAL + 20, cell.centery - sum(heights) / 2
        self.put(Picture(cell, partial(self._paint_medal, achievement.id, earned)))
        self.put(
            Label(FRect(x, y, width, title), _(achievement.title), theme.STRONG, theme.GOLD if earned else theme.CREAM)
        )
        self.put(Label(FRect(x, y + title, width, text), _(achievement.text), theme.SMALL, theme.MUTED))
        if bar:
            reached, line = self._progress.reached(achievement), FRect(x, y + title + text, width, bar)
            track = FRect(x, line.centery - 3, width - 62 * self.canvas.text_scale, 7)
            self.put(Picture(track, partial(draw_bar, share=reached / achievement.target)))
            self.put(Label(line, f"{reached} / {achievement.target}", theme.TAG, theme.MUTED, "right"))

    def _paint_medal(self, name: str, earned: bool, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PLATE if earned else theme.CONTROL, 10, theme.DARK_GOLD if earned else None, 1.5)
        if name in self.arrived:
            medal = art.medal(name, canvas.px(MEDAL))
            canvas.picture(medal if earned else art.faded(medal), (rect.x + 10 + MEDAL / 2, rect.centery))
