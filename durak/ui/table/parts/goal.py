"""The panel that shows a game's goal, and how much of it is done."""

from functools import partial

from pygame import FRect

from durak.text import _
from durak.text.names import score
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.config import Goal
from durak.ui.table.paint.panels import draw_wall_panel
from durak.ui.toolkit.widgets import Picture

CORNER = (10, 10)
WIDTHS = (250, 250, 220, 158, 158, 158)  # of the panel, by the number of opponents: clear of the nearest head
PIP = 17


def goal_panel(canvas: Canvas, goal: Goal, opponents: int) -> Picture:
    width = WIDTHS[opponents]
    text_height = canvas.text_height(goal.text, width - 22, canvas.restrained(theme.LABEL))
    panel = FRect(CORNER, (width, text_height + 36 + (PIP + 5) * bool(goal.wanted)))
    return Picture(panel, partial(_draw_goal, goal, text_height)).saying(_tell_goal(goal))


def _tell_goal(goal: Goal) -> str:
    progress = _("{number} of {count}").format(number=goal.done, count=goal.wanted) if goal.wanted else ""
    return "\n".join((goal.title, goal.text, score(goal.done, goal.rival[1]) if goal.rival else progress))


def _draw_goal(goal: Goal, text_height: float, canvas: Canvas, rect: FRect) -> None:
    draw_wall_panel(canvas, rect)
    if goal.lost:
        canvas.box(rect, theme.ALARM, 10, theme.CORAL)
        canvas.icon("cross", (rect.x + 20, rect.y + 17), 15, theme.CORAL)
    else:
        canvas.star((rect.x + 20, rect.y + 17), 18, earned=True)
    title = FRect(rect.x + 34, rect.y + 6, rect.w - 42, 22)
    canvas.text(goal.title, title, canvas.restrained(theme.TAG), theme.CORAL if goal.lost else theme.GOLD)
    words = FRect(rect.x + 11, rect.y + 28, rect.w - 22, text_height)
    canvas.text(goal.text, words, canvas.restrained(theme.LABEL), theme.FADED if goal.lost else theme.CREAM)
    row = FRect(words.x, words.bottom + 4, words.w, PIP)
    _draw_pips(canvas, row.midleft, goal.done, goal.wanted, theme.GOLD)
    if goal.rival:
        face, wins = goal.rival
        left = row.right - goal.wanted * (PIP + 5) + 5
        canvas.avatar(face, (left - PIP, row.centery), PIP + 5)
        _draw_pips(canvas, (left, row.centery), wins, goal.wanted, theme.CORAL)


def _draw_pips(canvas: Canvas, midleft: tuple[float, float], done: int, wanted: int, colour: theme.Colour) -> None:
    for number in range(wanted):
        centre = (midleft[0] + PIP / 2 + number * (PIP + 5), midleft[1])
        canvas.disc(centre, PIP, colour if number < done else theme.CONTROL, theme.GOLD_LINE)
        if number < done:
            canvas.icon("check", centre, 0.65 * PIP, theme.INK)
