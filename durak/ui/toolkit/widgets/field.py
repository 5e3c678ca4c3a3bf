"""A line to type in."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.text import _
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import SIDEWAYS, TURNS, UP_DOWN, Command, Device, in_use, name_keys
from durak.ui.toolkit.widgets.base import Widget

# The keys of all other commands type a character, or do nothing.
_LEAVING = (
    *SIDEWAYS,
    *UP_DOWN,
    *TURNS,
    Command.BACK,
    Command.NEXT_CONTROL,
    Command.PREVIOUS_CONTROL,
    Command.PAGE_UP,
    Command.PAGE_DOWN,
)


class TextField(Widget):
    def __init__(
        self, name: str, rect: FRect, text: str, change: Callable[[str], object], *, limit: int, placeholder: str = ""
    ) -> None:
        super().__init__(name, rect)
        self.text, self._change, self._limit, self._placeholder = text, change, limit, placeholder
        self.submit: Callable[[], object] = lambda: None
        if in_use.device is Device.GAMEPAD:
            self.tip = name_keys(_("Press {confirm} to type"))
        elif in_use.device is Device.FINGER:
            self.tip = _("Tap again for the game's own keyboard")

    def take_text(self, text: str) -> None:
        import unicodedata  # not wanted for the first frame

        letters = "".join(filter(str.isprintable, unicodedata.normalize("NFC", text)))
        taken = "".join(filter(art.can_show, letters))
        if taken != letters:
            self.complaint = _("The game can show only Latin, Cyrillic and Greek letters.")
        self._change(self.text + taken[: max(0, self._limit - len(self.text))])

    def take_command(self, command: Command) -> bool:
        if command is Command.ERASE:
            self._change(self.text[:-1])
        elif command is Command.ERASE_ALL:
            self._change("")
        elif command is Command.CONFIRM:
            self.submit()
        else:
            return command not in _LEAVING
        return True

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.box(self.rect, theme.PLATE, self.radius, theme.WINE if focused else theme.GOLD_LINE)
        inside = self.rect.inflate(-24, 0)
        canvas.text(self.text or self._placeholder, inside, theme.BODY, theme.CREAM if self.text else theme.FADED)
        if focused:
            end = min(inside.right, inside.x + canvas.text_width(self.text) - 2)
            canvas.box(FRect(end, inside.centery - 10, 1.5, 20), theme.WINE, 0)
