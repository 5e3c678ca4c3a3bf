"""The things that stand on the tables. Each is drawn round the origin, which is the middle of its foot."""

import math
import random
from collections.abc import Callable

import numpy as np

from durak.ui.gfx.art.tables import STEAM_FRAMES, THINGS

from ..rooms.moving import steam
from ..svg import (
    blurred,
    box,
    channels,
    clipped,
    dot,
    from_channels,
    gradient,
    group,
    line,
    mirrored,
    oval,
    placed,
    render,
    rgb,
    save,
    shadowed,
    shape,
    wheel,
)

_VIEW = -50, -76, 100, 100
_PIXELS = 200
_LAMPLIGHT = rgb("#e6d2b8")
_CHINA, _COBALT, _GOLD, _TEA, _PAPER, _INK = "#f2ead8", "#2f4f9c", "#d9a441", "#a8480f", "#d9cfb4", "#3a3030"
_PAINTS = "".join(
    gradient(name, *colours)
    for name, colours in {
        "round": ("#0003", "#fff3", "#fff0", "#0001", "#0005"),
        "steel": ("#6c7078", "#f0f2f0", "#a8acb0", "#787c84", "#484c54"),
        "brass": ("#7a5220", "#fbe2a0", "#d0a048", "#96682a", "#5e3c16"),
        "glass": ("#ffffff60", "#ffffff28", "#ffffff14", "#ffffff1c", "#ffffff50"),
    }.items()
)


def _round(outline: str, colour: str) -> str:
    """Fills an outline, shaded so that it looks round."""
    return shape(outline, colour) + shape(outline, "url(#round)")


def _gleam(course: str, width: float = 2) -> str:
    return line(course, "white", width, opacity=0.5)


def _plate(radius: float, ink: str) -> str:
    depth = 0.45 * radius
    rim = oval(0, 0, radius - 2.5, depth - 1.4, "none", stroke=ink, stroke_width=1.6)
    return (
        oval(0, 2, radius, depth, "#a89c88")
        + oval(0, 0, radius, depth, _CHINA)
        + rim
        + oval(0, 1, 0.6 * radius, 0.6 * depth, "#d9cfbc")
    )


def _flower(colour: str, heart: str, petals: int = 6) -> str:
    return wheel(petals, oval(0, -4, 11 / petals, 3.2, colour)) + dot(0, 0, 1.9, heart)


def _teacup() -> str:
    cup = line("M17-25C33-29 31-9 13-9", _CHINA, 3.6) + _round("M-21-29C-21-10-13 1 0 1S21-10 21-29Z", _CHINA)
    painted = placed(0, -11, _flower(_COBALT, _GOLD)) + mirrored(line("M7-10q5 0 8-6", _COBALT, 1.6), axis=0)
    top = oval(0, -29, 21, 8.6, "#d9cfbc", stroke=_GOLD, stroke_width=1.3) + oval(0, -27.6, 17.6, 6.2, _TEA)
    lemon = oval(4, -28, 7, 2.9, "#f2d868", stroke="#e0b020", stroke_width=1)
    return (
        _plate(34, _COBALT)
        + line("M-27 3L-8 10", "#b0b4b8", 2)
        + oval(-5, 10.6, 5, 2.2, "#c4c8cc")
        + cup
        + painted
        + top
        + lemon
    )


def _rusks() -> str:
    def ring(x: float, y: float, turn: float) -> str:
        seeds = oval(0, -1.4, 10, 6, "none", stroke="#4a2c18", stroke_width=0.9, stroke_dasharray="0.9 4.3")
        rings = ((1.2, "#8c5420", 6.4), (0, "#d0903c", 5.6), (-1, "#ecb860", 2))
        dough = "".join(
            oval(0, drop, 10, 6, "none", stroke=colour, stroke_width=width) for drop, colour, width in rings
        )
        return placed(x, y, dough, seeds, turn=turn)

    return _plate(38, "#a3302e") + "".join(
        ring(*each) for each in ((-2, -8, 0), (-18, -2, 8), (18, -2, -6), (0, 4, 0), (-8, -11, -16), (10, -12, 18))
    )


