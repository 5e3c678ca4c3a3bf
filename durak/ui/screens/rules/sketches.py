"""Small pictures of a rule, made of real cards and written as a line of text.

A sketch is a row of groups. "7C/9C" is a card with another on it, "7C,7D" a fan, and "?" a back. "?_JH" is the talon
on its face-up card, "?_JH_?" has a hidden trump too, and "?_" nothing. "@vera" is a portrait, "*chips" an emblem,
"#right" an icon and "$H" a suit. A closing "+" or "-" marks the group as right or wrong.
"""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.engine import Card, Suit
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas

SMALL_CARD = 50  # a narrower one gets the large index
CARD_SHARE = 0.76  # of the picture's height
GAP = 0.3  # like the lengths below, in card widths
_WIDTHS = {"#": 0.6, "$": 0.9, "*": 1.2}
_FAN_STEPS = {"?": 0.15, "@": 0.62, "$": 0.7, "*": 0.7}


class _Item(NamedTuple):
    name: str
    right: float = 0  # of the group's first item
    down: float = 0
    angle: float = 0


def _spread(group: str, small: bool) -> list[_Item]:
    """Lay out one group of a sketch, from its lowest card to its topmost."""
    if group.startswith("?_"):
        _talon, *under = filter(None, group.split("_"))
        places = ((0.52, -0.16, -90), (0.72, 0.16, -90)) if len(under) == 2 else ((0.52, 0, -90),)
        lying = [_Item(name, *place) for name, place in zip(under, places, strict=False)]
        return [*reversed(lying), _Item("?", 0.03), _Item("?")]
    if "/" in group:
        lower, upper = group.split("/")
        return [_Item(lower, angle=2), _Item(upper, 0.34, angle=-5)]
    names = group.split(",")
    step = _FAN_STEPS.get(names[0][0], 0.33 if small else 0.3)
    return [_Item(name, index * step) for index, name in enumerate(names)]


def _width(items: list[_Item]) -> float:
    lying = art.CARD_RATIO - 1
    return max(item.right + _WIDTHS.get(item.name[0], 1) + lying / 2 * (item.angle == -90) for item in items)


def _paint_item(canvas: Canvas, item: _Item, centre: Vector2, card_width: float) -> None:
    sort, name = item.name[0], item.name[1:]
    size = card_width * _WIDTHS.get(sort, 1)
    if sort == "@":
        canvas.disc(centre, size + 3, theme.GOLD)
        canvas.avatar(name, centre, size)
    elif sort == "*":
        canvas.emblem(name, centre, size)
    elif sort == "#":
        canvas.icon(name, centre, size, theme.LETTERING)
    elif sort == "$":
        canvas.disc(centre, size, theme.LETTERING, theme.DARK_GOLD)
        canvas.suit(Suit.parse(name), centre, 0.56 * size)
    else:
        style = replace(canvas.style, large_index=canvas.style.large_index or size < SMALL_CARD)
        card = None if sort == "?" else Card.parse(item.name)
        canvas.picture(art.card_sprite(card, canvas.px(size), style, item.angle), centre)


def paint_sketch(sketch: str, canvas: Canvas, rect: FRect) -> None:
    """Paint a sketch on baize, as large as it fits."""
    canvas.box(rect, theme.BAIZE, min(12, rect.h / 7), theme.DARK_WOOD)
    tallest = CARD_SHARE * rect.h / art.CARD_RATIO
    groups = [(_spread(group.rstrip("+-"), tallest < SMALL_CARD), group[-1]) for group in sketch.split()]
    across = sum(_width(items) + GAP for items, _verdict in groups) - GAP
    unit = min(tallest, rect.w / (across + GAP))
    x = rect.centerx - unit * across / 2
    for items, verdict in groups:
        for item in items:
            offset = Vector2(item.right + _WIDTHS.get(item.name[0], 1) / 2, item.down)
            _paint_item(canvas, item, unit * offset + (x, rect.centery), unit)
        if verdict in "+-":
            size = max(15, 0.4 * unit)
            badge = Vector2(x + unit * _width(items) / 2, min(rect.centery + 0.7 * unit, rect.bottom - size / 2 - 2))
            canvas.disc(badge, size, theme.MINT if verdict == "+" else theme.CORAL, theme.INK)
            canvas.icon("check" if verdict == "+" else "cross", badge, 0.58 * size, theme.INK)
        x += unit * (_width(items) + GAP)
