"""Epaulettes on a person's shoulders, and the tag that tells which rank a seat is to be given next."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from durak.text import _
from durak.text.narration import rank_in_words, rank_name
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import SeatArea

_ANGLES = (-20, 20)
_LEAST = 27  # any smaller, and the rank could not be read


def shoulders_of(area: SeatArea, face: str) -> Iterator[tuple[Vector2, float, float]]:
    """Yields each epaulette's centre, size and angle."""
    if area.figure:
        anchors = art.figure_anchors(face, round(area.figure.h))
        centres, head = [area.figure.topleft + each for each in anchors.shoulders], anchors.head_width
    else:
        centres = [area.face + Vector2(side * 0.4, 0.34) * area.face_width for side in (-1, 1)]
        for centre in centres:  # clear of the nameplate, which a small portrait stands on
            centre.y = min(centre.y, area.plate.top - _LEAST / 2)
        head = 0.66 * area.face_width
    return ((centre, max(_LEAST, 0.62 * head), angle) for centre, angle in zip(centres, _ANGLES, strict=True))


def draw_epaulette(canvas: Canvas, centre: Vector2, size: float, angle: float, rank: int | None) -> None:
    """Draws an epaulette, with its rank if it has one."""
    canvas.emblem("epaulette", centre, size, angle)
    if rank:
        boss, width = centre + Vector2(0, 0.06 * size).rotate(-angle), max(17, 0.46 * size)
        canvas.disc(boss, width, theme.CREAM, theme.DARK_GOLD)
        kind = theme.TextStyle("bold", 0.72 * width / canvas.text_scale)
        canvas.text(rank_name(rank), around(boss, width + 4, width + 2), kind, theme.INK, "centre")


def draw_worn(canvas: Canvas, area: SeatArea, face: str, rank: int) -> None:
    """Draws a seat's epaulettes. The viewer's small portrait has no shoulders, so one stands on the nameplate."""
    if area.plate.collidepoint(area.face):
        draw_epaulette(canvas, Vector2(area.plate.x + 22, area.plate.y - 17), 38, 0, rank)
        return
    for centre, size, angle in shoulders_of(area, face):
        draw_epaulette(canvas, centre, size, angle, rank)


def draw_next_rank(canvas: Canvas, area: SeatArea, rank: int, *, wears_one: bool) -> None:
    text, kind = _("{ranks} next").format(ranks=rank_in_words(rank)), canvas.restrained(theme.TAG)
    tag = FRect(0, 0, canvas.text_width(text, kind) + 30, canvas.line_height(kind) + 2)
    tag.midbottom = (area.plate.centerx, area.plate.y + 2)
    if area.plate.collidepoint(area.face):  # the viewer's hand lies on the right, and their epaulette on the left
        tag.right = min(max(tag.right, area.plate.x + 36 + tag.w), area.plate.right - 4)
        if wears_one and tag.left < area.plate.x + 36:
            tag.midtop = (area.plate.centerx, area.plate.bottom - 2)
    elif not area.figure:  # a portrait stands there
        tag.bottomleft = (area.face.x + 0.45 * area.face_width, area.face.y - 0.1 * area.face_width)
    canvas.box(tag, theme.SOLID_PANEL, 9, theme.GOLD_LINE)
    canvas.emblem("epaulette", (tag.x + 12, tag.centery), 17)
    canvas.text(text, FRect(tag.x + 22, tag.y, tag.w - 24, tag.h), kind)
