"""The end of a career game: what it meant at its table, and the way on."""

from msgspec import convert

from durak.ai.outcome import outcome_of
from durak.play.modes.career.places import PLACES, CareerTable
from durak.play.modes.career.progress import Career, Settlement, Verdict
from durak.play.progress.purse import Purse
from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.screens.game.finale import Finale
from durak.ui.screens.game.result import Choices, ResultScreen
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.modes.career.prize import prize_of
from durak.ui.screens.shared.goals import tell_score
from durak.ui.screens.shared.purse import purse_figure
from durak.ui.toolkit.screen import Host


class CareerResult(ResultScreen):
    def __init__(self, app: Host, session: Session, table: CareerTable) -> None:
        summary = app.profile.results.get(session.details.id)  # which a restored backup may lack
        self._career_table, self._career, self._purse = table, Career.of(app.profile), Purse.of(app.profile).chips
        self._settlement = convert(summary.payout if summary else {}, Settlement)
        super().__init__(app, session, session.details.seat)

    def finale(self) -> Finale | None:
        return prize_of(self._career_table, self._settlement) if self._settlement.prize else super().finale()

    def figures(self) -> Figures:
        settlement = self._settlement
        figures = [purse_figure(self.app.profile, settlement.chips + settlement.prize)]
        if self._career_table.goal is None:
            figures.append((_("Match score"), tell_score(settlement.score)))
        return figures

    def notes(self) -> list[str]:
        verdict, won = self._settlement.verdict, outcome_of(self.result, self.session.rules, self.viewer) == "win"
        told = {
            Verdict.GOAL_MISSED: _("The chips are yours, but the goal is still to be met.") if won else "",
            Verdict.MATCH_WON: "" if self._settlement.prize else _("The match is yours!"),
            Verdict.MATCH_LOST: _("The match is lost. You can begin another at any time."),
        }
        return [*filter(None, [verdict and told.get(verdict)]), *super().notes()]

    def choices(self) -> Choices:
        app, table, verdict = self.app, self._career_table, self._settlement.verdict
        usual = [choice for choice in super().choices() if choice[0] in ("back", "review")]

        def to_the_tables() -> None:
            app.go(routes.career(app) if verdict is Verdict.MATCH_WON else routes.career_place(app, table))

        if table is PLACES[-1].match and self._settlement.prize:
            return [*usual, ("again", _("The ending"), lambda: app.go(routes.career(app), routes.ending(app)))]
        if verdict in (Verdict.GOAL_MET, Verdict.MATCH_WON) or not self._career.can_sit(table, self._purse):
            return [*usual, ("again", _("Onward"), to_the_tables)]
        again = _("Next game") if verdict is Verdict.MATCH_GOES_ON else _("Play again")
        return [
            *usual,
            ("tables", _("To the tables"), to_the_tables),
            ("again", again, lambda: app.go(self.next_game())),
        ]
