"""Words on the table: the status line, a lesson's instruction, the signboard and the last bout."""

from collections.abc import Sequence

from pygame import FRect

from durak.text import _
from durak.text.narration import card_name
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.config import Nameplate, Status
from durak.ui.table.layout import STATUS_LINE
from durak.ui.table.tableau import PastBout

_INSTRUCTION = theme.TextStyle("semibold", 19)
_WRAPPED_DROP = 3  # two lines of the status keep this much further from the cards above
_WALL_PANEL = (*theme.SOLID_PANEL[:3], 235)


def draw_wall_panel(canvas: Canvas, rect: FRect) -> None:
    """Draws a ground for whatever stands in front of the room."""
    canvas.box(rect, _WALL_PANEL, 11, theme.GOLD_LINE)


def status_extent(canvas: Canvas, rect: FRect, status: Status) -> FRect:
    """Returns the part of `rect` that the words may cover, with a margin."""
    width = max(canvas.text_width(status.text, theme.STRONG), canvas.text_width(status.tip, theme.SMALL)) + 32
    return around(rect.center, min(rect.w, width), rect.h)


def draw_status(canvas: Canvas, rect: FRect, status: Status) -> None:
    inside = rect.inflate(-16, 0)
    if status.alarm:
        canvas.box(status_extent(canvas, rect, status), theme.ALARM, 14, theme.CORAL)
    colour = theme.BRIGHT_GOLD if status.urgent else theme.CREAM
    line = FRect(inside.x, inside.y + 1, inside.w, inside.h * STATUS_LINE)
    if status.tip:
        canvas.text(status.text, line, theme.STRONG, colour, "centre")
        tip = FRect(line.x, line.bottom - 1, line.w, inside.h - line.h)
        canvas.text(status.tip, tip, theme.SMALL, theme.MUTED, "centre")
    else:
        one_line = canvas.text_width(status.text, theme.STRONG) < line.w
        box = inside if status.alarm else line if one_line else inside.move(0, _WRAPPED_DROP)
        canvas.text(status.text, box, theme.STRONG, colour, "centre")
    if status.time_left:
        width = 4 * round(inside.w * status.time_left / 8)
        canvas.box(FRect(rect.centerx - width / 2, rect.bottom, width, 3), theme.GOLD, 1.5)


def draw_instruction(canvas: Canvas, room: FRect, instruction: str) -> None:
    """Draws a lesson's instruction on the wall, clear of the cards."""
    height = min(room.h, canvas.text_height(instruction, room.w - 28, _INSTRUCTION) + 24)
    rect = FRect(room.x, room.y, room.w, height)
    canvas.box(rect, _WALL_PANEL, 14, theme.GOLD, 1.5)
    canvas.text(instruction, rect.inflate(-28, -12), _INSTRUCTION)


def draw_signboard(canvas: Canvas, rect: FRect, caption: str, title: str) -> None:
    if rect.x > canvas.rect.centerx:  # the right corner has room only for the title
        draw_wall_panel(canvas, rect)
        canvas.text(title, rect.inflate(-16, -6), theme.STRONG, theme.GOLD, "centre")
        return
    width = max(canvas.text_width(caption, theme.TAG), canvas.text_width(title, theme.STRONG)) + 28
    rect = FRect(rect.topleft, (min(width, 1.7 * rect.w), rect.h))
    draw_wall_panel(canvas, rect)
    line = FRect(rect.x + 13, rect.y + 3, rect.w - 24, 20)
    canvas.text(caption, line, theme.TAG, theme.MUTED)
    canvas.text(title, FRect(line.x, line.bottom - 1, line.w, 28), theme.STRONG, theme.GOLD)


def last_bout_title(bout: PastBout, viewer: int | None, players: Sequence[Nameplate]) -> str:
    if bout.taken:
        mine, theirs = _("Last round: you took"), _("Last round: {name} took")
    else:
        mine, theirs = _("Last round: you defended"), _("Last round: {name} defended")
    return (mine if bout.defender == viewer else theirs).format(name=players[bout.defender].name)


def draw_last_bout(
    canvas: Canvas, rect: FRect, bout: PastBout, viewer: int | None, players: Sequence[Nameplate]
) -> None:
    """Draws each attack card with the card that beat it below, on the wall."""
    title = last_bout_title(bout, viewer, players)
    step = 38
    width = max(rect.w, step * len(bout.pairs) + 12)
    rect = FRect(rect.right - width, rect.y, width, rect.h)
    draw_wall_panel(canvas, rect)
    canvas.text(title, FRect(rect.x + 8, rect.y + 2, rect.w - 16, 22), theme.TAG, theme.CREAM, "centre")
    kind = theme.TextStyle("bold", theme.LABEL.size / canvas.text_scale)  # the chips have no room to grow
    for index, pair in enumerate(bout.pairs):
        x = rect.centerx + (index - (len(bout.pairs) - 1) / 2) * step
        for row, card in enumerate(filter(None, pair)):
            chip = around((x, rect.y + 35 + 22 * row), step - 3, 20)
            canvas.box(chip, theme.CREAM, 4)
            if card.is_joker:
                canvas.joker(card, chip.center, 19)
            else:
                canvas.text(card_name(card), chip, kind, art.card_colour(card, canvas.style.four_colour), "centre")
