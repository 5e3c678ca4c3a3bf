"""What tells how a bout stands: the arrow of the attack, the free places, and who threw each card."""

import math
from itertools import pairwise

from pygame import FRect, Vector2

from durak.text import _, ngettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.table.layout import Arrow, Layout, Spot

ATTACK = (255, 150, 104)
_OUTLINE = (40, 16, 8, 200)
_DOT_GAP = 12
_HEAD = 18
_SAMPLES = 160
_PLACE_FILL, _PLACE_EDGE = (0, 0, 0, 26), (*theme.GOLD, 96)
_FULLNESS_FILL = (16, 20, 20, 232)
_PIP, _PIP_STEP = (8, 11), 11


def points_of(arrow: Arrow) -> list[Vector2]:
    """Returns points along the arrow, from its tip back."""
    start, first, second, tip = arrow
    shares = ((step / _SAMPLES, 1 - step / _SAMPLES) for step in range(_SAMPLES + 1))
    return [tip * b**3 + second * (3 * a * b**2) + first * (3 * a**2 * b) + start * a**3 for a, b in shares]


def draw_arrow(canvas: Canvas, arrow: Arrow, words: FRect | None) -> None:
    """Dots that grow towards the defender, and leave a gap for the words."""
    curve, tip = points_of(arrow), arrow[-1]
    travelled, next_dot = 0.0, _HEAD + 6.0
    for index, (here, there) in enumerate(pairwise(curve)):
        travelled += here.distance_to(there)
        while travelled >= next_dot:
            dot = there.move_towards(here, travelled - next_dot)
            if not (words and words.collidepoint(dot)):
                canvas.disc(dot, 9 - 3 * index / _SAMPLES, ATTACK, _OUTLINE)
            next_dot += _DOT_GAP
    neck = next((point for point in curve if point.distance_to(tip) >= _HEAD), None)
    if neck is not None:
        back = (neck - tip).normalize() * _HEAD
        wing = back.rotate(90) * 0.6
        head = [tip, tip + back * 1.15 + wing, tip + back * 0.85, tip + back * 1.15 - wing]
        canvas.curve([*head, tip], _OUTLINE, 2.5)
        canvas.polygon(head, ATTACK)


def draw_outline(canvas: Canvas, place: Spot) -> None:
    canvas.box(place.rect, _PLACE_FILL, place.width * 0.08, _PLACE_EDGE, 1.2)


def draw_free_places(canvas: Canvas, layout: Layout, *, with_count: bool) -> None:
    """Draws an outline for each and, `with_count`, in the first one how many more cards the bout can hold."""
    places = [place for place in layout.free_places if place not in layout.slots.values()]
    for place in places:
        draw_outline(canvas, place)
    if with_count and places:
        count = layout.room
        text = ngettext("Room for {count} more", "Room for {count} more", count).format(count=count)
        text = text if places[0].width >= 60 else f"+{count}"
        canvas.text(text, places[0].rect.inflate(-6, -6), theme.TAG, theme.CREAM, "centre")


def is_nearly_full(cards: int, room: int) -> bool:
    """Returns whether a bout with so many attack cards, and room for so many more, is worth a warning."""
    return cards > 0 and (room <= 1 or (room == 2 and cards >= 4))


def draw_fullness(canvas: Canvas, rect: FRect, cards: int, room: int) -> None:
    """Draws a panel such as "Attack: 5 of 6", with a small card for each place where there are few enough."""
    most, colour = cards + room, theme.LETTERING if room > 1 else theme.AMBER
    canvas.box(rect, _FULLNESS_FILL, 10, theme.HAIRLINE if room > 1 else theme.AMBER, 1.2)
    line = rect.inflate(-10, -2)
    if most * _PIP_STEP < line.w:
        line.h -= _PIP[1] + 3
        for place in range(most):
            pip = around((rect.centerx + (place - (most - 1) / 2) * _PIP_STEP, rect.bottom - 4 - _PIP[1] / 2), *_PIP)
            canvas.box(pip, colour if place < cards else None, 2, colour)
    text = _("Attack: {count} of {most}").format(count=cards, most=most)
    canvas.text(text, line, theme.TAG._replace(size=theme.TAG.size / canvas.text_scale), colour, "centre")


def draw_owner(canvas: Canvas, card: Spot, face: str) -> None:
    centre, size = card.point(0.08, 1.3), max(22, 0.38 * card.width)
    canvas.disc(centre, size + 3, theme.CREAM)
    canvas.avatar(face, centre, size)


def draw_glint(canvas: Canvas, card: Spot, progress: float) -> None:
    """Draws a spark that runs along the top of a trump."""
    centre, reach = card.point(0.1 + 0.8 * progress, 0.05), card.width * 0.42 * math.sin(math.pi * progress) + 1
    for length, colour in ((reach, theme.BRIGHT_GOLD), (reach * 0.55, (255, 255, 255))):
        rays = (Vector2(0, length * (0.2 if ray % 2 else 1)).rotate(45 * ray + 60 * progress) for ray in range(8))
        canvas.polygon([centre + ray for ray in rays], colour)
