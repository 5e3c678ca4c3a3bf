"""A career game, in the room of its place, with its goal on the wall."""

from dataclasses import replace

from durak.play.modes.career.outlook import can_be_met
from durak.play.modes.career.places import MATCH_WINS, CareerTable, place_of
from durak.play.modes.career.progress import Career
from durak.play.progress.feats import KNOWN_AT_THE_END, feats_of
from durak.play.session import Session
from durak.text import _
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.shared.goals import tell_goal, tell_score
from durak.ui.table.config import Goal, TableConfig
from durak.ui.toolkit.screen import Host


class CareerGame(GameScreen):
    def __init__(self, app: Host, session: Session, table: CareerTable) -> None:
        career = Career.of(app.profile)
        self._career_table, self._score, self._cleared = table, career.score(table), table.id in career.cleared
        self._goal: Goal | None = None
        self._out_of_reach = False
        super().__init__(app, session)

    def table_config(self) -> TableConfig:
        return replace(super().table_config(), room=place_of(self._career_table).id, goal=self._goal)

    def progress(self) -> tuple[int, int]:
        """Return how much of the goal is done, and how much is wanted: 0 if only the game's end can tell."""
        goal = self._career_table.goal
        if goal is None:
            return self._score.wins, MATCH_WINS
        return (0, 0) if goal.feat in KNOWN_AT_THE_END else (feats_of(self.view).get(goal.feat, 0), goal.times)

    def _make_goal(self) -> Goal:
        table = self._career_table
        if table.goal is None:
            title, rival = f"{_('Match score')} {tell_score(self._score)}", (table.opponents[0], self._score.losses)
            return Goal(title, tell_goal(table), *self.progress(), rival)
        if self._cleared:
            return Goal(_("Already met"), tell_goal(table), *self.progress())
        if can_be_met(table.goal, self.view):
            return Goal(_("Goal"), tell_goal(table), *self.progress())
        return Goal(_("Out of reach"), tell_goal(table), *self.progress(), lost=True)

    def build(self) -> None:
        """Judge the goal, once the table has shown the last move. It reads all the events, so not in each frame."""
        if not (self._goal and self.table.animating):
            self._goal = self._make_goal()
        if self._goal.lost and not self._out_of_reach and self.view.result is None:
            self._out_of_reach = True
            self.app.toast(_("The goal can no longer be met in this game. A win still pays its chips."))
        super().build()
