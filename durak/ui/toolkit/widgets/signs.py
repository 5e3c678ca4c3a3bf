"""The badges that show a button's key, and the signs of a gamepad's buttons."""

from pygame import FRect, Vector2
from pygame.typing import Point

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import BUTTONS, Brand, Command, Device, button_sign, has_key, in_use, key_label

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


def _style(canvas: Canvas, sign: str, size: float) -> theme.TextStyle:
    return theme.TextStyle("bold", size * (0.64 if len(sign) == 1 else 0.52) / canvas.text_scale)  # it cannot grow


def sign_width(canvas: Canvas, button: str, size: float) -> float:
    sign = button_sign(button)
    if sign in _LINES or (len(sign) == 1 and button not in _SHOULDERS):
        return size
    return max(1.2 * size, canvas.text_width(sign, _style(canvas, sign, size)) + size / 2)


def draw_button_sign(canvas: Canvas, button: str, centre: Point, size: float) -> None:
    """Draws a button as it looks on the pad that was used last: round, or squarer for a shoulder or a trigger."""
    sign, ink = button_sign(button), _INKS[in_use.brand].get(button, _WHITE)
    rect = around(centre, sign_width(canvas, button, size), size)
    canvas.box(rect, _PLASTIC, size / (4 if button in _SHOULDERS else 2), _RIM)
    if sign == "○":
        canvas.disc(centre, 0.58 * size, None, ink, size / 12)
    elif sign in _LINES:
        for line in _LINES[sign]:
            canvas.curve([Vector2(point) * 0.26 * size + centre for point in line], ink, size / 13)
    else:
        canvas.text(sign, rect, _style(canvas, sign, size), ink, "centre")


def draw_icon_badge(canvas: Canvas, button: FRect, command: Command) -> None:
    """Draws a gamepad's sign on the upper edge of a button that is too small for a key's badge."""
    if in_use.device is Device.GAMEPAD and has_key(command) and button.top > BADGE:
        draw_button_sign(canvas, BUTTONS.first_key(command), (button.centerx, button.top - 3), 0.82 * BADGE)


def draw_key_badge(canvas: Canvas, button: FRect, command: Command) -> None:
    """Draws a command's key on a button's edge, beside a keyboard: a bare T, D or K would read as a card's rank."""
    if not has_key(command):
        return
    if in_use.device is Device.GAMEPAD:
        name = BUTTONS.first_key(command)
        draw_button_sign(canvas, name, (button.right - sign_width(canvas, name, BADGE) / 2 + 3, button.top + 4), BADGE)
        return
    label, style = key_label(command), theme.TextStyle("bold", 11 / canvas.text_scale)  # the tab has no room to grow
    tab = FRect(0, button.top - 6, canvas.text_width(label, style) + 26, 15).move_to(right=button.right - 7)
    canvas.box(tab, theme.DARK_WOOD, 5, theme.DARK_GOLD)
    canvas.icon("keyboard", (tab.x + 11, tab.centery), 14, theme.LETTERING)
    canvas.text(label, FRect(tab.x + 19, tab.y - 1, tab.w - 21, tab.h + 2), style, theme.LETTERING, "centre")
