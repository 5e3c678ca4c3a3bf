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


@pytest.mark.parametrize("room", art.ROOMS)
def test_every_table_begins_at_the_far_edge_and_has_no_holes(room):
    table = pygame.Rect(-240, 180, 1440, 600)
    picture = art.card_table(room, "green", table.size)
    assert picture.get_at((0, 0)) == (0, 0, 0, 0)
    for x in range(200, 1241, 20):
        column = pygame.mask.from_surface(picture.subsurface(x, 0, 1, picture.height), 200)
        assert picture.height - column.count() == pytest.approx(art.far_edge(table, table.left + x) - table.top, abs=13)


@pytest.mark.parametrize("room", art.ROOMS)
def test_no_table_is_nearly_as_bright_as_a_card(room):
    assert (
        luminance(pygame.transform.average_color(art.card_table(room, "green", (1440, 600)), (300, 100, 840, 390)))
        < 0.2
    )


@pytest.mark.parametrize("room", art.ROOMS)
@pytest.mark.parametrize("name", art.FELTS)
def test_text_is_legible_on_every_cloth(room, name):
    if room == art.BAIZE_ROOM:
        fibre = lightest(art.card_table(room, name, (1200, 700)).subsurface(300, 140, 600, 400))
    else:
        fibre = lightest(art.table_cloth(room, name, (720, 250)).subsurface(100, 40, 520, 170))
    assert contrast(CREAM, fibre) >= 4.5
    assert contrast(GOLD, fibre) >= 3  # enough for large text
