"""The ways into the career's screens. Games that the ledger lacks are read first, a few in each frame."""

from collections.abc import Callable

from pygame import FRect

from durak.ai.steps import Task
from durak.play.career.accounts import Standing, read_standing
from durak.play.career.places import CareerTable, place_of
from durak.text import _
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.career.achievements import AchievementList
from durak.ui.screens.career.career_map import CareerMap
from durak.ui.screens.career.parts import draw_bar
from durak.ui.screens.career.place import PlaceScreen
from durak.ui.screens.career.shop import Shop
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Picture

UNNOTICED_SECONDS = 0.05


class CatchingUp(Page):
    """It gives way to the screen that was asked for."""

    size = (620, 560)
    shrinks = True

    def __init__(self, app: Host, task: Task[Standing], make: Callable[[Standing], Screen]) -> None:
        super().__init__(app)
        self._task, self._make = task, make

    @property
    def working(self) -> bool:
        return True

    def title(self) -> str:
        return _("One moment")

    def fill(self) -> None:
        self.paragraph(_("Your earlier games count too, and are being looked through."))
        self.put(Picture(self.space(12, 8), self._paint_progress))

    def _paint_progress(self, canvas: Canvas, rect: FRect) -> None:
        draw_bar(canvas, rect, self._task.progress if isinstance(self._task.progress, float) else 1)

    def update(self, elapsed: float) -> None:
        self.app.dirty = True
        if standing := self._task.run(self.app.budget):
            self.app.replace(self._make(standing))


def _once_counted(app: Host, make: Callable[[Standing], Screen]) -> Screen:
    task = Task(read_standing(app.profile))
    standing = task.run(UNNOTICED_SECONDS)
    return make(standing) if standing else CatchingUp(app, task, make)


def career_map(app: Host) -> Screen:
    return _once_counted(app, lambda standing: CareerMap(app))


def shop(app: Host) -> Screen:
    return _once_counted(app, lambda standing: Shop(app))


def achievements(app: Host) -> Screen:
    return _once_counted(app, lambda standing: AchievementList(app, standing.tally))


def next_goal(app: Host) -> Screen:
    def make(standing: Standing) -> Screen:
        table = standing.career.next_goal
        return PlaceScreen(app, place_of(table)) if table else AchievementList(app, standing.tally)

    return _once_counted(app, make)


def place(app: Host, table: CareerTable) -> Screen:
    """The place of this table."""
    return _once_counted(app, lambda standing: PlaceScreen(app, place_of(table)))
