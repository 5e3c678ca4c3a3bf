"""Everyone's hair, clothes and features."""

from collections.abc import Callable
from typing import NamedTuple

from durak.ui.gfx.art import Expression

from ..svg import box, dot, group, line, mirrored, oval, pattern, shadowed, shape, wheel
from .body import Outfit, neck, torso
from .head import FAIR, GOLD, INK, RED, RUDDY, TAN, WHITE, big_nose, brows, eyes, head, mouth, nose, spectacles


class Character(NamedTuple):
    draw: Callable[[Outfit, Expression], str]
    outfit: Outfit
    backdrop: tuple[str, str]  # the round portrait's, in the middle and at the rim
    portrait_mood: Expression = "calm"


def _flower(x: float, y: float, size: float, colour: str, heart: str = GOLD) -> str:
    bloom = wheel(5, dot(0, -0.58, 0.46, colour)) + dot(0, 0, 0.3, heart)
    return group(bloom, transform=f"translate({x} {y}) rotate({x * 7}) scale({size})")


def _vera(outfit: Outfit, mood: Expression) -> str:
    scarf = "M50 11C68 11 77 27 76 46C75 62 64 73 50 75C36 73 25 62 24 46C23 27 32 11 50 11Z"
    opening = "M50 24C62 24 69 33 69 45C69 60 60 69 50 69S31 60 31 45C31 33 38 24 50 24Z"
    spots = ((50, 16.5), (39, 19), (31, 27), (27.2, 39), (27.5, 52), (33, 64))
    shawl = shape("M42 70L22 78Q30 104 51 114V84Z", "#a9a0b4") + line(
        "M26 81Q33 101 50 109", "#7d7493", 1.3, stroke_dasharray="0.1 2.6"
    )
    return (
        torso(outfit, shadowed(mirrored(shawl)))
        + head(FAIR, 2)
        + mirrored(
            shape("M50.1 22V28C46 35 38 36 31 43L29 24Z", "#e3e0e2"), line("M46 28Q41 33 34 35.5", "#b9b4bc", 0.7)
        )
        + shadowed(shape(scarf + opening, RED, fill_rule="evenodd"), line(opening, "#9c2430", 1.2))
        + shape("M66 17C80 32 80 68 50 75C72 64 77 38 66 17Z", "#9c2430", opacity=0.6)
        + mirrored(*(_flower(x, y, 2.5, WHITE) for x, y in spots))
        + mirrored(
            *(
                oval(x, y, 1.3, 0.7, "#3f7d4a")
                for x, y in ((44.4, 17), (34.6, 22.6), (28.4, 33), (26.8, 45.6), (29.6, 58.4))
            )
        )
        + shadowed(mirrored(shape("M50 73C42 72 35 78 33 87C41 87 48 82 50 73Z", RED), _flower(40.5, 80.5, 2.3, WHITE)))
        + oval(50, 74, 4, 3.4, "#9c2430")
        + brows(mood, "#9a9098", lower=-0.6)
        + eyes(mood, FAIR, "#6f8f9c")
        + mirrored(line("M42.8 56.5Q41.3 58.5 42.2 61", FAIR.lined, 0.6))
        + spectacles("#8a5a2b")
        + nose(FAIR)
        + mouth(mood, "#b0484c")
    )


