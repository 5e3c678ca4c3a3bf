"""The looks that a player can choose."""

from ..svg import box, clipped, dot, line, mirrored, oval, placed, shadowed, shape
from .body import Outfit, neck, torso
from .character import WOVEN, Character, bow_tie, cloth, crew_neck, curls, hat, lapels
from .head import (
    DEEP,
    FAIR,
    GOLD,
    OLIVE,
    RED,
    RUDDY,
    TAN,
    WHITE,
    Skin,
    brows,
    eyes,
    head,
    mouth,
    nose,
)
from .moods import Mood


def _you(outfit: Outfit, mood: Mood) -> str:
    """Draws the default portrait: a person under a hat, who could be anyone."""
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
        + hat(
            mood,
            "#54392b",
            shape("M32 29L35 13Q37 8 43 10Q50 13 57 10Q63 8 65 13L68 29Z", "#3b4868"),
            shape("M33.4 21.5Q50 25 66.6 21.5L68.2 31H31.8Z", RED),
            shadowed(shape("M17 28Q24 25 32 27.5Q50 31 68 27.5Q76 25 83 28C76 37.5 24 37.5 17 28Z", "#2b3550")),
        )
    )


def _curls(outfit: Outfit, mood: Mood) -> str:
    hair, sheen = "#2b1f22", "#57403f"
    halo = curls(hair, sheen, (28, 42, 6), (25.5, 33, 7), (28, 23, 7.5), (35, 16, 7.5), (45, 13, 7.5))
    return (
        dot(50, 32, 22, hair)
        + mirrored(halo)
        + torso(outfit, line("M20 92H80M20 98H80", WHITE, 2))
        + neck(DEEP, 80)
        + crew_neck("#b8531e")
        + head(DEEP)
        + shadowed(oval(50, 22, 14, 4, hair), mirrored(curls(hair, sheen, (33, 33, 4), (38, 27.5, 5), (46, 25.5, 5.4))))
        + eyes(mood, DEEP, "#4a2a16")
        + brows(mood, hair, 1.6)
        + nose(DEEP)
        + mouth(mood, "#6e2a28")
    )


def _beanie(outfit: Outfit, mood: Mood) -> str:
    hair, wool, deep = "#a8622e", "#2f9a8c", "#217468"
    beard = "M30.6 44C33 56 37 58 42 56.6Q50 54.6 58 56.6C63 58 67 56 69.4 44C71 66 61 75 50 75S29 66 30.6 44Z"
    return (
        torso(outfit, shape("M40 72H60L57 146H43Z", "#e9dfcc"))
        + neck(FAIR, 81)
        + head(FAIR, 2)
        + shadowed(shape(beard, hair), drop=0.7)
        + eyes(mood, FAIR, "#4a8fc2")
        + brows(mood, hair, 1.8, 0.5)
        + nose(FAIR)
        + mouth(mood, "#f2b49c", 0.8)
        + hat(
            mood,
            hair,
            dot(50, 9.5, 5.4, "#f1e7d6"),
            shape("M30 29C29 6 71 6 70 29Z", wool),
            shadowed(shape("M28.5 27Q50 20 71.5 27V36Q50 30 28.5 36Z", deep)),
            shape("M30.5 31Q50 25 70 31", "none", stroke=wool, stroke_width=6, stroke_dasharray="1 2"),
        )
    )


def _braids(outfit: Outfit, mood: Mood) -> str:
    hair, sheen = "#3a2622", "#6b4a3c"
    links = (
        oval(x, y, 4.4, 3.5, hair, stroke=sheen, stroke_width=0.5, transform=f"rotate({35 - step % 2 * 70} {x} {y})")
        for step, (x, y) in enumerate(((30, 56), (30.5, 61), (29.5, 66), (31, 71), (30, 76), (31.5, 81), (31, 86)))
    )
    braid = "".join(links) + shape("M31 89L27.5 97H34.5Z", hair) + box(28, 88, 6, 2.6, 1.2, "#f2c23e")
    return (
        oval(50, 39, 22.5, 22.5, hair)
        + torso(outfit, shape("M39 72H61L57 146H43Z", "#f6d0c4"))
        + neck(OLIVE, 83)
        + shadowed(mirrored(shape("M40.5 71L34 76L39 86L43 81Z", "#7aa0cc")), mirrored(braid), drop=0.7)
        + head(OLIVE, -1)
        + shadowed(mirrored(shape("M50.2 17C34 17 26 30 30 47C33 37 44 35 50.2 27Z", hair)))
        + mirrored(line("M45 23Q37 26 33 34", sheen, 1))
        + line("M61 29L66 32.5M62.6 26.6L67.6 30", "#f2c23e", 1.2)
        + eyes(mood, OLIVE, "#4a2e1c", lashes=True)
        + brows(mood, hair, 1.2)
        + nose(OLIVE)
        + mouth(mood, "#c95a5c", painted=True)
    )


