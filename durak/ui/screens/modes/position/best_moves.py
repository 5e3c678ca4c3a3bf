"""The sheet that lies over the tray with the best moves, their chances and the reason for the chosen one."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from durak.ai.coach.move_scores import ScoredMove
from durak.play.modes.position.advice import MOST_OPTIONS, BestMoves
from durak.text import N_, _
from durak.text.verdicts import percent, short_move
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.modes.position.layout import CONTROL
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.widgets import IconButton, Label, Picture, Tile, Widget

_OUTCOMES = {"win": N_("wins"), "draw": N_("draws"), "loss": N_("loses")}
_BAR = (60, 140, 90, 90)
_OPTIONS_WIDTH = 310


def _paint_option(option: ScoredMove, canvas: Canvas, rect: FRect) -> None:
    with canvas.clipped(FRect(rect.topleft, (rect.w * option.chance, rect.h))):
        canvas.box(rect.inflate(-4, -4), _BAR, 8)
    style = canvas.restrained(theme.STRONG)
    figure = _(_OUTCOMES[option.outcome]) if option.outcome else percent(option.chance)
    width = canvas.text_width(figure, style)
    canvas.text(short_move(option.move), FRect(rect.x + 12, rect.y, rect.w - width - 32, rect.h), style)
    canvas.text(figure, FRect(rect.right - width - 16, rect.y, width, rect.h), style, theme.GOLD, "right")


def sheet(
    canvas: Canvas,
    rect: FRect,
    best: BestMoves,
    chosen: int,
    choose: Callable[[int], object],
    close: Callable[[], object],
) -> list[Widget]:
    inside = rect.inflate(-20, -14)
    widgets = [*_contents(canvas, inside, best, chosen, choose)]
    corner = FRect(inside.right - CONTROL, inside.y, CONTROL, CONTROL)
    widgets.append(IconButton("close", corner, _("Back to the cards"), close, icon="cross"))
    for widget in widgets:
        widget.on_paper = True
    return [Picture(rect, woodwork.sheet), *widgets]


def _contents(
    canvas: Canvas, rect: FRect, best: BestMoves, chosen: int, choose: Callable[[int], object]
) -> Iterator[Widget]:
    thinking = _("Master is thinking…")
    if not best.options:
        yield Label(rect.inflate(-2 * CONTROL, 0), thinking, theme.STRONG, theme.MUTED, "centre")
        return
    height = rect.h / MOST_OPTIONS
    for number, option in enumerate(best.options):
        row = FRect(rect.x, rect.y + number * height + 2, _OPTIONS_WIDTH, height - 4)
        paint = partial(_paint_option, option)
        yield Tile(f"option:{number}", row, paint, partial(choose, number), chosen=number == chosen)
    words = FRect(rect.x + _OPTIONS_WIDTH + 16, rect.y, rect.w - _OPTIONS_WIDTH - CONTROL - 24, rect.h)
    first, other = short_move(best.options[0].move).strip(), short_move(best.options[chosen].move).strip()
    heading = _("{best}, rather than: {other}") if chosen else _("Best: {best}")
    paragraphs: list[woodwork.Paragraph] = [
        (heading.format(best=first, other=other), theme.STRONG, theme.GOLD),
        (best.reasons[chosen] if chosen < len(best.reasons) else thinking, theme.BODY, theme.CREAM),
        (best.caveat, theme.SMALL, theme.MUTED),
    ]
    yield from woodwork.stacked(canvas, words, paragraphs, gap=3)
