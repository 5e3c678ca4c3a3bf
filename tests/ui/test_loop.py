import os

import pygame
import pytest

from durak.storage.profile import Profile
from durak.ui import loop
from durak.ui.screens.game.game import GameScreen
from durak.ui.toolkit.dialog import Dialog
from tests.ui.driver import record

LAST_CARD = record(["AH", "6C 7C"])


def stored(game):
    return Profile(game.app.profile.folder.path)


@pytest.mark.parametrize(("data", "screen"), [(LAST_CARD, GameScreen), (b"{", Dialog)])
def test_a_dropped_file_is_opened_or_explained(game, tmp_path, data, screen):
    (tmp_path / "sent.json").write_bytes(data)
    game.post(pygame.DROPFILE, file=str(tmp_path / "sent.json"))
    game.step()
    assert type(game.screen) is screen


@pytest.mark.parametrize(
    ("driver", "own", "setting"),
    [("x11", None, "0"), ("x11", "opengl", "opengl"), ("wayland", None, None), ("cocoa", None, None)],
)
def test_only_x11_is_told_to_leave_out_opengl(window, monkeypatch, driver, own, setting):
    monkeypatch.setattr(os, "environ", {"SDL_FRAMEBUFFER_ACCELERATION": own} if own else {})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    window()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == setting


def test_the_window_remembers_its_size(window):
    game = window()
    game.resize((1000, 640))
    game.app.close()
    assert stored(game).settings.current.window == (1000, 640)


def test_an_unexpected_error_is_logged_and_the_player_is_told_where(game, monkeypatch):
    def fail(elapsed):
        raise RuntimeError("a fault")

    game.open(LAST_CARD)
    monkeypatch.setattr(game.screen, "update", fail)
    monkeypatch.setattr(Dialog, "update", lambda dialog, elapsed: dialog.app.quit())
    loop.run(game.app)
    log = game.app.profile.folder.path / "errors.log"
    assert "RuntimeError: a fault" in log.read_text()
    assert str(log) in game.screen.text
