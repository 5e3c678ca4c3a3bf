"""One kind of error: what it costs, how to avoid it, its worst examples and its trend."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from durak.ai.coach.errors.kinds import ErrorKind
from durak.play.analysis.examples import Example, examples_of
from durak.play.progress.weakness import EXAMPLES, Weakness, sums_of
from durak.text import _, ngettext
from durak.text.error_kinds import kind_advice, kind_name, tell_kind_cost
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import columns
from durak.ui.screens.menu.weakness.example import example_height, example_pictures, paint_example
from durak.ui.screens.menu.weakness.table import add_cost_table
from durak.ui.toolkit.charts import TREND_GAMES, trend_chart
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Tile


class KindSection:
    def __init__(self, page: Page, weakness: Weakness, kind: ErrorKind) -> None:
        profile = page.app.profile
        self._page, self._weakness, self.kind = page, weakness, kind
        self._examples = list(islice(examples_of(profile, weakness.worst_errors(kind)), EXAMPLES))
        self._trend = [min(1, sums_of([game]).per_game(kind)) for game in profile.reviews.latest_errors(TREND_GAMES)]

    def fill(self) -> None:
        page, games = self._page, self._weakness.games
        how_often = ngettext(
            "It happened in {some} of your last {count} game.",
            "It happened in {some} of your last {count} games.",
            len(games),
        ).format(some=sum(any(error.kind is self.kind for error in game.errors) for game in games), count=len(games))
        page.paragraph(f"{tell_kind_cost(self._weakness.recent.per_game(self.kind))} {how_often}", theme.STRONG, gap=4)
        page.paragraph(kind_advice(self.kind))
        if self._examples:
            page.paragraph(
                _("Your worst cases, with the chances before and after. Open one to see why."),
                theme.SMALL,
                theme.MUTED,
                gap=4,
            )
            cells = columns(page.space(example_height(page.canvas), 8), EXAMPLES, 8)
            for number, (example, cell) in enumerate(zip(self._examples, cells, strict=False)):
                paint = partial(paint_example, example, page.arrived)
                page.put(Tile(f"example:{number}", cell, paint, partial(self._open, example)))
        page.heading(_("Over time"))
        page.put(trend_chart(page.space(130, 6), self._trend))
        note = _("A dot is what this gave away in one game, and the line is the mean of ten. Lower is better.")
        page.paragraph(note, theme.SMALL, theme.MUTED)

    def pictures(self) -> dict[str, Callable[[], object]]:
        canvas = self._page.canvas
        return {name: load for each in self._examples for name, load in example_pictures(each, canvas).items()}

    def _open(self, example: Example) -> None:
        app = self._page.app
        app.push(routes.review_at(app, example.saved, example.error.index))

    def add_button(self) -> None:
        app = self._page.app
        self._page.button(
            "practise", _("Practise this"), lambda: app.push(routes.practice_for(app, self.kind)), primary=True
        )


class KindPage(Page):
    def __init__(self, app: Host, weakness: Weakness, kind: ErrorKind) -> None:
        super().__init__(app)
        self._weakness, self._section = weakness, KindSection(self, weakness, kind)

    def title(self) -> str:
        return kind_name(self._section.kind)

    def fill(self) -> None:
        self._section.fill()
        self.heading(_("By phase"))
        add_cost_table(self, self._weakness, [self._section.kind])

    def pictures(self) -> dict[str, Callable[[], object]]:
        return super().pictures() | self._section.pictures()

    def buttons(self) -> None:
        self._section.add_button()