def _boris(outfit: Outfit, mood: Expression) -> str:
    fur, deep, tips = "#8b6b52", "#664a38", "#ad8d70"
    tufts = "".join(line(f"M{x} {y + x * 7 % 4}l.7 3", tips, 0.8) for x in range(33, 69, 3) for y in (20.5, 27))
    collar = shape("M37 68C29 71 25 78 27 85L36 88L34 94L49 106C48 90 41 82 37 68Z", "#d9c7a8")
    return (
        torso(outfit, line("M50 100V146", "#232f40", 1))
        + shape("M38 70H62L50 106Z", "#b23a36")
        + neck(RUDDY, 77)
        + shadowed(mirrored(collar, line("M31 79l1 2.5M35 76l1 2.5M37 83l1 2.5M40 92l1 2.5", "#b8a482", 0.8)))
        + head(RUDDY, 5)
        + shape("M28 30C27 5 73 5 72 30Z", deep)
        + shadowed(
            mirrored(
                shape("M31 27C21 26 20 36 21 47C21 58 23 64 28 64C33 64 33 54 33.5 36Z", fur),
                line("M25 38l.3 4M28.5 44l.2 4M25 50l.4 4M28 56v3", tips, 0.9),
                line("M27.5 64Q26 69 28 73", deep, 1),
            )
        )
        + shadowed(
            shape(
                "M29 24Q29 19 35 18.3Q50 16.3 65 18.3Q71 19 71 24V32Q71 36 66 35Q50 32.5 34 35Q29 36 29 32Z", "#9a7a5e"
            )
        )
        + tufts
        + eyes(mood, RUDDY, "#5d86a8")
        + brows(mood, "#54392b", 2.6, 0.7)
        + mouth(mood, "#a5493f", 2.4)
        + mirrored(
            shape(f"M50.1 55C44 52.5 41 59.5 35 {63 if mood == 'glum' else 56}C37 64 46 63.5 50.1 59.5Z", "#54392b")
        )
        + big_nose("#e39078")
    )


def _olga(outfit: Outfit, mood: Expression) -> str:
    hair = "#352b3d"
    pearls = ((40.9, 74.5), (42.1, 77.7), (44.1, 80.5), (46.9, 82.3), (50, 83))
    fringe = (
        "M50 17C66 17 73 28 72 44C72 52 70 57 65 60C68 52 67 44 65.5 36"
        "Q50 33.5 34.5 36C33 44 32 52 35 60C30 57 28 52 28 44C27 28 34 17 50 17Z"
    )
    return (
        shape("M50 14C70 14 76 30 76 48C76 60 75 68 66 69H34C25 68 24 60 24 48C24 30 30 14 50 14Z", "#29222f")
        + torso(outfit, line("M38 74Q41 92.5 50 92.5Q59 92.5 62 74", "#d2a84c", 1.2))
        + neck(FAIR, 91)
        + mirrored(*(dot(x, y, 1.65, WHITE, stroke="#cdb9a4", stroke_width=0.4) for x, y in pearls))
        + head(FAIR, -1.5)
        + shadowed(shape(fringe, hair))
        + line("M33 28Q38 20.5 47 19.5M38 28.5Q41 24.5 45 23.5", "#6c6084", 1.3)
        + line("M44 34.6l.6-5M56 34.6l-.6-6M61.5 35l-1-4", "#211b27", 0.6)
        + mirrored(oval(41.8, 44, 4.2, 2.6, "#9b6f9e", opacity=0.45))
        + eyes(mood, FAIR, "#3d8a63", lashes=True)
        + brows(mood, hair, 1, 0.3)
        + nose(FAIR)
        + mouth(mood, "#c42139", painted=True)
        + dot(59, 57, 0.6, INK)
        + mirrored(line("M31.5 58V62", GOLD, 0.8), dot(31.5, 63.5, 2.1, WHITE))
    )


def _misha(outfit: Outfit, mood: Expression) -> str:
    freckles = (dot(x, y, 0.55, "#c9774a") for x, y in ((37, 52), (40, 51.5), (42.5, 53), (39, 54.5), (36, 55)))
    hair = (
        "M31.5 46C27 39 26 31 29 26L24.5 24Q30 22 33 19Q33 14 37 11.5L39.5 16Q46 9 56 9.5L53.5 13.5Q63 12 70 17"
        "L67 19.5C75 25 74 37 68.5 46L66 35Q62 34 59.5 29.5Q55 35 47 35.5L49.5 30.5Q42 36 34.5 35Z"
    )
    return (
        torso(outfit, line("M20 92" + "l5-4.5 5 4.5" * 6, WHITE, 1.8), line("M20 97" + "l5-4.5 5 4.5" * 6, GOLD, 1))
        + neck(FAIR, 80)
        + line("M39 74.5Q41 81.5 50 81.5Q59 81.5 61 74.5", "#2a5f3a", 3.6)
        + mirrored(oval(28.8, 47.5, 4.6, 5.6, FAIR.shaded))
        + head(FAIR)
        + shadowed(shape(hair, "#d9692a"))
        + shape("M67 19.5C75 25 74 37 68.5 46L66 35Q62 34 59.5 29.5Q67 30 67 19.5Z", "#b8531e")
        + line("M36 27Q41 21 49 19M53 24Q57 20 62 20.5", "#f29a54", 1.3)
        + eyes(mood, FAIR, "#4a8fc2")
        + brows(mood, "#b8531e", 1.5)
        + mirrored(*freckles)
        + nose(FAIR)
        + mouth(mood, "#b0554c")
    )


