"""One-colour glyphs on a grid of 24. They are drawn white on black, so black cuts a hole."""

import math

from PIL import Image

from .svg import box, dot, group, line, mirrored, render, save_glyph, shape


def _stroke(course: str, width: float = 2.2) -> str:
    return line(course, "white", width)


def _solid(outline: str) -> str:
    return shape(outline, "white", stroke="white", stroke_width=1.4, stroke_linejoin="round")


def _turned(degrees: int, *parts: str) -> str:
    return group(*parts, transform=f"rotate({degrees} 12 12)")


def star(x: float, y: float, radius: float) -> str:
    """The outline of a five-pointed star."""
    corners = ((radius * (0.46 if step % 2 else 1), step * math.pi / 5) for step in range(10))
    return "M" + "L".join(f"{x + r * math.sin(turn):.2f} {y - r * math.cos(turn):.2f}" for r, turn in corners) + "Z"


_CHEVRON = _stroke("M15 5L8 12L15 19", 2.8)
_TO_THE_END = _stroke("M18 5.5L11.5 12L18 18.5M6 5.5V18.5", 2.8)
_ARROW = _stroke("M4 7.5H20M15.5 3L20 7.5L15.5 12")
_UNDO = _stroke("M8.5 4L3.5 9L8.5 14M4 9H15A5.5 5.5 0 0 1 15 20H10", 2.4)
_PERSON = dot(0, 7.5, 3.7, "white") + shape("M-7 20.5C-7 10.5 7 10.5 7 20.5Z", "white")

