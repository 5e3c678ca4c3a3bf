"""The small coloured pictures of the result screen and the stakes, and the application's icon. On a grid of 100."""

import io

from PIL import Image

from .icons import star
from .suits import SIGNS
from .svg import box, dot, gradient, group, line, mirrored, oval, render, save, shape, target, wheel

_BRONZE, _RED, _WINE, _CREAM, _BLUE = "#8f6420", "#cf3339", "#951f2c", "#fcf8ee", "#2d5aa8"
_GOLD = "url(#gold)"
PAINTS = gradient("gold", "#fdeeb4", "#ecc05a", "#c48c2c", x2=0.8, y2=1) + gradient(
    "ball", "#fff6cf", "#ecc05a", "#b57c22", kind="radial", cx=0.35, cy=0.3, r=0.8
)


def gilt(outline: str) -> str:
    return shape(outline, _GOLD, stroke=_BRONZE, stroke_width=0.9, stroke_linejoin="round")


def _ball(x: float, y: float, radius: float) -> str:
    return dot(x, y, radius, "url(#ball)", stroke=_BRONZE, stroke_width=0.7)


def _bell(x: float, y: float) -> str:
    return _ball(x, y, 6) + line(f"M{x} {y + 2}v3.5", "#5e3f12", 1.1) + dot(x, y + 1.6, 1.2, "#5e3f12")


def sign(suit: str, x: float, y: float, size: float, ink: str) -> str:
    return group(SIGNS[suit], fill=ink, transform=f"translate({x - size / 2} {y - size / 2}) scale({size / 100})")


def fools_cap() -> str:
    """Draws the fool's cap. Its band spans x = 20 to 80, and arches from y = 97 up to 91 to fit a round head."""
    horn = "M22 88C25 70 21 56 8 61C8 36 44 30 54 84Z"
    fold = "M22 88C25 70 21 56 8 61C18 46 36 56 38 86Z"
    other_side = "translate(100 0) scale(-1 1)"
    return (
        shape("M34 82C30 46 38 12 69 14C56 24 68 50 66 82Z", "#f2c14e")
        + shape("M50 82C48 50 48 22 69 14C56 24 68 50 66 82Z", "#d99a2b")
        + group(shape(horn, "#3a72cf"), shape(fold, "#27509e"), transform=other_side)
        + shape(horn.replace("54 84", "50 84"), "#dd3d41")
        + shape(fold, "#ae2532")
        + shape("M20 84Q50 72 80 84Q83 91 80 97Q50 85 20 97Q17 91 20 84Z", _CREAM, stroke="#b9a67e", stroke_width=0.8)
        + "".join(
            sign("diamonds", x, y, 8, ink)
            for x, y, ink in (
                (27, 88.2, _RED),
                (38.5, 85.4, _BLUE),
                (50, 84.5, _RED),
                (61.5, 85.4, _BLUE),
                (73, 88.2, _RED),
            )
        )
        + mirrored(_bell(7.5, 65))
        + _bell(73, 15)
    )


def epaulette() -> str:
    cords = [(x, 68 + 11 * (1 - ((x - 50) / 28) ** 2) ** 0.5) for x in range(23, 78, 6)]
    fringe = "".join(
        line(f"M{x} 60V{y + 16}", _BRONZE, 6)
        + line(f"M{x} 60V{y + 16}", "#ecc05a", 4.6)
        + "".join(line(f"M{x - 2} {y + drop}l4-1.6", "#b57c22", 0.7) for drop in range(-2, 17, 3))
        for x, y in cords
    )
    board = "M36 12L43 3H57L64 12V38C86 46 86 77 50 77S14 46 36 38Z"
    cloth = "M40.5 13.5L45.3 7.5H54.7L59.5 13.5V42C78 48 77 70 50 70S22 48 40.5 42Z"
    return (
        fringe
        + gilt(board)
        + shape(cloth, _RED, stroke=_BRONZE, stroke_width=0.8)
        + line("M33 43.5C18 52 23 73.5 50 73.5S82 52 67 43.5", "#b57c22", 3, stroke_dasharray="0.1 4.4")
        + line("M50 22V41", "#ecc05a", 2.4)
        + _ball(50, 15.5, 4)
        + gilt(star(50, 56, 11))
    )


def _chip_top(colour: str) -> str:
    """Draws a chip from above, centred on the origin, with a radius of 46."""
    return (
        dot(0, 0, 46, colour)
        + wheel(8, shape("M-7.5-45.4A46 46 0 0 1 7.5-45.4L6-34.5H-6Z", _CREAM))
        + dot(0, 0, 45.4, "none", stroke="#0004", stroke_width=1.4)
        + dot(0, 0, 29, _CREAM, stroke="#e6c274", stroke_width=3)
        + sign("spades", 0, -1, 34, colour)
    )


def _chip() -> str:
    return dot(50, 52.5, 46, _WINE) + group(_chip_top(_RED), transform="translate(50 48.5)")