def _jam() -> str:
    foot = oval(0, 0, 13, 4.6, "#c4ccd0", opacity=0.7) + line("M0 0V-14", "#c4ccd0", 4, opacity=0.8)
    berries = "".join(
        dot(x, y, 2.6, "#a81c34") + dot(x - 0.8, y - 0.9, 0.7, "#f2a0a0")
        for x, y in ((-12, -30), (-4, -28), (5, -31), (12, -29), (-3, -33))
    )
    bowl = shape("M-22-30C-20-8 20-8 22-30Z", "#6e0f22") + oval(0, -30, 22, 7, "#861428") + berries
    glass = shape("M-25-34C-23-6 23-6 25-34Z", "url(#glass)") + oval(
        0, -34, 25, 8, "none", stroke="#e0e6ea", stroke_width=1.2
    )
    return foot + bowl + line("M6-31L22-54", "#c4c8cc", 2.6) + glass + _gleam("M-18-25Q-15-18-9-16")


def _teapot() -> str:
    spout = shape("M-20-12C-34-14-31-30-40-35L-34-37C-26-33-28-26-18-26Z", "#d9cfbc")
    body = line("M20-32C42-38 40-10 20-10", "#d9cfbc", 4) + _round(
        "M-12-40C-32-34-30-4-13 1Q0 4 13 1C30-4 32-34 12-40Z", _CHINA
    )
    lid = _round("M-14-39Q0-52 14-39Q0-34-14-39Z", _COBALT) + dot(0, -47.6, 3.2, _GOLD)
    leaves = mirrored(line("M10-16q7 0 10-9M10-13q5 3 9 1", _COBALT, 1.8), axis=0)
    return spout + body + lid + leaves + placed(0, -18, _flower(_COBALT, _GOLD, 8), scale=1.3)


def _dominoes() -> str:
    spots = {1: ((0, 0),), 2: ((-1, -1), (1, 1)), 4: ((-1, -1), (1, 1), (-1, 1), (1, -1))}
    spots |= {3: spots[1] + spots[2], 5: spots[1] + spots[4]}

    def tile(x: float, y: float, turn: float, *halves: int) -> str:
        pips = (
            dot(middle + 4.6 * a, 4.6 * b, 1.9, _CHINA)
            for middle, half in zip((-9.5, 9.5), halves, strict=True)
            for a, b in spots[half]
        )
        face = box(-19, -9.5, 38, 19, 2.4, "#34302f") + line("M0-7V7", "#8a8480", 0.9) + "".join(pips)
        side = box(-19, -9.5, 38, 19, 2.4, "#141212")
        return "".join(
            group(part, transform=f"translate({x} {y + drop}) scale(1 .7) rotate({turn})")
            for drop, part in ((4, side), (2, side), (0, face))
        )

    return tile(12, -20, 24, 2, 5) + tile(-20, -6, -12, 4, 3) + tile(19, 4, -30, 1, 4)


def _newspaper() -> str:
    columns = "".join(line(f"M{x} {y}h19", "#8a8272", 1.3) for x in (-34, -10, 14) for y in range(-12, 26, 4))
    page = box(-39, -29, 78, 58, 1, _PAPER) + line("M-33-21H33", _INK, 5, stroke_dasharray="3 7") + columns
    return group(page, transform="translate(0 -4) scale(1 .62) rotate(-10)")


def _seeds() -> str:
    chance = random.Random(3)
    seed = shape("M-4.4 0Q1-4 3.8 0Q1 4-4.4 0Z", "#28242a") + line("M-2 0H2.4", "#8c8890", 0.5)
    places = sorted(((chance.gauss(-5, 8), chance.gauss(-7, 4.6)) for _ in range(90)), key=lambda place: place[1])
    heap = "".join(placed(x, y, seed, turn=chance.uniform(0, 360)) for x, y in places)
    husk = shape("M-4 0Q1-3.6 3.6 0Z", "#f0e6d0", stroke="#28242a", stroke_width=0.7)
    husks = (placed(chance.uniform(17, 33), chance.uniform(-8, 8), husk, turn=chance.uniform(0, 360)) for _ in range(9))
    return _newspaper() + heap + "".join(husks)


