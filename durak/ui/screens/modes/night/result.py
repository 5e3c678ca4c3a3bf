"""The end of a game of a night: the keepsake or the cap that it brought, and the way on."""

from msgspec import convert
from pygame import Vector2

from durak.play.modes.night.mode import Nights
from durak.play.modes.night.run import CAPS, Ending, Visit
from durak.play.modes.night.tables import TABLES
from durak.play.session import Session
from durak.text import _, ngettext
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.finale import Finale
from durak.ui.screens.game.result import Choices, ResultScreen
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.keepsake import draw_keepsake
from durak.ui.screens.shared.purse import purse_figure
from durak.ui.toolkit.screen import Host


class NightResult(ResultScreen):
    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        summary = app.profile.results.get(session.details.id)  # which a restored backup may lack
        self._visit = convert(summary.payout, Visit) if summary and summary.payout else None
        self._run = Nights.of(app.profile).run
        self._purse = purse_figure(app.profile, self._visit.chips if self._visit else 0)
        super().__init__(app, session, viewer)

    def finale(self) -> Finale | None:
        visit = self._visit
        if not (visit and visit.ending is Ending.WON and visit.table.reward):
            return None
        reward = visit.table.reward

        def draw(canvas: Canvas, centre: Vector2, size: float) -> None:
            draw_keepsake(canvas, reward, centre, size)

        told = [(words.keepsake_name(reward), theme.HEADING, theme.GOLD), *words.describe(reward, self._run)]
        return Finale(_("You have won a keepsake"), draw, words.unscaled(self.canvas, told), "glint")

    def figures(self) -> Figures:
        if not (self._visit and self._run):
            return []
        return [(_("Tables won"), f"{self._run.wins} / {TABLES}"), self._purse]

    def notes(self) -> list[str]:
        ending, left = self._visit and self._visit.ending, CAPS - self._run.caps if self._run else 0
        if ending is Ending.SPARED:
            return [_("The spare cap took your loss.")]
        if ending is Ending.LOST:
            more = ngettext("{count} more cap ends the night.", "{count} more caps end the night.", left)
            return [more.format(count=left) if left else _("That was the third cap.")]
        return super().notes()

    def choices(self) -> Choices:
        usual = [choice for choice in super().choices() if choice[0] in ("back", "review")]
        return [*usual, ("again", _("Onward"), lambda: self.app.go(routes.night_onward(self.app)))]
