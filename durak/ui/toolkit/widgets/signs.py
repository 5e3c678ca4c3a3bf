"""The badges that show a control's key, or its button on a gamepad."""

from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import (
    BUTTONS,
    GAMEPAD_BUTTON_NAMES,
    Brand,
    Command,
    Device,
    button_name,
    button_sign,
    has_key,
    in_use,
    key_label,
)

_PLASTIC, _RIM, _WHITE = (30, 30, 34), (206, 200, 188), (244, 244, 240)
_GREEN, _RED, _BLUE, _YELLOW, _PINK = (120, 220, 110), (255, 120, 110), (125, 180, 255), (255, 215, 80), (245, 150, 215)
_INKS: dict[Brand, dict[str, theme.Colour]] = {
    Brand.XBOX: {"A": _GREEN, "B": _RED, "X": _BLUE, "Y": _YELLOW},
    Brand.PLAYSTATION: {"A": _BLUE, "B": _RED, "X": _PINK, "Y": _GREEN},
    Brand.NINTENDO: {},
}
_SHOULDERS = ("LB", "RB", "LT", "RT")
_Line = tuple[tuple[float, float], ...]
# Signs that are drawn as lines, in a square from -1 to 1. A font's would be too thin at this size.
_LINES: dict[str, tuple[_Line, ...]] = {
    "×": (((-0.8, -0.8), (0.8, 0.8)), ((-0.8, 0.8), (0.8, -0.8))),
    "□": (((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8), (-0.8, -0.8)),),
    "△": (((0, -1), (0.95, 0.65), (-0.95, 0.65), (0, -1)),),
    "≡": tuple(((-0.8, y), (0.8, y)) for y in (-0.7, 0, 0.7)),
    "□□": (
        ((-0.3, 0.25), (-0.9, 0.25), (-0.9, -0.8), (0.3, -0.8), (0.3, -0.25)),
        ((-0.3, -0.25), (0.9, -0.25), (0.9, 0.8), (-0.3, 0.8), (-0.3, -0.25)),
    ),
}
BADGE = 22


class Sign(NamedTuple):
    """What is printed on a button. That of a shoulder or a trigger is squarer."""

    text: str
    ink: theme.Colour = _WHITE
    square: bool = False

    def _style(self, canvas: Canvas, size: float) -> theme.TextStyle:
        share = 0.64 if len(self.text) == 1 else 0.52
        return theme.TextStyle("bold", size * share / canvas.text_scale)  # it cannot grow

    def width(self, canvas: Canvas, size: float) -> float:
        if self.text in _LINES or (len(self.text) == 1 and not self.square):
            return size
        return max(1.2 * size, canvas.text_width(self.text, self._style(canvas, size)) + size / 2)

    def draw(self, canvas: Canvas, centre: Point, size: float) -> None:
        rect = FRect(0, 0, self.width(canvas, size), size).move_to(center=centre)
        canvas.box(rect, _PLASTIC, size / (4 if self.square else 2), _RIM)
        if self.text == "○":
            canvas.disc(centre, 0.58 * size, None, self.ink, size / 12)
        elif self.text in _LINES:
            for line in _LINES[self.text]:
                canvas.curve([Vector2(point) * 0.26 * size + centre for point in line], self.ink, size / 13)
        else:
            canvas.text(self.text, rect, self._style(canvas, size), self.ink, "centre")


def sign_of(button: str) -> Sign:
    """A button as it looks on the pad that was used last."""
    sign = Sign(button_sign(button), square=button in _SHOULDERS)
    return sign._replace(ink=_INKS[in_use.brand].get(button, sign.ink))


def signs_by_name() -> dict[str, Sign]:
    """The signs to draw in the place of buttons' names in a sentence: none, unless a gamepad is in use."""
    return {button_name(button): sign_of(button) for button in GAMEPAD_BUTTON_NAMES if in_use.device is Device.GAMEPAD}


def draw_command_sign(canvas: Canvas, command: Command, centre: Point, size: float = BADGE) -> None:
    """Draws the sign of a command's button, if a gamepad is in use and has one for it."""
    if in_use.device is Device.GAMEPAD and has_key(command):
        sign_of(BUTTONS.first_key(command)).draw(canvas, centre, size)


def draw_icon_badge(canvas: Canvas, button: FRect, command: Command) -> None:
    """Draws a gamepad's sign on the edge of a button that is too small for a key's badge."""
    y = button.top - 3 if button.top > BADGE else button.bottom + 3
    draw_command_sign(canvas, command, (button.centerx, y), 0.82 * BADGE)


def draw_key_badge(canvas: Canvas, button: FRect, command: Command) -> None:
    """Draws a command's key on a button's edge, beside a keyboard: a bare T, D or K would read as a card's rank."""
    if not has_key(command):
        return
    if in_use.device is Device.GAMEPAD:
        sign = sign_of(BUTTONS.first_key(command))
        sign.draw(canvas, (button.right - sign.width(canvas, BADGE) / 2 + 3, button.top + 4), BADGE)
        return
    label, style = key_label(command), theme.TextStyle("bold", 11 / canvas.text_scale)  # the tab has no room to grow
    tab = FRect(0, button.top - 6, canvas.text_width(label, style) + 26, 15).move_to(right=button.right - 7)
    canvas.box(tab, theme.DARK_WOOD, 5, theme.DARK_GOLD)
    canvas.icon("keyboard", (tab.x + 11, tab.centery), 14, theme.LETTERING)
    canvas.text(label, FRect(tab.x + 19, tab.y - 1, tab.w - 21, tab.h + 2), style, theme.LETTERING, "centre")
