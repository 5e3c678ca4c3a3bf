"""The table of what kinds of error give away in an average game: by phase, in all, and in earlier games."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.play.progress.weakness import LEAST_GAMES, MOST_COUNTED, Weakness
from durak.text import _
from durak.text.error_kinds import kind_name, phase_name, short_cost
from durak.text.verdicts import percent
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.charts import draw_bar
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Picture, Tile

_NAME_WIDTH = 290
_BAR = 6


def add_cost_table(
    page: Page, weakness: Weakness, kinds: Sequence[ErrorKind], open_kind: Callable[[ErrorKind], object] | None = None
) -> None:
    """Add a row for each kind. With `open_kind` the rows are buttons, and a last one has the sums."""
    canvas = page.canvas
    note = _(
        "The chances that you give away in an average game. "
        "One move counts for {percent} at most, so that a few accidents do not hide a habit."
    ).format(percent=percent(MOST_COUNTED))
    page.paragraph(note, theme.SMALL, theme.MUTED, 6)
    titles = list(_figures(weakness, None))
    page.put(Picture(page.space(canvas.line_height(theme.TAG), 4), partial(_paint_titles, titles)).saying(""))
    height = max(42, canvas.line_height(theme.LABEL) + _BAR + 14)
    for kind in (*kinds, None) if open_kind else kinds:
        rect, paint = page.space(height, 4), partial(_paint_row, weakness, kind)
        row = (
            Tile(f"kind:{kind}", rect, paint, partial(open_kind, kind)) if kind and open_kind else Picture(rect, paint)
        )
        figures = (f"{title}: {percent(figure)}" for title, figure in _figures(weakness, kind).items() if figure)
        page.put(row.saying(". ".join((_row_name(kind), *figures))))


def _row_name(kind: ErrorKind | None) -> str:
    return kind_name(kind) if kind else _("All errors")


def _figures(weakness: Weakness, kind: ErrorKind | None) -> dict[str, float]:
    """Return a row's figures by the titles of their columns. Earlier games have one only if there are enough."""
    figures = {phase_name(phase): weakness.recent.per_game(kind, phase) for phase in Phase}
    figures[_("In all")] = weakness.recent.per_game(kind)
    if weakness.earlier.games >= LEAST_GAMES:
        figures[_("Earlier")] = weakness.earlier.per_game(kind)
    return figures


def _cells(row: FRect, count: int) -> list[FRect]:
    return columns(FRect(row.x + _NAME_WIDTH + 20, row.y, row.w - _NAME_WIDTH - 32, row.h), count, 6)


def _paint_titles(titles: Sequence[str], canvas: Canvas, rect: FRect) -> None:
    cells = _cells(rect, len(titles))
    style = canvas.shared_style(titles, theme.TAG, cells[0].size)
    for title, cell in zip(titles, cells, strict=True):
        canvas.text(title, cell, style, theme.MUTED, "right")


def _paint_row(weakness: Weakness, kind: ErrorKind | None, canvas: Canvas, rect: FRect) -> None:
    name = FRect(rect.x + 12, rect.y + 4, _NAME_WIDTH, rect.h - 8)
    if kind:
        name.h -= _BAR + 5
        share = weakness.recent.per_game(kind) / weakness.recent.per_game(weakness.kinds[0])
        draw_bar(canvas, FRect(name.x, name.bottom + 2, name.w, _BAR), share)
    canvas.text(_row_name(kind), name, canvas.restrained(theme.LABEL))
    figures = _figures(weakness, kind)
    for column, (figure, cell) in enumerate(zip(figures.values(), _cells(rect, len(figures)), strict=True)):
        style, colour = (theme.STRONG, theme.GOLD) if column == len(Phase) else (theme.BODY, theme.CREAM)
        canvas.text(short_cost(figure), cell, style, colour, "right")
