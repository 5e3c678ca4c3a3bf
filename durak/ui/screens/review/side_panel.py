"""The head of the panel beside the board: whose play it is, its accuracy, its grades, and its luck."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from durak.ai.coach.grades import Grade
from durak.ai.coach.review import Review
from durak.play.analysis.board import AnalysisBoard
from durak.text import _
from durak.text.verdicts import GRADES, percent, tell_cost, tell_luck
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import Command, with_key
from durak.ui.screens.review.badges import draw_badge
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture, Tile, Widget


def seat_tile(rect: FRect, plate: Nameplate, change_seat: Callable[[], object]) -> Widget:
    tile = Tile("seat", rect, partial(_paint_seat, plate), change_seat)
    tile.tip = with_key(_("Review another player's game"), Command.CHANGE_SEAT)
    return tile


def accuracy_tile(rect: FRect, app: Host, review: Review) -> Widget:
    figure = percent(review.accuracy / 100) if review.complete else "…"
    paint, explain = partial(_paint_accuracy, figure), partial(_explain_figures, app, review)
    return Tile("accuracy", rect, paint, explain, tip=_("What the figures mean"))


def grade_tiles(rect: FRect, review: Review, seek_grade: Callable[[Grade], object]) -> Iterator[Widget]:
    counts = Counter(decision.grade for decision in review.decisions.values())
    for grade, cell in zip(GRADES, columns(rect, len(GRADES), 3), strict=True):
        paint = partial(_paint_count, grade, counts[grade])
        tile = Tile(f"grade:{grade}", cell, paint, partial(seek_grade, grade), tip=_(GRADES[grade]))
        tile.spoken = f"{tile.tip}\n{counts[grade]}"
        yield tile


def summary(rect: FRect, review: Review) -> Widget:
    """Say how the cards fell and what the moves gave away, or how far the review has got."""
    if review.complete:
        return Label(rect, tell_summary(review), theme.SMALL)
    return Picture(rect, partial(_paint_progress, tell_summary(review), review.progress))


def tell_summary(review: Review) -> str:
    return f"{tell_luck(review)} {tell_cost(review)}" if review.complete else _("Master is going through the game…")


def chance_line(rect: FRect, board: AnalysisBoard) -> Widget:
    chance = "…" if board.chance is None else percent(board.chance)
    colour = theme.SKY if board.variation else theme.GOLD
    return Label(rect.inflate(-4, 0), _("Chances: {percent}").format(percent=chance), theme.LABEL, colour)


def _explain_figures(app: Host, review: Review) -> None:
    text = _(
        "Chances are those of not being the durak. Each player's go by what that player could know, so they need "
        "not add up to 100%. A move that lowers them from 60% to 50% gives away 10%, and is graded by that. An "
        "accuracy of 100% gives nothing away."
    )
    app.push(Dialog(app, _("What the figures mean"), f"{tell_summary(review)} {text}" if review.complete else text))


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


def _paint_progress(text: str, progress: float, canvas: Canvas, rect: FRect) -> None:
    words = FRect(rect.x, rect.y, rect.w, rect.h - 14)
    canvas.text(text, words, theme.SMALL, theme.MUTED)
    canvas.box(FRect(rect.x, words.bottom + 2, rect.w, 6), theme.HOVER, 3)
    canvas.box(FRect(rect.x, words.bottom + 2, max(6, rect.w * progress), 6), theme.GOLD, 3)
