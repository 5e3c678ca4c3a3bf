"""The patterns of card faces that the shop sells: for each, twelve court figures, two jokers and four pips."""

from ..suits import SIGNS
from ..svg import group, render, save_figure, save_glyph, tag
from . import company, matryoshka, poster
from .frame import COURTS, FRAME

_PATTERNS = {"matryoshka": matryoshka, "poster": poster, "company": company}


def _grey(drawing: str) -> str:
    """As in printed decks, the black joker has no colour at all."""
    return tag("filter", tag("feColorMatrix", type="saturate", values=0), id="grey") + group(
        drawing, filter="url(#grey)"
    )


def make() -> None:
    for name, pattern in _PATTERNS.items():
        for suit in SIGNS:
            save_glyph(render(pattern.pip(suit), (0, 0, 100, 100), 320), f"cards/{name}/{suit}")
            for court in COURTS:
                save_figure(pattern.figure(court, suit), FRAME, f"cards/{name}/{court}_of_{suit}")
        save_figure(pattern.joker(red=True), FRAME, f"cards/{name}/red_joker")
        save_figure(_grey(pattern.joker(red=False)), FRAME, f"cards/{name}/black_joker")
