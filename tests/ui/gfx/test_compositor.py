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
        whole = game.app.surface.copy()
        paint(whole, blits, [whole.get_rect()])
        differing.append(pygame.image.tobytes(whole, "RGB") != pygame.image.tobytes(game.app.surface, "RGB"))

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
    assert painted and ((960, 600) not in painted) == hidden
