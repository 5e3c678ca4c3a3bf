import itertools

import pygame
import pytest
from pygame import FRect, Vector2

from durak.ui.gfx import art, poses, stage
from durak.ui.gfx.art.figures import FACE, FACES, GRID
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import paint
from durak.ui.gfx.puppet import Posture, Puppet
from tests.ui.gfx.colours import difference, pixels

HEIGHT = 420
UNIT = HEIGHT / GRID[1]
RECT = FRect(330, 60, 300, HEIGHT)
everyone = pytest.mark.parametrize("name", art.PEOPLE)


def changes(one, other):
    """A mask of the pixels that plainly differ."""
    mask = pygame.mask.from_threshold(one, (0, 0, 0), (40, 40, 40, 255), other)
    mask.invert()
    return mask


def picture_of(*draws):
    canvas, surface = Canvas((960, 600), art.CardStyle(), "green"), pygame.Surface((960, 600), pygame.SRCALPHA)
    for draw in draws:
        draw(canvas)
    paint(surface, canvas.blits, [surface.get_rect()])
    return surface


@everyone
def test_all_faces_differ_and_only_in_the_face(name):
    face = pygame.Rect([UNIT * length for length in FACE])
    for one, other in itertools.combinations((("calm", "ahead"), *FACES), 2):
        changed = changes(art.figure(name, HEIGHT, *one), art.figure(name, HEIGHT, *other))
        assert changed.count() > 100, (one, other)
        assert all(face.contains(area) for area in changed.get_bounding_rects()), (one, other)


@everyone
@pytest.mark.parametrize("gaze", ["ahead", "left", "right"])
def test_a_blink_moves_only_the_eyes(name, gaze):
    changed = changes(art.figure(name, HEIGHT, "calm", gaze), art.figure(name, HEIGHT, "blink", gaze))
    patches = changed.connected_components(4)  # smaller specks come from compression
    assert max(patch.get_bounding_rects()[0].bottom for patch in patches) < 54 * UNIT


@everyone
def test_the_anchors_lie_on_the_figure(name):
    anchors, puppet = art.figure_anchors(name, HEIGHT), Puppet(name, RECT, Posture((poses.HOLDING,) * 2, "disgraced"))
    whole = picture_of(puppet.draw_body, puppet.draw_arms).subsurface(RECT)
    for point in (anchors.head_top, anchors.mouth, *anchors.shoulders, anchors.chest):
        assert whole.get_at(point).a > 240, point
    assert 0 < anchors.head_top.y - whole.get_bounding_rect(128).top < 0.6 * anchors.head_width


@everyone
def test_no_pose_or_lean_pulls_a_figure_apart(name):
    manner = poses.MANNERS[name]
    arms = (manner.sitting, *manner.victory, poses.DESPAIR, (poses.POINTING, poses.HOLDING))
    for pose, lean in zip(arms, (2, 0, 0, -4, -7), strict=True):
        puppet = Puppet(name, RECT, Posture(pose, lean=lean))
        limbs = (puppet.draw_upper_arm, puppet.draw_forearm, puppet.draw_hand)
        for side in (0, 1):
            parts = [picture_of(puppet.draw_body), *(picture_of(lambda c, d=draw, s=side: d(c, s)) for draw in limbs)]
            masks = [pygame.mask.from_surface(part.subsurface(RECT.inflate(200, 0)), 200) for part in parts]
            assert all(one.overlap_area(other, (0, 0)) > 40 for one, other in itertools.pairwise(masks)), pose


def test_everyone_has_their_own_manner_and_each_character_their_own_victory_and_build():
    assert len({poses.MANNERS[name] for name in art.PEOPLE}) == len(art.PEOPLE)
    for own in (lambda name: poses.MANNERS[name].victory, lambda name: poses.MANNERS[name].sitting, art.BUILDS.get):
        assert len(set(map(own, art.AVATARS))) == len(art.AVATARS)


def test_hands_have_their_owners_skin():
    def skin(name):
        hand, middle = art.figure_hand(name, HEIGHT, "flat")
        back = Vector2(hand.size) / 2 + (5 * UNIT - middle, -UNIT)
        return hand.get_at(back), art.figure(name, HEIGHT).get_at(Vector2(48, 49.6) * UNIT)

    (fair_hand, fair_face), (tan_hand, tan_face) = skin("olga"), skin("rita")
    assert difference(fair_hand, fair_face, "normal") < 8 and difference(tan_hand, tan_face, "normal") < 8
    assert difference(fair_hand, tan_hand, "normal") > 15


@pytest.mark.parametrize("room", art.ROOMS)
@pytest.mark.parametrize("x", range(108, 860, 93))
def test_the_table_hides_the_waist_however_a_figure_leans(room, x):
    table = pygame.Rect(stage.table_rect(FRect(0, 0, 960, 600)))
    top = pygame.mask.from_surface(picture_of(lambda canvas: stage.draw_table(canvas, 0, room)), 200)
    rect = FRect(art.figure_place(table, x, 212), (151, 212))
    for lean in (-7, 0, 7):
        body = picture_of(Puppet("olga", rect, Posture(poses.RESTING, lean=lean, rise=1)).draw_body)
        for across in (-28, 0, 28):
            lowest = body.subsurface(x + across, 0, 1, 600).get_bounding_rect(200).bottom
            assert top.get_at((x + across, lowest)), (lean, across)


def test_shade_darkens_a_figure_and_keeps_its_outline():
    lit, shaded = (picture_of(Puppet("vera", RECT, Posture(poses.RESTING, shade=s)).draw_body) for s in (0, 0.6))
    assert pixels(lit)[3::4] == pixels(shaded)[3::4]
    assert sum(pixels(shaded)[::4]) < 0.8 * sum(pixels(lit)[::4])


@pytest.mark.parametrize("name", [name for name in art.PEOPLE if art.BUILDS[name].hat_comes_off])
def test_the_durak_takes_off_a_hat_for_the_cap(name):
    hatted, bare = (art.figure(name, HEIGHT, mood).get_bounding_rect(128).top for mood in ("glum", "disgraced"))
    assert hatted < 16 * UNIT < bare
