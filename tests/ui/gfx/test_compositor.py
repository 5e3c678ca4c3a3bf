import pygame
import pytest

from durak.ui.gfx.art import CardStyle
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit, Compositor, paint
from tests.ui.driver import seed_new_games
from tests.ui.monkey import Monkey


def test_patching_leaves_the_same_pixels_as_painting_everything(game, monkeypatch):
    show, differing = Compositor.show, []

    def compare(compositor, blits):
        show(compositor, blits)
        whole = game.app.display.surface.copy()
        paint(whole, blits, [whole.get_rect()])
        differing.append(pygame.image.tobytes(whole, "RGB") != pygame.image.tobytes(game.app.display.surface, "RGB"))

    monkeypatch.setattr(Compositor, "show", compare)
    seed_new_games(monkeypatch.setattr, 5)
    game.app.set(animation="fast")
    monkey = Monkey(game, 5)
    monkey.new_game()
    monkey.run(250)
    assert len(differing) > 60
    assert not any(differing)


def test_a_change_of_order_alone_is_repainted():
    screen, red, blue = (pygame.Surface((4, 4)) for _ in range(3))
    red.fill("red")
    blue.fill("blue")
    blits, compositor = [Blit(image, (0, 0), (0, 0, 4, 4), 0) for image in (red, blue)], Compositor(screen)
    compositor.show(blits)
    compositor.show(blits[::-1])
    assert screen.get_at((1, 1)) == pygame.Color("red")


def test_a_tall_box_is_whole():
    screen, canvas = pygame.Surface((960, 600)), Canvas((960, 600), CardStyle(), "green")
    canvas.box(pygame.FRect(10, 20, 300, 533), (255, 255, 255, 128), 18)
    paint(screen, canvas.take_blits(), [screen.get_rect()])
    assert [screen.get_at((100, y)).r for y in range(19, 554)] == [0, *[128] * 533, 0]


@pytest.mark.parametrize(("fill", "hidden"), [((200, 190, 160), True), ((200, 190, 160, 250), False)])
def test_what_an_opaque_panel_hides_is_not_repainted(fill, hidden):
    painted = []

    class Screen(pygame.Surface):
        def blit(self, image, *place):
            painted.append(image.size)

    canvas = Canvas((960, 600), CardStyle(), "green")
    canvas.fill((1, 2, 3))
    canvas.box(pygame.FRect(10, 20, 300, 533), fill, 18)
    paint(Screen((960, 600)), canvas.take_blits(), [pygame.Rect(40, 40, 200, 500)])
    assert painted and all(width < 960 for width, _height in painted) == hidden


def test_changes_far_apart_leave_alone_what_lies_between_them():
    screen, dot = pygame.Surface((2000, 2000)), pygame.Surface((4, 4))
    ground, compositor = Blit(screen.copy(), (0, 0), (0, 0, 2000, 2000), 0), Compositor(screen)
    compositor.show([ground])
    screen.fill("red")
    dot.fill("blue")
    compositor.show([ground, *(Blit(dot, (at, at), (at, at, 4, 4), 0) for at in range(0, 2000, 100))])
    assert {tuple(screen.get_at((at, at))) for at in range(0, 2000, 100)} == {(0, 0, 255, 255)}
    assert screen.get_at((1900, 0)) == pygame.Color("red")


def test_a_whole_frame_is_painted_round_its_panels_with_the_same_pixels():
    canvas, pictures, painted = Canvas((1920, 1200), CardStyle(), "green"), [], []

    class Screen(pygame.Surface):
        def blit(self, image, part, *rest):
            painted[-1] += part.w * part.h
            super().blit(image, part, *rest)

    canvas.lay_felt()
    canvas.box(pygame.FRect(10, 20, 700, 533), (200, 190, 160), 18)
    canvas.box(pygame.FRect(0, 0, 960, 600), (90, 0, 0, 100), 18)
    canvas.box(pygame.FRect(400, 100, 500, 480), (20, 90, 160), 18)
    blits = canvas.take_blits()
    for listed in (blits, [blit._replace(hides=None) for blit in blits]):
        screen = Screen(canvas.size)
        painted.append(0)
        paint(screen, listed, [screen.get_rect()])
        pictures.append(pygame.image.tobytes(screen, "RGB"))
    assert pictures[0] == pictures[1] and painted[0] < 0.6 * painted[1]
