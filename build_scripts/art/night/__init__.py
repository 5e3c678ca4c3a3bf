"""The pictures of a long night: the keepsakes, and the street in which the tables are chosen."""

from ..choices import card, lifted
from ..emblems import PAINTS, fools_cap, gilt
from ..icons import star
from ..svg import placed, render, save
from . import keepsakes, street


def _choice() -> str:
    """For the first screen: a card in the curve of a moon that wears the fool's cap."""
    moon = lifted(gilt("M44 20A38 38 0 1 0 88 70A31 31 0 0 1 44 20Z"))
    stars = "".join(gilt(star(x, y, size)) for x, y, size in ((88, 16, 7), (95, 44, 4), (68, 7, 4)))
    cap = placed(30, 17, lifted(placed(-50, -50, fools_cap())), scale=0.42, turn=-28)
    return placed(66, 52, card("hearts"), turn=16, scale=0.9) + moon + stars + cap


def make() -> None:
    keepsakes.make()
    street.make()
    save(render(PAINTS + _choice(), (-3, -2, 106, 106), 512), "choices/night")