def _stack(x: float, bottom: float, count: int, colour: str) -> str:
    def band(left: float, right: float, fill: str) -> str:
        """A stretch of a chip's side."""
        start, end = (11 * (1 - (edge / 25) ** 2) ** 0.5 for edge in (left, right))
        return shape(f"M{left} {start}v7A25 11 0 0 0 {right} {end + 7}v-7Z", fill)

    top = group(_chip_top(colour), transform=f"scale({25 / 46} {11 / 46})")
    seam = line("M-25 7A25 11 0 0 0 25 7", "#0006", 0.7)
    layers = []
    for level in range(count):
        marks = (band(left, left + 6, "#e9e0cb") for left in ((-21, -3, 15), (-13, 7))[level % 2])
        place = f"translate({x + (level * 5 % 3 - 1) * 0.8} {bottom - 7.5 * level})"
        layers.append(group(band(-25, 25, colour), band(-25, 25, "#0003"), *marks, seam, top, transform=place))
    return "".join(layers)


def chips() -> str:
    return _stack(68, 62, 7, "#3668c0") + _stack(32, 76, 5, _RED)


def crown() -> str:
    return (
        shape("M24 72L28 36L41 55H59L72 36L76 72Z", _BRONZE)
        + gilt("M18 76L8 34Q22 52 31 54Q43 48 50 20Q57 48 69 54Q78 52 92 34L82 76Z")
        + mirrored(_ball(8, 31, 5), _ball(28, 34, 3.8), dot(29, 63, 3, _BLUE, stroke=_BRONZE, stroke_width=0.7))
        + _ball(50, 17, 6)
        + gilt("M16 73Q50 67 84 73Q87 79 83 86Q50 80 17 86Q13 79 16 73Z")
        + "".join(dot(x, 76.5 + ((x - 50) / 19) ** 2, 2.2, _RED) for x in range(26, 75, 12))
        + sign("diamonds", 50, 54, 20, _RED)
    )


def trophy() -> str:
    handle = "M28 20C4 12 6 48 35 51"
    return (
        mirrored(line(handle, _BRONZE, 6), line(handle, "#ecc05a", 4.2))
        + gilt("M45 58C47 70 44 74 35 79H65C56 74 53 70 55 58Z")
        + gilt("M25 11H75C76 42 68 61 50 62C32 61 24 42 25 11Z")
        + gilt("M24 6H76Q79 9.5 76 13H24Q21 9.5 24 6Z")
        + oval(50, 64, 8, 2.8, _GOLD, stroke=_BRONZE, stroke_width=0.8)
        + line("M31 19Q31 37 36 47", "#fffbe6", 2.4, opacity=0.8)
        + sign("spades", 50, 34, 24, _BRONZE)
        + box(29, 78, 42, 15, 2, "#7a4429")
        + box(25, 90, 50, 6, 2, "#5d311d")
        + box(39, 81.5, 22, 5.5, 1, _GOLD)
    )


def _app_icon() -> str:
    def card(suit: str, ink: str, turn: int) -> str:
        paper = box(-19, -26, 40, 56, 5, "#0004") + box(
            -20, -28, 40, 56, 4.5, _CREAM, stroke="#b9a67e", stroke_width=0.5
        )
        place = f"translate({50 + turn * 0.85} 59) rotate({turn})"
        return group(paper, sign(suit, turn / 5 if turn < 0 else 0, 4, 25, ink), transform=place)

    return (
        gradient("baize", "#23875c", "#0d3b29", kind="radial", cy=0.4, r=0.75)
        + box(3, 3, 94, 94, 21, "url(#baize)")
        + box(5.5, 5.5, 89, 89, 18.5, "none", stroke=_GOLD, stroke_width=1.4)
        + group(
            card("spades", "#1c1b20", -15),
            card("hearts", "#c62026", 12),
            group(fools_cap(), transform="translate(65 34) rotate(12) scale(.62 .5) translate(-50 -86)"),
            transform="translate(47 56) scale(.84) translate(-50 -50)",
        )
    )


def _save_icns(icon: Image.Image) -> None:
    """Writes the icon for macOS. Pillow's own writer would add enlarged copies, at several times the size."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + (len(content) + 8).to_bytes(4) + content

    chunks = b""
    for kind, size in ((b"ic11", 32), (b"ic07", 128), (b"ic09", 512)):
        png = io.BytesIO()
        icon.resize((size, size), Image.Resampling.LANCZOS).save(png, "PNG", optimize=True)
        chunks += chunk(kind, png.getvalue())
    target("icons/durak.icns").write_bytes(chunk(b"icns", chunks))


def make() -> None:
    for draw in (fools_cap, epaulette, _chip, chips, crown, trophy, _app_icon):
        save(render(PAINTS + draw(), (0, 0, 100, 100), 384), f"emblems/{draw.__name__.lstrip('_')}")
    icon = render(PAINTS + _app_icon(), (0, 0, 100, 100), 512)
    icon.save(target("icons/durak.png"), optimize=True)
    icon.resize((128, 128), Image.Resampling.LANCZOS).save(target("icons/durak-small.png"), optimize=True)
    icon.save(target("icons/durak.ico"), sizes=[(size, size) for size in (16, 24, 32, 48, 64, 256)])
    _save_icns(icon)