def _nina(outfit: Outfit, mood: Expression) -> str:
    hair, sheen, rims = "#43281f", "#6e4736", "#a3243b"
    lens = "M33.8 41.3Q42 40.8 47.7 43.5C48.5 53.5 35 54 33.8 41.3Z"
    return (
        line("M36 17L66 8.5", GOLD, 1.4)
        + dot(50, 15.5, 10, hair)
        + line("M44 12Q48 8 54 10", sheen, 1.1)
        + oval(50, 37, 22.5, 19.5, hair)
        + torso(outfit, line("M42 80Q44 92 50 96Q56 92 58 80", "#7a4a1a", 0.6), oval(50, 98, 2.2, 3, "#1d7a70"))
        + shadowed(box(39.5, 66, 21, 14, 4, "#cc8c1d"))
        + line("M43 72.5V77.5M47.6 73V78M52.4 73V78M57 72.5V77.5", "#e3a730", 0.8)
        + shadowed(head(TAN, -1))
        + shadowed(shape("M30.5 46C27 26 37 19 50 19S73 26 69.5 46C67 38 61 35 57 27.5C51 35 36 34 30.5 46Z", hair))
        + line("M35 31Q42 24 52 23M62 25Q66 28 67.5 33", sheen, 1.1)
        + eyes(mood, TAN, "#6b3f22", lashes=True)
        + brows(mood, hair, 1.2, -1.2)
        + mirrored(shape(lens, "#ffffff1c", stroke=rims, stroke_width=1.3, stroke_linejoin="round"))
        + line("M47.7 44.5Q50 43.3 52.3 44.5", rims, 1.3)
        + nose(TAN)
        + mouth(mood, "#a8403f", painted=True)
        + mirrored(dot(30, 56.3, 3.6, "none", stroke=GOLD, stroke_width=1.2))
    )


def _pavel(outfit: Outfit, mood: Expression) -> str:
    hair, strands = "#eceaea", "#c4c0c4"
    moustache = shape("M50 55.5C45 54 41 57 38.3 61.5C43 62.5 48 61.5 50 59Z", hair, stroke=strands, stroke_width=0.5)
    return (
        torso(outfit, shape("M65 92l2.5-4 2 2.5 2-2 .8 3.5Z", RED), line("M50 104V146", "#543625", 1))
        + neck(FAIR, 76)
        + shape("M39 73H61L50 106Z", WHITE)
        + shadowed(mirrored(shape("M40.5 72L31 78L35 85L32.5 88L50 107Z", "#543625")))
        + shadowed(mirrored(shape("M50 82L41.5 77.5Q40 82 41.5 86.5Z", RED)), box(47.8, 79.7, 4.4, 4.6, 1.3, "#9c2430"))
        + mirrored(shape("M36 25C30 23 26 26 26.5 30C21 31 21 37 24 39C22 44 27 48 32 45Z", hair))
        + mirrored(line("M30 29Q27 32 29 35M27 38Q26.5 41 29 42.5", strands, 0.7))
        + head(FAIR)
        + oval(43, 26.5, 5, 2, "white", opacity=0.45, transform="rotate(-18 43 26.5)")
        + line("M43 31Q50 29.3 57 31M45 33.5Q50 32.3 55 33.5", FAIR.lined, 0.6)
        + eyes(mood, FAIR, "#6b7f8c")
        + brows(mood, "#a8a3a9", 2.3, -0.6)
        + spectacles("#3c3540")
        + shadowed(shape("M40.5 59C39 68 46 73 50 77.5C54 73 61 68 59.5 59Z", hair))
        + line("M47 69L48.5 72.5M53 69L51.5 72.5", strands, 0.7)
        + mouth(mood, "#b65f58", 2.2)
        + mirrored(moustache)
        + big_nose(FAIR.shaded)
    )


