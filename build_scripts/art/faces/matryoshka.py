"""Matryoshka: the courts as painted nesting dolls, the king the largest and the jack the smallest."""

from ..people.character import flower
from ..suits import SIGNS
from ..svg import box, clipped, dot, group, line, mirrored, oval, placed, shape, wheel
from .frame import GOLD, INK, INKS, RED, Inks, cut_out, ground

_SKIN, _CREAM, _LEAF = "#fbdcb8", "#fff6e2", "#4d9450"
_DOLL = (
    "M0-42C14-42 21-32 21-20C21-12 19-9 22-2C33 16 32 40 21 54"
    "H-21C-32 40-33 16-22-2C-19-9-21-12-21-20C-21-32-14-42 0-42Z"
)
_HAIR = {"hearts": "#e9b949", "diamonds": "#b4521e", "clubs": "#6b4222", "spades": "#26222a"}
_PEN = {"stroke": INK, "stroke_width": 0.7, "stroke_linejoin": "round"}
_SIZES = {"jack": 0.88, "queen": 0.95, "king": 1.0}
_PIP_HEARTS = {"hearts": 42, "diamonds": 50, "clubs": 46, "spades": 49}  # the y of the flower in a pip


def _face(hair: str, lashes: bool = False) -> str:
    eye = oval(-5.6, -21.5, 2.6, 2.9, "white", **_PEN) + dot(-5.4, -21.3, 1.8, INK) + dot(-6, -22, 0.6, "white")
    eye += line("M-9-26Q-6-28-3-26.2", INK, 0.6) + line("M-8-22.8l-2-1.2M-7.2-24l-1.4-1.6", INK, 0.6) * lashes
    fringe = shape("M0-35C-3-28-9-27-15-22V-36Z", hair)
    features = mirrored(fringe, eye, dot(-9, -15, 3, "#f08a80"), dot(-0.9, -16.6, 0.45, "#a5573c"), axis=0)
    return (
        clipped("face", dot(0, -21, 14.5, "black"), dot(0, -21, 15, _SKIN), features)
        + dot(0, -21, 14.5, "none", **_PEN)
        + shape("M-3-13Q-1.4-14.6 0-13.4Q1.4-14.6 3-13Q0-9.4-3-13Z", RED)
    )


def _arms(inks: Inks, y: float) -> str:
    sleeve = shape(f"M-23 0C-31 12-27 {y + 6}-12 {y + 4}L-11 {y - 4}C-18 {y - 5}-18 10-16 4Z", inks.dark, **_PEN)
    return mirrored(sleeve, line(f"M-12 {y + 3.4}l.8-6.8", GOLD, 2), oval(-7.6, y, 3.6, 3, _SKIN, **_PEN), axis=0)


def _hem(inks: Inks) -> str:
    berries = (dot(x, 48.5, 1.5, GOLD) for x in range(-24, 25, 6))
    return box(-34, 44, 68, 11, 0, inks.dark) + line("M-34 44H34", GOLD, 1.2) + "".join(berries)


def _doll(inks: Inks, *paint: str) -> str:
    shine = line("M-25 16C-28 26-26 36-22 43", "white", 1.6, opacity=0.35)
    painted = clipped("doll", shape(_DOLL, "black"), shape(_DOLL, inks.main), _hem(inks), *paint, shine)
    return box(-23, 53, 46, 4, 2, "#d9a860", **_PEN) + painted + shape(_DOLL, "none", **_PEN)


def _king(inks: Inks, hair: str) -> str:
    spots = "".join(
        shape(f"M{x} {y}l1.1 3.4h-2.2Z", INK) for x, y in ((-17, -4), (-11, 2), (0, 30), (0, 39), (11, 2), (17, -4))
    )
    ermine = shape("M-22-9Q0-2 22-9L25 2Q15 10 5 10V55H-5V10Q-15 10-25 2Z", _CREAM, **_PEN) + spots
    beard = shape("M-14.4-19C-17-4-7 2 0 10C7 2 17-4 14.4-19C11-10 6-8.6 0-8.6S-11-10-14.4-19Z", "#eceaea", **_PEN)
    moustache = mirrored(shape("M0-15.6C-4-17.6-7-12-11.4-14C-9-9-3-11 0-13.4Z", "#eceaea", **_PEN), axis=0)
    pearls = "".join(dot(x, y, 1.9, _CREAM, **_PEN) for x, y in ((-18, -52), (-9, -54), (0, -57), (9, -54), (18, -52)))
    crown = shape("M-16-33L-18-52L-12-43L-9-54L-4.5-44L0-57L4.5-44L9-54L12-43L18-52L16-33Q0-38-16-33Z", GOLD, **_PEN)
    jewels = "".join(dot(x, -39 + x * x / 90, 1.8, inks.main) for x in (-10, 0, 10))
    orb = dot(0, 21, 6.4, GOLD, **_PEN) + line("M-6.2 21H6.2M0 21V14.8", inks.dark, 1)
    return _doll(inks, ermine, orb, _arms(inks, 22)) + _face(hair) + beard + moustache + crown + pearls + jewels


