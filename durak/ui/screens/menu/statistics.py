"""The statistics: totals, streaks, accuracy and the rating, and a tab for the player's weakness."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Literal

from pygame import FRect

from durak.ai.cast import WEAKEST_FIRST
from durak.play.modes.ranked import Rating
from durak.play.progress.statistics import History, Statistics, Totals
from durak.text import _, names, pgettext
from durak.text.verdicts import percent
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.menu.weakness.tab import WeaknessTab
from durak.ui.screens.shared.purse import tell_purse
from durak.ui.screens.shared.searching import SearchingPage
from durak.ui.toolkit.charts import MEAN_OF, TREND_GAMES, figure_tile, rating_chart, trend_chart
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture

SCORES_IN_A_ROW = 7
SCORE_PORTRAIT = 56
_EMBLEMS = ("app_icon", "crown", "chip", "fools_cap", "star", "trophy", "epaulette", "chips")  # of the tiles, in order


Tab = Literal["unassisted", "assisted", "weakness"]


class StatisticsScreen(SearchingPage):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._statistics, self._rating = Statistics.of(app.profile), Rating.of(app.profile)
        only_assisted = self._statistics.assisted.whole.games and not self._statistics.unassisted.whole.games
        self._tab: Tab = "assisted" if only_assisted else "unassisted"
        self._weakness: WeaknessTab | None = None  # while its tab is shown

    def title(self) -> str:
        return _("Statistics")

    def _show(self, tab: Tab) -> None:
        self._tab, self.scroll = tab, 0
        self.take_in_review()

    def take_in_review(self) -> None:
        self._weakness = WeaknessTab(self) if self._tab == "weakness" else None
        self.refresh()

    def fill(self) -> None:
        tabs: dict[Tab, str] = {
            "unassisted": pgettext("games", "Without hints"),
            "assisted": pgettext("games", "Played with hints"),
            "weakness": _("My weakness"),
        }
        self.tabs("kind", tabs, self._tab, self._show)
        if self._weakness:
            self._weakness.fill()
        else:
            self._add_totals(assisted=self._tab == "assisted")

    def pictures(self) -> dict[str, Callable[[], object]]:
        return super().pictures() | (self._weakness.pictures() if self._weakness else {})

    def buttons(self) -> None:
        if self._weakness:
            self._weakness.buttons()

    def _add_totals(self, *, assisted: bool) -> None:
        sums = self._statistics.assisted if assisted else self._statistics.unassisted
        whole = sums.whole
        counts = (whole.games, whole.wins, whole.draws, whole.losses)
        further = (
            (_("Winning streak"), sums.streak),
            (_("Longest streak"), sums.longest_streak),
            (_("Epaulettes"), whole.epaulettes),
            (_("Free-play chips"), self._statistics.balance),
        )
        emblems = iter(_EMBLEMS)
        for figures in (zip(_headings(), counts, strict=False), further):
            cells = columns(self.space(68 * self.canvas.text_scale, 8), 4, 8)
            for (title, figure), cell in zip(figures, cells, strict=True):
                self.put(figure_tile(cell, title, str(figure), next(emblems)))
        note = _("Free-play chips start at 1,000 and are only a score.")
        self.paragraph(f"{note} {tell_purse()}", theme.SMALL, theme.MUTED)
        if whole.games:
            self._add_accuracy(self.app.profile.reviews.accuracies(assisted, TREND_GAMES))
            self._add_scores({face: sums.against[face] for face in WEAKEST_FIRST if face in sums.against})
            tables = [
                *sums.by_setup.items(),
                *((names.setup_name("", key), row) for key, row in sums.by_preset.items()),
            ]
            self._add_breakdown(_("By table"), sorted(tables, key=lambda item: -item[1].games))
            self._add_breakdown(
                _("By number of players"),
                [(names.player_count(key), sums.by_players[key]) for key in sorted(sums.by_players)],
            )
            self._add_breakdown(
                _("By strongest opponent"),
                [(_(name), sums.by_level[key]) for key, name in names.LEVELS.items() if key in sums.by_level],
            )
        else:
            self.space(20)
            self.nothing_yet("trophy", _("Finish a game, and it will be counted here."))
        if not assisted and self._rating.games:
            self.heading(_("Your rating: {rating}").format(rating=self._rating.value))
            self.put(rating_chart(self.space(190), self._rating.chart, self._rating.games))

    def _add_accuracy(self, accuracies: Sequence[float]) -> None:
        if figures := [accuracy / 100 for accuracy in accuracies]:
            self.heading(_("Accuracy: {percent}").format(percent=percent(fmean(figures[-MEAN_OF:]))))
            self.put(trend_chart(self.space(150, 6), figures))
            note = _("A dot is a reviewed game. The line and the figure are the mean of the last ten.")
            self.paragraph(note, theme.SMALL, theme.MUTED)

    def _add_scores(self, scores: Mapping[str, History]) -> None:
        if not scores:
            return
        self.heading(_("Your score against each"))
        self.paragraph(_("How often they were the durak, and how often you were."), theme.SMALL, theme.MUTED, 6)
        height = SCORE_PORTRAIT + 14 + self.canvas.line_height(theme.SMALL) + self.canvas.line_height(theme.STRONG)
        for first in range(0, len(scores), SCORES_IN_A_ROW):
            cells = columns(self.space(height, 8), SCORES_IN_A_ROW, 8)
            for face, cell in zip(list(scores)[first:], cells, strict=False):
                self.put(Picture(cell, partial(_paint_score, face, scores[face])))

    def _add_breakdown(self, title: str, rows: Sequence[tuple[str, Totals]]) -> None:
        self.space(10)
        self._add_row(
            Label(self.space(30 * self.canvas.text_scale), title, theme.HEADING, theme.GOLD),
            _headings(),
            theme.TAG,
            theme.MUTED,
        )
        for name, row in rows:
            share = f"{row.wins} ({round(100 * row.wins / row.games)}%)"
            rect = self.space(29 * self.canvas.text_scale)
            self.put(Picture(rect, lambda canvas, rect: canvas.rule(rect.left, rect.right, rect.top)))
            cells = (str(row.games), share, str(row.draws), str(row.losses), names.signed(row.chips))
            self._add_row(Label(rect, name), cells, theme.BODY, theme.CREAM)

    def _add_row(self, first: Label, cells: Sequence[str], kind: theme.TextStyle, colour: theme.Colour) -> None:
        rest = FRect(first.rect.x + 270, first.rect.y, first.rect.w - 270, first.rect.h)
        first.rect = FRect(first.rect.topleft, (265, first.rect.h))
        self.put(first)
        for text, rect in zip(cells, columns(rest, len(cells), 10), strict=True):
            self.put(Label(rect, text, kind, colour, "right"))


def _paint_score(face: str, score: History, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.CONTROL)
    canvas.avatar(face, (rect.centerx, rect.y + 6 + SCORE_PORTRAIT / 2), SCORE_PORTRAIT)
    name = FRect(rect.x + 2, rect.y + SCORE_PORTRAIT + 8, rect.w - 4, canvas.line_height(theme.SMALL))
    canvas.text(_(names.FACES[face]), name, theme.SMALL, theme.MUTED, "centre")
    colour = theme.MINT if score.wins > score.losses else theme.CORAL if score.wins < score.losses else theme.CREAM
    line = FRect(name.x, name.bottom, name.w, canvas.line_height(theme.STRONG))
    canvas.text(names.score(score.wins, score.losses), line, theme.STRONG, colour, "centre")


def _headings() -> tuple[str, ...]:
    return _("Games"), _("Wins"), pgettext("count", "Draws"), _("Times durak"), _("Chips")
