"""A wall of the club, for the board of names, and the chair in which a friend sits."""

from ..rooms.lighting import Layer, Light, Room
from ..svg import box, dot, gradient, group, line, mirrored, oval, pattern, placed, shape

CHAIR_VIEW = (-40, 0, 80, 100)
_GILT = "#d9ac4e"
_SCONCE = (240, 44)


def _wall() -> str:
    motif = shape("M4 1Q6.5 4 4 7.5Q1.5 4 4 1ZM0 6Q2 9 0 11.5ZM8 6Q6 9 8 11.5Z", "#2f6450")
    panels = (box(x, 160, 34, 34, 1, "#4f2418", stroke="#a07a34", stroke_width=0.7) for x in range(3, 480, 40))
    return (
        pattern("damask", 8, 12, box(0, 0, 8, 12, 0, "#1f4a3c"), motif)
        + box(0, 0, 480, 200, 0, "url(#damask)")
        + box(0, 154, 480, 46, 0, "#3c1a12")
        + "".join(panels)
        + box(0, 152, 480, 2.6, 0, _GILT)
        + box(0, 0, 480, 3, 0, "#b9a47c")
        + line("M0 3H480", _GILT, 1.6, stroke_dasharray="0.1 2.6")
    )


def _curtain() -> str:
    return (
        shape("M0 0H92C90 50 84 92 74 116C80 140 82 170 81 200H0Z", "#8c1c30")
        + line("M84 0Q82 70 70 114M76 0Q75 70 66 114M68 0V112M70 120Q76 160 75 200M65 120V200", "#5c1020", 2.4)
        + line("M20 0V200M34 0V200M46 0V200M58 0V200", "#5c1020", 4)
        + line("M0 108Q50 124 75 115M75 116V130", _GILT, 2)
    )


def _sconce() -> str:
    arm = line("M0 12Q5 16 5 6", "#b98428", 1) + line("M5 6V1", "#f0dcb0", 1.3) + oval(5, -1.6, 1.5, 2.4, "#ffeab0")
    return oval(0, 12, 2.2, 6, "#b98428") + mirrored(arm, axis=0)


CLUB_WALL = Room(
    layers=(
        Layer(_wall(), blur=0.2),
        Layer(mirrored(_curtain(), axis=240), blur=0.3, shadow=2),
        Layer(placed(*_SCONCE, _sconce()), blur=0.2, shines=True),
    ),
    ambient="#5a5258",
    lights=(Light(*_SCONCE, 70, 70, "#ffd49c", 1.0), Light(240, 110, 220, 120, "#ffd6a8", 0.45)),
    movers={},
    window=(0, 0, 0, 0),
)


def chair() -> str:
    """The back of a wooden chair, with turned posts and a diamond cut out of its top rail."""
    wood = gradient("turned", "#7a4420", "#c08446", "#8a4e26", "#5c3016")
    rail = gradient("rail", "#c08446", "#8a4e26", x2=0, y2=1)
    post = box(-36, 14, 7, 86, 2, "url(#turned)") + dot(-32.5, 9, 5, "url(#turned)")
    post += "".join(box(-37, y, 9, 2.6, 1.3, "url(#turned)") for y in (13, 36, 66))
    spindles = (
        placed(x, 0, shape("M-1.4 30h2.8C1 44 4 52 3 60L1.4 76h-2.8L-3 60C-4 52-1 44-1.4 30Z", "url(#turned)"))
        for x in (-19, -6.4, 6.4, 19)
    )
    top = "M-30 18Q-16 18-11 11Q0 2 11 11Q16 18 30 18V33Q0 27-30 33ZM0 12L4.4 18.4L0 24.8L-4.4 18.4Z"
    parts = (*spindles, shape(top, "url(#rail)", fill_rule="evenodd"), box(-30, 74, 60, 7, 0, "url(#rail)"))
    return wood + rail + group(*parts, mirrored(post, axis=0), stroke="#3c1e0c", stroke_width=0.6)
