"""The suit signs of the indices and the window: plump, and unlike each other even at eight pixels."""

from .svg import box, dot, group, line, mirrored, placed, render, save_glyph, shape, tag, wheel

_STEM = shape("M45 48C45 72 41 86 30 94Q27 100 33 100H67Q73 100 70 94C59 86 55 72 55 48Z", "inherit")
# Each fills a square of 100 units, and takes the fill of the group that holds it.
SIGNS = {
    "clubs": dot(50, 25, 22.5, "inherit")
    + mirrored(dot(24, 59, 22.5, "inherit"))
    + shape("M36 40Q46 50 32 46L42 70Q48 60 46 76H54Q52 60 58 70L68 46Q54 50 64 40Z", "inherit")
    + _STEM,
    "diamonds": shape("M50 0Q71 26 94 50Q71 74 50 100Q29 74 6 50Q29 26 50 0Z", "inherit"),
    "hearts": shape(
        "M50 100C34 79 2 58 2 29C2 11 13 1 27 1C38 1 47 9 50 21C53 9 62 1 73 1C87 1 98 11 98 29C98 58 66 79 50 100Z",
        "inherit",
    ),
    "spades": shape(
        "M50 1C39 22 6 37 6 60C6 73 15 81 27 81C37 81 46 75 50 66C54 75 63 81 73 81C85 81 94 73 94 60"
        "C94 37 61 22 50 1Z",
        "inherit",
    )
    + _STEM,
}
# A joker's index. Its horns droop, or it would pass for a crown.
_FOOLS_CAP = (
    mirrored(shape("M25 80C29 58 22 46 9 62C0 26 44 22 52 68V80Z", "inherit"), dot(10, 72, 10, "inherit"))
    + shape("M38 52C28 22 44-3 74 6C57 12 58 30 63 52L50 70Z", "inherit")
    + dot(78, 13, 10, "inherit")
    + shape("M24 85Q50 79 76 85L78 100Q50 93 22 100Z", "inherit")
)


def _wreath() -> str:
    """The engraved ring round an ace's pip."""
    scallop = line("M-4.8-36.7Q-5-42 0-44.5Q5-42 4.8-36.7", "black", 0.8) + dot(0, -40, 0.9, "black")
    rings = (
        dot(0, 0, radius, "none", stroke="black", stroke_width=width) for radius, width in ((37, 1.1), (34.6, 0.5))
    )
    return wheel(24, scallop, group(dot(0, -44.5, 0.8, "black"), transform="rotate(7.5)")) + "".join(rings)


def make() -> None:
    save_glyph(render(_wreath(), (-48, -48, 96, 96), 384), "cards/wreath")
    # The black joker's cap is cut out of a block of ink, so that the two differ to an eye that confuses their colours.
    cut_out = tag("mask", box(0, 0, 100, 100, 0, "white") + placed(10, 8, _FOOLS_CAP, scale=0.8), id="cap")
    for colour, drawing in (
        ("red", _FOOLS_CAP),
        ("black", cut_out + box(0, 0, 100, 100, 16, "black", mask="url(#cap)")),
    ):
        save_glyph(render(drawing, (0, 0, 100, 100), 320), f"cards/suits/{colour}_joker")
    for suit, sign in SIGNS.items():
        save_glyph(render(sign, (0, 0, 100, 100), 320), f"cards/suits/{suit}")
