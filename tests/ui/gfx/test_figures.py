import itertools

import pygame
import pytest

from durak.ui.gfx import art
from tests.ui.gfx.colours import difference

HEIGHT = 420
everyone = pytest.mark.parametrize("name", art.PEOPLE)


def changes(one, other):
    """A mask of the pixels that plainly differ."""
    mask = pygame.mask.from_threshold(one, (0, 0, 0), (40, 40, 40, 255), other)
    mask.invert()
    return mask


@everyone
def test_expressions_differ_and_only_in_the_face(name):
    anchors = art.figure_anchors(name, HEIGHT)
    face = pygame.Rect(0, 0, anchors.head_width, anchors.head_width)
    face.center = anchors.mouth - (0, anchors.head_width / 4)
    for one, other in itertools.combinations(art.EXPRESSIONS, 2):
        changed = changes(art.figure(name, HEIGHT, one), art.figure(name, HEIGHT, other))
        assert changed.count() > 150, (one, other)
        assert all(face.contains(area) for area in changed.get_bounding_rects()), (one, other)


@everyone
def test_a_blink_moves_only_the_eyes(name):
    anchors = art.figure_anchors(name, HEIGHT)
    changed = changes(art.figure(name, HEIGHT), art.figure(name, HEIGHT, "blink"))
    assert max(area.bottom for area in changed.get_bounding_rects()) < anchors.mouth.y - anchors.head_width / 5


@everyone
def test_the_anchors_lie_on_the_figure(name):
    anchors, body = art.figure_anchors(name, HEIGHT), art.figure(name, HEIGHT)
    assert body.size == art.figure_arms(name, HEIGHT).size == art.figure_hands(name, HEIGHT).size == anchors.size
    for point in (anchors.head_top, anchors.mouth, *anchors.shoulders, anchors.chest):
        assert body.get_at(point).a > 250, point
    for shoulder in anchors.shoulders:
        assert body.get_at(shoulder - (0, anchors.head_width / 6)).a == 0
    assert 0 < anchors.head_top.y - body.get_bounding_rect().top < 0.6 * anchors.head_width
    assert art.figure_hands(name, HEIGHT).get_bounding_rect(250).collidepoint(anchors.chest)


def test_hands_have_their_owners_skin():
    def skin(name):
        anchors = art.figure_anchors(name, HEIGHT)
        hand = art.figure_hands(name, HEIGHT).get_at(anchors.chest - (0.32 * anchors.head_width, 6))
        return hand, art.figure(name, HEIGHT).get_at(anchors.mouth - (6, 0.3 * anchors.head_width))

    (fair_hand, fair_face), (tan_hand, tan_face) = skin("olga"), skin("nina")
    assert difference(fair_hand, fair_face, "normal") < 8 and difference(tan_hand, tan_face, "normal") < 8
    assert difference(fair_hand, tan_hand, "normal") > 15


@pytest.mark.parametrize("x", range(200, 1800, 190))
def test_a_seated_figure_leans_on_the_table_and_its_waist_is_hidden(x):
    table = pygame.Rect(-240, 340, 2400, 1200)
    wood = pygame.mask.from_surface(art.card_table("green", table.size))
    corner = pygame.Vector2(art.figure_place(table, x, HEIGHT)) - table.topleft
    for layer in (art.figure("olga", HEIGHT), art.figure_arms("olga", HEIGHT)):
        lowest = layer.get_bounding_rect(250).bottom - 2
        row = layer.subsurface(0, lowest, layer.width, 1).get_bounding_rect(250)
        assert wood.get_at(corner + pygame.Vector2(row.left, lowest)) and wood.get_at(
            corner + pygame.Vector2(row.right, lowest)
        )
    for shoulder in art.figure_anchors("olga", HEIGHT).shoulders:
        point = corner + shoulder + table.topleft
        assert point.y < art.far_edge(table, point.x)
