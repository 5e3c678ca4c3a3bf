"""Round portraits on a grid of 100. All share one head: eyes at y = 46, mouth at 59, chin at 69."""

from typing import NamedTuple

from .suits import SIGNS
from .svg import box, clipped, dot, gradient, group, line, mirrored, oval, render, save, shape, wheel


class Skin(NamedTuple):
    lit: str
    shaded: str
    lined: str


_FAIR = Skin("#fbd9bd", "#eeb999", "#d18f6e")
_RUDDY = Skin("#f3c19d", "#e0a07c", "#bf7754")
_TAN = Skin("#d9a074", "#c0835a", "#99603c")
_INK, _WHITE, _GOLD, _RED = "#33242a", "#fffaf0", "#edbf55", "#c8343a"
_SHOULDERS = "M10 104C10 84 24 78 40 74H60C76 78 90 84 90 104Z"


def _body(skin: Skin, cloth: str, neckline: float = 84) -> str:
    neck = f"M42 60V73L39 74.5Q42 {neckline} 50 {neckline}Q58 {neckline} 61 74.5L58 73V60Z"
    return shape(_SHOULDERS, cloth) + shape(neck, skin.lit) + shape("M42 60V70Q50 77 58 71V60Z", skin.shaded)


def _head(skin: Skin, jaw: float = 0) -> str:
    outline = f"M31 42C31 27 39 21 50 21S69 27 69 42C69 {58 + jaw} {60 + jaw} 69 50 69S31 {58 + jaw} 31 42Z"
    return (
        mirrored(oval(30.8, 48, 3.6, 4.8, skin.shaded), line("M30.5 46Q29 47.5 30.5 50", skin.lined, 0.7))
        + clipped("face", shape(outline, "black"), shape(outline, skin.shaded), oval(47.5, 43, 19.5, 27, skin.lit))
        + mirrored(oval(38.3, 54, 4.2, 2.9, "#ee6a5f", opacity=0.3))
    )


def _eyes(iris: str, lashes: bool = False) -> str:
    white = shape("M38.2 46.5C39 42.2 45 42.2 45.8 46.7C44 49.2 40 49.2 38.2 46.5Z", _WHITE)
    lid = line("M38.2 46.2C39.5 42.4 44.6 42.4 45.8 46.3" + ("M38.6 45.5L36.8 44.2" * lashes), _INK, 1.1)
    glints = dot(43, 45.1, 0.7, "white") + dot(58.6, 45.1, 0.7, "white")
    return mirrored(white, dot(42.2, 46, 2.45, iris), dot(42.2, 46, 1.45, _INK), lid) + glints


def _brows(colour: str, width: float = 1.3) -> str:
    return mirrored(line("M37.5 40.3Q41.5 37.6 45.8 39.6", colour, width))


def _nose(skin: Skin) -> str:
    return line("M47.6 54Q50 56 52.4 54", skin.lined, 1.1)


def _big_nose(colour: str) -> str:
    return shape(
        "M48.3 46C48 50 45.3 51 45.3 53.5C45.3 57.8 54.7 57.8 54.7 53.5C54.7 51 52 50 51.7 46Z", colour
    ) + oval(49, 52.6, 1.4, 1, "white", opacity=0.35)


def _grin(top: float = 58.5) -> str:
    mouth = f"M43.3 {top}Q50 {top + 1.6} 56.7 {top}C55.5 {top + 7.5} 44.5 {top + 7.5} 43.3 {top}Z"
    inside = box(40, top - 1, 20, 10, 0, "#7c2630") + box(40, top - 1, 20, 3.7, 0, _WHITE)
    return clipped("mouth", shape(mouth, "black"), inside, oval(50, top + 6.3, 3.6, 2, "#e4706f"))


def _lips(colour: str) -> str:
    lips = shape("M44.3 59.5Q48 57.2 50 58.5Q52 57.2 55.7 59.3C53.5 64.2 46.8 64.2 44.3 59.5Z", colour)
    return lips + line("M44.3 59.5Q50 61.5 55.7 59.3", "#6e1a26", 0.6)


