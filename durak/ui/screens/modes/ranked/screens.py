"""The way into a ranked game, its table and its result."""

from dataclasses import replace
from functools import cached_property

from msgspec import convert

from durak.play.modes import ranked
from durak.text import _, names
from durak.ui import routes
from durak.ui.screens.game.finale import Finale
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.modes.ranked.promotion import promotion, tell_move
from durak.ui.screens.shared.purse import purse_figure
from durak.ui.table.config import TableConfig
from durak.ui.toolkit.screen import Host, Screen


def new_game(app: Host) -> Screen:
    return open_game(app, lambda: ranked.new_game(app.profile, app.last_finished))


class RankedGame(GameScreen):
    def table_config(self) -> TableConfig:
        mode = self.session.mode
        assert isinstance(mode, ranked.Ranked)
        rating = _("Opponent's rating: {rating}").format(rating=mode.opponent_rating)
        return replace(super().table_config(), signboard=(rating, _("Ranked game")))


class RankedResult(ResultScreen):
    @cached_property
    def _change(self) -> ranked.RatingChange | None:
        return convert(self.summary.payout, ranked.RatingChange) if self.summary else None

    def finale(self) -> Finale | None:
        return promotion(self._change) if self._change else None

    def figures(self) -> Figures:
        change = self._change
        if change is None:
            return super().figures()
        return [
            purse_figure(self.app.profile, change.chips + change.prize),
            (_("Your rating"), f"{change.after} ({names.signed(change.after - change.before)})"),
            *super().figures(),
        ]

    def chips_of(self, seat: int) -> int:
        """The club pays the player's stake, so a loss costs them nothing."""
        chips = super().chips_of(seat)
        return max(0, chips) if seat == self.viewer else chips

    def notes(self) -> list[str]:
        stake = _("The club has paid your stake.") if self.viewer in self.result.durak else ""
        return [*filter(None, [tell_move(self._change) if self._change else "", stake]), *super().notes()]


SCREENS = ModeScreens(
    RankedGame, RankedResult, home=lambda app, mode: routes.ranked(app), set_up=routes.game_after_this
)
