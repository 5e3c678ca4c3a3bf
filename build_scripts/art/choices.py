"""The illustrations of the first screen's large choices, on a grid of 100."""

from .emblems import PAINTS, chips, gilt, sign, trophy
from .icons import star
from .medals import goal_star
from .people.portraits import portrait
from .svg import (
    box,
    clipped,
    dot,
    gradient,
    group,
    line,
    mirrored,
    oval,
    pattern,
    placed,
    render,
    save,
    shadowed,
    shape,
)

PAPER, _EDGE, _RED, _BLACK, GOLD = "#fcf8ee", "#b9a67e", "#c62026", "#1c1b20", "#ecc05a"
# Ranks as strokes, so that the pictures need no font. Each is 5 wide and 7 tall.
_RANKS = {
    "2": "M.4 1.6C1-1 6-.2 4 3L.3 7H4.8",
    "3": "M.5 0H4.4L2 2.8C6 2.5 5.5 8.5 .3 6.5",
    "6": "M4 .3C0-.5-.5 7 2.5 7S5.5 2 .4 3.8",
    "7": "M.3 0H4.7L2 7",
    "10": "M-.8 1L.4 0V7M4.2 0C1.8 0 1.8 7 4.2 7S6.6 0 4.2 0",
}


def lifted(*parts: str) -> str:
    return shadowed(*parts, drop=1.2, blur=1, strength=0.5)


def blank_card() -> str:
    """A card, centred on the origin."""
    return box(-18, -26, 36, 52, 3, PAPER, stroke=_EDGE, stroke_width=0.5)


def card(suit: str, rank: str = "") -> str:
    ink = _RED if suit in ("hearts", "diamonds") else _BLACK
    index = (
        placed(-14.5, -22.5, line(_RANKS[rank], ink, 1.3)) + sign(suit, -12, -10.5, 5.5, ink)
        if rank
        else sign(suit, -12, -19.5, 7, ink)
    )
    return lifted(blank_card(), index, group(index, transform="rotate(180)"), sign(suit, 0, 0, 19, ink))


def card_back(*emblem: str) -> str:
    lattice = pattern("lattice", 4, 4, box(0, 0, 4, 4, 0, "#9c2030"), line("M0 0L4 4M4 0L0 4", "#c9545a", 0.4))
    return lattice + lifted(blank_card(), box(-16, -24, 32, 48, 1.8, "url(#lattice)"), *emblem)


def seal() -> str:
    return dot(0, 0, 8, "#7a1624", stroke=GOLD, stroke_width=0.8) + gilt(star(0, 0, 5.5))


def _continue() -> str:
    """A hand put down beside a glass of tea that is still hot."""
    glass = "M-14-44H14L11.5-4H-11.5Z"
    tea = gradient("tea", "#e08a2c", "#a8400f", "#7a2a0c") + clipped(
        "glass",
        shape(glass, "black"),
        shape(glass, "#e8dcc880"),
        box(-14, -38, 28, 36, 0, "url(#tea)"),
        oval(0, -38, 13.5, 2, "#f0a848"),
        line("M-9.5-41L-8.5-26", "#fff9", 1.8),
    )
    holder = (
        line("M12-23C27-30 27-8 11-8", "#8f6420", 3.8)
        + line("M12-23C27-30 27-8 11-8", GOLD, 2.4)
        + gilt("M-13.6-25Q-7-21 0-27Q7-21 13.6-25L12-5Q10-3 14 1Q0 5-14 1Q-10-3-12-5Z")
        + line("M-12-5Q0-2 12-5", "#8f6420", 0.8)
        + "".join(sign("diamonds", x, -14, size, "#8f6420") for x, size in ((-8, 6), (0, 11), (8, 6)))
    )
    lemon = dot(-13, -44, 6.5, "#f7e48c", stroke="#e8bc28", stroke_width=1.4) + line(
        "M-18-44h10M-13-49v10M-16.5-47.5l7 7M-9.5-47.5l-7 7", "#fffbe0", 0.6
    )
    steam = line("M-1-49C-6-55 3-58-1-65M6-49C2-54 10-57 7-62", "#fff3dc", 1.9, opacity=0.6)
    return (
        placed(26, 50, card_back(seal()), turn=-13, scale=1.12)
        + placed(44, 47, card("hearts", "7"), turn=4, scale=1.12)
        + placed(
            73, 88, lifted(oval(0, 2, 23, 5.5, "#e9dfc8", stroke="#3a5a9c", stroke_width=1), lemon, tea, holder), steam
        )
    )