def _spectacles(colour: str) -> str:
    lens = dot(41.6, 46.2, 6.2, "#ffffff30", stroke=colour, stroke_width=1.1)
    return mirrored(lens, line("M35.4 45L31.5 44", colour, 1.1)) + line("M47.7 45.3Q50 43.7 52.3 45.3", colour, 1.1)


def _flower(x: float, y: float, size: float, colour: str, heart: str = _GOLD) -> str:
    bloom = wheel(5, dot(0, -0.58, 0.46, colour)) + dot(0, 0, 0.3, heart)
    return group(bloom, transform=f"translate({x} {y}) rotate({x * 7}) scale({size})")


def _vera() -> str:
    scarf = "M50 11C68 11 77 27 76 46C75 62 64 73 50 75C36 73 25 62 24 46C23 27 32 11 50 11Z"
    opening = "M50 24C62 24 69 33 69 45C69 60 60 69 50 69S31 60 31 45C31 33 38 24 50 24Z"
    spots = ((50, 16.5), (39, 19), (31, 27), (27.2, 39), (27.5, 52), (33, 64))
    return (
        _body(_FAIR, "#4c4a78", 76)
        + mirrored(line("M30 79L44 100M23 83L35 100", "#6b69a0", 1.4))
        + _head(_FAIR, 2)
        + mirrored(shape("M50 22V28C46 35 38 36 31 43L29 24Z", "#e3e0e2"), line("M46 28Q41 33 34 35.5", "#b9b4bc", 0.7))
        + shape(scarf + opening, _RED, fill_rule="evenodd")
        + line(opening, "#9c2430", 1.2)
        + mirrored(*(_flower(x, y, 2.5, _WHITE) for x, y in spots))
        + mirrored(shape("M50 73C42 72 35 78 33 87C41 87 48 82 50 73Z", _RED), _flower(40.5, 80.5, 2.3, _WHITE))
        + oval(50, 74, 4, 3.4, "#9c2430")
        + _brows("#aaa2a8")
        + mirrored(line("M38.8 47Q42 43.3 45.2 47", _INK, 1.4), line("M42.8 56.5Q41.3 58.5 42.2 61", _FAIR.lined, 0.6))
        + _spectacles("#8a5a2b")
        + _nose(_FAIR)
        + line("M44.5 59.3Q50 64.3 55.5 59.3", "#b0484c", 1.5)
    )


def _boris() -> str:
    fur, deep = "#8b6b52", "#664a38"
    tufts = "".join(line(f"M{x} {24 + x % 5}l.8 3.5", "#ad8d70", 0.9) for x in range(33, 69, 3))
    return (
        _body(_RUDDY, "#35465c")
        + shape("M38 73H62L50 98Z", "#b23a36")
        + mirrored(shape("M37 68C27 72 21 79 23 86L36 88L34 94L48 102C48 90 41 82 37 68Z", "#d9c7a8"))
        + _head(_RUDDY, 5)
        + shape("M28 30C27 5 73 5 72 30Z", deep)
        + mirrored(
            shape("M31 27C21 26 20 36 21 47C21 58 23 64 28 64C33 64 33 54 33.5 36Z", fur),
            line("M25 38l.3 4M28.5 44l.2 4M25 50l.4 4M28 56v3", "#ad8d70", 0.9),
            line("M27.5 64Q26 69 28 73", deep, 1),
        )
        + shape("M29 24Q29 19 35 18.3Q50 16.3 65 18.3Q71 19 71 24V33Q71 37 66 36Q50 33.5 34 36Q29 37 29 33Z", "#9a7a5e")
        + tufts
        + _eyes("#5d86a8")
        + mirrored(line("M37.5 41Q41 38.7 46 40.8", "#54392b", 2.7))
        + line("M46.5 63.3Q50 65.3 53.5 63.3", "#a5493f", 1.6)
        + mirrored(shape("M50 55C44 52.5 41 59.5 35 56C35.5 64 46 64 50 59.5Z", "#54392b"))
        + _big_nose("#e39078")
    )


