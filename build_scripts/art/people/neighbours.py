"""The regulars of the courtyard and the dacha."""

from ..svg import box, dot, line, mirrored, oval, placed, shadowed, shape, wheel
from .body import Outfit, neck, torso
from .character import WOVEN, Character, cloth, flower, hat, shirt_collar
from .head import (
    FAIR,
    GOLD,
    INK,
    RED,
    RUDDY,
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


def _misha(outfit: Outfit, mood: Mood) -> str:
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


def _vera(outfit: Outfit, mood: Mood) -> str:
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
        + mirrored(*(flower(x, y, 2.5, WHITE) for x, y in spots))
        + mirrored(
            *(
                oval(x, y, 1.3, 0.7, "#3f7d4a")
                for x, y in ((44.4, 17), (34.6, 22.6), (28.4, 33), (26.8, 45.6), (29.6, 58.4))
            )
        )
        + shadowed(mirrored(shape("M50 73C42 72 35 78 33 87C41 87 48 82 50 73Z", RED), flower(40.5, 80.5, 2.3, WHITE)))
        + oval(50, 74, 4, 3.4, "#9c2430")
        + brows(mood, "#9a9098", lower=-0.6)
        + eyes(mood, FAIR, "#6f8f9c")
        + mirrored(line("M42.8 56.5Q41.3 58.5 42.2 61", FAIR.lined, 0.6))
        + spectacles("#8a5a2b")
        + nose(FAIR)
        + mouth(mood, "#b0484c")
    )


def _katya(outfit: Outfit, mood: Mood) -> str:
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
        + shadowed(*(flower(*bloom) for bloom in wreath), mirrored(flower(44.3, 18.5, 6, RED, INK)))
        + eyes(mood, FAIR, "#3f7fd0", lashes=True)
        + brows(mood, "#a87422", 1.1)
        + nose(FAIR)
        + mouth(mood, "#dc6a68", painted=True)
    )


def _boris(outfit: Outfit, mood: Mood) -> str:
    fur, deep, tips = "#8b6b52", "#664a38", "#ad8d70"
    tufts = "".join(line(f"M{x} {y + x * 7 % 4}l.7 3", tips, 0.8) for x in range(33, 69, 3) for y in (20.5, 27))
    collar = shape("M37 68C29 71 25 78 27 85L36 88L34 94L49 106C48 90 41 82 37 68Z", "#d9c7a8")
    return (
        torso(outfit, line("M50 100V146", "#232f40", 1))
        + shape("M38 70H62L50 106Z", "#b23a36")
        + neck(RUDDY, 77)
        + shadowed(mirrored(collar, line("M31 79l1 2.5M35 76l1 2.5M37 83l1 2.5M40 92l1 2.5", "#b8a482", 0.8)))
        + head(RUDDY, 5)
        + hat(
            mood,
            "#54392b",
            shape("M28 30C27 5 73 5 72 30Z", deep),
            shadowed(
                mirrored(
                    shape("M31 27C21 26 20 36 21 47C21 58 23 64 28 64C33 64 33 54 33.5 36Z", fur),
                    line("M25 38l.3 4M28.5 44l.2 4M25 50l.4 4M28 56v3", tips, 0.9),
                    line("M27.5 64Q26 69 28 73", deep, 1),
                )
            ),
            shadowed(
                shape(
                    "M29 24Q29 19 35 18.3Q50 16.3 65 18.3Q71 19 71 24V32Q71 36 66 35Q50 32.5 34 35Q29 36 29 32Z",
                    "#9a7a5e",
                )
            ),
            tufts,
        )
        + eyes(mood, RUDDY, "#5d86a8")
        + brows(mood, "#54392b", 2.6, 0.7)
        + mouth(mood, "#a5493f", 2.4)
        + mirrored(
            shape(
                f"M50.1 55C44 52.5 41 59.5 35 {63 if mood.mouth == 'glum' else 56}C37 64 46 63.5 50.1 59.5Z", "#54392b"
            )
        )
        + big_nose("#e39078")
    )


