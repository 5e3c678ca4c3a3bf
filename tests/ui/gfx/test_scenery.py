import math

import pygame
import pytest

from durak.ui.gfx import art
from tests.ui.gfx.colours import CREAM, GOLD, contrast, luminance, pixels


def lightest(surface):
    data = pixels(surface)
    return [max(data[channel::4]) for channel in range(3)]


@pytest.mark.parametrize("size", [(960, 600), (1920, 1080), (3440, 900), (700, 1300), (160, 100)])
@pytest.mark.parametrize("name", art.ROOMS)
def test_a_room_covers_any_window_and_is_never_white(name, size):
    room = art.room(name, size)
    assert room.size == size and min(pixels(room)[3::4]) == 255
    assert luminance(lightest(room)) < 0.8


def test_a_narrower_window_shows_the_middle_of_the_same_room():
    wide, narrow = art.room("parlour", (960, 400)), art.room("parlour", (400, 400))
    middle = pixels(wide.subsurface(280, 0, 400, 400))
    assert max(abs(one - other) for one, other in zip(middle, pixels(narrow), strict=True)) <= 4


@pytest.mark.parametrize("size", [(2300, 1200), (1001, 477), (600, 900), (240, 130)])
def test_a_table_is_a_whole_ellipse_with_wood_all_round_its_cloth(size):
    table = art.card_table("blue", size)
    assert table.size == size
    solid = pygame.mask.from_surface(table, 240)
    assert solid.count() == pytest.approx(math.pi / 4 * size[0] * size[1], rel=0.03)
    assert table.get_at((0, 0)) == (0, 0, 0, 0)
    cloth = art.cloth_area(table.get_rect())
    for degrees in range(0, 360, 5):
        spoke = pygame.Vector2(0.5, 0).rotate(degrees).elementwise() * cloth.size
        inside, outside = (table.get_at(cloth.center + spoke * share) for share in (0.97, 1.04))
        assert inside.b > inside.r and outside.r > outside.b, degrees


def test_the_far_edge_is_where_the_table_begins():
    table = pygame.Rect(-100, 300, 1200, 700)
    picture = art.card_table("green", table.size)
    for x in range(100, 1101, 100):
        top = picture.subsurface(x, 0, 1, table.height).get_bounding_rect(128).top
        assert art.far_edge(table, table.left + x) == pytest.approx(table.top + top, abs=1.5)


@pytest.mark.parametrize("name", art.FELTS)
def test_text_is_legible_under_the_lamp(name):
    fibre = lightest(art.card_table(name, (1200, 700)).subsurface(300, 140, 600, 400))
    assert contrast(CREAM, fibre) >= 4.5
    assert contrast(GOLD, fibre) >= 3  # enough for large text
