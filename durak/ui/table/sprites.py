"""Cards in motion. A sprite eases towards wherever the layout says that its card belongs."""

import math
import time
from collections.abc import Collection, Iterable, Mapping

import pygame
from pygame import Surface

from durak.engine import Card
from durak.ui.gfx import art, theme
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit
from durak.ui.table.layout import Spot
from durak.ui.table.tableau import Piece

FLIGHT_SECONDS = 0.36
NUDGE_SECONDS = 0.13
FLIP_SECONDS = 0.24
SLAM_SECONDS = 0.26
SQUASH_SECONDS = 0.14
FAR = 70
RENDER_SECONDS = 0.003  # of a frame for new card images; meanwhile a card makes do with its last one
LARGE_CARD = 300  # pixels across: to turn a wider one smoothly takes a third of a frame
_TINTS = {(True, False): (204, 210, 202), (False, True): (255, 240, 196), (True, True): (206, 205, 184)}  # dim, trump
_TRUMP_SEAL = (196, 136, 24)


@surface_cache(megabytes=8)
def _tinted(image: Surface, tint: theme.Colour) -> Surface:
    shade = Surface(image.size, pygame.SRCALPHA)
    shade.fill(tint)
    shade.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return shade


class Sprite:
    """One card on screen: where it is, where it is going, and which side is up."""

    def __init__(self, face: Card | None, spot: Spot) -> None:
        self.spot = self.goal = self.origin = spot
        self.face = self.wanted_face = face
        self.travelling = False
        self.carried = False  # by a hand, so this flight begins slowly
        self._progress = 1.0
        self._slamming = False
        self._squash = 0.0  # from 1, on landing, to 0
        self._breadth = 1.0  # below 1 while it turns over
        self._image: Surface | None = None
        self._image_of: tuple[Card | None, int, art.CardStyle, int] | None = None
        self._look: object = None
        self.blits: list[Blit] = []
        self.provisional = False

    @property
    def moving(self) -> bool:
        turning = self._breadth < 1 or self.face != self.wanted_face
        return self._progress < 1 or self._squash > 0 or turning or self.provisional

    def head_for(self, goal: Spot, slam: bool = False) -> None:
        """Sends the card towards a spot. With `slam` it is swung up and comes down hard."""
        if goal[:4] != self.goal[:4]:
            self.origin, self._progress = self.spot, 0.0
            self.travelling = abs(goal.x - self.spot.x) + abs(goal.y - self.spot.y) > FAR
            self._slamming = slam
        self.goal = goal

    def jump(self, spot: Spot) -> None:
        self.spot = self.goal = spot
        self._progress, self.travelling, self.carried = 1.0, False, False

    def drop_image(self) -> None:
        self._image, self._image_of, self._look, self.blits = None, None, None, []

    def restart_from(self, spot: Spot) -> None:
        """Flies to its goal from here, whatever its way was so far."""
        goal, slam = self.goal, self._slamming
        self.drop_image()  # it was made at the angle of the old place
        self.jump(spot)
        self.head_for(goal, slam)

    def advance(self, elapsed: float) -> None:
        """Moves on by `elapsed` seconds, which may be infinite, to finish at once."""
        self._squash = max(0.0, self._squash - elapsed / SQUASH_SECONDS)
        if self._progress < 1:
            swung = self._slamming and self.travelling
            self._progress += elapsed / (
                SLAM_SECONDS if swung else FLIGHT_SECONDS if self.travelling else NUDGE_SECONDS
            )
            if self._progress >= 1:
                self._squash = float(self._slamming and elapsed < math.inf)
                self.jump(self.goal)
            else:
                eased = pygame.math.smoothstep(0, 1, self._progress) if self.carried else 1 - (1 - self._progress) ** 3
                x, y, width, angle = (a + (b - a) * eased for a, b in zip(self.origin[:4], self.goal[:4], strict=True))
                self.spot = Spot(x, y, width * (1 + 0.22 * swung * math.sin(math.pi * self._progress**2)), angle)
        turned = 2 * elapsed / FLIP_SECONDS
        if self.face != self.wanted_face:
            self._breadth -= turned
            if self._breadth <= 0:
                self.face, self._breadth = self.wanted_face, min(1.0, -self._breadth)
        else:
            self._breadth = min(1.0, self._breadth + turned)

    @property
    def _hidden(self) -> bool:
        return self.goal.buried and self._progress >= 1

    def renew_image(self, canvas: Canvas, deadline: float, *, crowded: bool) -> None:
        """Makes the card's image. Past the deadline, or if large in a crowded frame, it keeps the old one for now."""
        self.provisional = False
        if self._hidden:
            return
        wanted = (self.face, canvas.px(self.goal.width), canvas.style, round(self.goal.angle))
        if self._image_of is None or self._image_of[0] != self.face:
            # A new face cannot wait, so in flight it begins upright, which is a quarter of the work.
            first = (*wanted[:3], 0) if self.travelling else wanted
            self._image, self._image_of, self.provisional = art.card_sprite(*first), first, first != wanted
        elif self._image_of != wanted and self.face == self.wanted_face:
            if time.perf_counter() < deadline and not (crowded and wanted[1] > LARGE_CARD):
                self._image, self._image_of = art.card_sprite(*wanted), wanted
            else:
                self.provisional = True

    def render(self, canvas: Canvas, dim: bool, trump: bool) -> None:
        """Brings `blits` up to date, by stretching and turning the image that it has."""
        look = (self._image, self.spot, self.goal, self._breadth, self._hidden, self._squash, canvas, dim, trump)
        if look != self._look:
            with canvas.recording() as self.blits:
                self._render(canvas, dim, trump and self.face is not None)
            self._look = look

    def _render(self, canvas: Canvas, dim: bool, trump: bool) -> None:
        if self._hidden or self._image is None or self._image_of is None:
            return
        image = _tinted(self._image, _TINTS[dim, trump]) if dim or trump else self._image
        # In flight the quick transforms will do: nobody sees the edges of a moving card.
        zoom, turn = canvas.px(self.spot.width) / self._image_of[1], self.spot.angle - self._image_of[3]
        # Turning costs ten times as much as stretching, so a large card on its way is turned at half its size.
        coarse = 2 if abs(turn) > 3 and self._progress < 1 and canvas.px(self.spot.width) > LARGE_CARD else 1
        if zoom != coarse or self._breadth < 1 or self._squash:
            across, down = max(0.04, self._breadth) * (1 + 0.08 * self._squash), 1 - 0.08 * self._squash
            image = pygame.transform.scale_by(image, (zoom * across / coarse, zoom * down / coarse))
        if abs(turn) > 3:
            image = pygame.transform.rotate(image, turn)
        if coarse > 1:
            image = pygame.transform.scale_by(image, coarse)
        canvas.picture(image, self.spot[:2])
        if trump and self._breadth == 1:  # under the index, where even a crowded hand shows it
            down = 0.85 if canvas.style.large_index else 0.62 if self.face and self.face.is_joker else 0.58
            centre, size = self.spot.point(0.125, down), 0.19 * self.goal.width
            canvas.disc(centre, size, _TRUMP_SEAL)
            canvas.icon("star", centre, 0.72 * size, theme.CREAM)


class Sprites:
    def __init__(self) -> None:
        self.by_piece: dict[Piece, Sprite] = {}  # from the bottom up
        self._covers: set[Piece] = set()

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self.by_piece.values())

    def arrange(
        self, spots: Mapping[Piece, Spot], turned: Iterable[tuple[Piece, Piece]], covers: Collection[Piece]
    ) -> None:
        known = self.by_piece
        for old, new in turned:
            if old in known:
                known[new] = known.pop(old)
        self.by_piece = {}
        for piece, spot in spots.items():
            face = piece if isinstance(piece, Card) else None
            sprite = self.by_piece[piece] = known.get(piece) or Sprite(face, spot)
            sprite.wanted_face = face
            sprite.head_for(spot, slam=piece in covers and piece not in self._covers)
        self._covers = set(covers)

    def advance(self, elapsed: float) -> None:
        for sprite in self.by_piece.values():
            sprite.advance(elapsed)
