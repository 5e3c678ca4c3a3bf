"""The line under the table: what the position lacks, what is wrong with it, or who is to move."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from durak.play.modes.position.draft import PLAYER
from durak.play.modes.position.editing import Editing
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Label

_LOOKS = {  # the icon, the ink and the ground
    "lacking": ("cards", theme.CREAM, theme.SOLID_PANEL),
    "impossible": ("cross", theme.CREAM, theme.ALARM),
    "doubtful": ("flag", theme.AMBER, theme.SOLID_PANEL),
    "ready": ("check", theme.MINT, theme.SOLID_PANEL),
}


def status_of(editing: Editing, plates: Sequence[Nameplate]) -> tuple[str, str]:
    """Return the line's text, and what kind of thing it says."""
    remark, position = editing.remark, editing.checked.position
    if remark:
        return remark.text, remark.kind
    assert position
    if position.to_act != PLAYER:
        return _("{name} is to move.").format(name=plates[position.to_act].name), "ready"
    if not editing.draft.table:
        return _("You are to lead."), "ready"
    return _("You are to defend.") if editing.checked.bout.defender == PLAYER else _("You may throw in."), "ready"


class StatusLine(Label):
    def __init__(self, rect: FRect, text: str, kind: str) -> None:
        super().__init__(rect, text)
        self.kind = kind

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        (icon, ink, ground), style = _LOOKS[self.kind], canvas.restrained(theme.LABEL)
        width = min(self.rect.w - 56, canvas.text_width(self.text, style))
        strip = self.rect.inflate(width + 56 - self.rect.w, 0)
        canvas.box(strip, ground, 14, theme.GOLD_LINE)
        canvas.icon(icon, (strip.x + 21, strip.centery), 16, ink)
        canvas.text(self.text, FRect(strip.x + 38, strip.y, width + 8, strip.h), style, ink)
