import pygame
import pytest

from durak.text import set_language
from tests.ui.driver import Driver, seed_new_games


@pytest.fixture
def window(tmp_path, monkeypatch):
    """Opens the game, at its smallest and in English unless the settings say otherwise."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    seed_new_games(monkeypatch.setattr, 1)
    monkeypatch.setattr(Driver, "loads_at_once", True)
    opened = []

    def open_window(**settings):
        usual = {"language": "en", "window": (960, 600), "tutorial_offered": True}
        usual |= {"music_volume": 0, "ambience_volume": 0}  # decoding them would slow every test
        opened.append(Driver(tmp_path, **{**usual, **settings}))
        return opened[-1]

    yield open_window
    for driver in opened:
        driver.app.window.destroy()
        pygame.event.clear()
    set_language("en")


@pytest.fixture
def game(window):
    return window()
