"""A career game, in the room of its place, with its goal on the wall."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from durak.play.career.accounts import career_of
from durak.play.career.feats import KNOWN_AT_THE_END, feats_of
from durak.play.career.places import MATCH_WINS, CareerTable, place_of
from durak.play.session import Session
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.goals import tell_goal, tell_score
from durak.ui.table.config import TableConfig
from durak.ui.table.paint.panels import draw_wall_panel
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture

CORNER = (10, 10)
WIDTHS = (250, 250, 220, 158)  # of the panel, by the number of opponents: clear of the nearest head
PIP = 17


class CareerGame(GameScreen):
    def __init__(self, app: Host, session: Session, table: CareerTable) -> None:
        career = career_of(app.profile)
        self._career_table, self._score, self._cleared = table, career.score(table), table.id in career.cleared
        super().__init__(app, session)

    def table_config(self) -> TableConfig:
        return replace(super().table_config(), room=place_of(self._career_table).id)

    def progress(self) -> tuple[int, int]:
        """Done and wanted. Nothing is wanted where only the end can tell."""
        goal = self._career_table.goal
        if goal is None:
            return self._score.wins, MATCH_WINS
        return (0, 0) if goal.feat in KNOWN_AT_THE_END else (feats_of(self.view).get(goal.feat, 0), goal.times)

    def build(self) -> None:
        super().build()
        table, (done, wanted) = self._career_table, self.progress()
        width = WIDTHS[len(table.opponents)]
        words = self.canvas.text_height(tell_goal(table), width - 22, self.canvas.restrained(theme.LABEL))
        panel = FRect(CORNER, (width, words + 36 + (PIP + 5) * bool(wanted)))
        self.add(Picture(panel, partial(self._paint_goal, done, wanted, words)))

    def _paint_goal(self, done: int, wanted: int, height: float, canvas: Canvas, rect: FRect) -> None:
        title = _("Already met") if self._cleared else _("Goal")
        if self._career_table.goal is None:
            title = f"{_('Match score')} {tell_score(self._score)}"
        draw_wall_panel(canvas, rect)
        canvas.star((rect.x + 20, rect.y + 17), 18, earned=True)
        canvas.text(title, FRect(rect.x + 34, rect.y + 6, rect.w - 42, 22), canvas.restrained(theme.TAG), theme.GOLD)
        words = FRect(rect.x + 11, rect.y + 28, rect.w - 22, height)
        canvas.text(tell_goal(self._career_table), words, canvas.restrained(theme.LABEL))
        row = FRect(words.x, words.bottom + 4, words.w, PIP)
        _draw_pips(canvas, row.midleft, done, wanted, theme.GOLD)
        if self._career_table.goal is None:
            left = row.right - wanted * (PIP + 5) + 5
            canvas.avatar(self._career_table.opponents[0], (left - PIP, row.centery), PIP + 5)
            _draw_pips(canvas, (left, row.centery), self._score.losses, wanted, theme.CORAL)


def _draw_pips(canvas: Canvas, midleft: tuple[float, float], done: int, wanted: int, colour: theme.Colour) -> None:
    for number in range(wanted):
        centre = (midleft[0] + PIP / 2 + number * (PIP + 5), midleft[1])
        canvas.disc(centre, PIP, colour if number < done else theme.CONTROL, theme.GOLD_LINE)
        if number < done:
            canvas.icon("check", centre, 0.65 * PIP, theme.INK)
