"""The illustrations of the kinds of game, on a grid of 160 by 100."""

from .choices import GOLD, PAPER, blank_card, card, card_back, lifted, question_mark, seal
from .emblems import PAINTS, chips, fools_cap, gilt
from .icons import star
from .people.portraits import portrait
from .svg import box, dot, group, line, mirrored, placed, render, save, shape, tag

_BRONZE = "#8f6420"


def _speed_lines(course: str) -> str:
    return line(course, "#fff3dc", 1.8, opacity=0.7)


def _podkidnoy() -> str:
    """A beaten seven, and another seven on its way in."""
    return (
        placed(38, 50, card("hearts", "7"), turn=-9, scale=1.35)
        + placed(60, 55, card("hearts", "10"), turn=5, scale=1.35)
        + placed(117, 45, card("spades", "7"), _speed_lines("M22-15h7M22-6h11M22 3h8"), turn=18, scale=1.2)
    )


def _perevodnoy() -> str:
    arrow = "M0 34C1 12 14 0 33-1V-13L57 8L33 29V16C19 15 8 21 0 34Z"
    return (
        placed(36, 52, card("spades", "6"), turn=-10, scale=1.35)
        + placed(68, 51, card("diamonds", "6"), turn=7, scale=1.35)
        + lifted(placed(95, 40, gilt(arrow), scale=1.05))
    )


def _prostoy() -> str:
    """A pair and one more."""
    plus = gilt("M-3.5-11h7v7.5H11v7H3.5V11h-7V3.5H-11v-7h7.5Z")
    return (
        placed(32, 51, card("clubs", "7"), turn=-10, scale=1.25)
        + placed(54, 51, card("hearts", "7"), turn=3, scale=1.25)
        + placed(128, 51, card("spades", "10"), turn=7, scale=1.25)
        + lifted(placed(91, 51, plus))
    )


def _jokers() -> str:
    grey = tag("filter", tag("feColorMatrix", type="matrix", values=".35 .2 0 0 0 " * 3 + "0 0 0 1 0"), id="grey")

    def joker(ink: str, **paint: object) -> str:
        corner = shape(star(-12.5, -20, 4.2), ink)
        cap = group(placed(-16, -18, fools_cap(), scale=0.32), **paint)
        return lifted(blank_card(), corner, group(corner, transform="rotate(180)"), cap)

    sparks = (gilt(star(x, y, size)) for x, y, size in ((13, 24, 6), (148, 72, 6), (146, 20, 4)))
    return (
        grey
        + placed(55, 51, joker("#1c1b20", filter="url(#grey)"), turn=-12, scale=1.5)
        + placed(104, 50, joker("#c62026"), turn=10, scale=1.5)
        + "".join(sparks)
    )


def _hidden_trump() -> str:
    """A card that nobody has seen peeps out from under the face-up one."""
    secret = card_back(dot(0, -8, 14, "#6a1220", stroke=GOLD, stroke_width=0.8))
    return (
        placed(113, 46, secret, placed(0, -8, question_mark(), turn=-38, scale=0.85), turn=48, scale=1.35)
        + placed(74, 62, card("hearts", "10"), turn=92, scale=1.25)
        + "".join(placed(39 - step, 53 - step, card_back(seal()), turn=-3, scale=1.35) for step in (0, 2, 4))
    )


def _teams() -> str:
    def pair(x: float, colour: str, *names: str) -> str:
        faces = (placed(x - 19, y, portrait(name), scale=0.38) for y, name in zip((10, 52), names, strict=True))
        return lifted(box(x - 23, 6, 46, 88, 23, colour, stroke=GOLD, stroke_width=1.4), *faces)

    return (
        pair(30, "#2d5aa8", "braids", "misha")
        + pair(130, "#cf3339", "vera", "curls")
        + placed(74, 48, card("clubs", "6"), turn=-9, scale=0.85)
        + placed(86, 54, card("clubs", "10"), turn=8, scale=0.85)
    )


def _duel() -> str:
    blade = shape("M-2.6 30V-48L0-56L2.6-48V30Z", "#e4e8ee", stroke="#6f7784", stroke_width=0.7)
    sword = blade + gilt("M-2 30h4v18h-4Z") + gilt("M-12 27Q0 33 12 27L11 32Q0 36-11 32Z") + dot(0, 50, 3.6, GOLD)
    return (
        placed(33, 51, card("spades"), turn=-11, scale=1.25)
        + placed(127, 51, card("hearts"), turn=11, scale=1.25)
        + lifted(mirrored(placed(80, 50, sword, turn=27, scale=0.88), axis=80))
    )


def _quick() -> str:
    marks = (placed(0, 0, line("M0-22v3.5", _BRONZE, 1.4), turn=turn) for turn in range(0, 360, 30))
    watch = (
        gilt("M-3-36h6v10h-6Z")
        + gilt("M-8-41h16v6H-8Z")
        + dot(0, 0, 29, "url(#gold)", stroke=_BRONZE, stroke_width=0.9)
        + dot(0, 0, 24.5, PAPER, stroke=_BRONZE, stroke_width=0.7)
        + shape("M0 0V-17A17 17 0 0 1 14.7-8.5Z", "#eba9a0")
        + "".join(marks)
        + line("M0 0L16-9.3", "#c62026", 2.2)
        + dot(0, 0, 2.8, _BRONZE)
    )
    return (
        _speed_lines("M6 36h14M3 50h19M9 64h15")
        + placed(54, 50, card("diamonds", "10"), turn=-9, scale=1.35)
        + lifted(placed(108, 57, watch, turn=8, scale=1.1))
    )


def _big_table() -> str:
    ranks = (("clubs", "2"), ("diamonds", "3"), ("spades", "6"), ("hearts", "7"), ("clubs", "10"), ("diamonds", ""))
    return "".join(
        placed(80, 170, placed(0, -103, card(*face)), turn=9.6 * index - 24, scale=1.2)
        for index, face in enumerate(ranks)
    )


def _cheaters() -> str:
    half = "M0-9C-12-18-26-12-38-18C-38 22-10 18 0 8ZM-27-4C-22 6-13 7-7 3C-10-5-19-8-27-4Z"
    mask = mirrored(shape(half, "#1c1b20", fill_rule="evenodd", stroke=GOLD, stroke_width=1.1), axis=0)
    return (
        placed(52, 42, card("diamonds"), turn=-22, scale=1.2)
        + placed(80, 52, card_back(seal()), turn=-3, scale=1.35)
        + lifted(placed(8, 58, chips(), scale=0.38))
        + lifted(placed(114, 60, mask, box(-1, -8.6, 2, 15.6, 0, "#1c1b20"), turn=12, scale=1.05))
    )


def make() -> None:
    for draw in (
        _podkidnoy,
        _perevodnoy,
        _prostoy,
        _jokers,
        _hidden_trump,
        _teams,
        _duel,
        _quick,
        _big_table,
        _cheaters,
    ):
        name = draw.__name__.lstrip("_").replace("_", "-")
        save(render(PAINTS + draw(), (0, 0, 160, 100), 512), f"kinds/{name}", quality=78)