def _lyuba(outfit: Outfit, mood: Mood) -> str:
    hair, deep, sheen, phones = "#8a4a36", "#6b3628", "#b06a4c", "#2fb3ae"
    fringe = "M29.5 52C24 28 34 16 50 16S76 28 70.5 52C68 45 67 39 63 31C56 37 44 33 36 36C33 41 32 46 29.5 52Z"
    hood = "M50 88C36 86 27 80 28 73Q31 66 42 67H58Q69 66 72 73C73 80 64 86 50 88Z"
    cup = box(22.5, 38, 9, 19, 4.4, phones) + box(28.5, 37, 4.4, 21, 2.2, "#2b3a48") + line("M25 43V51", "#9ce6dc", 1.1)
    return (
        shape("M50 16C72 16 75 38 75 56Q76 70 66 71H34Q24 70 25 56C25 38 28 16 50 16Z", deep)
        + mirrored(shape("M25.2 61Q26 71 34 71H42V63L36 65L33.5 61L30.5 65L28 61.5L26.5 64Z", "#e5709a"))
        + torso(outfit)
        + shadowed(shape(hood, "#b79be0"))
        + shape("M50 84C41 81 36 76 38 69H62C64 76 59 81 50 84Z", "#6f54a3")
        + shape("M43 60V73Q45 80 50 82Q55 80 57 73V60Z", FAIR.shaded)
        + mirrored(line("M45 85Q43.5 92 44.5 99", WHITE, 1.1), dot(44.5, 100, 1.1, WHITE))
        + head(FAIR, -1)
        + shadowed(shape(fringe, hair))
        + shape("M60 19Q66 25 63 31C60 33.4 56 34.2 52 34.4Q61 28 60 19Z", "#e5709a")
        + line("M35 29Q41 22 52 21M41 31Q47 29 52 25", sheen, 1.1)
        + shadowed(line("M26.5 41C23 4 77 4 73.5 41", "#2b3a48", 3.2), line("M35 17.5Q50 8.6 65 17.5", phones, 4))
        + shadowed(mirrored(cup))
        + eyes(mood, FAIR, "#7a8f3c", lashes=True)
        + brows(mood, deep, 1.1)
        + nose(FAIR)
        + mouth(mood, "#d4686e")
    )


def _stepan(outfit: Outfit, mood: Mood) -> str:
    straw, deep, hair, denim = "#e8c873", "#bf9a48", "#b9a58c", "#44689a"
    brim = "M10 31C14 22 34 22 50 22S86 22 90 31C88 39 74 34 50 33.5C26 34 12 39 10 31Z"
    bib = box(35, 93, 30, 54, 2, denim) + mirrored(line("M33 75L38 95", denim, 5), dot(38.4, 96, 1.7, GOLD))
    moustache = shape("M50.1 55.4C44 53.6 39.6 56.5 39.4 61.4Q45 61.4 50.1 59.6Z", hair)
    return (
        oval(50, 35, 35, 9, "#94722f") * mood.hat_on
        + torso(outfit, shadowed(bib, drop=0.7))
        + neck(RUDDY, 84)
        + shirt_collar("#e9dcc0")
        + mirrored(shape("M29 33Q26 40 29.5 45L35 36Z", hair))
        + head(RUDDY, 4)
        + shape("M32 54Q36 61 42 59H58Q64 61 68 54C66 66 60 69 50 69S34 66 32 54Z", "#8c8478", opacity=0.25)
        + eyes(mood, RUDDY, "#5f8a5a")
        + brows(mood, "#94806a", 2.1, 0.7)
        + mouth(mood, "#a5493f", 2.2)
        + mirrored(moustache)
        + big_nose("#eaa183")
        + hat(
            mood,
            hair,
            shadowed(shape(brim, straw)),
            line("M15 30.5Q50 23 85 30.5M20 32.6Q50 27.6 80 32.6", deep, 0.6, stroke_dasharray="2 1.4"),
            shadowed(shape("M32 26C31 3 69 3 68 26Q50 30 32 26Z", straw), drop=0.6),
            line("M37 15Q50 17.5 63 15M42 11.4Q50 12.6 58 11.4", deep, 0.6, stroke_dasharray="2 1.4"),
            shape("M33 19.5Q50 23.5 67 19.5L68 26Q50 30 32 26Z", "#4b8f4b"),
            shadowed(placed(65, 21, wheel(12, oval(0, -4, 1.3, 2.6, "#f7b520")), dot(0, 0, 2.7, "#5a3820")), drop=0.6),
        )
    )


_SPOTS = cloth("#56538c", 6, 6, dot(1.5, 1.5, 0.6, "#9491c4"), dot(4.5, 4.5, 0.6, "#9491c4"))
_KNIT = cloth("#3c7f4e", 3, 2, line("M.4 .3L1.5 1.6L2.6 .3", "#347145", 0.5))
_STITCHES = cloth("#f1e7d6", 8, 10, line("M1 1.5l2 2m0-2l-2 2M5 6.5l2 2m0-2l-2 2", "#d0605c", 0.55))
_CHECKS = cloth("#c8553c", 7, 7, box(0, -1, 3, 9, 0, "#f0d9b055"), box(-1, 0, 9, 3, 0, "#5a1c1444"))

NEIGHBOURS = {
    "misha": Character(_misha, Outfit(FAIR, WOVEN, "#2a5f3a", _KNIT), ("#b6e8dc", "#56b3a6")),
    "vera": Character(_vera, Outfit(FAIR, WOVEN, "#d9d2dc", _SPOTS), ("#e6efc0", "#a9c276"), "pleased"),
    "katya": Character(_katya, Outfit(FAIR, WOVEN, "#b52c35", _STITCHES), ("#9cc4f5", "#4d7fd0")),
    "boris": Character(_boris, Outfit(RUDDY, "#3e546f", "#d9c7a8"), ("#bfe0f2", "#6fa6cf")),
    "lyuba": Character(_lyuba, Outfit(FAIR, "#9a7cd0", "#6f54a3"), ("#fdf0b8", "#f0c25c")),
    "stepan": Character(_stepan, Outfit(RUDDY, WOVEN, "#e9dcc0", _CHECKS), ("#b8e0a0", "#4f9a62")),
}