def _pilot(outfit: Outfit, mood: Mood) -> str:
    leather, deep = "#8a5632", "#5e3820"
    helmet = (
        "M27 60C22 30 30 14 50 14S78 30 73 60Q69 65 66.5 59C69 46 67 34 62 32.5H38C33 34 31 46 33.5 59Q31 65 27 60Z"
    )
    goggle = box(33, 19.5, 15, 11, 5, "#8fd0e6", stroke="#d9a441", stroke_width=1.8) + line(
        "M37 26L41 22.6", WHITE, 1.1
    )
    return (
        shape("M60 72C70 60 80 66 89 56L91 64C82 73 72 65 62 79Z", "#e2d8c4")
        + torso(outfit, line("M50 84V146", GOLD, 0.8))
        + shadowed(mirrored(shape("M39 70Q27 73 27 82Q34 92 46 90Z", "#d9c7a8")))
        + neck(RUDDY, 76)
        + shadowed(shape("M39 70Q50 76 61 70Q64 75 61 79Q50 86 39 79Q36 75 39 70Z", WHITE), drop=0.7)
        + head(RUDDY, -1)
        + shape("M36 32H52Q46 37 40 35L35 39Z", "#c9612f")
        + shadowed(shape(helmet, leather))
        + mirrored(dot(28.6, 47, 3.4, deep), dot(28.6, 47, 1.2, GOLD))
        + line("M28 27Q50 22 72 27", deep, 4)
        + shadowed(mirrored(goggle), drop=0.7)
        + eyes(mood, RUDDY, "#3d8a63", lashes=True)
        + brows(mood, "#8f401c", 1.2, 0.5)
        + nose(RUDDY)
        + mouth(mood, "#c4483f", painted=True)
    )


def _cosmonaut(outfit: Outfit, mood: Mood) -> str:
    shell, seam = "#e9e6e0", "#b0b2ba"
    visor = "M50 25C66 25 72 34 72 47C72 63 62 72 50 72S28 63 28 47C28 34 34 25 50 25Z"
    panel = box(41, 90, 18, 11, 2, shell) + "".join(
        dot(x, 95.5, 1.6, ink) for x, ink in ((45, RED), (50, GOLD), (55, "#4f86d6"))
    )
    return (
        torso(outfit, mirrored(line("M32 76V146", shell, 3)), panel)
        + shadowed(box(34, 70, 32, 11, 5, seam))
        + mirrored(box(17.5, 39, 8, 17, 3, seam))
        + shadowed(oval(50, 44, 29, 32, shell))
        + shape("M66 18C86 34 82 72 50 76C74 66 80 40 66 18Z", seam, opacity=0.6)
        + clipped("visor", shape(visor, "black"), shape(visor, "#2b3550"), head(TAN))
        + shape("M31 41C30 28 40 25 50 25S70 28 69 41Q65 31 50 32Q35 31 31 41Z", "#33262a")
        + eyes(mood, TAN, "#6b3f22")
        + brows(mood, "#33262a", 1.5)
        + nose(TAN)
        + mouth(mood, "#99403a")
        + line(visor, "#7f8494", 2)
        + line("M32 38Q34 31 41 28.6", WHITE, 1.3, opacity=0.7)
        + shape("M50 14.4L53.4 18.6L50 22.8L46.6 18.6Z", RED)
    )


def _queen(outfit: Outfit, mood: Mood) -> str:
    """The queen of hearts, stepped out of her card."""
    hair, sheen = "#9c3a24", "#c9653c"
    ruff = mirrored(shape("M44 78L20 54Q18 68 31 78Z", "#f1e7d6"), line("M40 76L21 60M38 77L24 69", "#c9b48c", 0.6))
    heart = shape("M0 3.4C-6-1-3-5 0-2C3-5 6-1 0 3.4Z", RED)
    tiara = shape("M35 25L32 13L41 18.5L50 8L59 18.5L68 13L65 25Q50 21 35 25Z", GOLD)
    return (
        ruff
        + mirrored(curls(hair, sheen, (29, 57, 5), (27, 48, 6), (27.5, 38, 6.5), (33, 28, 8), (44, 23, 8)))
        + torso(outfit, shape("M40 88H60L54 146H46Z", GOLD), line("M37.5 74Q40 91 50 91Q60 91 62.5 74", GOLD, 2))
        + neck(FAIR, 89)
        + line("M41.5 73Q50 86 58.5 73", GOLD, 0.8)
        + placed(50, 82, heart, scale=0.9)
        + head(FAIR, -2)
        + shadowed(mirrored(shape("M50.2 19C36 18 27 28 30 46C33 34 43 28 50.2 32Z", hair)))
        + shadowed(tiara, placed(50, 18, heart, scale=0.8), mirrored(dot(32, 13, 1.6, WHITE)), dot(50, 8, 1.6, WHITE))
        + eyes(mood, FAIR, "#3f7fd0", lashes=True)
        + brows(mood, hair, 1)
        + nose(FAIR)
        + mouth(mood, "#c42139", painted=True)
    )