def _radio() -> str:
    case = (
        line("M22-40L38-72", "#c4c8cc", 1.4)
        + line("M-22-38V-47H16V-38", "#3a2a22", 3)
        + box(-31, -42, 62, 44, 5, "#7c2420")
    )
    front = box(-31, -37, 62, 39, 4, "#b03a30") + box(-27, -33, 54, 10, 2, "#f2d890")
    dial = line("M-23-28H23", _INK, 3, stroke_dasharray="0.1 4.5", opacity=0.6) + line("M7-32V-24", "#c8343a", 1.4)
    grille = box(-27, -20, 34, 18, 2, _PAPER) + line(
        "".join(f"M-24 {y}H4" for y in (-16, -12.6, -9.2, -5.8)), "#6b6050", 1.3
    )
    return case + front + dial + grille + dot(18, -11, 7, _PAPER) + line("M18-11l3-4", _INK, 1.4)


def _kvass() -> str:
    bottle = _round("M-4-66H4V-54C4-46 12-44 12-34V-1Q0 4-12-1V-34C-12-44-4-46-4-54Z", "#5a2c10") + box(
        -5, -70, 10, 5, 1.4, _GOLD
    )
    label = (
        _round("M-12-29Q0-25 12-29V-10Q0-6-12-10Z", "#e6c878")
        + oval(0, -17, 6, 5, "#a83028")
        + _gleam("M-7-33Q-7-41-2-46")
    )
    drink = shape("M-9.6-21H9.6L8-1Q0 2-8-1Z", "#6b3410") + oval(0, -21, 9.6, 3.2, "#e0c498")
    glass = shape("M-11-28H11L8.6 0Q0 4-8.6 0Z", "url(#glass)") + line("M-5-20L-4 0M0-19V1M5-20L4 0", "#fff4", 0.8)
    rim = oval(0, -28, 11, 3.6, "none", stroke="#e0e6ea", stroke_width=1)
    return placed(-11, -2, bottle, label) + placed(17, 6, drink, glass, rim)


def _strawberries() -> str:
    pips = "".join(dot(x, y, 0.55, "#f7d878") for x, y in ((-3, -1), (0, -2), (3, -1), (-1.6, 2), (1.6, 2), (0, 5)))
    berry = shape("M0-6C11-7 7 6 0 9C-7 6-11-7 0-6Z", "#d42c2c", stroke="#8c1418", stroke_width=0.8) + pips
    berry += shape("M0-4L-6-5L-3-7L-3-10L0-8L3-10L3-7L6-5Z", "#4b8f3b")
    heap = (
        (-2, -29, 10),
        (-13, -24, -40),
        (11, -25, 50),
        (-19, -17, -80),
        (19, -17, 100),
        (-6, -17, -15),
        (7, -16, 25),
    )
    bowl = _round("M-29-19C-27-3-16 3 0 3S27-3 29-19C22-5-22-5-29-19Z", _CHINA) + line(
        "M-29-19C-22-5 22-5 29-19", _COBALT, 1.8
    )
    inside = oval(0, -19, 29, 10.5, "#b8ac98", stroke=_COBALT, stroke_width=1.8)
    return (
        inside + "".join(placed(x, y, berry, turn=turn) for x, y, turn in heap) + bowl + placed(31, 8, berry, turn=70)
    )


def _mug() -> str:
    enamel = "#e6d28c"
    body = line("M17-28C34-31 34-7 17-8", "#c4b070", 4) + _round("M-19-33V-2C-17 7 17 7 19-2V-33Z", enamel)
    cherries = (
        line("M-6-9Q-4-17 2-20Q3-14 4-8", "#3f6b3a", 1.1) + dot(-6, -8, 3.8, "#c42430") + dot(4, -6.6, 3.8, "#c42430")
    )
    top = oval(0, -33, 19, 7.6, _CHINA, stroke="#2c3448", stroke_width=2) + oval(0, -31.4, 15.6, 5, "#7c340c")
    return body + cherries + oval(7, -19.6, 4.6, 2, "#4b8f3b") + oval(-14, -1, 2.4, 1.7, "#2c3448") + top


