"""What is drawn: a tableau with its layout, sprites and speech bubbles. It knows no rules and takes no input."""

import math
import time

from durak.engine import Action
from durak.text import pgettext
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit
from durak.ui.table.config import TableConfig
from durak.ui.table.highlights import Highlights
from durak.ui.table.layout import Layout, Spot
from durak.ui.table.paint import bubbles, marks, piles, seats
from durak.ui.table.sprites import RENDER_SECONDS, Sprites
from durak.ui.table.tableau import Piece, Tableau

BUBBLE_SECONDS = 1.5
CHIP_SECONDS = 0.7
_DRAG_SPREAD = 24


class Scene:
    def __init__(self, tableau: Tableau, config: TableConfig, canvas: Canvas, sort: str) -> None:
        self.tableau, self.config = tableau, config
        self.highlights = Highlights()
        self.sprites = Sprites()
        self._bubbles: dict[int, tuple[str, float]] = {}  # by seat: the words, and the seconds left
        self._chip: tuple[int, float] | None = None  # a fine on its way to the pot: from which seat, and how far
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

    def clear_effects(self) -> None:
        """Drops the speech bubbles and the chips in flight."""
        self._bubbles, self._chip = {}, None

    def pay_fine(self, seat: int) -> None:
        self._chip = (seat, 0.0)

    def arrange(self, canvas: Canvas, sort: str) -> None:
        """Sends every card towards its place. Call it after the tableau, the highlights or the canvas changed."""
        tableau, highlights, options = self.tableau, self.highlights, self.config.layout
        state = (canvas, sort, options, highlights.slots, tableau.displayed, tuple(tableau.pieces()), self._counts())
        if state != self._laid_out_for:
            self._laid_out_for = state
            self.layout = Layout(tableau, canvas.rect, sort, highlights.slots, canvas.style.large_index, options)
        handled = (self.layout, dict(highlights.lifted), highlights.dragged, tuple(highlights.drag_at), highlights.tilt)
        if handled == self._arranged_for and not tableau.turned:
            return
        self._arranged_for = handled
        spots = dict(self.layout.spots)
        for card, height in highlights.lifted.items():
            if card in spots:
                spots[card] = spots[card]._replace(y=spots[card].y - height)
        self.sprites.arrange(spots, tableau.turned)
        tableau.turned = []
        for index, card in enumerate(highlights.dragged):
            x = highlights.drag_at.x + (index - (len(highlights.dragged) - 1) / 2) * _DRAG_SPREAD
            self.sprites.by_piece[card].jump(
                Spot(x, highlights.drag_at.y, spots[card].width, 2 * round(highlights.tilt / 2))
            )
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

    def render(self, canvas: Canvas) -> None:
        """Makes the images for `draw_ground` and `draw_cards`, where they have changed."""
        tableau, config, highlights = self.tableau, self.config, self.highlights
        roles = tuple(seats.role_of(tableau, seat) for seat in self.layout.seats)
        state = (
            canvas,
            config.layout,
            roles,
            self._counts(),
            tableau.face_up,
            tableau.fines,
            config.turn_of,
            config.nameplates,
        )
        if state != self._ground_of:
            with canvas.recording() as self._ground:
                canvas.lay_felt()
                piles.draw_piles(canvas, tableau, self.layout)
                for seat, area in self.layout.seats.items():
                    seats.draw_seat(canvas, tableau, seat, area, config.nameplates[seat], seat == config.turn_of)
            self._ground_of = state
        deadline = time.perf_counter() + RENDER_SECONDS
        for piece, sprite in self.sprites.by_piece.items():
            sprite.render(canvas, math.inf if piece in highlights.dragged else deadline, piece in highlights.dimmed)

    def draw_ground(self, canvas: Canvas) -> None:
        """The felt and all that stands still on it."""
        canvas.blits += self._ground

    def draw_cards(self, canvas: Canvas) -> None:
        """The cards, and all that lies over them."""
        highlights, sprites, tableau = self.highlights, self.sprites.by_piece, self.tableau
        for seat, sheet in self.layout.sheets.items():
            seats.draw_sheet(canvas, sheet, tableau.hands[seat], tableau.trump)
        glowing = self._draw_targets(canvas) | highlights.glowing
        hand = set(self.layout.hand)

        def layer(piece: Piece) -> int:
            return 3 if piece in highlights.dragged else 2 if piece in hand else int(sprites[piece].travelling)

        for piece in sorted(sprites, key=layer):
            sprite = sprites[piece]
            spot = sprite.spot
            if piece in highlights.dragged:
                canvas.picture(art.card_shadow(canvas.px(spot.width), spot.angle), (spot.x + 5, spot.y + 10))
            elif piece in glowing and not sprite.travelling:
                canvas.picture(art.card_glow(canvas.px(sprite.goal.width), glowing[piece], spot.angle), spot[:2])
            canvas.blits += sprite.blits
        if highlights.cursor:
            marks.draw_cursor(canvas, sprites[highlights.cursor].spot)
        for card, text in highlights.tags.items():
            if card in sprites:
                marks.draw_tag(canvas, sprites[card].spot.rect, text)
        for offer in highlights.offers:
            marks.draw_offer(canvas, offer.rect, offer.text, offer == highlights.aimed_offer)
        if highlights.verdict and highlights.verdict[0] in sprites:
            marks.draw_verdict(canvas, sprites[highlights.verdict[0]].spot.rect, highlights.verdict[1])
        for seat, (text, _left) in self._bubbles.items():
            bubbles.draw_bubble(canvas, self.layout.seats[seat], text, seat == tableau.seat)
        if self._chip:
            seat, progress = self._chip
            piles.draw_fine(canvas, self.layout, seat, progress)

    def _draw_targets(self, canvas: Canvas) -> dict[Piece, theme.Colour]:
        """Returns the glow of the cards that are targets themselves."""
        highlights = self.highlights
        glowing: dict[Piece, theme.Colour] = {}
        for action, spot in self.layout.slots.items():
            lit = any(move.action is action for move in highlights.targets)
            aimed = highlights.aim is not None and highlights.aim.action is action
            transfer = action is Action.TRANSFER
            text = pgettext("slot", "Transfer") if transfer else pgettext("slot", "Show trump")
            marks.draw_slot(canvas, spot.rect, text, "transfer" if transfer else "eye", lit, aimed)
        for move in highlights.targets:
            colour = theme.CREAM if move == highlights.aim else theme.GOLD
            if move.target:
                glowing[move.target] = colour
            elif move.action is Action.SWAP:
                glowing[self.tableau.talon[0]] = colour
            elif move.action is Action.ATTACK:
                canvas.box(self.layout.field, theme.CONTROL if move == highlights.aim else None, 22, theme.GOLD_LINE, 2)
        return glowing