def _olga() -> str:
    hair = "#29222f"
    pearls = ((40.6, 75.5), (42, 78.5), (44.1, 81), (46.9, 82.6), (50, 83.2))
    return (
        shape("M50 14C70 14 76 30 76 48C76 60 75 68 66 69H34C25 68 24 60 24 48C24 30 30 14 50 14Z", hair)
        + _body(_FAIR, "#1d6b5e", 91)
        + mirrored(*(dot(x, y, 1.65, _WHITE, stroke="#cdb9a4", stroke_width=0.4) for x, y in pearls))
        + _head(_FAIR, -1.5)
        + shape(
            "M50 17C66 17 73 28 72 44C72 52 70 57 65 60C68 52 67 44 65.5 37"
            "Q50 34.5 34.5 37C33 44 32 52 35 60C30 57 28 52 28 44C27 28 34 17 50 17Z",
            hair,
        )
        + line("M33 28Q38 20.5 47 19.5M38 28.5Q41 24.5 45 23.5", "#5c5270", 1.3)
        + mirrored(oval(41.8, 43.6, 4.2, 2.4, "#9b6f9e", opacity=0.45))
        + _eyes("#3d8a63", lashes=True)
        + line("M38 40.2Q41.5 38.4 45.5 40M54.5 39.6Q58.5 37.3 62 39.5", hair, 1)
        + _nose(_FAIR)
        + _lips("#c42139")
        + dot(59, 57, 0.6, _INK)
        + mirrored(line("M31.5 58V62", _GOLD, 0.8), dot(31.5, 63.5, 2.1, _WHITE))
    )


def _misha() -> str:
    hair = "#d9692a"
    freckles = (dot(x, y, 0.55, "#c9774a") for x, y in ((37, 52), (40, 51.5), (42.5, 53), (39, 54.5), (36, 55)))
    return (
        _body(_FAIR, "#3c7f4e", 80)
        + line("M38.5 75Q41 82 50 82Q59 82 61.5 75", "#2a5f3a", 3.6)
        + line("M17 94l5.5-5 5.5 5 5.5-5 5.5 5 5.5-5 5.5 5 5.5-5 5.5 5 5.5-5 5.5 5 5.5-5 5.5 5", _WHITE, 1.8)
        + mirrored(oval(28.8, 47.5, 4.6, 5.6, _FAIR.shaded))
        + _head(_FAIR)
        + shape(
            "M31.5 46C27 39 26 31 29 26L24.5 24Q30 22 33 19Q33 14 37 11.5L39.5 16Q46 9 56 9.5L53.5 13.5Q63 12 70 17"
            "L67 19.5C75 25 74 37 68.5 46L66 35Q62 34 59.5 29.5Q55 35 47 35.5L49.5 30.5Q42 36 34.5 35Z",
            hair,
        )
        + line("M36 27Q41 21 49 19M53 24Q57 20 62 20.5", "#f29a54", 1.3)
        + _eyes("#4a8fc2")
        + line("M38 40Q41.5 38 45.5 39.7M54.5 38.8Q58.5 36 62.3 38.7", "#b8531e", 1.5)
        + mirrored(*freckles)
        + _nose(_FAIR)
        + _grin()
    )


def _nina() -> str:
    hair = "#43281f"
    frame = shape(
        "M33.8 41.3Q42 40.8 47.7 43.5C48.5 53.5 35 54 33.8 41.3Z",
        "#ffffff26",
        stroke="#a3243b",
        stroke_width=1.4,
        stroke_linejoin="round",
    )
    return (
        dot(50, 15.5, 10, hair)
        + line("M44 12Q48 8 54 10", "#6e4736", 1.1)
        + line("M36 17L66 8.5", _GOLD, 1.4)
        + oval(50, 37, 22.5, 19.5, hair)
        + _body(_TAN, "#e3a730", 76)
        + box(39.5, 69, 21, 11, 4, "#cc8c1d")
        + line("M43 72.5V77.5M47.6 73V78M52.4 73V78M57 72.5V77.5", "#e3a730", 0.8)
        + _head(_TAN, -1)
        + shape("M30.5 46C27 26 37 19 50 19S73 26 69.5 46C67 38 61 35 57 27.5C51 35 36 34 30.5 46Z", hair)
        + line("M35 31Q42 24 52 23M62 25Q66 28 67.5 33", "#6e4736", 1.1)
        + _eyes("#6b3f22", lashes=True)
        + mirrored(line("M38 38.7Q42 36.6 45.8 38.5", hair, 1.2), frame)
        + line("M47.7 44.5Q50 43.3 52.3 44.5", "#a3243b", 1.3)
        + _nose(_TAN)
        + _lips("#a8403f")
        + mirrored(dot(30, 56.3, 3.6, "none", stroke=_GOLD, stroke_width=1.2))
    )


