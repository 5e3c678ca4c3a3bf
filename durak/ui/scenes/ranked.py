"""Ranked games: the rating, the next opponent, and abandoning a game."""

from typing import TYPE_CHECKING

from durak.engine import Rules
from durak.play import starting
from durak.play.rating import match_opponent, rating_history
from durak.storage.saves import Saved
from durak.text import _, names
from durak.ui import theme
from durak.ui.canvas import columns
from durak.ui.charts import figure_tile, rating_chart
from durak.ui.page import Page
from durak.ui.scenes import launch
from durak.ui.scenes.dialog import Dialog
from durak.ui.scenes.rules_in_force import RulesInForce

if TYPE_CHECKING:
    from durak.ui.app import App


def ask_to_abandon(app: "App", saved: Saved) -> None:
    def abandon() -> None:
        starting.abandon(app.profile, saved)
        app.go(Ranked(app))

    text = _(
        "An abandoned ranked game is a loss, and lowers your rating. You can also just leave it, and finish it later."
    )
    app.push(Dialog(app, _("Abandon the game?"), text, (_("Abandon"), abandon)))


class Ranked(Page):
    size = (780, 576)
    shrinks = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pending = starting.unfinished_ranked(app.profile)
        self._history = rating_history(app.profile.statistics.lines())

    def title(self) -> str:
        return _("Ranked game")

    def fill(self) -> None:
        level, rating = match_opponent(self._history[-1])
        if self._pending:
            details = starting.seated(self._pending.details, self._pending.record.rules)
            level, rating = details.levels[0], details.opponent_rating or 0
        figures = (
            (_("Your rating"), str(self._history[-1])),
            (_("Your opponent"), f"{_(names.LEVELS[level])} · {rating}"),
            (_("Ranked games"), str(len(self._history) - 1)),
        )
        for (title, figure), cell in zip(figures, columns(self.space(72, 14), 3), strict=True):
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
        self.put(rating_chart(self.space(200), self._history))

    def buttons(self) -> None:
        app, pending = self.app, self._pending
        self.button("play", _("Continue") if pending else _("Play"), lambda: launch.ranked_game(app), primary=True)
        self.button("back", _("Back"), self.back)
        self.button("rules", _("Rules"), lambda: app.push(RulesInForce(app, Rules())))
        if pending:
            self.button("abandon", _("Abandon"), lambda: ask_to_abandon(app, pending))
