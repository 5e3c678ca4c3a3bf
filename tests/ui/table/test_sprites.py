import math

import pytest

from durak.engine import Card
from durak.ui.gfx.art import CardStyle, card_sprite
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.layout import Spot
from durak.ui.table.sprites import Sprite


def test_a_card_that_waits_for_its_image_is_turned_once_and_not_in_every_frame():
    canvas, sprite = Canvas((960, 600), CardStyle(), "green"), Sprite(Card.parse("7H"), Spot(100, 100, 60))

    def shown(deadline):
        sprite.renew_image(canvas, deadline, crowded=False)
        sprite.render(canvas, dim=False, trump=False)
        return sprite.blits[0].image

    upright = shown(math.inf)
    sprite.jump(Spot(100, 100, 60, 20))
    makeshift = shown(0)
    assert makeshift is not upright and shown(0) is makeshift and sprite.moving
    assert shown(math.inf) is not makeshift and not sprite.moving


@pytest.mark.parametrize(("size", "waits"), [((1920, 1080), False), ((5120, 2880), True)])
def test_only_a_large_card_waits_for_its_smooth_image_until_the_frame_is_less_crowded(size, waits):
    canvas, sprite = Canvas(size, CardStyle(), "green"), Sprite(Card.parse("7H"), Spot(100, 100, 100))
    sprite.renew_image(canvas, math.inf, crowded=True)
    sprite.jump(Spot(100, 100, 100, 20))
    sprite.renew_image(canvas, math.inf, crowded=True)
    assert sprite.provisional == waits
    sprite.renew_image(canvas, math.inf, crowded=False)
    assert not sprite.moving


def test_a_large_card_that_is_turned_coarsely_in_flight_keeps_its_size():
    canvas, sprite = Canvas((5120, 2880), CardStyle(), "green"), Sprite(Card.parse("7H"), Spot(100, 300, 100, 40))
    sprite.head_for(Spot(800, 300, 100))
    sprite.advance(0.05)
    sprite.renew_image(canvas, math.inf, crowded=True)
    sprite.render(canvas, dim=False, trump=False)
    exact = card_sprite(sprite.face, canvas.px(100), canvas.style, sprite.spot.angle)
    assert sprite.blits[0].image.size == pytest.approx(exact.size, rel=0.02)