def _pavel() -> str:
    hair = "#eceaea"
    return (
        _body(_FAIR, "#6d4a34")
        + shape("M39 73H61L50 104Z", _WHITE)
        + mirrored(shape("M39.5 73L31 78L35 85L32.5 88L49 104Z", "#543625"))
        + mirrored(shape("M50 82L41.5 77.5Q40 82 41.5 86.5Z", _RED))
        + box(47.8, 79.7, 4.4, 4.6, 1.3, "#9c2430")
        + mirrored(shape("M36 25C30 23 26 26 26.5 30C21 31 21 37 24 39C22 44 27 48 32 45Z", hair))
        + _head(_FAIR)
        + oval(43, 26.5, 5, 2, "white", opacity=0.45, transform="rotate(-18 43 26.5)")
        + line("M43 31.5Q50 29.8 57 31.5M45 34.2Q50 33 55 34.2", _FAIR.lined, 0.6)
        + _eyes("#6b7f8c")
        + _brows("#b5b1b5", 2.3)
        + _spectacles("#3c3540")
        + shape("M40.5 59C39 68 46 73 50 77.5C54 73 61 68 59.5 59Z", hair)
        + line("M47 68L48.5 72M53 68L51.5 72", "#c4c0c4", 0.7)
        + shape("M45.5 60.5H54.5Q54 64.3 50 64.3T45.5 60.5Z", "#b65f58")
        + mirrored(
            shape("M50 55.5C45 54 41 57 38.3 61.5C43 62.5 48 61.5 50 59Z", hair, stroke="#c4c0c4", stroke_width=0.5)
        )
        + _big_nose(_FAIR.shaded)
    )


def _katya() -> str:
    hair, deep = "#f0c35c", "#cf9a35"
    plait = (
        oval(
            x,
            y,
            5.6 - step * 0.25,
            4.2,
            hair,
            stroke=deep,
            stroke_width=0.7,
            transform=f"rotate({35 - step % 2 * 70} {x} {y})",
        )
        for step, (x, y) in enumerate(((68, 60), (68.5, 65), (67, 70), (68, 75), (66, 80), (67, 85), (65, 90)))
    )
    wreath = ((29.5, 31, 4.6, "#4f86d6"), (70.5, 31, 4.6, "#4f86d6"), (35, 23, 5.4, _WHITE), (65, 23, 5.4, _WHITE))
    return (
        oval(50, 42, 23.5, 26, deep)
        + _body(_FAIR, _WHITE, 82)
        + line("M37.5 75.5Q40 84.5 50 84.5Q60 84.5 62.5 75.5M50 85V100", _RED, 2.6)
        + mirrored(line("M27 81L33 100", _RED, 2.4, stroke_dasharray="0.1 3.6"))
        + "".join(plait)
        + _head(_FAIR, -1)
        + mirrored(
            shape("M50.2 17C34 17 25 30 29.5 49C33 39 45 38 50.2 28Z", hair), line("M45 28Q41 34 33.5 38", deep, 0.7)
        )
        + line("M26 36C28 12 72 12 74 36", "#4b8f4b", 3.4)
        + "".join(_flower(*bloom) for bloom in wreath)
        + mirrored(_flower(44.3, 18.5, 6, _RED, _INK))
        + _eyes("#3f7fd0", lashes=True)
        + _brows("#b9842c", 1.1)
        + _nose(_FAIR)
        + _grin(58.3)
    )


