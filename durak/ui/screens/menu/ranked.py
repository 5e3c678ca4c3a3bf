"""Ranked games: the rating and the next opponent."""

from pygame import FRect

from durak.engine import Rules
from durak.play import starting
from durak.play.rating import match_opponent, rating_history
from durak.play.seats import with_opponents
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.charts import figure_tile, rating_chart
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture


def _paint_trophy(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.BAIZE, 10, theme.DARK_WOOD)
    canvas.picture(art.choice_picture("ranked", canvas.px(rect.h - 6)), rect.center)


class RankedScreen(Page):
    size = (860, 576)
    shrinks = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._pending = starting.unfinished_ranked(app.profile)
        self._history = rating_history(app.profile.statistics.summaries())

    def title(self) -> str:
        return _("Ranked game")

    def fill(self) -> None:
        level, rating = match_opponent(self._history[-1])
        if self._pending:
            details = with_opponents(self._pending.details, self._pending.record.rules)
            level, rating = details.levels[0], details.opponent_rating or 0
        figures = (
            (_("Your rating"), str(self._history[-1])),
            (_("Your opponent"), f"{_(names.LEVELS[level])} · {rating}"),
            (_("Ranked games"), str(len(self._history) - 1)),
        )
        strip = self.space(74 + 30 * self.canvas.text_scale, 12)
        self.put(Picture(FRect(strip.topleft, (strip.h, strip.h)), _paint_trophy))
        tiles = FRect(strip.x + strip.h + 10, strip.y, strip.w - strip.h - 10, strip.h)
        for (title, figure), cell in zip(figures, columns(tiles, 3), strict=True):
            self.put(figure_tile(cell, title, figure))
        self.paragraph(
            _(
                "The same rules for everyone: two players, 36 cards, no transfers. There is no undo, hint or card "
                "counter. Your opponent is the level whose measured rating is nearest to yours."
            ),
            colour=theme.MUTED,
        )
        if self._pending:
            self.paragraph(_("You have an unfinished ranked game."), colour=theme.AMBER)
        self.put(rating_chart(self.space(170), self._history))

    def buttons(self) -> None:
        app, pending = self.app, self._pending
        self.button(
            "play", _("Continue") if pending else _("Play"), lambda: app.go(routes.ranked_game(app)), primary=True
        )
        self.button("rules", _("Rules"), lambda: app.push(routes.rules_in_force(app, Rules())))
        if pending:
            self.button("resign", _("Resign"), lambda: app.push(routes.resign(app, pending, routes.ranked)))
