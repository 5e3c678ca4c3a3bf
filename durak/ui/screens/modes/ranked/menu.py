"""Ranked games: the rating and the next opponent."""

from pygame import FRect

from durak.engine import Rules
from durak.play import library
from durak.play.modes.ranked import PLACEMENT_GAMES, Ranked, Rating
from durak.play.progress.statistics import Statistics
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.shared.introduction import introduce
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
        self._pending = next(iter(library.unfinished(app.profile, 1, mode=Ranked)), None)
        self._rating, self._scores = Rating.of(app.profile), Statistics.of(app.profile).against

    def title(self) -> str:
        return _("Ranked game")

    def fill(self) -> None:
        face, rating, games = self._rating.opponent, None, self._rating.games
        if self._pending and isinstance(self._pending.mode, Ranked):
            face, rating = self._pending.details.faces[0], self._pending.mode.opponent_rating
        placement = (
            _("Finding your level"),
            _("Game {number} of {count}").format(number=games + 1, count=PLACEMENT_GAMES),
        )
        figures = (
            (_("Your rating"), str(self._rating.value)),
            placement if games < PLACEMENT_GAMES else (_("Ranked games"), str(games)),
        )
        strip = self.space(50 + 30 * self.canvas.text_scale, 12)
        self.put(Picture(FRect(strip.topleft, (strip.h, strip.h)), _paint_trophy))
        tiles = FRect(strip.x + strip.h + 10, strip.y, strip.w - strip.h - 10, strip.h)
        for (title, figure), cell in zip(figures, columns(tiles, len(figures)), strict=True):
            self.put(figure_tile(cell, title, figure))
        introduce(self, face, self._scores.get(face), rating)
        if self._pending:
            self.paragraph(_("You have an unfinished ranked game."), colour=theme.AMBER)
        self.paragraph(
            _(
                "The same rules for everyone: two players, 36 cards, no transfers. There is no undo, hint or card "
                "counter. You meet whoever is rated nearest to you, and your first games move your rating most."
            ),
            theme.SMALL,
            theme.MUTED,
        )
        self.put(rating_chart(self.space(160), self._rating.chart, games))

    def buttons(self) -> None:
        app, pending = self.app, self._pending
        self.button(
            "play", _("Continue") if pending else _("Play"), lambda: app.go(routes.ranked_game(app)), primary=True
        )
        self.button("rules", _("Rules"), lambda: app.push(routes.rules_in_force(app, Rules())))
        if pending:
            self.button("resign", _("Resign"), lambda: app.push(routes.resign(app, pending.id, routes.ranked)))
