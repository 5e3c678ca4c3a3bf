"""The regulars of the night train and the harbour."""

from ..svg import box, dot, group, line, mirrored, oval, placed, shadowed, shape
from .body import Outfit, neck, torso
from .character import WOVEN, Character, cloth, curls, hat, lapels
from .head import (
    DEEP,
    FAIR,
    GOLD,
    OLIVE,
    RED,
    TAN,
    WHITE,
    big_nose,
    brows,
    eyes,
    head,
    mouth,
    nose,
)
from .moods import Mood


def _grisha(outfit: Outfit, mood: Mood) -> str:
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
        + hat(
            mood,
            hair,
            shape("M31 27C20 21 25 14 36 11.5Q50 7.5 64 11.5C75 14 80 21 69 27Z", WHITE),
            shape("M31 27Q25 23.5 25 20Q50 25 75 20Q75 23.5 69 27Z", "#d8d0c6"),
            shape("M30 24Q50 19 70 24V32H30Z", outfit.sleeve),
            shadowed(shape("M29.5 31Q50 26.5 70.5 31C66 37 34 37 29.5 31Z", "#161a28")),
            line("M31 30Q50 26 69 30", GOLD, 1.1),
            line("M36 32.4Q41 31.2 46 31.2", "#56607c", 0.8),
            line("M50 14V22.5M47.7 16H52.3M46 19.5Q50 26 54 19.5", "#c9952c", 1.2),
        )
    )


def _timur(outfit: Outfit, mood: Mood) -> str:
    hair, sheen, scarf = "#2e2428", "#5c4a4c", "#e0862e"
    pegs = mirrored(*(dot(-4.6, y, 1.2, WHITE) for y in (-45, -41.5, -38)), axis=0)
    frets = "".join(line(f"M-2.4 {y}h4.8", "#c9b48c", 0.4) for y in range(-32, 10, 5))
    guitar = box(-2.6, -36, 5.2, 56, 0, "#4a2a1a") + frets + pegs + box(-3.7, -48, 7.4, 13.5, 1.6, "#b9772f")
    back = ((29, 39, 5.5), (27.5, 31, 6.5), (32, 22, 7), (41, 17, 7), (51, 15.5, 7), (61, 18, 7), (69, 24, 7))
    front = ((35, 30, 4.6), (42, 27, 5.4), (51, 27.5, 5.6), (59, 26.5, 5), (65.5, 30.5, 4.4))
    waistcoat = mirrored(shape("M37 72L24 78V146H50.1V112Q39 96 37 72Z", "#2f6b6b"))
    return (
        placed(68, 81, guitar, line("M-.9-40V10M.9-40V10", "#e9dfc8", 0.25), turn=22)
        + curls(hair, sheen, *back, (72, 32, 6), (71, 39, 5))
        + torso(outfit, shadowed(waistcoat, drop=0.6), line("M69 77L30 125", "#6b3e23", 4))
        + neck(OLIVE, 78)
        + shadowed(shape("M41 79L38 101L46 102L48 80Z", "#c46c20"), line("M39 96L46 97M39.4 93L46.3 94", WHITE, 0.8))
        + shadowed(shape("M39 70Q50 76 61 70Q66 74 62 79Q50 87 38 79Q34 74 39 70Z", scarf))
        + line("M39 75Q49 81 61 75", "#b85c18", 0.8)
        + head(OLIVE)
        + shadowed(oval(50, 23, 16, 5, hair), curls(hair, sheen, *front))
        + shape("M45.5 66.6Q50 67.8 54.5 66.6Q54 71.5 50 72Q46 71.5 45.5 66.6Z", hair)
        + eyes(mood, OLIVE, "#4a2e1c")
        + brows(mood, hair, 1.8)
        + nose(OLIVE)
        + mouth(mood, "#a5493f")
    )


