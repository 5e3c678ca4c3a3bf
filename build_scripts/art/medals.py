"""A medal for each achievement, and the star of a goal. On a grid of 100; a medal's motif is centred on the origin."""

from .emblems import PAINTS, chips, crown, epaulette, fools_cap, gilt, sign, trophy
from .icons import star
from .svg import box, dot, group, line, mirrored, oval, placed, render, save, shadowed, shape, wheel

_CREAM, _GOLD, _BRONZE, _RED, _BLACK = "#fcf8ee", "#ecc05a", "#8f6420", "#c62026", "#1c1b20"
_WINE, _GREEN, _BLUE, _PLUM, _TEAL = "#8c2230", "#1f6b48", "#2a5496", "#5d3578", "#176672"
_SUITS = ("clubs", "diamonds", "spades", "hearts")


def _card(suit: str = "", x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    """Face down without a suit."""
    ink = _RED if suit in ("hearts", "diamonds") else _BLACK
    face = sign(suit, 0, 0, 15, ink) if suit else box(-9, -13.5, 18, 27, 1.5, "#b5333f")
    paper = box(-11.5, -16, 23, 32, 2.5, _CREAM, stroke="#7a6a48", stroke_width=0.7)
    return placed(x, y, paper, face, turn=turn, scale=scale)


def _fan(suits: tuple[str, ...], spread: float, scale: float = 1) -> str:
    turns = ((index - (len(suits) - 1) / 2) * spread for index in range(len(suits)))
    cards = (placed(0, 22, _card(suit, 0, -24), turn=turn) for suit, turn in zip(suits, turns, strict=True))
    return placed(0, 0, *cards, scale=scale)


def _emblem(drawing: str, size: float = 52, x: float = 0, y: float = 0, turn: float = 0) -> str:
    return placed(x, y, placed(-50, -50, drawing), scale=size / 100, turn=turn)


def _arrow(course: str, x: float, y: float, turn: float) -> str:
    """Its head is at the point, and looks right before it is turned."""
    return line(course, _GOLD, 4.5) + placed(x, y, shape("M-2-7L9 0L-2 7Z", _GOLD), turn=turn)


def _person(x: float, y: float, fill: str, scale: float = 1) -> str:
    return placed(x, y, dot(0, -10, 7, fill), shape("M-12 16C-12-6 12-6 12 16Z", fill), scale=scale)


def _bricks() -> str:
    rows = ((-14, (0,)), (0, (-9.5, 9.5)), (14, (-19, 0, 19)))
    return "".join(box(x - 8.7, y - 9, 17.4, 12.4, 2, _CREAM) for y, places in rows for x in places)


def _leaf(marks: str) -> str:
    """A calendar's leaf with these marks on it."""
    rings = line("M-10-25V-17M10-25V-17", _GOLD, 3.4)
    return box(-20, -21, 40, 44, 3, _CREAM) + box(-20, -21, 40, 14, 3, _RED) + rings + marks


def _podium() -> str:
    return box(-24, 8, 16, 13, 1.5, _CREAM) + box(8, 12, 16, 9, 1.5, _CREAM) + box(-8.5, -3, 17, 24, 1.5, _GOLD)


def _steps(count: int) -> str:
    stairs = (box(-22 + 15 * step, 8 - 10 * step, 14, 12 + 10 * step, 1.5, _CREAM) for step in range(count))
    return "".join(stairs) + gilt(star(15, -21, 8))


def _laurels() -> str:
    leaves = (placed(0, 0, oval(-25, 0, 3, 6, _GOLD), turn=turn) for turn in range(-48, 49, 24))
    return mirrored(*leaves, axis=0)


def _motifs() -> dict[str, tuple[str, str]]:
    """By the achievement's id: the enamel and the picture."""
    umbrella = shape("M-25 0A25 24 0 0 1 25 0Q17-7 8 0Q0-7-8 0Q-17-7-25 0Z", _CREAM)
    sack = shape("M-7-13C-30 5-24 25 0 25S30 5 7-13L13-24Q0-19-13-24Z", "#d9b77a") + line("M-8-13H8", _BRONZE, 3.5)
    fingers = line("M-11 4V-15M-3 2V-21M5 2V-20M13 4V-13M-12 14L-21 2", _CREAM, 6.6)
    flame = shape("M2-27C4-12 20-8 20 8A20 18 0 0 1-20 8C-20-2-14-6-12-13L-6-6C-8-14-4-22 2-27Z", "#f08a2c")
    mask = "M0-7C-9-13-17-9-27-14C-27 19-7 15 0 7C7 15 27 19 27-14C17-9 9-13 0-7Z"
    scales = mirrored(line("M0-14H-18L-25 4M-18-14L-11 4", _GOLD, 2), gilt("M-27 4H-9Q-18 17-27 4Z"), axis=0)
    ticket = "M-25-14H25V-5A5 5 0 0 0 25 5V14H-25V5A5 5 0 0 0-25-5Z"
    rays = "".join(placed(0, 12, line("M0-21V-29", _GOLD, 3), turn=turn) for turn in (-64, -32, 0, 32, 64))
    crescent = "M4-24A24 24 0 1 0 24 8A19 19 0 0 1 4-24Z"
    owl = "M-21-25L-9-18H9L21-25C28 10 16 26 0 26S-28 10-21-25Z"
    owl_eye = dot(-10, -5, 9.5, _CREAM) + dot(-9, -5, 4.5, _BLACK)
    return {
        "first_win": (_GREEN, _emblem(fools_cap(), 48, y=-3) + line("M-21 21L21-21", _CREAM, 5)),
        "draw": (_BLUE, line("M0-21V20M-10 21H10", _GOLD, 3.4) + scales),
        "wall": (_WINE, _bricks()),
        "clean": (_BLUE, line("M0-24V18Q0 25-6 24Q-10 23-10 18", _GOLD, 3) + umbrella),
        "no_trump": (_TEAL, placed(2, 0, fingers, shape("M-14.3 2H16.3V11A15 14 0 0 1-14.3 11Z", _CREAM))),
        "comeback": (_PLUM, _arrow("M-22-8L-7 17L14-13", 14, -13, -55)),
        "load": (_GREEN, sack + sign("clubs", 0, 7, 19, _BRONZE)),
        "four": (_BLUE, _fan(_SUITS, 26, 0.92)),
        "giant": (_WINE, _card("spades", 8, -3, 24, 1.15) + _card("hearts", -13, 9, -12, 0.68)),
        "last_word": (_PLUM, _card("spades", 0, 6, 0, 1.15) + _emblem(crown(), 28, y=-19)),
        "fan": (_TEAL, _fan(("",) * 7, 15, 0.9)),
        "epaulette": (_GREEN, _emblem(epaulette(), 54)),
        "epaulettes": (_BLUE, _emblem(epaulette(), 44, -13, 0, 12) + _emblem(epaulette(), 44, 13, 0, -12)),
        "potato": (_WINE, _arrow("M-20 16C-18-14 4-18 15-10", 15, -10, 28) + _card("diamonds", 2, 11, 14, 0.7)),
        "round_trip": (_TEAL, wheel(3, _arrow("M-17-12A21 21 0 0 1 5-20", 5, -20, 18)) + _card("clubs", scale=0.55)),
        "show": (_PLUM, placed(0, 0, shape(ticket, _CREAM), sign("hearts", 0, 0, 19, _RED), turn=-16)),
        "swap": (_GREEN, wheel(2, _arrow("M-19-10H14", 14, -10, 0))),
        "catch": (_BLUE, shape("M-27 0Q0-30 27 0Q0 30-27 0Z", _CREAM) + dot(0, 0, 11, _BRONZE) + dot(0, 0, 6, _BLACK)),
        "cheat": (_WINE, shape(mask, _BLACK) + mirrored(oval(-12, 0, 6.5, 4, _CREAM), axis=0)),
        "team": (_TEAL, _person(-11, 0, _CREAM, 1.15) + _person(11, 0, _GOLD, 1.15)),
        "crowd": (_PLUM, mirrored(_person(-16, -3, _CREAM, 0.8), axis=0) + _person(0, 3, _GOLD, 1.25)),
        "streak": (_WINE, flame + placed(0, 10, flame.replace("#f08a2c", "#fdeeb4"), scale=0.5)),
        "master": (_BLUE, _emblem(crown(), 54, y=-2)),
        "regular": (_GREEN, _emblem(chips(), 52)),
        "full_day": (_BLUE, _leaf("".join(dot(x, 8, 4.6, _GREEN) for x in (-11, 0, 11)))),
        "sweep": (_GREEN, _leaf(shape(star(0, 8, 13), _RED))),
        "field": (_PLUM, _podium() + _emblem(crown(), 30, y=-16)),
        "almanac": (_TEAL, _leaf("".join(box(x, y, 5, 5, 1, _BRONZE) for x in range(-15, 12, 8) for y in (-2, 6, 14)))),
        "promoted": (_GREEN, _steps(3)),
        "queens": (_PLUM, _card("hearts", 0, 7, 0, 1.1) + _laurels()),
        "aces": (_WINE, _card("spades", 0, 7, 0, 1.1) + _laurels() + gilt(star(0, -20, 9))),
        "member": (_BLUE, _card("clubs", 0, 0, 90, 1.5) + line("M-18-10H-11M-18 10H-11M11-10H18M11 10H18", _BRONZE, 2)),
        "purse": (_TEAL, sack + dot(0, 7, 10, _GOLD, stroke=_BRONZE, stroke_width=2)),
        "collector": (_PLUM, _card("", -13, 2, -18) + _card("", 13, 2, 18) + _card("diamonds", 0, -2)),
        "first_host": (_TEAL, line("M-3 0H24M21 0V9M13 0V7", _GOLD, 5) + _ring(-13, 0)),
        "champion": (_WINE, _emblem(trophy(), 52)),
        "all_goals": (_PLUM, wheel(5, gilt(star(0, -21, 7.5))) + gilt(star(0, 0, 14))),
        "dawn": (_BLUE, rays + gilt("M-15 12A15 15 0 0 1 15 12Z") + line("M-26 13H26M-15 21H15", _CREAM, 3)),
        "bareheaded": (_TEAL, _person(0, 5, _CREAM, 1.3) + placed(19, -15, gilt(crescent), scale=0.42)),
        "thread": (_WINE, line("M0-36V-10", _CREAM, 1.6) + _emblem(fools_cap(), 42, y=6, turn=-16)),
        "magpie": (_GREEN, line("M-13-20C-34 30 34 30 13-20", _GOLD, 8) + gilt(star(0, -5, 7))),
        "night_owl": (_PLUM, shape(owl, "#b98648") + mirrored(owl_eye, axis=0) + gilt("M-4 2H4L0 11Z")),
    }


def _ring(x: float, y: float) -> str:
    return dot(x, y, 9.5, "none", stroke=_GOLD, stroke_width=5)


def _medal(enamel: str, motif: str) -> str:
    edge = wheel(20, dot(0, -42, 6.6, "#d9a63e", stroke=_BRONZE, stroke_width=0.8))
    face = dot(0, 0, 43, "url(#gold)") + dot(0, 0, 37, enamel, stroke=_BRONZE, stroke_width=1.2)
    gloss = shape("M-36 0A36 36 0 0 1 30-20Q-8-22-36 0Z", "#fff", opacity=0.1)
    return placed(50, 50, edge, face, gloss, shadowed(motif, drop=1.2, blur=0.8, strength=0.5))


def goal_star() -> str:
    facets = wheel(5, shape("M0 0V-48L13-17.9Z", "#b57c22", opacity=0.38))
    return gilt(star(50, 54, 48)) + group(facets, transform="translate(50 54)")


def make() -> None:
    for name, (enamel, motif) in _motifs().items():
        save(render(PAINTS + _medal(enamel, motif), (0, 0, 100, 100), 256), f"medals/{name}", quality=85)
    save(render(PAINTS + goal_star(), (0, 0, 100, 100), 384), "emblems/star")
