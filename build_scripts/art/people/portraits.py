"""The small round portraits."""

from durak.ui.gfx.art import PLAYER_AVATAR
from durak.ui.gfx.art.figures import CLOSE_UP

from ..suits import SIGNS
from ..svg import box, clipped, dot, gradient, group, placed, render, save
from .cast import CAST
from .head import INK, RED, WHITE
from .moods import MOODS


def _raised_cards() -> str:
    """Draws the hand of cards that hides the face of the default portrait."""
    paper = box(-11, -55, 22, 44, 2.6, WHITE, stroke="#a59c88", stroke_width=0.6)
    return "".join(
        placed(50, 108, paper, placed(turn / 7 - 6.5, -47, group(SIGNS[suit], fill=ink), scale=0.13), turn=turn)
        for suit, ink, turn in (("clubs", INK, -22), ("spades", INK, 22), ("hearts", RED, 0))
    )


def portrait(name: str) -> str:
    character = CAST[name]
    person = character.draw(character.outfit, MOODS[character.portrait_mood]) + _raised_cards() * (
        name == PLAYER_AVATAR
    )
    x, y, diameter = CLOSE_UP
    close_up = group(person, transform=f"translate(50 50) scale({100 / diameter}) translate({-x} {-y})")
    paint = gradient(f"behind-{name}", *character.backdrop, kind="radial", cy=0.4, r=0.65)
    return clipped("round", dot(50, 50, 50, "black"), paint, dot(50, 50, 51, f"url(#behind-{name})"), close_up)


def make() -> None:
    for name in CAST:
        save(render(portrait(name), (0, 0, 100, 100), 384), f"avatars/{name}", quality=78)
