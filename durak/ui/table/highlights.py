"""All that is lit, lifted, dimmed or dragged in one frame."""

from dataclasses import dataclass, field

from pygame import Vector2

from durak.engine import Action, Card, Move
from durak.ui.gfx.theme import Colour
from durak.ui.table.offers import Offer


@dataclass
class Highlights:
    """How the cards are marked in one frame. `compose_highlights` makes it anew each time."""

    lifted: dict[Card, float] = field(default_factory=dict)
    glowing: dict[Card, Colour] = field(default_factory=dict)
    hinted: bool = False  # a move is suggested
    cursor: Card | None = None  # the keyboard's
    dimmed: frozenset[Card] = frozenset()
    tags: dict[Card, str] = field(default_factory=dict)
    verdict: tuple[Card, bool | None] | None = None  # on a reported card: false, honest, or not yet known
    slots: tuple[Action, ...] = ()
    targets: tuple[Move, ...] = ()
    aim: Move | None = None  # the target that a drop, or Enter, would choose
    offers: tuple[Offer, ...] = ()
    aimed_offer: Offer | None = None
    dragged: tuple[Card, ...] = ()
    drag_at: Vector2 = field(default_factory=Vector2)
    tilt: float = 0
