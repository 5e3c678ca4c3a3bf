"""The bones of an arm, and the hands. Each points right, from a joint at the origin."""

from durak.ui.gfx.art.figures import BONE_LENGTH, Hand

from ..svg import clipped, dot, gradient, group, line, oval, shadowed, shape
from .body import SHADE, Outfit
from .head import Skin

_CURLED = ("M8 4.2Q10.4 4.6 11.4 4", "M8 1.5Q11 1.8 12.6 1.4", "M8-1.2Q11-1.2 13-1.2", "M8-3.9Q11-4.2 12.4-3.9")
_TUCKED_THUMB = "M3-3.4Q6-7.2 10-6.2"
# The thumb, and the fingers from the little one.
_FINGERS: dict[Hand, tuple[str, tuple[str, ...]]] = {
    "flat": (
        "M3-3Q5.5-7.4 9.6-8.2",
        ("M8 4Q12 4.6 14.4 3.6", "M8 1.4Q13 1.6 16.8 .9", "M8-1.2Q13.5-1.8 17.8-1.9", "M7.5-3.6Q12-5.2 16.4-4.8"),
    ),
    "fist": (_TUCKED_THUMB, _CURLED),
    "point": (_TUCKED_THUMB, (*_CURLED[:3], "M8-3.9L20.4-4.2")),
    "thumb": ("M4-3Q7-7 6.6-12.4", _CURLED),
    "open": ("M3-3Q4.6-7.6 8-10.4", ("M8 4L14.4 7.6", "M8 1.4L17.4 3", "M8-1.2L18.6-1.8", "M7.5-3.6L16.8-6.6")),
    "vee": (_TUCKED_THUMB, (*_CURLED[:2], "M8-1.2L20.4 1", "M8-3.9L19.4-7")),
}


def _sleeve(outfit: Outfit, outline: str, radius: float, *shades: str) -> str:
    """Draws a sleeve, shaded from its upper edge to its lower."""
    across = gradient("round", *shades, gradientUnits="userSpaceOnUse", x1=0, x2=0, y1=-radius, y2=radius)
    return outfit.paints + across + shape(outline, outfit.sleeve) + shape(outline, "url(#round)")


def upper_arm(outfit: Outfit, breadth: float) -> str:
    top, end = 8.2 * breadth, 7.6 * breadth
    outline = f"M0 {-top}L{BONE_LENGTH} {-end}a{end} {end} 0 0 1 0 {2 * end}L0 {top}a{top} {top} 0 0 1 0 {-2 * top}Z"
    # The shade on the inner edge begins below the shoulder, so that the joint does not show.
    inner = shape(f"M2 {-top}Q12 {3 - top} {BONE_LENGTH + 8} {4.6 - end}V-12H2Z", SHADE, opacity=0.27)
    sleeve = _sleeve(outfit, outline, top, "#fff0", "#fff0", "#fff0", "#ffffff16", "#1c0a1420")
    return sleeve + clipped("arm", shape(outline, "black"), inner)


def forearm(outfit: Outfit, breadth: float) -> str:
    elbow, wrist, end = 7.7 * breadth, 5.6 * breadth, BONE_LENGTH - 3
    outline = f"M0 {-elbow}Q10 {-elbow - 0.6} {end} {-wrist}V{wrist}Q10 {elbow + 0.6} 0 {elbow}"
    outline += f"a{elbow} {elbow} 0 0 1 0 {-2 * elbow}Z"
    edges = f"M2 {-elbow}Q10 {-elbow - 0.5} {end} {-wrist}M2 {elbow}Q10 {elbow + 0.5} {end} {wrist}"
    cuff = f"M{end - 0.6} {0.3 - wrist}L{end + 3} {0.9 - wrist}Q{end + 4.4} 0 {end + 3} {wrist - 0.9}"
    cuff += f"L{end - 0.6} {wrist - 0.3}Z"
    return (
        _sleeve(outfit, outline, elbow, "#fff0", "#ffffff1c", "#fff0", "#1c0a1418", "#1c0a1458")
        + line(edges, SHADE, 0.6, opacity=0.3)
        + line(f"M3 {1 - elbow}q2 1.4 2.4 3.6", SHADE, 0.6, opacity=0.28)
        + shape(cuff, outfit.cuff, stroke=outfit.cuff, stroke_linejoin="round")
    )


def hand(skin: Skin, kind: Hand, breadth: float) -> str:
    """The back of a hand, with its thumb up."""
    thumb, fingers = _FINGERS[kind]
    drawing = (
        line(thumb, skin.lined, 3.7)
        + line(thumb, skin.lit if kind in ("thumb", "open") else skin.shaded, 3.1)
        + "".join(line(finger, skin.lined, 3.3) + line(finger, skin.lit, 2.6) for finger in fingers)
        + dot(1.4, 0, 3.8, skin.lit)
        + shape("M1-3.7C3-4 4-6 9.4-5.5Q11.2 0 9.6 5.6C5 6 3 4.2 1 3.8Z", skin.lit)
        + shape("M-1.4 2Q4 4.4 9.9 4.4L9.6 5.7C5 6 3 4.2 1 3.8Z", skin.shaded)
        + "".join(oval(9, y, 0.5, 0.8, skin.shaded) for y in (-3.9, -1.3, 1.4))
    )
    return shadowed(group(drawing, transform=f"scale({(1 + breadth) / 2})"), drop=0.3, blur=0.6, strength=0.5)
