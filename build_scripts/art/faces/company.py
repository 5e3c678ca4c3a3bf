"""Old friends: the game's own characters as double-headed courts, each with the token of their rank."""

from durak.ui.gfx.art import Expression

from ..emblems import PAINTS, crown, fools_cap
from ..people.cast import CAST
from ..people.character import flower
from ..people.moods import MOODS
from ..suits import SIGNS
from ..svg import box, clipped, dot, group, line, placed, shape, wheel
from .frame import COURTS, GOLD, INK, INKS, RED, Inks, both_ways, ground

_SITTERS = {  # the jack, the queen and the king
    "hearts": ("misha", "lyuba", "stepan"),
    "diamonds": ("timur", "rita", "boris"),
    "clubs": ("katya", "zoya", "grisha"),
    "spades": ("arkady", "olga", "pavel"),
}
_SCALE = 0.7


def _emblem(drawing: str, y: float, size: float) -> str:
    return placed(0, y, placed(-50, -50, drawing), scale=size / 100)


def _token(court: str, inks: Inks) -> str:
    """A halberd, a rose or a crown on a staff."""
    if court == "jack":
        steel = {"stroke": INK, "stroke_width": 0.5}
        blade = shape(
            "M1-50Q5-49 8-53Q11-44 8-36Q5-41 1-41ZM-1-49L-7-45.5L-1-42ZM0-61L2.4-53H-2.4Z", "#cfd6de", **steel
        )
        return line("M0-53V0", "#6b4222", 1.8) + blade + dot(0, -37, 2, inks.main)
    if court == "queen":
        leaves = shape("M0-28Q8-29 8-38Q0-37 0-28ZM0-22Q-7-23-7-31Q0-30 0-22Z", "#3f8a4a")
        bloom = flower(0, -48, 8.6, inks.dark) + group(
            flower(0, 0, 5.8, inks.main), transform="translate(0 -48) rotate(36)"
        )
        return line("M0-44V0", "#2f6b3a", 1.4) + leaves + bloom
    return (
        line("M0-44V0", "#8f6420", 3) + line("M0-44V0", GOLD, 1.8) + dot(0, -38, 2.6, GOLD) + _emblem(crown(), -50, 21)
    )


def _card(sitter: str, token: str, inks: Inks, mood: Expression) -> str:
    character = CAST[sitter]
    person = character.draw(character.outfit, MOODS[mood])
    rays = placed(0, -32, wheel(14, shape("M0 0L-8-70H8Z", "white", opacity=0.6)))
    figure = placed(-50 * _SCALE + 1, -66.5, person, scale=_SCALE)
    half = clipped("half", box(-40, -63, 80, 63, 0, "black"), rays, figure, placed(28, 0, token))
    studs = (shape(f"M{x}-2l2 2l-2 2l-2-2Z", GOLD) for x in range(-36, 37, 8))
    sash = box(-41, -3.6, 82, 7.2, 0, inks.main, stroke=GOLD, stroke_width=0.9) + "".join(studs)
    return PAINTS + ground(inks.pale) + both_ways(half) + sash


def figure(court: str, suit: str) -> str:
    return _card(_SITTERS[suit][COURTS.index(court)], _token(court, INKS[suit]), INKS[suit], "calm")


def joker(*, red: bool) -> str:
    bauble = line("M0-42V0", RED, 1.8) + _emblem(fools_cap(), -49, 22)
    return _card("cat" if red else "magician", bauble, INKS["hearts" if red else "spades"], "pleased")


def pip(suit: str) -> str:
    return group(SIGNS[suit], fill="black")