def _daisies() -> str:
    heads = ((-19, -50), (-9, -62), (6, -64), (19, -53), (-3, -49), (9, -45))
    stems = "".join(line(f"M{-x / 4} -3Q0 -30 {x} {y}", "#4b7f3b", 1.3) for x, y in heads)
    blooms = (placed(x, y, _flower("#5a86d6" if x in (9, -9) else _CHINA, "#e8b020", 10), scale=1.25) for x, y in heads)
    jar = "M-9-34H9V-30Q14-28 14-22V-1Q0 5-14-1V-22Q-14-28-9-30Z"
    water = shape("M-13-19H13V-1Q0 4-13-1Z", "#9cc4c0", opacity=0.45)
    return (
        stems
        + water
        + shape(jar, "url(#glass)", stroke="#dfe8e8", stroke_width=0.8)
        + _gleam("M-9-22V-5")
        + "".join(blooms)
    )


def _apples() -> str:
    def apple(x: float, y: float, colour: str) -> str:
        fruit = _round("M0-22C14-30 20-6 6 0Q0 1-6 0C-20-6-14-30 0-22Z", colour) + _gleam("M-9-15Q-8-19-5-20")
        return placed(x, y, fruit, line("M0-21q0-5 3-7", "#4a2c18", 1.4))

    leaf = shape("M3-37Q10-47 20-42Q13-33 3-37Z", "#4b8f3b")
    return apple(0, -10, "#a8b840") + leaf + apple(-17, 0, "#d0402c") + apple(15, 5, "#e08a30")


def _ticket() -> str:
    print_ = line("M-25-9H4M-25-2H14M-25 5H-4M4 5H16", "#7c4a30", 1.8, stroke_dasharray="5 3")
    card = box(-31, -17, 62, 34, 1.5, "#e0a878") + box(-28, -14, 56, 28, 0, "none", stroke="#a8603a") + print_
    lump = box(-12, -4, 24, 11, 1.4, "#b8b4ac") + box(-12, -8, 24, 11, 1.4, _CHINA) + box(-6, -8, 12, 15, 0, _COBALT)
    lump += line("M-3-2.4H3", _CHINA, 2)
    ticket = group(card, dot(21, -6, 2.6, "#3c4448"), transform="translate(-6 -12) scale(1 .7) rotate(-16)")
    return ticket + shadowed(placed(20, 2, lump, turn=12), placed(-4, 9, lump, turn=-8))


def _tea(swing: float) -> str:
    """Draws tea in a glass with a holder. The tea and the spoon follow the carriage's `swing`, from -1 to 1."""
    glass = "M-16-52L-13.6-10H13.6L16-52Z"
    surface = oval(0, -43, 15.4, 4.6, "#e08a2c") + oval(
        0, -43, 7 + 4 * swing, 2 + swing, "none", stroke="#ffd28a", stroke_width=0.8
    )
    tea = clipped(
        "tea",
        shape(glass, "black"),
        group(box(-22, -43, 44, 40, 0, "#b8500e"), surface, transform=f"rotate({7 * swing} 0 -43)"),
    )
    spoon = group(
        line("M-4-20L10-66", "#d0d4d8", 2), oval(10.6, -68, 2.2, 4, "#d0d4d8"), transform=f"rotate({3 * swing} -4 -20)"
    )
    holder = shape("M-16.4-33Q0-25 16.4-33L14.6-10Q11-6 17-1Q0 8-17-1Q-11-6-14.6-10Z", "url(#steel)")
    holes = line("M-12-26Q0-21 12-26", "#7c340c", 2.6, stroke_dasharray="0.1 4.8") + line(
        "M-14-9Q0-3 14-9", "#484c54", 0.9
    )
    star = placed(0, -14.6, wheel(5, shape("M-1.6 0L0-5L1.6 0Z", "#5c6068")))
    rim = oval(0, -52, 16, 5, "none", stroke="#e6ecee", stroke_width=1.1)
    handle = line("M16-31C34-38 32-10 14-10", "#a8acb0", 3)
    return handle + tea + spoon + shape(glass, "url(#glass)") + rim + _gleam("M-11-44L-10.4-33") + holder + holes + star


def _eggs() -> str:
    egg = "M0-22C8-22 11-10 10-6C8 3-8 3-10-6C-11-10-8-22 0-22Z"
    cucumber = line("M-26 2Q-6 12 16 6", "#2f5a28", 10) + line("M-24 0Q-6 9 14 4", "#6b9c48", 2, stroke_dasharray="4 4")
    eggs = placed(-16, -8, _round(egg, _CHINA), turn=70) + placed(14, -8, _round(egg, "#d9a878"), turn=12)
    return _newspaper() + shadowed(eggs, cucumber)


