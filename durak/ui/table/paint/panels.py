"""The panels of words: the status line, the instruction panel and the signboard."""

from pygame import FRect

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.config import Status


def draw_status(canvas: Canvas, rect: FRect, status: Status) -> None:
    edge = theme.CORAL if status.alarm else theme.GOLD_LINE if status.urgent else None
    canvas.box(rect, theme.ALARM if status.alarm else theme.PLATE, 14, edge)
    inside = rect.inflate(-24, -4)
    colour = theme.BRIGHT_GOLD if status.urgent else theme.CREAM
    if status.tip:
        canvas.text(status.text, FRect(inside.x, inside.y + 1, inside.w, 24), theme.STRONG, colour, "centre")
        canvas.text(status.tip, FRect(inside.x, inside.y + 24, inside.w, 18), theme.SMALL, theme.MUTED, "centre")
    else:
        canvas.text(status.text, inside, theme.STRONG, colour, "centre")
    if status.time_left:
        width = 4 * round(inside.w * status.time_left / 4)
        canvas.box(FRect(rect.centerx - width / 2, rect.bottom - 3, width, 3), theme.GOLD, 1.5)


def draw_instruction(canvas: Canvas, rect: FRect, instruction: str, status: Status) -> None:
    """The status stands in for a missing instruction, and otherwise gives a note under it."""
    canvas.box(rect, theme.PANEL, 14, theme.GOLD_LINE if instruction else None)
    note, inside = status.text if status.alarm else status.tip, rect.inflate(-28, -10)
    if instruction and note:
        inside.h -= 21
        kind, colour = (theme.LABEL, theme.AMBER) if status.alarm else (theme.SMALL, theme.MUTED)
        canvas.text(note, FRect(inside.x, inside.bottom, inside.w, 20), kind, colour, "centre")
    canvas.text(instruction or status.text, inside, theme.STRONG, theme.CREAM if instruction else theme.MUTED, "centre")


def draw_signboard(canvas: Canvas, rect: FRect, caption: str, title: str) -> None:
    canvas.box(rect, theme.PLATE, 14)
    line = FRect(rect.x + 8, rect.y + 6, rect.w - 16, 20)
    canvas.text(caption, line, theme.TAG, theme.MUTED, "centre")
    canvas.text(title, FRect(line.x, line.bottom, line.w, 44), theme.STRONG, theme.GOLD, "centre")
