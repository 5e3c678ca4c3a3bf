"""A parlour on a winter evening: a carpet on the wall, a samovar under the lamp, and a cat at the window."""

from ..svg import box, dot, line, mirrored, oval, pattern, placed, shape
from . import furniture, moving, scenery
from .furniture import DARK_WOOD, PALE_WOOD, WOOD
from .lighting import Layer, Light, Mover, Room

_FLOOR = 150
_WINDOW = 54, 52


def _shell() -> str:
    """The walls and the floor."""
    sprig = shape("M9 3Q12.5 7 9 11Q5.5 7 9 3Z", "#8a7448") + dot(9, 13, 0.7, "#8a7448")
    paper = pattern("paper", 12, 16, box(0, 0, 12, 16, 0, "#6f6040"), box(1.4, 0, 3.2, 16, 0, "#655738"), sprig)
    panels = (box(x, 107, 19, 33, 1, "#6b3e23", stroke=DARK_WOOD, stroke_width=0.9) for x in range(2, 480, 24))
    rug = (
        oval(240, 190, 128 * size, 27 * size, colour)
        for size, colour in ((1, "#8a2c2a"), (0.93, "#b0803e"), (0.9, "#2c3754"), (0.76, "#b0803e"), (0.73, "#701c26"))
    )
    return (
        paper
        + box(0, 0, 480, _FLOOR, 0, "url(#paper)")
        + box(0, 102, 480, 48, 0, "#5e361f")
        + "".join(panels)
        + box(0, 100, 480, 3, 0, PALE_WOOD)
        + box(0, 144, 480, 56, 0, "#38200f")
        + scenery.floorboards(_FLOOR, "#7c4a2a", "#704226", "#86532f")
        + "".join(rug)
        + oval(240, 190, 106, 22.4, "none", stroke="#b0803e", stroke_width=2, stroke_dasharray="3 5")
        + oval(240, 190, 52, 11, "#2c3754", stroke="#b0803e", stroke_width=1.6)
    )


def _rafters() -> str:
    return box(0, -2, 480, 6, 0, DARK_WOOD) + line("M0 4H480", WOOD, 1)


def _on_the_wall() -> str:
    upper = (
        placed(-15, 0, furniture.plate("#3a5a9c")),
        placed(-2, 0, furniture.plate("#a3302e")),
        placed(10, 0, furniture.doll()),
        placed(17, 0, furniture.doll(), scale=0.72),
    )
    preserves = (("#8c2430", 9), ("#5c7a30", 12), ("#d98a28", 8))
    lower = (placed(x, 0, furniture.jar(*jar)) for x, jar in zip((-17, -9, -1), preserves, strict=True))
    return (
        placed(240, 54, furniture.carpet(136, 90))
        + placed(112, 11, furniture.window_frame(*_WINDOW))
        + placed(393, 26, *upper, furniture.shelf(46))
        + placed(393, 49, *lower, placed(12, 0, furniture.books(16, 3)), furniture.shelf(46))
        + placed(317, 40, furniture.framed_photograph(), scale=0.75)
        + placed(55.5, 22, furniture.clock(), scale=0.75)
    )


def _against_the_wall() -> str:
    table_top = placed(0, 0, furniture.samovar(), scale=0.92) + placed(-23, 0, furniture.jar("#8c2430", 7))
    table_top += placed(25, 0, furniture.plate("#3a5a9c")) + placed(36, 0, furniture.geranium())
    return (
        placed(112, 7, furniture.curtains(_WINDOW[0] + 6, 116))
        + placed(19, 156, furniture.bookcase(52, 138))
        + placed(452, 158, furniture.tiled_stove(56, 148))
        + placed(354, 158, furniture.sideboard(84, 74))
        + placed(345, 84, table_top)
        + placed(240, 164, furniture.sofa(140))
    )


def _near() -> str:
    """A rubber plant in either corner, too close to be in focus."""
    leaf = shape("M0 0C-9-10-7-26 0-34C7-26 9-10 0 0Z", "#2f5236") + line("M0 0V-30", "#4a7048", 0.7)
    spots = ((0, 0, 62), (-2, -14, -50), (2, -24, 48), (0, -38, -32), (3, -46, 24), (2, -52, -6))
    plant = line("M-2 10Q3-20 2-52", "#2a3a22", 2) + "".join(placed(x, y, leaf, turn=turn) for x, y, turn in spots)
    return mirrored(placed(72, 212, plant), axis=240)


_LAMPS = (
    placed(345, 9, furniture.lampshade()) + placed(162, 34, furniture.sconce()) + placed(452, 158, furniture.embers())
)

PARLOUR = Room(
    layers=(
        Layer(_shell(), blur=0.6),
        Layer(placed(112, 11, furniture.night(*_WINDOW)), blur=0.65, shines=True),
        Layer(_on_the_wall() + _rafters(), blur=0.7, shadow=1.2),
        Layer(_against_the_wall(), blur=0.45, shadow=2.6),
        Layer(_LAMPS, blur=0.45, shines=True),
        Layer(_near(), blur=1.3),
    ),
    ambient="#48424f",
    lights=(
        Light(345, 36, 54, 48, "#ffc888", 1.15),
        Light(162, 30, 24, 30, "#ffc27e", 1.1),
        Light(240, 60, 105, 75, "#ffd6a8", 0.36),
        Light(240, 180, 130, 40, "#ffd0a0", 0.36),
        Light(112, 66, 40, 44, "#8fb0ff", 0.3),
        Light(452, 140, 34, 34, "#ff9040", 0.6),
    ),
    movers={
        "snow": Mover(moving.snowflake(0.8), (-2, -2, 4, 4), 0.3, shines=True),
        "cat": Mover(moving.stirring_cat(106, 63, 1), (94, 36, 32, 43)),
        "steam": Mover([placed(338, 47, moving.steam(phase)) for phase in moving.phases(24)], (330, 22, 16, 28)),
        "sconce": Mover(moving.glow(162, 29, 6, "#ffd08a70"), (146, 13, 32, 32), 3, shines=True),
    },
    window=(83, 9, 58, 56),
    outdoors=1,
)