def _grisha() -> str:
    hair, navy = "#2e2830", "#22365e"
    stripes = "".join(line(f"M34 {y}Q50 {y + 3} 66 {y}", "#2f5aa0", 1.9) for y in (80, 84.5, 89, 93.5, 98))
    return (
        shape(_SHOULDERS, _WHITE)
        + stripes
        + mirrored(shape("M39 73C24 78 10 84 10 104H41Q35 88 39 73Z", navy), dot(33, 91, 1.6, _GOLD))
        + _head(_TAN, 3)
        + shape(
            "M30.5 36H33.5C33.5 48 35 55 41 56Q50 52 59 56C65 55 66.5 48 66.5 36H69.5C73 64 64 79 50 79S27 64 30.5 36Z",
            hair,
        )
        + line("M39 66Q40 70 43 72.5M61 66Q60 70 57 72.5M50 70V75", "#574e5c", 0.9)
        + _grin(59.5)
        + _eyes("#6b3f22")
        + line("M37.5 41Q41 39 46 41M54 40.5Q58.5 38 62.5 40.3", hair, 2.3)
        + _big_nose(_TAN.shaded)
        + dot(29.3, 54.5, 2.6, "none", stroke=_GOLD, stroke_width=1.1)
        + shape("M31 28C20 22 25 15 36 12.5Q50 8.5 64 12.5C75 15 80 22 69 28Z", _WHITE)
        + shape("M30 25Q50 20 70 25V33H30Z", navy)
        + shape("M29.5 32Q50 27.5 70.5 32C66 38.5 34 38.5 29.5 32Z", "#161a28")
        + line("M31 31Q50 27 69 31", _GOLD, 1.1)
        + line("M50 15V23.5M47.7 17H52.3M46 20.5Q50 27 54 20.5", "#c9952c", 1.2)
    )


def _you() -> str:
    """Anyone at all, between a hat and a hand of cards."""
    cards = (
        group(
            box(-11, -55, 22, 44, 2.6, _WHITE, stroke="#a59c88", stroke_width=0.6),
            group(SIGNS[suit], fill=ink, transform=f"translate({turn / 7 - 6.5} -47) scale(.13)"),
            transform=f"translate(50 108) rotate({turn})",
        )
        for suit, ink, turn in (("clubs", _INK, -22), ("spades", _INK, 22), ("hearts", _RED, 0))
    )
    return (
        _body(_RUDDY, "#2b3550")
        + _head(_RUDDY)
        + mirrored(shape("M30 34H36Q34 40 32 46Q29 41 30 34Z", "#54392b"))
        + _eyes("#5a6b4a")
        + _brows("#54392b", 1.4)
        + shape("M32 30L35 14Q37 9 43 11Q50 14 57 11Q63 9 65 14L68 30Z", "#3b4868")
        + shape("M33.4 22.5Q50 26 66.6 22.5L68.2 31H31.8Z", _RED)
        + shape("M17 29Q24 26 32 28.5Q50 32 68 28.5Q76 26 83 29C76 39 24 39 17 29Z", "#2b3550")
        + "".join(cards)
    )


# Each portrait, and the colours of its background in the middle and at the rim.
_PORTRAITS = {
    "vera": (_vera, "#e6efc0", "#a9c276"),
    "boris": (_boris, "#bfe0f2", "#6fa6cf"),
    "olga": (_olga, "#f4c2c4", "#d47f90"),
    "misha": (_misha, "#b6e8dc", "#56b3a6"),
    "nina": (_nina, "#d5c8f0", "#9480c9"),
    "pavel": (_pavel, "#8fa3bd", "#4f6485"),
    "katya": (_katya, "#9cc4f5", "#4d7fd0"),
    "grisha": (_grisha, "#f9bd8c", "#e27a4c"),
    "you": (_you, "#fbe9b4", "#d9a53f"),
}


def make() -> None:
    for name, (portrait, middle, rim) in _PORTRAITS.items():
        close_up = group(portrait(), transform="translate(50 50) scale(1.1) translate(-50 -48.5)")
        backdrop = gradient("backdrop", middle, rim, kind="radial", cy=0.4, r=0.65) + dot(50, 50, 51, "url(#backdrop)")
        drawing = clipped("round", dot(50, 50, 50, "black"), backdrop, close_up)
        save(render(drawing, (0, 0, 100, 100), 384), f"avatars/{name}")
