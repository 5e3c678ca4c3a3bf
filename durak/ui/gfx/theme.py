"""The game's colours and type. Panels are translucent and neutral, so they take on the colour of any felt."""

from typing import NamedTuple

from durak.ui.gfx.art import FontName

Colour = tuple[int, int, int] | tuple[int, int, int, int]

CREAM = (246, 240, 224)
MUTED = (190, 205, 197)
FADED = (140, 158, 151)  # what is switched off
GOLD = (230, 190, 100)
BRIGHT_GOLD = (250, 216, 134)
INK = (34, 27, 12)
AMBER = (255, 196, 130)
CORAL = (255, 170, 150)
RED_SUIT = (255, 156, 146)  # in a sentence on a dark ground
MINT = (150, 226, 184)
SKY = (160, 210, 255)

PANEL = (7, 15, 15, 205)
SOLID_PANEL = (14, 26, 25, 255)
PLATE = (5, 12, 12, 150)
ALARM = (96, 22, 20, 235)
CONTROL = (255, 255, 255, 22)
HOVER = (255, 255, 255, 44)
HAIRLINE = (255, 255, 255, 34)
GOLD_LINE = (*GOLD, 110)
BACKDROP_SHADE = (120, 120, 120)  # multiplies the screen under a dialog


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