def _katya(outfit: Outfit, mood: Expression) -> str:
    hair, deep = "#f0c35c", "#cf9a35"
    plait = (
        oval(
            x,
            y,
            5.6 - step / 4,
            4.2,
            hair,
            stroke=deep,
            stroke_width=0.7,
            transform=f"rotate({35 - step % 2 * 70} {x} {y})",
        )
        for step, (x, y) in enumerate(((68, 60), (68.5, 65), (67, 70), (68, 75), (66, 80), (67, 85), (65, 90)))
    )
    wreath = ((29.5, 31, 4.6, "#4f86d6"), (70.5, 31, 4.6, "#4f86d6"), (35, 23, 5.4, WHITE), (65, 23, 5.4, WHITE))
    pinafore = shape("M29 74H35L37 95H50.1V146H22V100Q30 98 29 74Z", "#b52c35") + line(
        "M32 79L33.5 98H50", GOLD, 1.3, stroke_dasharray="0.1 2.6"
    )
    return (
        oval(50, 42, 23.5, 26, deep)
        + torso(outfit, mirrored(pinafore))
        + neck(FAIR, 82)
        + line("M38.5 74.5Q41 83.5 50 83.5Q59 83.5 61.5 74.5M50 84V94", RED, 2.4)
        + shadowed(*plait, shape("M65 93l-5 5 4 1 1-3 2 3 3.5-2Z", "#4f86d6"))
        + head(FAIR, -1)
        + shadowed(
            mirrored(
                shape("M50.2 17C34 17 25 30 29.5 49C33 37 45 37 50.2 28Z", hair),
                line("M45 28Q41 33 33.5 37", deep, 0.7),
            )
        )
        + line("M26 36C28 12 72 12 74 36", "#4b8f4b", 3.4)
        + shadowed(*(_flower(*bloom) for bloom in wreath), mirrored(_flower(44.3, 18.5, 6, RED, INK)))
        + eyes(mood, FAIR, "#3f7fd0", lashes=True)
        + brows(mood, "#a87422", 1.1)
        + nose(FAIR)
        + mouth(mood, "#dc6a68", painted=True)
    )


def _grisha(outfit: Outfit, mood: Expression) -> str:
    hair = "#37303a"
    stripes = (line(f"M34 {y}Q50 {y + 3} 66 {y}", "#2f5aa0", 2) for y in range(79, 146, 5))
    lapel = shape("M40 72L30 79L33 86L31 89L40.5 104Q36 88 40 72Z", "#1a2a4c")
    coat = shape("M40 70L18 76V146H43Q35 92 40 70Z", outfit.sleeve) + lapel + dot(31, 97, 1.6, GOLD)
    beard = "M30.5 36H33.5C33.5 48 35 55 41 56Q50 52 59 56C65 55 66.5 48 66.5 36H69.5C73 64 64 79 50 79S27 64 30.5 36Z"
    return (
        torso(outfit, box(30, 70, 40, 76, 0, WHITE), *stripes, shadowed(mirrored(coat)))
        + head(TAN, 3)
        + shadowed(shape(beard, hair))
        + line(
            "M39 66Q40 70 43 72.5M61 66Q60 70 57 72.5M50 70V75M34.5 57Q35 61 36.5 63M65.5 57Q65 61 63.5 63",
            "#5e5564",
            0.9,
        )
        + mouth(mood, "#cf7f6c", 1.2)
        + eyes(mood, TAN, "#6b3f22")
        + big_nose(TAN.shaded)
        + dot(29.3, 54.5, 2.6, "none", stroke=GOLD, stroke_width=1.1)
        + brows(mood, hair, 2.2, 1)
        + shape("M31 27C20 21 25 14 36 11.5Q50 7.5 64 11.5C75 14 80 21 69 27Z", WHITE)
        + shape("M31 27Q25 23.5 25 20Q50 25 75 20Q75 23.5 69 27Z", "#d8d0c6")
        + shape("M30 24Q50 19 70 24V32H30Z", outfit.sleeve)
        + shadowed(shape("M29.5 31Q50 26.5 70.5 31C66 37 34 37 29.5 31Z", "#161a28"))
        + line("M31 30Q50 26 69 30", GOLD, 1.1)
        + line("M36 32.4Q41 31.2 46 31.2", "#56607c", 0.8)
        + line("M50 14V22.5M47.7 16H52.3M46 19.5Q50 26 54 19.5", "#c9952c", 1.2)
    )


