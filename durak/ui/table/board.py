"""The table as a picture: a tableau, laid out and drawn. It knows no rules and takes no input."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from durak.engine import Action, Card, Move, View
from durak.text import pgettext
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit
from durak.ui.table import furniture
from durak.ui.table.furniture import Person
from durak.ui.table.layout import Layout, Spot
from durak.ui.table.sprites import RENDER_SECONDS, Sprites
from durak.ui.table.tableau import Key, Tableau

BUBBLE_SECONDS = 1.5
CHIP_SECONDS = 0.7
_DRAG_SPREAD = 24


@dataclass
class Marks:
    """What the player's selection adds to the picture."""

    lifted: dict[Card, float] = field(default_factory=dict)
    glowing: dict[Card, theme.Colour] = field(default_factory=dict)
    cursor: Card | None = None  # the keyboard's
    dimmed: frozenset[Card] = frozenset()
    tags: dict[Card, str] = field(default_factory=dict)
    verdict: tuple[Card, bool | None] | None = None  # on a reported card: false, honest, or not yet known
    slots: tuple[Action, ...] = ()
    targets: tuple[Move, ...] = ()
    aim: Move | None = None  # the target that a drop, or Enter, would choose
    dragged: tuple[Card, ...] = ()
    drag_at: Vector2 = field(default_factory=Vector2)
    tilt: float = 0
    turn_of: int | None = None


