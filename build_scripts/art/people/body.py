"""The torso, arms and hands that everyone shares, below the head on its grid. The elbows rest at y = 124."""

from typing import NamedTuple

from ..svg import clipped, group, line, mirrored, oval, placed, shadowed, shape
from .head import Skin

TORSO = "M41 72.5C35 76 29 76.6 23.5 79C27 90 26 104 24 146H76C74 104 73 90 76.5 79C71 76.6 65 76 59 72.5Z"
_UPPER_ARM = (
    "M24.2 78.7C16 81.5 13.5 88 11.8 96C10.3 103 7.5 109 7.5 115C7.5 123 22 124 24 114L26.6 101Q27.4 88 24.2 78.7Z"
)
_FOREARM = "M7.6 114C9 107.5 18 107.5 24 109.5L33 111.5L35 123C28 125 20 125.6 14.5 124.4C9.5 123.2 7 119 7.6 114Z"
_SHADE = "#1c0a14"


class Outfit(NamedTuple):
    """What the arms and hands need to know of a person. `paints` defines any pattern that the others name."""

    skin: Skin
    sleeve: str
    cuff: str
    paints: str = ""


def _upper_arm(outfit: Outfit) -> str:
    return (
        shape(_UPPER_ARM, outfit.sleeve)
        + shape("M25.6 85Q27.3 93 26.6 101L24 114L15 112C21 106 24.5 97 25.6 85Z", _SHADE, opacity=0.24)
        + line("M20.5 83Q16 87 14.6 95", "white", 1.5, opacity=0.1)
    )


def torso(outfit: Outfit, *clothes: str) -> str:
    """The trunk and upper arms, with the clothes cut to the trunk."""
    trunk = shape(TORSO, outfit.sleeve, stroke=outfit.sleeve, stroke_width=0.6)
    return outfit.paints + trunk + clipped("torso", shape(TORSO, "black"), *clothes) + mirrored(_upper_arm(outfit))


def neck(skin: Skin, neckline: float) -> str:
    outline = f"M42.5 60V71L39 74Q42 {neckline} 50 {neckline}Q58 {neckline} 61 74L57.5 71V60Z"
    return shape(outline, skin.lit) + shape("M42.5 60V69Q50 77.5 57.5 72V60Z", skin.shaded)


def arms(outfit: Outfit) -> str:
    """Both arms from the shoulders, leaning on the table."""
    underside = shape("M7.5 117C14 123 26 121.5 34.3 119L35 123C28 125 20 125.6 14.5 124.4Q8.3 122.8 7.5 117Z", _SHADE)
    forearm = (
        shape(_FOREARM, outfit.sleeve)
        + group(underside, opacity=0.26)
        + line("M13.5 109.6Q18 107.8 24 109.5M17 106Q20.5 106 23.5 108.6", _SHADE, 0.7, opacity=0.35)
        + line("M15 112.3Q22 111.4 29 113.4", "white", 1.8, opacity=0.12)
    )
    return outfit.paints + mirrored(_upper_arm(outfit), forearm)


def _hand(outfit: Outfit) -> str:
    """The back of a hand that points right, with its wrist at the origin."""
    skin = outfit.skin
    fingers = ("M8 4Q12 4.6 14.4 3.6", "M8 1.4Q13 1.6 16.8 .9", "M8-1.2Q13.5-1.8 17.8-1.9", "M7.5-3.6Q12-5.2 16.4-4.8")
    back = "M-1-3.6C2-3.8 4-6 9.4-5.7Q11.6 0 10 5.6C5 6 2.5 4 -1 3.8Z"
    return (
        line("M3-3Q5.5-7.4 9.6-8.2", skin.shaded, 3.3)
        + "".join(line(finger, skin.lined, 3.3) + line(finger, skin.lit, 2.6) for finger in fingers)
        + shape(back, skin.lit)
        + shape("M-1 1.2Q4 4.4 10.3 4.4L10 5.7C5 6 2.5 4 -1 3.8Z", skin.shaded)
        + "".join(oval(9, y, 0.5, 0.8, skin.shaded) for y in (-3.9, -1.3, 1.4))
        + shape(
            "M-4-5.4L.2-5Q1.8 0 .6 5.4L-3.4 6.2Q-2 0-4-5.4Z", outfit.cuff, stroke=outfit.cuff, stroke_linejoin="round"
        )
    )


def hands(outfit: Outfit) -> str:
    """Both hands, meeting over the foot of a fan of cards; the right lies a little lower."""
    left = placed(33.5, 116.6, _hand(outfit), turn=-17)
    right = group(placed(33.5, 117, _hand(outfit), turn=-7), transform="translate(100 0) scale(-1 1)")
    return shadowed(right, drop=0.8, blur=0.6, strength=0.45) + shadowed(left, drop=0.8, blur=0.6, strength=0.45)