_GLYPHS = {
    "attack": _turned(
        45,
        shape("M12-2.5L14.6 1.5V16H9.4V1.5Z", "white"),
        line("M12 3.5V13.5", "black", 0.8),
        _stroke("M7 17H17M12 17V22.5", 2.5),
        dot(12, 23.3, 1.9, "white"),
    ),
    "defend": _solid("M12 2C14.5 4 17.5 4.8 20.3 5C20.8 13 18.5 19 12 22.3C5.5 19 3.2 13 3.7 5C6.5 4.8 9.5 4 12 2Z")
    + shape("M12 5C14 6.2 16 6.9 18 7.2C18 13 16.2 17 12 19.5Z", "black"),
    "take": _turned(-13, box(2.5, 2.5, 12.5, 17.5, 2, "white"))
    + box(7, 2.8, 15.4, 20.6, 3, "white", stroke="black", stroke_width=1.4)
    + line("M14.7 7.5V18M11 14.6L14.7 18.3L18.4 14.6", "black", 2.1),
    "transfer": _solid("M14 4L22 11.5L14 19V14.3C8.5 14 5 15.8 2.3 20C2.8 13 6.5 9 14 8.6Z"),
    "throw": _turned(16, box(9.5, 3, 12, 17, 2, "white")) + _stroke("M3.5 7H8M1.5 12H6.5M2.5 17H5", 1.9),
    "cards": "".join(
        group(box(6.5, 3, 11.5, 16.5, 2, "white", stroke="black", stroke_width=1.2), transform=f"rotate({turn} 12 24)")
        for turn in (-20, 0, 20)
    ),
    "partner": group(_PERSON, transform="translate(16.8 2.5) scale(.88)")
    + group(_PERSON.replace("white", "black"), stroke="black", stroke_width=2.4, transform="translate(8.3 0)")
    + group(_PERSON, transform="translate(8.3 0)"),
    "menu": _stroke("M4 6H20M4 12H20M4 18H20", 2.4),
    "undo": _UNDO,
    "redo": group(_UNDO, transform="translate(24 0) scale(-1 1)"),
    "talk": box(1.5, 3, 21, 14.5, 5, "white")
    + _solid("M7 16L5.5 21.5L12 16Z")
    + "".join(dot(x, 10.3, 1.6, "black") for x in (7, 12, 17)),
    "hint": _stroke("M9 15.5C9 13.5 5.5 12.5 5.5 8.7A6.5 6.5 0 0 1 18.5 8.7C18.5 12.5 15 13.5 15 15.5Z", 2)
    + _stroke("M9.3 18.8H14.7M10.8 21.8H13.2", 2)
    + _stroke("M8.8 8.7A3.2 3.2 0 0 1 12 5.5", 1.3),
    "list": "".join(dot(4.2, y, 1.7, "white") + _stroke(f"M9 {y}H21") for y in (6, 12, 18)),
    "counter": _stroke("M5.5 4.5V19.5M10 4.5V19.5M14.5 4.5V19.5M19 4.5V19.5M2 16.5L22 7.5", 2),
    "eye": _stroke("M1.8 12C6.5 3 17.5 3 22.2 12C17.5 21 6.5 21 1.8 12Z", 2) + dot(12, 12, 3.7, "white"),
    "flag": _stroke("M5 3V21.5") + _solid("M5 4.3C10 1 14 7.3 20 4V13.7C14 17 10 10.7 5 14Z"),
    "check": _stroke("M4 12.8L9.5 18.3L20 6.3", 3),
    "cross": _stroke("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", 2.8),
    "left": _CHEVRON,
    "up": _turned(90, _CHEVRON),
    "right": _turned(180, _CHEVRON),
    "down": _turned(270, _CHEVRON),
    "first": _TO_THE_END,
    "last": _turned(180, _TO_THE_END),
    "play": _solid("M7 4L20.5 12L7 20Z"),
    "lock": _stroke("M8 11V7A4 4 0 0 1 16 7V11")
    + box(4.5, 10, 15, 12, 2.4, "white")
    + dot(12, 14.8, 1.7, "black")
    + line("M12 15V18.3", "black", 1.5),
    "star": _solid(star(12, 12.9, 10.4)),
    "sort": _stroke("M6 4V20M2.5 16.5L6 20L9.5 16.5M12.5 5H22M12.5 10.5H19.5M12.5 16H16.5"),
    "swap": group(_ARROW, transform="translate(0 -.6)") + _turned(180, group(_ARROW, transform="translate(0 -.6)")),
    "mask": shape("M12 8.5C8 5.5 4 7.5 .5 5.5C.5 21 9 19 12 15.3C15 19 23.5 21 23.5 5.5C20 7.5 16 5.5 12 8.5Z", "white")
    + mirrored(shape("M4 10.6C6.5 9.3 9 10.5 10 13C7.5 14.8 4.8 13.8 4 10.6Z", "black"), axis=12),
    "keyboard": box(1, 5, 22, 14.5, 2.4, "white")
    + "".join(box(x, y, 2.2, 2.2, 0.4, "black") for x in (3.7, 7.3, 10.9, 14.5, 18.1) for y in (7.6, 11.1))
    + box(7, 15, 10, 2, 0.6, "black"),
    "letter": box(1.8, 4.8, 20.4, 14.6, 2.2, "white") + line("M3.5 7L12 13.6L20.5 7", "black", 1.7),
    "folder": _solid("M2.5 5H9.5L11.5 7.5H21.5V19.5H2.5Z") + line("M1 10.4H23", "black", 1.2),
    "bin": _stroke("M3.5 6H20.5M9 5.5V2.8H15V5.5", 2)
    + _solid("M5.8 9.2H18.2L17.2 21.3H6.8Z")
    + line("M10 11.5V18.8M14 11.5V18.8", "black", 1.4),
    "calendar": box(3, 4, 18, 18, 2.6, "white")
    + box(5, 9.5, 14, 10.5, 0.8, "black")
    + _stroke("M8 2.3V5M16 2.3V5")
    + "".join(box(x, y, 2.6, 2.6, 0.5, "white") for x in (6.7, 10.7, 14.7) for y in (11.4, 15.5)),
}


def make() -> None:
    for name, drawing in _GLYPHS.items():
        cover = render(box(0, 0, 24, 24, 0, "black") + drawing, (0, 0, 24, 24), 192).convert("L")
        save_glyph(Image.merge("RGBA", [cover] * 4), f"icons/glyphs/{name}")