def _pocket_case(face: str) -> str:
    """A round brass case that lies flat, with a ring."""
    case = dot(0, 7, 25, "#5e3c16") + dot(0, 0, 25, "url(#brass)") + dot(0, 0, 20.6, _CHINA, stroke="#7a5220")
    ring = dot(0, -33, 6, "none", stroke=_GOLD, stroke_width=2.4) + box(-3.4, -30, 6.8, 6, 1, _GOLD)
    return group(ring, case, face, _gleam("M-16-6Q-13-14-5-17"), transform="translate(-6 -6) scale(1 .72)")


def _compass() -> str:
    rose = wheel(8, shape("M-2.4 0L0-12L2.4 0Z", "#a89878")) + wheel(16, line("M0-19V-16.6", _INK, 0.8))
    needle = placed(0, 0, shape("M-3.4 0L0-17L3.4 0Z", "#c8343a"), shape("M-3.4 0L0 17L3.4 0Z", "#2c3448"), turn=35)
    return line("M-6-34C20-44 44-20 30-4S38 12 22 14", "#b89c68", 2.2) + _pocket_case(
        rose + needle + dot(0, 0, 2, _GOLD)
    )


def _watch() -> str:
    dial = wheel(12, line("M0-18V-14.6", _INK, 1.3)) + line("M0 0L-8-6M0 0L9-12", _INK, 1.6) + dot(0, 0, 1.8, _GOLD)
    chain = line("M-6-34C20-44 44-20 30-4S38 12 22 14", _GOLD, 2.8, stroke_dasharray="1 3.6")
    return chain + _pocket_case(dial)


def _tankard() -> str:
    staves = _round("M-17-42L-20-2C-16 7 16 7 20-2L17-42Z", "#96602f") + line(
        "M-9-38L-11 3M0-36V4M9-38L11 3", "#4a2a1a", 0.8
    )
    hoops = "".join(
        shape(f"M{-x} {y}Q0 {y + 10} {x} {y}v4.6Q0 {y + 14.6} {-x} {y + 4.6}Z", "url(#steel)")
        for x, y in ((18.2, -34), (19.8, -12))
    )
    bubbles = ((-12, -44, 6), (-3, -47, 7), (8, -46, 7), (13, -42, 5), (2, -40, 6), (-8, -39, 5), (-10, -33, 2.8))
    foam = "".join(dot(x, y + 1, size, "#c9b890") + dot(x, y, size - 0.4, "#f4ead0") for x, y, size in bubbles)
    return line("M18-34H28Q33-22 29-10H19", "#6b4020", 5) + staves + hoops + foam


def _fish() -> str:
    body = shape("M-30 0C-20-14 8-12 22-2L34-10L31 0L34 9L22 2C8 11-20 12-30 0Z", "#b09868")
    back = shape("M-30 0C-20-14 8-12 22-2C4-6-16-6-30 0ZM-6-9L4-17L10-7Z", "#6b5c40")
    scales = line("M-17-6Q-13 0-17 6" + "".join(f"M{x}-3q3 3.6 0 7" for x in range(-8, 16, 5)), "#7c6844", 0.8)
    fish = body + back + scales + dot(-23, -1, 2, _CHINA) + dot(-23, -1, 1, _INK)
    return _newspaper() + shadowed(placed(2, -12, fish, turn=-12)) + shadowed(placed(-2, 1, fish, turn=-4))


def _candle(swing: float) -> str:
    """Draws a candle with its foot at the origin."""
    tip = 2.2 * swing
    flame = f"M0-19C-6-22-2-28 {tip} {-34 + abs(swing)}C3-28 6-22 0-19Z"
    wax = _round("M-4-17H4V0H-4Z", "#f4e6c4") + line("M0-17V-21", _INK, 0.8) + line("M-3.4-16V-9", "#fff6dc", 2)
    return wax + shape(flame, "#ffc040") + oval(tip / 4, -23, 1.6, 3, "#fffbe0")


