"""The head that everyone shares, on a grid of 100: eyes at y = 46, mouth at 59, chin at 69.

An expression is a set of brows, eyes and mouth.
"""

from typing import NamedTuple

from ..svg import box, clipped, dot, group, line, mirrored, oval, shadowed, shape
from .moods import Mood


class Skin(NamedTuple):
    lit: str
    shaded: str
    lined: str


FAIR = Skin("#fbd9bd", "#eeb999", "#d18f6e")
RUDDY = Skin("#f3c19d", "#e0a07c", "#bf7754")
TAN = Skin("#d9a074", "#c0835a", "#99603c")
OLIVE = Skin("#e9bd90", "#d4a070", "#ad774c")
DEEP = Skin("#a8704a", "#8f5a38", "#6b3e24")
INK, WHITE, GOLD, RED = "#33242a", "#fffaf0", "#edbf55", "#c8343a"
_THROAT = "#6e202b"

_CALM_BROW = "M37.5 40.3Q41.5 37.8 45.8 39.8"
_BROWS: dict[str, str] = {
    "calm": _CALM_BROW,
    "blink": _CALM_BROW,
    "pleased": "M37.5 39.8Q41.5 36.6 45.8 38.8",
    "glum": "M37.3 41.6Q42.5 41 46.2 37.9",
    "surprised": "M37.3 38.8Q41.3 34.6 45.8 37.2",
    "sly": "M37.5 40.6Q41.5 39.4 46 41.2",
    "stern": "M37.3 38.6Q42 38.6 46.6 42",
}
# The upper lid, the lower lid back to its start, the iris's radius and its height.
_OPEN_EYES: dict[str, tuple[str, str, float, float]] = {
    "calm": ("M38.2 46.4C39.3 42.3 44.8 42.3 45.8 46.6", "C44 49.2 40 49.2 38.2 46.4Z", 2.45, 46),
    "glum": ("M38.2 47C40 45.2 43.5 43.6 45.8 45.4", "C45.5 49.4 40 49.8 38.2 47Z", 2.4, 47),
    "surprised": ("M38.2 45.8C38.4 40.4 45.6 40.4 45.8 45.8", "C45.6 50.6 38.4 50.6 38.2 45.8Z", 2.05, 45.7),
    "sly": ("M38.2 46C40 44.6 44 44.6 45.8 46.4", "C44 48.8 40 48.8 38.2 46Z", 2.45, 46),
    "stern": ("M38.2 45.2C40 43.2 43.6 44.2 45.8 46.6", "C44 49.2 39 49.2 38.2 45.2Z", 2.3, 46.2),
}
_CLOSED_MOUTHS: dict[str, str] = {
    "calm": "M45 59.8Q50 63.4 55 59.8",
    "glum": "M45.5 62.4Q50 58.4 54.5 62.4",
    "sly": "M45.5 60.8Q52 63.6 56.4 60.2",
    "stern": "M46 61.4Q50 60.6 54 61.4",
    "wide": "M43.4 58.6Q50 65 56.6 58.6",
}
# The outline, how far down the teeth reach, and the height of the tongue.
_OPEN_MOUTHS = {
    "pleased": ("M43.3 58.5Q50 60.1 56.7 58.5C55.5 66 44.5 66 43.3 58.5Z", 61.2, 64.8),
    "laugh": ("M42.8 57.8Q50 59 57.2 57.8C57 69 43 69 42.8 57.8Z", 60, 65.6),
    "teeth": ("M42.6 58.2Q50 60.4 57.4 58.2C55 65 45 65 42.6 58.2Z", 62.6, 68),
}


def head(skin: Skin, jaw: float = 0) -> str:
    outline = f"M31 42C31 27 39 21 50 21S69 27 69 42C69 {58 + jaw} {60 + jaw} 69 50 69S31 {58 + jaw} 31 42Z"
    return (
        mirrored(oval(30.8, 48, 3.6, 4.8, skin.shaded), line("M30.5 46Q29 47.5 30.5 50", skin.lined, 0.7))
        + clipped("face", shape(outline, "black"), shape(outline, skin.shaded), oval(47, 42, 19, 27, skin.lit))
        + mirrored(*(oval(38.3, 54, 4.8 * size, 3.4 * size, "#ee6a5f", opacity=0.11) for size in (1, 0.82, 0.62)))
    )


