"""The window on other desktops. What a system would do is simulated, as SDL's and pygame's sources have it."""

import math
import os

import pygame
import pytest

from durak.storage.profile import open_profile
from durak.ui import routes
from durak.ui.toolkit.page import WHEEL_STEP
from durak.ui.window import Window

TITLE_BAR, TASKBAR = 31, 48  # of Windows 11, in points


def stored(game):
    game.app.close()
    settings = open_profile(game.app.profile.database.folder).settings.current
    return settings.window, settings.maximised


def test_sdl_has_its_hints_before_it_starts(window, monkeypatch):
    seen, start = {}, pygame.display.init
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.update(os.environ), start()))
    window()
    assert seen["SDL_WINDOWS_DPI_SCALING"] == seen["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


@pytest.mark.parametrize(
    ("driver", "own", "setting"),
    [("x11", None, "0"), ("x11", "opengl", "opengl"), ("wayland", None, None), ("cocoa", None, None)],
)
def test_only_x11_is_told_to_leave_out_opengl(window, monkeypatch, driver, own, setting):
    monkeypatch.setattr(os, "environ", {"SDL_FRAMEBUFFER_ACCELERATION": own} if own else {})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    window()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == setting


def test_the_icon_is_set_before_the_window_is_shown(window, monkeypatch):
    calls = []
    for name in ("set_icon", "show"):
        monkeypatch.setattr(Window, name, lambda *arguments, name=name: calls.append(name))
    window()
    assert calls == ["set_icon", "show"]


def test_a_change_of_size_that_ends_where_it_began_is_drawn_again(window):
    game = window(motion=False)  # or the room could move between the two pictures
    game.until(lambda: not game.app.busy)
    before = pygame.image.tobytes(game.app.display.surface, "RGB")
    game.app.window.size = (1000, 700)
    game.resize((960, 600))
    assert pygame.image.tobytes(game.app.display.surface, "RGB") == before


@pytest.mark.parametrize(
    ("driver", "desktop", "density", "size"),
    [
        ("windows", (1366, 768), 1, (1280, 640)),
        ("windows", (1920, 1080), 1.5, (1216, 592)),
        ("windows", (1920, 1080), 2, (896, 412)),
        ("windows", (3840, 2160), 2, (1280, 800)),
        ("cocoa", (1440, 900), 2, (1280, 772)),
    ],
)
def test_the_first_window_fits_the_desktop(window, monkeypatch, driver, desktop, density, size):
    def dense_surface(self):
        return pygame.Surface([round(side * density) for side in self.size])

    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(Window, "get_surface", dense_surface)
    monkeypatch.setattr(Window, "flip", lambda self: None)
    game = window(window=(1280, 800))
    assert game.app.window.size == size
    height = desktop[1] / (density if driver == "windows" else 1)
    assert (height - size[1]) / 2 >= max(TITLE_BAR, TASKBAR)
    game.post(pygame.MOUSEMOTION, pos=(size[0] / 2, size[1] / 2))
    game.step()
    assert tuple(game.app.pointer) == pytest.approx(game.app.canvas.rect.center)
    assert stored(game) == ((1280, 800), False)  # for a day with a larger screen


def test_the_window_remembers_its_size(game):
    game.resize((1000, 640))
    assert stored(game) == ((1000, 640), False)


@pytest.mark.parametrize("size_comes_first", [False, True])
def test_a_maximised_size_is_not_the_windowed_one(game, window, monkeypatch, size_comes_first):
    game.resize((1000, 640))
    game.wait(1)
    game.app.window.size = (1024, 730)
    if size_comes_first:
        game.step()
    game.post(pygame.WINDOWMAXIMIZED)
    game.wait(1)
    game.post(pygame.WINDOWMINIMIZED)
    game.step()
    assert stored(game) == ((1000, 640), True)
    maximised = []
    monkeypatch.setattr(Window, "maximize", lambda self: maximised.append(self.size))
    window()
    assert maximised == [(960, 600)]


def maximise(game):
    game.post(pygame.WINDOWMAXIMIZED)
    game.resize((1024, 730))
    game.wait(1)


def test_a_window_comes_back_from_the_taskbar_as_maximised_as_it_was(game):
    maximise(game)
    for event in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
        game.post(event)  # as SDL tells it under Openbox
        game.wait(1)
    assert stored(game) == ((960, 600), True)


@pytest.mark.parametrize("size_comes_first", [False, True])
def test_a_window_that_is_made_smaller_again_is_not_maximised(game, size_comes_first):
    maximise(game)
    if size_comes_first:
        game.resize((960, 600))
    game.post(pygame.WINDOWRESTORED)
    game.step()
    game.resize((960, 600))
    game.wait(1)
    assert stored(game) == ((960, 600), False)


def test_a_maximised_window_is_so_again_after_the_full_screen(game, monkeypatch):
    maximised = []
    monkeypatch.setattr(Window, "maximize", lambda self: maximised.append(True))
    maximise(game)
    game.key(pygame.K_F11)
    game.post(pygame.WINDOWRESTORED)
    game.wait(1)
    game.key(pygame.K_F11)
    game.wait(1)
    assert maximised and stored(game) == ((960, 600), True)


def test_the_full_screen_is_not_the_windowed_size(game):
    game.key(pygame.K_F11)
    game.resize((1024, 768))
    game.wait(1)
    assert stored(game) == ((960, 600), False)


@pytest.mark.parametrize("dropping", [False, True])
@pytest.mark.parametrize("fractions", [[-0.25] * 8, [-1.5, -0.25, -0.25], [-1, -1]])
def test_a_trackpad_scrolls_as_far_as_its_fractions_add_up_to(window, fractions, dropping):
    game = window(large_text=True, large_text_percent=150)
    game.app.push(routes.settings(game.app))
    game.step()
    gathered, places = 0, []
    for fraction in fractions:
        whole = math.trunc(gathered + fraction)
        gathered += fraction - whole
        if whole or not dropping:
            game.post(pygame.MOUSEWHEEL, x=0, y=whole, precise_x=0, precise_y=fraction)
        game.step()
        places.append(game.screen.scroll / WHEEL_STEP)
    assert places[-1] == 2
    if not dropping or fractions[0] <= -1:
        assert places[0] == -fractions[0]