class Board:
    tableau_type: type[Tableau] = Tableau
    layout_type: type[Layout] = Layout

    def __init__(self, view: View, people: Sequence[Person], canvas: Canvas, sort: str) -> None:
        self.tableau, self.people = self.tableau_type(view), people
        self.marks = Marks()
        self.sprites = Sprites()
        self._bubbles: dict[int, tuple[str, float]] = {}
        self._chip: tuple[int, float] | None = None
        self._ground: list[Blit] = []
        self._ground_of: object = None
        self._arranged_for: object = None
        self._laid_out_for: object = None
        self._canvas: Canvas | None = None
        self.arrange(canvas, sort)

    @property
    def moving(self) -> bool:
        return self.sprites.moving or self._chip is not None

    @property
    def speaking(self) -> bool:
        return bool(self._bubbles)

    def say(self, seat: int, text: str) -> None:
        self._bubbles[seat] = (text, BUBBLE_SECONDS)

    def hush(self) -> None:
        self._bubbles, self._chip = {}, None

    def pay_fine(self, seat: int) -> None:
        self._chip = (seat, 0.0)

    def arrange(self, canvas: Canvas, sort: str) -> None:
        """Sends every card towards its place. Call it after the tableau, the marks or the canvas changed."""
        tableau, marks = self.tableau, self.marks
        state = (canvas, sort, marks.slots, tableau.displayed, tuple(tableau.keys()), self._counts())
        if state != self._laid_out_for:
            self._laid_out_for = state
            self.layout = self.layout_type(tableau, canvas.rect, sort, marks.slots, canvas.style.large_index)
        handled = (self.layout, dict(marks.lifted), marks.dragged, tuple(marks.drag_at), marks.tilt)
        if handled == self._arranged_for and not tableau.renamed:
            return
        self._arranged_for = handled
        spots = dict(self.layout.spots)
        for card, height in marks.lifted.items():
            if card in spots:
                spots[card] = spots[card]._replace(y=spots[card].y - height)
        self.sprites.arrange(spots, tableau.renamed)
        tableau.renamed = []
        for index, card in enumerate(marks.dragged):
            x = marks.drag_at.x + (index - (len(marks.dragged) - 1) / 2) * _DRAG_SPREAD
            self.sprites.by_key[card].jump(Spot(x, marks.drag_at.y, spots[card].width, 2 * round(marks.tilt / 2)))
        if canvas is not self._canvas:
            self._canvas = canvas
            self.sprites.advance(math.inf)

    def _counts(self) -> tuple[int, ...]:
        tableau = self.tableau
        return (len(tableau.talon), len(tableau.discard), len(tableau.attacks), *map(len, tableau.hands))

    def advance(self, elapsed: float, motion: float) -> bool:
        """Returns whether a bubble has gone."""
        eased = elapsed / motion if motion else math.inf
        self.sprites.advance(eased)
        if self._chip:
            seat, progress = self._chip
            progress += eased / CHIP_SECONDS
            self._chip = (seat, progress) if progress < 1 else None
        before = len(self._bubbles)
        self._bubbles = {seat: (text, left - elapsed) for seat, (text, left) in self._bubbles.items() if left > elapsed}
        return len(self._bubbles) != before

    def draw_ground(self, canvas: Canvas) -> None:
        """The felt and all that stands still on it, worked out again only when something in it changes."""
        tableau = self.tableau
        roles = tuple(furniture.role_of(tableau, seat) for seat in self.layout.places)
        state = (canvas, roles, self._counts(), tableau.face_up, tableau.fines, self.marks.turn_of, tuple(self.people))
        if state != self._ground_of:
            first = len(canvas.blits)
            canvas.lay_felt()
            furniture.draw_piles(canvas, tableau, self.layout)
            for seat, place in self.layout.places.items():
                furniture.draw_plate(canvas, tableau, seat, place, self.people[seat], seat == self.marks.turn_of)
            self._ground, self._ground_of = canvas.blits[first:], state
        else:
            canvas.blits += self._ground

    def draw_cards(self, canvas: Canvas) -> None:
        marks, deadline = self.marks, time.perf_counter() + RENDER_SECONDS
        glowing = self._draw_targets(canvas) | marks.glowing
        hand = set(self.layout.hand)

        def layer(key: Key) -> int:
            return 3 if key in marks.dragged else 2 if key in hand else int(self.sprites.by_key[key].travelling)

        for key in sorted(self.sprites.by_key, key=layer):
            sprite = self.sprites.by_key[key]
            spot = sprite.spot
            if key in marks.dragged:
                canvas.picture(art.card_shadow(canvas.px(spot.width), spot.angle), (spot.x + 5, spot.y + 10))
            elif key in glowing and not sprite.travelling:
                canvas.picture(art.card_glow(canvas.px(sprite.goal.width), glowing[key], spot.angle), spot[:2])
            sprite.draw(canvas, math.inf if key in marks.dragged else deadline, key in marks.dimmed)
        if marks.cursor:
            furniture.draw_cursor(canvas, self.sprites.by_key[marks.cursor].spot)
        for card, text in marks.tags.items():
            if card in self.sprites.by_key:
                furniture.draw_tag(canvas, self.sprites.by_key[card].spot.rect, text)
        if marks.verdict and marks.verdict[0] in self.sprites.by_key:
            furniture.draw_verdict(canvas, self.sprites.by_key[marks.verdict[0]].spot.rect, marks.verdict[1])
        for seat, (text, _left) in self._bubbles.items():
            furniture.draw_bubble(canvas, self.layout.places[seat], text, seat == self.tableau.seat)
        if self._chip:
            seat, progress = self._chip
            pot = Vector2(self.layout.pot.x + 21, self.layout.pot.centery)
            canvas.emblem("chips", self.layout.places[seat].face.smoothstep(pot, progress), 40)

    def _draw_targets(self, canvas: Canvas) -> dict[Key, theme.Colour]:
        """Returns the glow of the cards that are targets themselves."""
        marks = self.marks
        glowing: dict[Key, theme.Colour] = {}
        for action, spot in self.layout.slots.items():
            lit = any(move.action is action for move in marks.targets)
            aimed = marks.aim is not None and marks.aim.action is action
            transfer = action is Action.TRANSFER
            text = pgettext("slot", "Transfer") if transfer else pgettext("slot", "Show trump")
            furniture.draw_slot(canvas, spot.rect, text, "transfer" if transfer else "eye", lit, aimed)
        for move in marks.targets:
            colour = theme.CREAM if move == marks.aim else theme.GOLD
            if move.target:
                glowing[move.target] = colour
            elif move.action is Action.SWAP:
                glowing[self.tableau.talon[0]] = colour
            elif move.action is Action.ATTACK:
                canvas.box(self.layout.field, theme.CONTROL if move == marks.aim else None, 22, theme.GOLD_LINE, 2)
        return glowing
