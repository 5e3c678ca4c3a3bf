"""The members of the club."""

from ..svg import box, dot, line, mirrored, oval, shadowed, shape
from .body import Outfit, neck, torso
from .character import WOVEN, Character, bow_tie, cloth, flower, lapels, shirt_collar
from .head import (
    FAIR,
    GOLD,
    INK,
    RED,
    TAN,
    WHITE,
    big_nose,
    brows,
    eyes,
    head,
    mouth,
    nose,
    spectacles,
)
from .moods import Mood


def _pavel(outfit: Outfit, mood: Mood) -> str:
    hair, strands = "#eceaea", "#c4c0c4"
    moustache = shape("M50 55.5C45 54 41 57 38.3 61.5C43 62.5 48 61.5 50 59Z", hair, stroke=strands, stroke_width=0.5)
    return (
        torso(outfit, shape("M65 92l2.5-4 2 2.5 2-2 .8 3.5Z", RED), line("M50 104V146", "#543625", 1))
        + neck(FAIR, 76)
        + shape("M39 73H61L50 106Z", WHITE)
        + lapels("#543625")
        + bow_tie(RED, "#9c2430")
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


def _nina(outfit: Outfit, mood: Mood) -> str:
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


def _olga(outfit: Outfit, mood: Mood) -> str:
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


def _arkady(outfit: Outfit, mood: Mood) -> str:
    hair, silver = "#26222c", "#c9c6d2"
    quiff = "M31 46C27 36 27 27 33 23C35 13 52 9 64 14C74 18 73 34 69 46Q67 31 60 27.5Q48 32 38 28Q33 33 31 46Z"
    tip = 59.5 if mood.mouth == "glum" else 54.4
    moustache = shape(f"M49.4 56C45 55.4 43 59 38.6 {tip}C41 60 46 58.8 49.4 57.8Z", hair)
    return (
        torso(outfit, shape("M39 72H61L50 108Z", WHITE), dot(50, 91, 0.8, INK), dot(50, 97, 0.8, INK))
        + neck(FAIR, 78)
        + shirt_collar(WHITE)
        + lapels("#2a1a30")
        + bow_tie("#e9b63e", "#bf8a22")
        + shadowed(flower(65, 86, 3.6, "#f4a6b4", "#d9607c"), drop=0.6)
        + head(FAIR, -2.5)
        + shadowed(shape(quiff, hair))
        + shape("M41 28.6C40 20 48 14 58 14C50 17 45 22 45.5 29.4Z", silver)
        + line("M51 26Q54 19 63 18M35 26Q37 19 44 16", "#575066", 1)
        + mirrored(shape("M30.6 38H33L32.6 50L31.2 49Z", silver))
        + eyes(mood, FAIR, "#7a6a3a")
        + brows(mood, hair, 1.5, -0.8)
        + dot(58.2, 46.2, 5.8, "#ffffff26", stroke="#c9952c", stroke_width=1.1)
        + line("M63.4 49Q71 64 66 80", "#c9952c", 0.5)
        + nose(FAIR)
        + mouth(mood, "#b0554c", 1)
        + mirrored(moustache)
    )


_RIBS = cloth("#e3a730", 2, 8, box(0, -1, 0.6, 10, 0, "#d69a26"))
_TWEED = cloth("#7a543b", 6, 6, box(0, -1, 0.5, 8, 0, "#8f6a4c"), box(-1, 0, 8, 0.5, 0, "#8f6a4c"))

MEMBERS = {
    "pavel": Character(_pavel, Outfit(FAIR, WOVEN, "#e9e0d0", _TWEED), ("#8fa3bd", "#4f6485")),
    "nina": Character(_nina, Outfit(TAN, WOVEN, "#b97c18", _RIBS), ("#d5c8f0", "#9480c9")),
    "olga": Character(_olga, Outfit(FAIR, "#1f7868", "#d2a84c"), ("#f4c2c4", "#d47f90")),
    "arkady": Character(_arkady, Outfit(FAIR, "#6b2a5a", WHITE), ("#a8d8c8", "#2f7a70"), "sly"),
}