def _you(outfit: Outfit, mood: Expression) -> str:
    """Anyone at all, under a hat."""
    return (
        torso(outfit, shape("M39 72H61L50 104Z", "#e6dcc8"), shape("M48 81H52L54 100L50 106L46 100Z", RED))
        + neck(RUDDY, 80)
        + shadowed(mirrored(shape("M41 71L38 75L43 84L50 80Z", WHITE)), drop=0.7)
        + shadowed(mirrored(shape("M39 73L31 78L35 85L32.5 88L50 107Z", "#3b4868")))
        + head(RUDDY)
        + mirrored(shape("M30 34H36Q34 40 32 46Q29 41 30 34Z", "#54392b"))
        + eyes(mood, RUDDY, "#5a6b4a")
        + brows(mood, "#54392b", 1.4, 0.5)
        + nose(RUDDY)
        + mouth(mood, "#a5493f")
        + shape("M32 29L35 13Q37 8 43 10Q50 13 57 10Q63 8 65 13L68 29Z", "#3b4868")
        + shape("M33.4 21.5Q50 25 66.6 21.5L68.2 31H31.8Z", RED)
        + shadowed(shape("M17 28Q24 25 32 27.5Q50 31 68 27.5Q76 25 83 28C76 37.5 24 37.5 17 28Z", "#2b3550"))
    )


def _cloth(colour: str, width: float, height: float, *weave: str) -> str:
    return pattern("cloth", width, height, box(-1, -1, width + 2, height + 2, 0, colour), *weave)


_WOVEN = "url(#cloth)"
_SPOTS = _cloth("#56538c", 6, 6, dot(1.5, 1.5, 0.6, "#9491c4"), dot(4.5, 4.5, 0.6, "#9491c4"))
_KNIT = _cloth("#3c7f4e", 3, 2, line("M.4 .3L1.5 1.6L2.6 .3", "#347145", 0.5))
_RIBS = _cloth("#e3a730", 2, 8, box(0, -1, 0.6, 10, 0, "#d69a26"))
_TWEED = _cloth("#7a543b", 6, 6, box(0, -1, 0.5, 8, 0, "#8f6a4c"), box(-1, 0, 8, 0.5, 0, "#8f6a4c"))
_STITCHES = _cloth("#f1e7d6", 8, 10, line("M1 1.5l2 2m0-2l-2 2M5 6.5l2 2m0-2l-2 2", "#d0605c", 0.55))

CAST = {
    "vera": Character(_vera, Outfit(FAIR, _WOVEN, "#d9d2dc", _SPOTS), ("#e6efc0", "#a9c276"), "pleased"),
    "boris": Character(_boris, Outfit(RUDDY, "#3e546f", "#d9c7a8"), ("#bfe0f2", "#6fa6cf")),
    "olga": Character(_olga, Outfit(FAIR, "#1f7868", "#d2a84c"), ("#f4c2c4", "#d47f90")),
    "misha": Character(_misha, Outfit(FAIR, _WOVEN, "#2a5f3a", _KNIT), ("#b6e8dc", "#56b3a6")),
    "nina": Character(_nina, Outfit(TAN, _WOVEN, "#b97c18", _RIBS), ("#d5c8f0", "#9480c9")),
    "pavel": Character(_pavel, Outfit(FAIR, _WOVEN, "#e9e0d0", _TWEED), ("#8fa3bd", "#4f6485")),
    "katya": Character(_katya, Outfit(FAIR, _WOVEN, "#b52c35", _STITCHES), ("#9cc4f5", "#4d7fd0")),
    "grisha": Character(_grisha, Outfit(TAN, "#284072", "#d9ac48"), ("#f9bd8c", "#e27a4c")),
    "you": Character(_you, Outfit(RUDDY, "#303c5c", "#e6dcc8"), ("#fbe9b4", "#d9a53f")),
}