def _eye(kind: str, gaze: tuple[float, float], skin: Skin, iris: str, lashes: bool, side: int) -> str:
    """The left eye. `side` is -1 where it will be mirrored, so that both look the same way."""
    lash = "M38.6 45.8L36.8 44.5" * lashes
    if kind == "blink":
        return line("M38.2 46.3Q42 49.4 45.8 46.6" + lash, INK, 1.2)
    if kind == "pleased":
        cheek = line("M39 49.8Q42 48.6 45 49.8", skin.shaded, 0.7)
        return line("M38.5 47Q42 42.6 45.5 47" + "M38.9 46.4L37 45.4" * lashes, INK, 1.4) + cheek
    upper, lower, radius, y = _OPEN_EYES["sly" if gaze[1] else kind]  # the lids come down with the gaze
    x, y = 42.2 + side * gaze[0], y + gaze[1]
    ball = clipped(
        f"eye{side}",
        shape(upper + lower, "black"),
        shape(upper + lower, WHITE),
        dot(x, y, radius, iris, stroke="#0005", stroke_width=0.4),
        dot(x, y, 0.56 * radius, INK),
        line(upper, "#33242a30", 2.6),
    )
    socket = oval(42, 45.2, 4.7, 3.9, skin.shaded, opacity=0.45)
    return socket + ball + line(upper + lash, INK, 1.1) + dot(x - 0.8 * side, y - 0.8, 0.7, "white")


def eyes(mood: Mood, skin: Skin, iris: str, lashes: bool = False) -> str:
    left, right = ("pleased", "calm") if mood.eyes == "wink" else (mood.eyes, mood.eyes)
    mirror_image = group(_eye(right, mood.gaze, skin, iris, lashes, -1), transform="translate(100 0) scale(-1 1)")
    return _eye(left, mood.gaze, skin, iris, lashes, 1) + mirror_image


def brows(mood: Mood, colour: str, width: float = 1.3, lower: float = 0) -> str:
    left, right = _BROWS[mood.brows], _BROWS["surprised" if mood.brows == "sly" else mood.brows]
    pair = line(left, colour, width) + line(right, colour, width, transform="translate(100 0) scale(-1 1)")
    return group(pair, transform=f"translate(0 {lower})")


def nose(skin: Skin) -> str:
    side = shape("M50.8 46.5Q51 50.5 52.9 53.2Q52.4 55.2 50 55.2Q52 53 50.8 46.5Z", skin.shaded)
    return side + line("M47.6 54Q50 56 52.4 54", skin.lined, 1)


def big_nose(colour: str) -> str:
    bulb = shape(
        "M48.3 46C48 50 45.3 51 45.3 53.5C45.3 57.8 54.7 57.8 54.7 53.5C54.7 51 52 50 51.7 46Q50 44 48.3 46Z", colour
    )
    return shadowed(bulb, drop=0.7) + oval(49, 52.6, 1.4, 1, "white", opacity=0.35)


def mouth(mood: Mood, lips: str, lower: float = 0, painted: bool = False) -> str:
    kind = mood.mouth
    edge = {"stroke": lips, "stroke_width": 1.3 if painted else 0.5, "stroke_linejoin": "round"}
    if kind in _OPEN_MOUTHS:
        outline, teeth, tongue = _OPEN_MOUTHS[kind]
        inside = box(40, 56, 20, teeth - 56, 0, WHITE) + oval(50, tongue, 3.6, 2, "#e4706f")
        drawing = shape(outline, _THROAT, **edge) + clipped("mouth", shape(outline, "black"), inside)
    elif kind == "tongue":
        drawing = shape("M49 61.4V64A2.6 2.6 0 0 0 54.2 64V60.4Z", "#e4706f") + line(_CLOSED_MOUTHS["wide"], lips, 1.4)
    elif kind == "surprised":
        drawing = oval(50, 61.6, 2.7, 3.3, _THROAT, **edge) + oval(50, 63.4, 1.7, 1.1, "#e4706f")
    elif painted:
        corner, middle = {"glum": (61.9, 59.2), "stern": (60.7, 60.3), "wide": (58.2, 62.6)}.get(kind, (59.4, 61.5))
        outline = f"M44.3 {corner}Q47.6 57.2 50 58.5Q52.4 57.2 55.7 {corner}Q53.5 63 50 63T44.3 {corner}Z"
        parting = line(f"M44.3 {corner}Q50 {middle} 55.7 {corner}", "#6e1a26", 0.6)
        drawing = shape(outline, lips) + parting + oval(49, 61.7, 1.5, 0.4, "white", opacity=0.35)
    else:
        drawing = line(_CLOSED_MOUTHS.get(kind, _CLOSED_MOUTHS["calm"]), lips, 1.4)
    smirk = " rotate(-11 47 60)" * (kind == "sly")
    return group(drawing, transform=f"translate(0 {lower}){smirk}")


def spectacles(colour: str) -> str:
    lens = dot(41.6, 46.2, 6.2, "#ffffff1c", stroke=colour, stroke_width=1.1)
    return mirrored(lens, line("M35.4 45L31.5 44", colour, 1.1)) + line("M47.7 45.3Q50 43.7 52.3 45.3", colour, 1.1)
