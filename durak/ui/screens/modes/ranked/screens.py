"""The way into a ranked game, its table and its result."""

from dataclasses import replace

from msgspec import convert

from durak.play.modes import ranked
from durak.text import _, names
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.game.result_words import balance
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
    def figures(self) -> Figures:
        changes = [convert(self.summary.payout, ranked.RatingChange)] if self.summary else []
        rating = [(_("Your rating"), f"{each.after} ({names.signed(each.after - each.before)})") for each in changes]
        return [balance(self.app.profile), *rating, *super().figures()]


SCREENS = ModeScreens(
    RankedGame, RankedResult, home=lambda app, mode: routes.ranked(app), set_up=routes.game_after_this
)