def _play() -> str:
    fan = ((card("clubs", "6"), -21), (card("diamonds", "10"), 0), (card("spades"), 21))
    return "".join(placed(50, 99, placed(0, -43, face), turn=turn, scale=1.2) for face, turn in fan)


def _career() -> str:
    """A folded map, with a way that climbs to a star."""
    sheets = (
        ("M6 30L35 22V84L6 92Z", "#f0e1be"),
        ("M35 22L65 30V92L35 84Z", "#dcc89c"),
        ("M65 30L94 22V84L65 92Z", "#f0e1be"),
    )
    trees = (shape(f"M{x} {y - 9}l5 9h-10Z", "#5d9a52") for x, y in ((15, 47), (24, 42), (86, 76), (77, 81)))
    river = line("M7 62C24 52 34 66 46 72S58 86 60 90", "#7fb0cf", 3)
    way = line("M18 79C34 82 50 76 46 62S60 46 68 54S80 46 76 36", "#9c2030", 2.4, stroke_dasharray="0.1 4.6")
    stops = (
        dot(x, y, 7, PAPER, stroke=_EDGE, stroke_width=0.8) + sign(suit, x, y, 9, ink)
        for x, y, suit, ink in ((18, 79, "clubs", _BLACK), (45, 59, "hearts", _RED), (72, 56, "spades", _BLACK))
    )
    folded = (shape(outline, fill, stroke=_EDGE, stroke_width=0.6) for outline, fill in sheets)
    return lifted(*folded) + river + "".join(trees) + way + lifted(*stops) + lifted(gilt(star(75, 23, 19)))


def _goal() -> str:
    return lifted(goal_star())


def _ranked() -> str:
    leaf = shape("M0 0Q-4.5-6 0-12Q4.5-6 0 0Z", "#5d9a52") + shape("M0 0V-12Q4.5-6 0 0Z", "#3f7a44")
    pair = placed(-37, 0, placed(0, 0, leaf, turn=-32), placed(0, 0, leaf, turn=30))
    laurel = line("M40 88A37 37 0 0 1 15 40", "#3f7a44", 1.4) + "".join(
        placed(50, 52, pair, turn=turn) for turn in range(-68, 25, 15)
    )
    return (
        lifted(mirrored(laurel))
        + lifted(placed(9, 8, trophy(), scale=0.82))
        + lifted(placed(55, 58, chips(), scale=0.38))
    )


def _friends() -> str:
    faces = (
        lifted(placed(x, 8, dot(50, 50, 53, GOLD), portrait(name), scale=0.5))
        for x, name in ((1, "braids"), (49, "curls"))
    )
    cards = placed(40, 74, card("hearts", "7"), turn=-14, scale=0.85) + placed(
        61, 75, card_back(seal()), turn=13, scale=0.85
    )
    return "".join(faces) + cards


def question_mark() -> str:
    return line("M-5.5-6C-5.5-14 6.5-14 6.5-6C6.5-1 .5-1.5 .5 4", GOLD, 3.6) + dot(0.5, 10.5, 2.2, GOLD)


def _puzzles() -> str:
    piece = "M-13-13H-4C-9-24 9-24 4-13H13V-4C24-9 24 9 13 4V13H4C9 2-9 2-4 13H-13V4C-2 9-2-9-13-4Z"
    return (
        placed(32, 46, card("spades", "6"), turn=-14, scale=1.12)
        + placed(
            57,
            45,
            card_back(oval(0, 0, 13, 18, "#6a1220", stroke=GOLD, stroke_width=0.8), question_mark()),
            turn=8,
            scale=1.2,
        )
        + lifted(placed(75, 79, gilt(piece), turn=-14, scale=0.9))
    )


def make() -> None:
    for draw in (_continue, _play, _career, _goal, _ranked, _friends, _puzzles):
        save(render(PAINTS + draw(), (-3, -2, 106, 106), 512), f"choices/{draw.__name__.lstrip('_')}")
