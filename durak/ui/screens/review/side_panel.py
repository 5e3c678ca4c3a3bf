"""The head of the panel beside the board: whose play it is, its accuracy, its grades, and its luck."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from durak.ai.coach.grades import Grade
from durak.play.analysis.board import AnalysisBoard
from durak.text import _
from durak.text.verdicts import GRADES, percent, tell_luck
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.review.badges import draw_badge
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture, Tile, Widget


def head_height(text_scale: float) -> float:
    return 84 + 72 * text_scale


def head(
    rect: FRect,
    board: AnalysisBoard,
    plate: Nameplate,
    name: str,
    change_seat: Callable[[], object],
    seek_grade: Callable[[Grade], object],
    explain: Callable[[], object],
) -> Iterator[Widget]:
    """Say what luck gave a player and what their choices cost. An empty `name` stands for "you"."""
    review = board.review
    tip = _("Review another player's game") + " (S)"
    yield Tile("seat", FRect(rect.x, rect.y, rect.w - 96, 46), partial(_paint_seat, plate), change_seat, tip=tip)
    figure = percent(review.accuracy / 100) if review.complete else "…"
    place = FRect(rect.right - 92, rect.y, 92, 46)
    yield Tile("accuracy", place, partial(_paint_accuracy, figure), explain, tip=_("What the figures mean"))
    counts = Counter(decision.grade for decision in review.decisions.values())
    for grade, cell in zip(GRADES, columns(FRect(rect.x, rect.y + 52, rect.w, 28), len(GRADES), 3), strict=True):
        paint = partial(_paint_count, grade, counts[grade])
        yield Tile(f"grade:{grade}", cell, paint, partial(seek_grade, grade), tip=_(GRADES[grade]))
    words = FRect(rect.x + 2, rect.y + 83, rect.w - 4, rect.h - 104)
    if review.complete:
        yield Label(words, tell_luck(review, name), theme.SMALL)
    else:
        yield Picture(words, partial(_paint_progress, review.progress))
    line = FRect(words.x, words.bottom, words.w, 20)
    chance = "…" if board.chance is None else percent(board.chance)
    colour = theme.GOLD if board.branch is None else theme.SKY
    yield Label(line, _("Chances: {percent}").format(percent=chance), theme.LABEL, colour)


def explain_figures(app: Host) -> None:
    text = _(
        "Chances are those of not being the durak, and a point is one per cent of them. Each player's go by what "
        "that player could know, so they need not add up to 100%. A move is graded by the points that it gives "
        "away, and an accuracy of 100% gives none away."
    )
    app.push(Dialog(app, _("What the figures mean"), text))


def _paint_seat(plate: Nameplate, canvas: Canvas, rect: FRect) -> None:
    canvas.avatar(plate.face, (rect.x + 22, rect.centery), 34)
    canvas.text(plate.name, FRect(rect.x + 44, rect.y + 2, rect.w - 68, rect.h - 4), theme.LABEL)
    canvas.icon("swap", (rect.right - 14, rect.centery), 16, theme.MUTED)


def _paint_accuracy(figure: str, canvas: Canvas, rect: FRect) -> None:
    canvas.text(figure, FRect(rect.x, rect.y - 3, rect.w, 32), theme.FIGURE, theme.BRIGHT_GOLD, "centre")
    canvas.text(_("Accuracy"), FRect(rect.x, rect.y + 27, rect.w, 20), theme.TAG, theme.MUTED, "centre")


def _paint_count(grade: Grade, count: int, canvas: Canvas, rect: FRect) -> None:
    draw_badge(canvas, grade, (rect.x + 13, rect.centery), 18)
    canvas.text(str(count), FRect(rect.x + 22, rect.y, rect.w - 23, rect.h), theme.TAG, theme.CREAM, "centre")


def _paint_progress(progress: float, canvas: Canvas, rect: FRect) -> None:
    words = FRect(rect.x, rect.y, rect.w, rect.h - 14)
    canvas.text(_("Master is going through the game…"), words, theme.SMALL, theme.MUTED)
    canvas.box(FRect(rect.x, words.bottom + 2, rect.w, 6), theme.HOVER, 3)
    canvas.box(FRect(rect.x, words.bottom + 2, max(6, rect.w * progress), 6), theme.GOLD, 3)
