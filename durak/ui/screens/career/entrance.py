"""The ways into the career's screens. Games that the ledger lacks are read first, a few in each frame."""

from collections.abc import Callable, Generator
from typing import TypeVar

from pygame import FRect

from durak.ai.steps import Task
from durak.play.career.accounts import read_career, read_tally
from durak.play.career.places import CareerTable, place_of
from durak.play.career.progress import Career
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
READING_SECONDS = 0.02  # of a frame
Found = TypeVar("Found")


class CatchingUp(Page):
    """It gives way to the screen that was asked for."""

    size = (620, 560)
    shrinks = True

    def __init__(self, app: Host, task: Task[Found], make: Callable[[Found], Screen]) -> None:
        super().__init__(app)
        self._task = task
        self._make: Callable[[], Screen] = lambda: make(task.answer)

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
        self._task.run(READING_SECONDS)
        if self._task.done:
            self.app.replace(self._make())


def _once_read(app: Host, steps: Generator[float | None, None, Found], make: Callable[[Found], Screen]) -> Screen:
    task = Task(steps)
    task.run(UNNOTICED_SECONDS)
    return make(task.answer) if task.done else CatchingUp(app, task, make)


def with_career(app: Host, make: Callable[[], Screen]) -> Screen:
    """Any other screen that reads the career as it is made."""
    return _once_read(app, read_career(app.profile), lambda career: make())


def career_map(app: Host) -> Screen:
    return _once_read(app, read_career(app.profile), lambda career: CareerMap(app))


def shop(app: Host) -> Screen:
    return _once_read(app, read_career(app.profile), lambda career: Shop(app))


def place(app: Host, table: CareerTable) -> Screen:
    """The place of this table."""
    return _once_read(app, read_career(app.profile), lambda career: PlaceScreen(app, place_of(table)))


def achievements(app: Host) -> Screen:
    return _once_read(app, read_tally(app.profile), lambda tally: AchievementList(app, tally))


def next_goal(app: Host) -> Screen:
    def make(career: Career) -> Screen:
        return PlaceScreen(app, place_of(career.next_goal)) if career.next_goal else achievements(app)

    return _once_read(app, read_career(app.profile), make)
