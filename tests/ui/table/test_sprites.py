import math

from durak.engine import Card
from durak.ui.gfx.art import CardStyle
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.layout import Spot
from durak.ui.table.sprites import Sprite


def test_a_card_that_waits_for_its_image_is_turned_once_and_not_in_every_frame():
    canvas, sprite = Canvas((960, 600), CardStyle(), "green"), Sprite(Card.parse("7H"), Spot(100, 100, 60))

    def shown(deadline):
        sprite.renew_image(canvas, deadline)
        sprite.render(canvas, dim=False, trump=False)
        return sprite.blits[0].image

    upright = shown(math.inf)
    sprite.jump(Spot(100, 100, 60, 20))
    makeshift = shown(0)
    assert makeshift is not upright and shown(0) is makeshift and sprite.moving
    assert shown(math.inf) is not makeshift and not sprite.moving