def _zoya(outfit: Outfit, mood: Mood) -> str:
    hair, sheen, deep = "#c9612f", "#ea9450", "#31506e"
    waves = mirrored(curls(hair, sheen, (29, 55, 5.4), (26.5, 47, 6), (27, 38, 6.4), (31, 30, 6.5)))
    wing = shape("M-2 0L-9-2.6Q-8 1.8-2 2Z", GOLD)
    badge = mirrored(wing, axis=0) + dot(0, 0.6, 2.5, GOLD) + dot(0, 0.6, 1.1, RED)
    scarf = line("M41.5 73Q50 81 58.5 73", RED, 3.6) + mirrored(shape("M50 78Q43 82 44 91Q50 87 50 78Z", RED))
    return (
        waves
        + torso(outfit, shape("M39 72H61L50 106Z", WHITE), box(62, 93, 9, 3.6, 0.8, GOLD))
        + neck(FAIR, 80)
        + lapels(deep)
        + mirrored(line("M25.5 79.4L33 76.8", RED, 2.6), dot(32, 77.1, 0.9, GOLD), dot(38, 85, 1.2, GOLD))
        + shadowed(scarf, dot(50, 78.4, 2.2, "#9c2430"), drop=0.7)
        + head(FAIR, 5)
        + shadowed(
            curls(hair, sheen, (33.5, 34, 4.4), (39, 29.5, 5), (47, 27.5, 5), (56, 27.5, 5), (62, 30, 4.6), (67, 34, 4))
        )
        + shadowed(
            group(
                shape("M31 27L29.5 15Q50 5 70.5 15L69 27Q50 22 31 27Z", outfit.sleeve),
                line("M30 15Q50 5.6 70 15M31.4 26.2Q50 21.4 68.6 26.2", RED, 1.6),
                placed(50, 16.4, badge),
                transform="rotate(-6 50 30)",
            )
        )
        * mood.hat_on
        + mirrored(oval(41.8, 44, 4.2, 2.6, "#5f9ac4", opacity=0.45), dot(30.4, 53, 1.3, GOLD))
        + eyes(mood, FAIR, "#5a7890", lashes=True)
        + brows(mood, "#8f401c", 1.2)
        + nose(FAIR)
        + mouth(mood, "#d9483c", painted=True)
    )


def _rita(outfit: Outfit, mood: Mood) -> str:
    hair, sheen, band = "#2b1f22", "#57403f", "#f2c23e"
    pile = ((28, 40, 6), (26, 31, 7), (30, 21, 8), (39, 14, 8), (50, 12, 8), (61, 14, 8), (70, 21, 8), (74, 31, 7))
    apron = shape("M35 95Q50 91 65 95L68 146H32Z", "#f1e7d6") + mirrored(line("M35.5 75L37.5 95", "#f1e7d6", 3))
    anchor = line("M50 98V106M47.6 100H52.4M46 103.4Q50 109 54 103.4", "#2f5aa0", 0.9)
    bow = mirrored(shape("M0 0C-4-9-13-7-11-1C-9 3-4 2 0 0Z", band), axis=0) + dot(0, 0, 2.3, "#d99f22")
    return (
        curls(hair, sheen, (50, 30, 20), *pile, (72, 40, 6))
        + torso(outfit, shadowed(apron, drop=0.6), anchor)
        + neck(DEEP, 87)
        + line("M40.6 75Q50 89 59.4 75", "#f08a70", 2.6, stroke_dasharray="0.1 2.9")
        + head(DEEP, 1)
        + shape("M30.5 44C28 26 38 20 50 20S72 26 69.5 44C67 35 60 30.5 50 30.5S33 35 30.5 44Z", hair)
        + shadowed(line("M29.5 36C33 19 67 19 70.5 36", band, 5.4), placed(60, 21, bow, turn=18))
        + line("M30 35C34 19.5 66 19.5 70 35", WHITE, 1.5, stroke_dasharray="0.1 4.4")
        + placed(27.5, 42, box(-1, -11, 2, 15, 0.3, RED), shape("M-1 4H1L0 7Z", "#f1d9b0"), turn=-20)
        + eyes(mood, DEEP, "#4a2a16", lashes=True)
        + brows(mood, hair, 1.3)
        + nose(DEEP)
        + mouth(mood, "#a82a3c", painted=True)
        + mirrored(line("M30 52V55", GOLD, 0.7), shape("M30 54Q34.5 61 30 61.5Q25.5 61 30 54Z", "#3fc0b4"))
    )


_POLKA = cloth("#1f8a94", 7, 7, dot(1.8, 1.8, 0.9, "#c8ece6"), dot(5.3, 5.3, 0.9, "#c8ece6"))

TRAVELLERS = {
    "grisha": Character(_grisha, Outfit(TAN, "#284072", "#d9ac48"), ("#f9bd8c", "#e27a4c")),
    "timur": Character(_timur, Outfit(OLIVE, "#e6d8bc", "#c9b48c"), ("#f2b0a0", "#b8504e")),
    "zoya": Character(_zoya, Outfit(FAIR, "#41678c", RED), ("#d6f0e0", "#7cbfa4")),
    "rita": Character(_rita, Outfit(DEEP, WOVEN, "#f1e7d6", _POLKA), ("#fcd6c0", "#ee8f7c")),
}
