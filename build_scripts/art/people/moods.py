"""Which brows, eyes and mouth make up each expression, and each person's own grin."""

from typing import NamedTuple

from durak.ui.gfx.art import EXPRESSIONS, GUESTS, PORTRAITS, Expression, Gaze


class Mood(NamedTuple):
    """The names are those of the shapes in head.py."""

    brows: str
    eyes: str
    mouth: str
    gaze: tuple[float, float] = (0, 0)  # how far the irises are from the middle
    hat_on: bool = True


MOODS: dict[Expression, Mood] = {name: Mood(name, name, name) for name in EXPRESSIONS}
MOODS["disgraced"] = MOODS["glum"]._replace(hat_on=False)
GAZES: dict[Gaze, tuple[float, float]] = {"ahead": (0, 0), "left": (-1.7, 0), "right": (1.7, 0), "down": (0, 1.5)}

_LAUGH, _WHOOP = Mood("pleased", "pleased", "laugh"), Mood("surprised", "surprised", "laugh")
_BEAM, _WINK = Mood("pleased", "calm", "teeth"), Mood("sly", "wink", "teeth")
_CONTENT, _SMUG = Mood("pleased", "pleased", "wide"), Mood("surprised", "blink", "sly")
_OTHERS = (_BEAM, MOODS["pleased"], _LAUGH, _CONTENT, _WINK)
GRINS = {
    "misha": _WHOOP,
    "lyuba": Mood("pleased", "wink", "tongue"),
    "vera": _CONTENT,
    "katya": MOODS["pleased"],
    "stepan": _BEAM,
    "boris": _LAUGH,
    "timur": Mood("glum", "blink", "laugh"),
    "grisha": _WINK,
    "zoya": Mood("surprised", "sly", "teeth"),
    "rita": Mood("surprised", "pleased", "teeth"),
    "pavel": Mood("surprised", "surprised", "pleased"),
    "nina": Mood("sly", "wink", "sly"),
    "arkady": _SMUG,
    "olga": Mood("pleased", "sly", "wide"),
    **{name: _OTHERS[index % len(_OTHERS)] for index, name in enumerate((*GUESTS, *PORTRAITS))},
}
