"""The tip that explains a control."""

from pygame import FRect

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.widgets import Widget

WIDEST, GAP = 340, 8


def tip_rect(canvas: Canvas, widget: Widget) -> FRect:
    """The place of a control's tip: above it, or else below or beside it, wherever it covers least of it."""
    width = min(WIDEST, canvas.text_width(widget.tip, theme.SMALL))
    size = width + 20, canvas.text_height(widget.tip, width, theme.SMALL) + 12
    control = widget.tip_about or widget.rect.union(widget.reveal)  # with the words that belong to it
    control = control.clip(widget.clip) if widget.clip else control
    box, clear = FRect((0, 0), size), control.inflate(2 * GAP, 2 * GAP)
    places = (
        box.move_to(midbottom=(widget.rect.centerx, clear.top)),
        box.move_to(midtop=(widget.rect.centerx, clear.bottom)),
        box.move_to(midleft=clear.midright),
        box.move_to(midright=clear.midleft),
    )
    in_sight = (place.clamp(canvas.rect.inflate(-8, -8)) for place in places)
    return min(in_sight, key=lambda place: place.clip(control).w * place.clip(control).h)


def draw_tip(canvas: Canvas, widget: Widget) -> None:
    if widget.clip and not widget.clip.colliderect(widget.rect):  # it has been scrolled out of sight
        return
    rect = tip_rect(canvas, widget)
    canvas.box(rect, theme.NOTICE, 7, theme.GOLD)
    canvas.text(widget.tip, rect.inflate(-18, 0), theme.SMALL, theme.CREAM, "centre")
