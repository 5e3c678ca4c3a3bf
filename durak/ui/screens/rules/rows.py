"""Showing house rules: one as a row of a page, and those that differ from the classic game as a line."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from durak.engine import OPTIONS, Rules
from durak.play import setups
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.rules.groups import GROUP_OF, GROUPS
from durak.ui.screens.rules.sketches import paint_sketch
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Label, Picture, Widget

SKETCH = (116, 66)
CONTROL_HEIGHT = 32
PADDING = 6
CHANGED_MARK = 14


def _paint_ground(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.CHANGED, 12, theme.DARK_GOLD)


def _paint_mark(canvas: Canvas, rect: FRect) -> None:
    canvas.disc(rect.center, CHANGED_MARK, theme.GOLD, theme.WINE, 2)


def add_row(
    page: Page,
    rules: Rules,
    key: str,
    make: Callable[[FRect], Widget],
    width: float,
    note: Callable[[FRect], Widget] | None = None,
) -> Widget:
    """Add the option's sketch, title and help, with a control of this width. `note` makes a widget to go below them."""
    canvas, top = page.canvas, page.space(0)
    title, summary = names.option_title(key, rules), _(OPTIONS[key].summary)
    text = FRect(top.x + SKETCH[0] + 14, top.y + PADDING, top.w - SKETCH[0] - 14, 0)
    width, height = min(width, text.w), max(CONTROL_HEIGHT, canvas.line_height(theme.LABEL) + 10)
    if canvas.text_width(title, theme.STRONG) + 12 + width <= text.w:
        line = FRect(text.topleft, (text.w - width, height))
        place = FRect(line.topright, (width, height))
    else:
        line = FRect(text.topleft, (text.w, canvas.text_height(title, text.w, theme.STRONG) + 2))
        place = FRect(text.right - width, line.bottom, width, height)
    words = FRect(text.x, place.bottom + 1, text.w, canvas.text_height(summary, text.w, theme.SMALL))
    control, below = make(place), [note(FRect(words.bottomleft, (words.w, 0)))] if note else []
    bottom = max(text.y + SKETCH[1], words.bottom, *(widget.rect.bottom for widget in below))
    control.reveal = page.space(bottom + PADDING - top.y, 4)
    changed = key in setups.differences(rules)
    if changed:
        page.put(Picture(control.reveal.inflate(2 * PADDING, 0), _paint_ground))
    sketch = FRect((top.x, text.y), SKETCH)
    page.put(Picture(sketch, partial(paint_sketch, GROUPS[GROUP_OF[key]].sketches[key])).saying(""))
    if changed:
        page.put(Picture(FRect(sketch.right - 2, sketch.top + 3, 1, 1), _paint_mark))
    for widget in (Label(line, title, theme.STRONG), control, Label(words, summary, theme.SMALL, theme.MUTED), *below):
        page.put(widget)
    return control


def with_differences(
    canvas: Canvas, start: str, rules: Rules, width: float, kind: theme.TextStyle, lines: int = 1
) -> str:
    """Return `start`, and as many of the rules that differ from the classic game as fit.

    Those that tiles show go last.
    """
    keys = [key for key in setups.differences(rules) if not (key == "epaulettes" and rules.rising_epaulettes)]
    told = [names.rule_in_force(key, rules) for key in sorted(keys, key=setups.switched_on(rules).__contains__)]
    for count in range(len(told), 0, -1):
        rest = [_("and {count} more").format(count=len(told) - count)] if count < len(told) else []
        text = " · ".join((start, *told[:count], *rest))
        if canvas.text_height(text, width, kind) < (lines + 0.5) * canvas.line_height(kind):
            return text
    return start
