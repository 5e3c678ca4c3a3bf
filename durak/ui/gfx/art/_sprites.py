"""Cards as they lie on the table: turned, with a shadow or a glow. The card's centre is always the surface's."""

import pygame
from pygame import Surface, Vector2
from pygame.typing import ColorLike

from durak.engine import Card
from durak.ui.gfx.art._faces import CORNER, card_face
from durak.ui.gfx.art._images import Rgba, drawn, lay, rgba, tinted
from durak.ui.gfx.art._style import CardStyle, card_size
from durak.ui.gfx.cache import blank, surface_cache

_SKETCH_WIDTH = 100  # blurs are made once, for a card of this width, and then scaled
_WIDEST_DOUBLED = 300  # in pixels: a wider card's lines are thick enough to be turned as they are
_REST_BLUR, _LIFT_BLUR, _GLOW_BLUR = 2, 5, 3
_REST_DROP = 0.016  # of the card's width
_REST_SHADE, _LIFT_SHADE = (0, 0, 0, 125), (0, 0, 0, 120)


def _reach(blur: int, spread: int) -> int:
    return 2 * blur + spread + 1


@surface_cache(megabytes=1)
def _blurred(blur: int, spread: int) -> Surface:
    width, height = card_size(_SKETCH_WIDTH)
    reach = _reach(blur, spread)
    place = f'x="{reach - spread}" y="{reach - spread}" width="{width + 2 * spread}" height="{height + 2 * spread}"'
    shape = drawn(f'<rect {place} rx="{CORNER + spread}" fill="#fff"/>', (width + 2 * reach, height + 2 * reach))
    return pygame.transform.gaussian_blur(shape, blur)


@surface_cache(megabytes=2)
def _halo(width: int, blur: int, spread: int, colour: Rgba) -> Surface:
    padding = 2 * round(_reach(blur, spread) * width / _SKETCH_WIDTH)
    size = width + padding, card_size(width)[1] + padding
    return pygame.transform.smoothscale(tinted(_blurred(blur, spread), colour), size)


@surface_cache(megabytes=5)
def _turned_halo(width: int, blur: int, spread: int, colour: Rgba, angle: int) -> Surface:
    halo = _halo(width, blur, spread, colour)
    if not angle:
        return halo
    if width > _WIDEST_DOUBLED:  # so wide a blur hides the steps that the quick turn leaves
        return pygame.transform.rotate(halo, angle)
    return pygame.transform.rotozoom(halo, angle, 1)


@surface_cache(megabytes=12)
def _sprite(card: Card | None, width: int, style: CardStyle, angle: int, shadow: bool) -> Surface:
    # A card that is drawn twice as large, and halved as it is turned, stays sharp.
    scale = 2 if angle % 90 and width <= _WIDEST_DOUBLED else 1
    face = card_face(card, width * scale, style, scale)
    padding = 2 * scale * (2 + (round(0.07 * width) if shadow else 0))
    sprite = blank((face.width + padding, face.height + padding))
    centre = Vector2(sprite.size) / 2
    if shadow:
        drop = Vector2(0, _REST_DROP * face.width).rotate(angle)  # so that it points down once turned
        lay(sprite, _halo(face.width, _REST_BLUR, 0, _REST_SHADE), centre + drop)
    lay(sprite, face, centre)
    if angle % 90 == 0:
        return pygame.transform.rotate(sprite, angle) if angle else sprite
    return pygame.transform.rotozoom(sprite, angle, 1 / scale)


def card_sprite(card: Card | None, width: int, style: CardStyle, angle: float = 0, shadow: bool = True) -> Surface:
    """Returns a card's face, or the back for None, turned anticlockwise to the nearest degree."""
    return _sprite(card, width, style, round(angle) % 360, shadow)


def card_shadow(width: int, angle: float = 0) -> Surface:
    """Returns the wide, soft shadow of a lifted card."""
    return _turned_halo(width, _LIFT_BLUR, 0, _LIFT_SHADE, round(angle) % 180)


def card_glow(width: int, colour: ColorLike, angle: float = 0) -> Surface:
    """Returns a soft outline to put under a card."""
    return _turned_halo(width, _GLOW_BLUR, 4, rgba(colour), round(angle) % 180)
