"""The suit signs of the indices and the window: plump, and unlike each other even at eight pixels."""

from .svg import dot, group, line, mirrored, render, save_glyph, shape, wheel

_STEM = shape("M50 48C50 74 44 88 31 95Q29 98 33 98H67Q71 98 69 95C56 88 50 74 50 48Z", "inherit")
# Each fills a square of 100 units, and takes the fill of the group that holds it.
SIGNS = {
    "clubs": dot(50, 25, 22.5, "inherit")
    + mirrored(dot(24, 59, 22.5, "inherit"))
    + shape("M36 40Q46 50 32 46L42 70Q48 60 46 76H54Q52 60 58 70L68 46Q54 50 64 40Z", "inherit")
    + _STEM,
    "diamonds": shape("M50 0Q68 28 92 50Q68 72 50 100Q32 72 8 50Q32 28 50 0Z", "inherit"),
    "hearts": shape(
        "M50 97C38 74 3 56 3 30C3 14 14 5 27 5C38 5 47 12 50 24C53 12 62 5 73 5C86 5 97 14 97 30C97 56 62 74 50 97Z",
        "inherit",
    ),
    "spades": shape(
        "M50 1C39 22 6 37 6 60C6 73 15 81 27 81C37 81 46 75 50 66C54 75 63 81 73 81C85 81 94 73 94 60"
        "C94 37 61 22 50 1Z",
        "inherit",
    )
    + _STEM,
}


def _wreath() -> str:
    """The engraved ring round an ace's pip."""
    scallop = line("M-4.8-36.7Q-5-42 0-44.5Q5-42 4.8-36.7", "black", 0.8) + dot(0, -40, 0.9, "black")
    rings = (
        dot(0, 0, radius, "none", stroke="black", stroke_width=width) for radius, width in ((37, 1.1), (34.6, 0.5))
    )
    return wheel(24, scallop, group(dot(0, -44.5, 0.8, "black"), transform="rotate(7.5)")) + "".join(rings)


def make() -> None:
    save_glyph(render(_wreath(), (-48, -48, 96, 96), 384), "cards/wreath")
    for suit, sign in SIGNS.items():
        save_glyph(render(sign, (0, 0, 100, 100), 320), f"cards/suits/{suit}")