def _magician(outfit: Outfit, mood: Mood) -> str:
    hair, silk = "#2e2428", "#2c2838"
    ace = box(-4, -6, 8, 12, 1, WHITE) + shape("M0-3L2.2 0L0 3L-2.2 0Z", RED)
    mask = "M50 43Q42 38 31 41Q31 53 42 52Q47 51.5 50 48.5Q53 51.5 58 52Q69 53 69 41Q58 38 50 43Z"
    return (
        mirrored(shape("M46 78L20 58Q22 72 28 79Z", "#b02634"))
        + torso(outfit, shape("M39 72H61L50 108Z", WHITE))
        + neck(TAN, 78)
        + lapels("#b02634")
        + bow_tie(silk, "#575066")
        + head(TAN, -1)
        + mirrored(shape("M30 31H36Q34 38 32 44Q29 40 30 31Z", hair))
        + shape(mask, "#7a3aa0")
        + eyes(mood, TAN, "#3d8a63")
        + brows(mood, hair, 1.4, -1)
        + nose(TAN)
        + mouth(mood, "#99403a")
        + hat(
            mood,
            hair,
            shape("M34 29L31.5 7Q50 3 68.5 7L66 29Z", silk),
            line("M37 10L38 19", "#575066", 1.6),
            placed(60, 17, ace, turn=14),
            shape("M33.2 21Q50 24 66.8 21L66 29H34Z", "#b02634"),
            shadowed(shape("M22 26Q36 29 50 28.6Q64 29 78 26C76 36 24 36 22 26Z", "#1f1c28")),
        )
    )


def _cat(outfit: Outfit, mood: Mood) -> str:
    fur, pale = outfit.skin, "#fbe9cf"
    ear = shape("M29 38Q25 22 29 12Q40 16 46 25Z", fur.lit) + shape(
        "M31.5 31Q29.5 23 31.4 17.5Q37 20 40 25Z", "#ee9a94"
    )
    face = "M49.8 22C64 22 71 31 72 44L76 51L72 53L74.5 57C68 67 60 70 49.8 70Z"
    stripes = line("M44.5 24L45.5 30M50 23V31M28.6 45L33 46.4M28 50L32.6 50.4", fur.lined, 1.7)
    return (
        torso(outfit, shape("M39 72H61L50 106Z", pale))
        + neck(fur, 78)
        + lapels("#27405c")
        + line("M41 74Q50 82 59 74", RED, 3)
        + dot(50, 81.5, 2.8, GOLD)
        + mirrored(ear)
        + shadowed(mirrored(shape(face, fur.lit)))
        + mirrored(stripes)
        + oval(50, 60, 11.5, 8.6, pale)
        + eyes(mood, fur, "#6fae3c")
        + brows(mood, fur.lined, 1.4)
        + mouth(mood, "#8a4436")
        + line("M50 55V58.4", "#8a4436", 0.9)
        + shape("M46.8 52.4Q50 51 53.2 52.4Q52 55.6 50 56Q48 55.6 46.8 52.4Z", "#d9686c")
        + mirrored(line("M41 57L27 55M41 59L28 61", WHITE, 0.5))
    )


_PLAID = cloth("#a83a34", 8, 8, box(0, -1, 4, 10, 0, "#2a141855"), box(-1, 0, 10, 4, 0, "#2a141855"))
_GINGER = Skin("#eea050", "#d9863a", "#b8621f")

PLAYERS = {
    "you": Character(_you, Outfit(RUDDY, "#303c5c", "#e6dcc8"), ("#fbe9b4", "#d9a53f")),
    "curls": Character(_curls, Outfit(DEEP, "#e5762f", "#b8531e"), ("#c4ecf0", "#5cb4c9")),
    "beanie": Character(_beanie, Outfit(FAIR, WOVEN, "#5e2424", _PLAID), ("#e6efc0", "#a9c276")),
    "braids": Character(_braids, Outfit(OLIVE, "#527cb0", "#7aa0cc"), ("#fbd0dc", "#e588a8")),
    "pilot": Character(_pilot, Outfit(RUDDY, "#6b4228", "#d9c7a8"), ("#cfeafc", "#62a8e0")),
    "cosmonaut": Character(_cosmonaut, Outfit(TAN, "#e8702c", "#b0b2ba"), ("#4a5aa0", "#1a2050")),
    "queen": Character(_queen, Outfit(FAIR, "#a8243a", GOLD), ("#7cc4a0", "#1f6b50")),
    "magician": Character(_magician, Outfit(TAN, "#2c2838", WHITE), ("#e2c4f4", "#9058c0")),
    "cat": Character(_cat, Outfit(_GINGER, "#35567a", "#fbe9cf"), ("#b6e8dc", "#3f9a94")),
}
