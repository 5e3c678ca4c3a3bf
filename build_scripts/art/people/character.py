"""What makes up one person's drawing, and the trimmings that several share."""

from collections.abc import Callable
from typing import NamedTuple

from durak.ui.gfx.art import Expression

from ..svg import box, dot, group, line, mirrored, pattern, shadowed, shape, wheel
from .body import Outfit
from .head import GOLD
from .moods import Mood

WOVEN = "url(#cloth)"  # the paint that `cloth` defines


class Character(NamedTuple):
    draw: Callable[[Outfit, Mood], str]
    outfit: Outfit
    backdrop: tuple[str, str]  # the round portrait's, in the middle and at the rim
    portrait_mood: Expression = "calm"


def cloth(colour: str, width: float, height: float, *weave: str) -> str:
    return pattern("cloth", width, height, box(-1, -1, width + 2, height + 2, 0, colour), *weave)


def flower(x: float, y: float, size: float, colour: str, heart: str = GOLD) -> str:
    bloom = wheel(5, dot(0, -0.58, 0.46, colour)) + dot(0, 0, 0.3, heart)
    return group(bloom, transform=f"translate({x} {y}) rotate({x * 7}) scale({size})")


def curls(colour: str, sheen: str, *locks: tuple[float, float, float]) -> str:
    """Round locks of hair, each an x, a y and a radius."""
    turns = (line(f"M{x - r / 2} {y}a{r / 2} {r / 2} 0 0 1 {0.7 * r} {-0.4 * r}", sheen, 0.8) for x, y, r in locks)
    return "".join(dot(*lock, colour) for lock in locks) + "".join(turns)


def hat(mood: Mood, hair: str, *parts: str) -> str:
    """Draws a hat from its parts, or the short hair under it once it is taken off."""
    cut = "M30.5 44C27 26 37 18.5 50 18.5S73 26 69.5 44Q68 35 64 30.5Q50 27 36 30.5Q32 35 30.5 44Z"
    return "".join(parts) if mood.hat_on else shadowed(shape(cut, hair), drop=0.7)


def shirt_collar(colour: str) -> str:
    return shadowed(mirrored(shape("M41.5 70.5L36.5 75L42.5 85L50 79.5Z", colour)), drop=0.7)


def lapels(colour: str) -> str:
    return shadowed(mirrored(shape("M39.5 72.5L31 78L35 85L32.5 88L50 107Z", colour)))


def crew_neck(colour: str) -> str:
    return line("M39 74.5Q41 81.5 50 81.5Q59 81.5 61 74.5", colour, 3.2)


def bow_tie(colour: str, knot: str) -> str:
    return shadowed(mirrored(shape("M50 82L41.5 77.5Q40 82 41.5 86.5Z", colour)), box(47.8, 79.7, 4.4, 4.6, 1.3, knot))
