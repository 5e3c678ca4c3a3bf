from itertools import pairwise

import pygame
import pytest

from durak.ui.gfx import art, room_motion, stage
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import paint

every_room = pytest.mark.parametrize("room", art.ROOMS)
SIZE = (960, 600)


def picture_of(draw):
    canvas, surface = Canvas(SIZE, art.CardStyle(), "green"), pygame.Surface(SIZE, depth=32)
    draw(canvas)
    paint(surface, canvas.blits, [surface.get_rect()])
    return surface


def changes(one, other):
    mask = pygame.mask.from_threshold(one, (0, 0, 0), (8, 8, 8, 255), other)
    mask.invert()
    return mask


@every_room
def test_a_room_uses_exactly_the_pictures_that_were_made_for_it(room):
    sprites = [sprite for tick in range(900) for sprite in room_motion.MOTIONS[room](tick / 15)]
    assert {sprite.name for sprite in sprites} | {"window"} == art.room_strips()[room].keys()
    assert all(0 <= sprite.progress <= 1 for sprite in sprites)


@every_room
def test_above_the_table_a_room_moves_in_every_second_but_quietly(room):
    frames = [picture_of(lambda canvas, t=t: stage.draw_stage(canvas, 0, room, time=t)) for t in range(8)]
    for one, other in pairwise(frames):
        assert 50 < changes(one, other).count() < 0.07 * SIZE[0] * SIZE[1]


def test_what_passes_the_train_is_seen_only_through_its_window():
    still = art.room("train", SIZE)
    for time in range(12):
        changed = changes(still, picture_of(lambda canvas, t=time: room_motion.draw_room(canvas, "train", SIZE, t)))
        for x, y in ((250, 100), (710, 100), (275, 80), (685, 80), (480, 300)):  # walls, curtains and the table
            assert not changed.get_at((x, y))
