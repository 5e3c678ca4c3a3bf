"""The game's colours and type. Widgets name the colours for a dark ground; on paper the canvas exchanges them."""

from typing import NamedTuple

from durak.ui.gfx.art import FontName

Colour = tuple[int, int, int] | tuple[int, int, int, int]

CREAM = (246, 240, 224)
MUTED = (218, 204, 180)
FADED = (184, 168, 146)  # what is switched off
GOLD = (230, 190, 100)
BRIGHT_GOLD = (250, 216, 134)
INK = (34, 27, 12)
AMBER = (255, 196, 130)
CORAL = (255, 170, 150)
RED_SUIT = (255, 156, 146)  # in a sentence on a dark ground
MINT = (150, 226, 184)
SKY = (160, 210, 255)

PANEL = (34, 19, 11, 215)
SOLID_PANEL = (44, 26, 16, 255)
PLATE = (14, 9, 5, 150)
ALARM = (96, 22, 20, 235)
CONTROL = (255, 255, 255, 22)
HOVER = (255, 255, 255, 44)
HAIRLINE = (255, 255, 255, 34)
GOLD_LINE = (*GOLD, 110)
BACKDROP_SHADE = (128, 116, 104)  # multiplies the screen under a dialog

WOOD = (106, 61, 31)
LIT_WOOD = (124, 73, 38)
DARK_WOOD = (48, 26, 13)
DARK_GOLD = (150, 106, 40)
WINE = (104, 24, 30)
BAIZE = (24, 84, 58)
NOTICE = (22, 44, 82)  # unlike cards, cloth, wood and paper
UNLIT_ROOM = (52, 28, 18)
LAMPLIGHT = (255, 214, 140, 84)
SHADOW = (12, 5, 0, 140)
LETTERING = (252, 242, 218)  # on wood, which is dark on paper too

PAPER = (240, 225, 190)
PAPER_SHADE = (140, 90, 30, 70)
CHANGED = (255, 214, 120, 110)  # behind a rule that differs from the classic game
PAPER_INK = (54, 32, 18)
PAPER_RED = (164, 28, 32)
INKS_ON_PAPER: dict[Colour, Colour] = {
    CREAM: PAPER_INK,
    MUTED: (98, 70, 46),
    FADED: (106, 82, 58),
    GOLD: (124, 30, 34),
    BRIGHT_GOLD: (124, 30, 34),
    AMBER: (138, 58, 8),
    CORAL: PAPER_RED,
    MINT: (24, 96, 60),
    SKY: (28, 78, 140),
}
FILLS_ON_PAPER: dict[Colour, Colour] = {
    CONTROL: (120, 74, 24, 30),
    HOVER: (120, 74, 24, 60),
    HAIRLINE: (110, 66, 22, 70),
    GOLD_LINE: (124, 76, 24, 150),
    PLATE: (255, 250, 232, 150),
}


class TextStyle(NamedTuple):
    font: FontName
    size: float


DISPLAY = TextStyle("serif", 78)
TITLE = TextStyle("serif", 30)
HEADING = TextStyle("serif", 21)
FIGURE = TextStyle("bold", 26)
STRONG = TextStyle("semibold", 17)
BODY = TextStyle("regular", 17)
LABEL = TextStyle("semibold", 15)
SMALL = TextStyle("regular", 14)
TAG = TextStyle("semibold", 13)
