"""The torso and neck, below the head on its grid."""

from typing import NamedTuple

from ..svg import clipped, dot, line, mirrored, shape
from .head import Skin

TORSO = "M41 72.5C35 76 29 76.6 23.5 79C27 90 26 104 24 146H76C74 104 73 90 76.5 79C71 76.6 65 76 59 72.5Z"
_UPPER_ARM = (
    "M24.2 78.7C16 81.5 13.5 88 11.8 96C10.3 103 7.5 109 7.5 115C7.5 123 22 124 24 114L26.6 101Q27.4 88 24.2 78.7Z"
)
SHADE = "#1c0a14"


class Outfit(NamedTuple):
    """What the arms and hands need to know of a person. `paints` defines any pattern that the others name."""

    skin: Skin
    sleeve: str
    cuff: str
    paints: str = ""
    arms: bool = True  # a portrait has them, and a figure gets jointed ones in the game


def _upper_arm(outfit: Outfit) -> str:
    return (
        shape(_UPPER_ARM, outfit.sleeve)
        + shape("M25.6 85Q27.3 93 26.6 101L24 114L15 112C21 106 24.5 97 25.6 85Z", SHADE, opacity=0.24)
        + line("M20.5 83Q16 87 14.6 95", "white", 1.5, opacity=0.1)
    )


def torso(outfit: Outfit, *clothes: str) -> str:
    """The trunk and upper arms, with the clothes cut to the trunk."""
    trunk = shape(TORSO, outfit.sleeve, stroke=outfit.sleeve, stroke_width=0.6)
    clothed = trunk + clipped("torso", shape(TORSO, "black"), *clothes)
    if outfit.arms:
        return outfit.paints + clothed + mirrored(_upper_arm(outfit))
    return outfit.paints + mirrored(dot(24, 86.6, 7.6, outfit.sleeve)) + clothed


def neck(skin: Skin, neckline: float) -> str:
    outline = f"M42.5 60V71L39 74Q42 {neckline} 50 {neckline}Q58 {neckline} 61 74L57.5 71V60Z"
    return shape(outline, skin.lit) + shape("M42.5 60V69Q50 77.5 57.5 72V60Z", skin.shaded)