def _candle_in_bottle(swing: float) -> str:
    bottle = _round("M-4.6-40H4.6V-33C18-29 20-8 12 0Q0 4-12 0C-20-8-18-29-4.6-33Z", "#2c6440") + _gleam(
        "M-11-14Q-11-23-6-27"
    )
    return (
        bottle
        + line("M-3.6-40V-29M0-40V-34M3.8-40V-33Q7-30 7-24M-4-40H4", "#f0e0bc", 2.8)
        + placed(0, -40, _candle(swing))
    )


def _candlestick(swing: float) -> str:
    stem = "M-7-40H7L3-35V-31Q8-26 3-21V-10Q6-5 17-2Q17 5 0 5T-17-2Q-6-5-3-10V-21Q-8-26-3-31V-35Z"
    return shape(stem, "url(#brass)") + oval(0, -40, 10, 2.8, "url(#brass)") + placed(0, -40, _candle(swing))


def _snifter() -> str:
    foot = oval(0, 0, 15, 5.4, "url(#glass)", stroke="#dfe8e8", stroke_width=0.8) + line("M0-1V-13", "#c4d0d0", 3)
    brandy = shape("M-20-29C-18-9 18-9 20-29Z", "#a8500e") + oval(0, -29, 20, 5.6, "#d9822a")
    bowl = shape("M-13-54C-32-24-14-13 0-13S32-24 13-54Z", "url(#glass)", stroke="#dfe8e880", stroke_width=0.8)
    return (
        foot
        + brandy
        + bowl
        + oval(0, -54, 13, 4, "none", stroke="#e6ecee", stroke_width=1)
        + _gleam("M-12-45Q-17-36-16-30")
    )


def _decanter() -> str:
    outline = "M-7-52H7L4.6-48V-38C12-30 22-18 20-4Q18 3 0 3T-20-4C-22-18-12-30-4.6-38V-48Z"
    cuts = line("".join(f"M{x}-20l12 22M{x + 12}-20l-12 22" for x in range(-30, 24, 8)), "#fff5", 0.7)
    wine = clipped(
        "wine", shape(outline, "black"), box(-24, -23, 48, 30, 0, "#7c1428"), oval(0, -23, 16, 3.6, "#a82438"), cuts
    )
    stopper = shape("M0-68L6.4-61L3-52H-3L-6.4-61Z", "#dfe8e8", opacity=0.75)
    return (
        wine
        + shape(outline, "url(#glass)", stroke="#dfe8e8", stroke_width=0.8)
        + stopper
        + _gleam("M-6-32Q-14-23-15-14")
    )


_STILL: dict[str, Callable[[], str]] = {
    draw.__name__[1:]: draw
    for draw in (
        *(_rusks, _teacup, _jam, _teapot, _dominoes, _seeds, _radio, _kvass, _strawberries, _mug, _daisies, _apples),
        *(_ticket, _eggs, _compass, _tankard, _fish, _watch, _snifter, _decanter),
    )
}
_SWINGING = {"tea": _tea, "candle_in_bottle": _candle_in_bottle, "candlestick": _candlestick}


def make() -> None:
    for name, count in {thing.name: thing.frames for things in THINGS.values() for thing in things}.items():
        drawings = [_STILL[name]()] if count == 1 else [_SWINGING[name](swing) for swing in np.linspace(-1, 1, count)]
        frames = [channels(render(_PAINTS + drawing, _VIEW, _PIXELS)) for drawing in drawings]
        for frame in frames:
            alpha = frame[..., 3].copy()
            # Only what is near the table casts a shadow on it.
            low = alpha * np.clip((np.arange(_PIXELS)[:, None] / _PIXELS - 0.5) / 0.2, 0, 1)
            frame[..., 3] += (1 - alpha) * 0.6 * blurred(np.roll(low, (7, 5), (0, 1)), 4)
            frame[..., :3] *= _LAMPLIGHT * (alpha / frame[..., 3].clip(1e-6))[..., None]
        save(from_channels(np.hstack(frames)), f"tables/things/{name}", quality=80)
    wisps = (placed(0, 20, steam(math.tau * step / STEAM_FRAMES), scale=3.4) for step in range(STEAM_FRAMES))
    vapour = np.hstack([blurred(channels(render(wisp, _VIEW, 80))[..., 3], 1.3) for wisp in wisps])
    save(
        from_channels(np.dstack([np.ones((*vapour.shape, 3)) * _LAMPLIGHT, vapour])), "tables/things/steam", quality=80
    )