def _queen(inks: Inks, hair: str) -> str:
    outline = "M-21-14C-30-32-19-48 0-59C19-48 30-32 21-14Z"
    places = ((-20.5, -26), (-19, -35), (-13.5, -43), (-7, -48.6))
    pearls = mirrored(*(dot(x, y, 1.5, _CREAM) for x, y in places), axis=0)
    kokoshnik = shape(outline, inks.dark, stroke=GOLD, stroke_width=1.6) + pearls + flower(0, -45, 5.6, GOLD, inks.main)
    leaves = mirrored(shape("M0 36Q-8 26-14 33Q-8 41 0 36ZM0 28Q-9 26-10 18Q-2 19 0 28Z", _LEAF), axis=0)
    apron = (
        oval(0, 28, 17, 22, _CREAM, **_PEN) + leaves + flower(0, 30, 9, inks.main) + flower(0, 30, 4, GOLD, inks.dark)
    )
    beads = "".join(dot(x, 1 - x * x / 26, 1.9, GOLD, **_PEN) for x in (-12, -8.4, -4.3, 0, 4.3, 8.4, 12))
    return _doll(inks, apron, beads, _arms(inks, 15)) + kokoshnik + _face(hair, lashes=True)


def _jack(inks: Inks, hair: str) -> str:
    shirt = box(-34, 31, 68, 4, 0, GOLD, **_PEN) + line("M-17-5Q0 3 17-5M6-1V11", GOLD, 2.2)
    strings = line("M-1 7V27M1 7V27", INK, 0.25)
    body = box(-1.7, -12, 3.4, 28, 1, "#6b4222") + shape("M0 10L14 30H-14Z", "#f2cf8a", **_PEN) + dot(0, 21, 2.3, INK)
    balalaika = placed(-2, 24, placed(0, -20, body, strings), turn=52)
    cap = shape("M-17-32C-27-40-16-50 2-49C20-49 26-40 17-32Q0-38-17-32Z", inks.dark, **_PEN)
    peak = shape("M-17-32Q0-38 17-32Q0-25-17-32Z", INK) + line("M-17-34Q0-40 17-34", GOLD, 1.4)
    head = dot(0, -22, 20, hair)
    return (
        _doll(inks, head, shirt, _arms(inks, 22), balalaika) + _face(hair) + cap + peak + flower(15, -42, 5.4, _CREAM)
    )


def _backdrop(inks: Inks) -> str:
    places = ((x + 6 * (row % 2), -57 + 12 * row) for row in range(11) for x in range(-42, 43, 12))
    return ground(inks.pale) + group(*(flower(x, y, 2.2, "white", "white") for x, y in places))


def figure(court: str, suit: str) -> str:
    doll = {"jack": _jack, "queen": _queen, "king": _king}[court](INKS[suit], _HAIR[suit])
    return _backdrop(INKS[suit]) + placed(0, 57, placed(0, -55, doll), scale=_SIZES[court])


def joker(*, red: bool) -> str:
    """Petrushka, the fairground puppet."""
    inks = INKS["hearts" if red else "spades"]
    places = ((x + 6 * (row % 2), 4 + 9 * row) for row in range(5) for x in range(-36, 37, 12))
    lozenges = (shape(f"M{x} {y - 4.5}l3 4.5l-3 4.5l-3-4.5Z", GOLD) for x, y in places)
    ruff = "".join(dot(x, -1 - x * x / 60, 4.6, _CREAM, **_PEN) for x in (-18, 18, -12, 12, -6, 6, 0))
    horn = shape("M-17-30C-19-38-23-41-27-36C-27-52-6-52 0-35Z", inks.main, **_PEN) + dot(-27, -34, 3, GOLD, **_PEN)
    middle = shape("M-9-35C-9-48-4-57 8-57C4-51 8-44 9-35Z", GOLD, **_PEN) + dot(10, -56, 3, inks.main, **_PEN)
    cap = middle + mirrored(horn, axis=0) + line("M-16-30Q0-39 16-30", inks.dark, 3.4)
    grin = shape("M-6-14Q0-12 6-14Q0-4-6-14Z", RED, **_PEN) + dot(0, -17, 2.3, RED)
    doll = _doll(inks, *lozenges, _arms(inks, 22), ruff) + _face(_HAIR["diamonds"]) + grin + cap
    return _backdrop(inks) + placed(0, 2, doll)


def pip(suit: str) -> str:
    return cut_out(SIGNS[suit], placed(50, _PIP_HEARTS[suit], wheel(5, oval(0, -9.5, 3.8, 6, "black"))))
