import pygame
import pytest

from durak.ai.network import model
from durak.ui.preload import Preloader
from tests.ui.driver import record


def test_a_table_still_opens_after_the_loading_has_failed(game, monkeypatch):
    def missing():
        raise model.ModelError("duel.bin cannot be read")

    preloader = Preloader(game.app.canvas)
    with monkeypatch.context() as patch, pytest.raises(model.ModelError):
        patch.setattr(model, "shipped_model", missing)
        while not preloader.done:
            preloader.step()
    game.open(record(["7C 9H", "8H 8D"]))
    preloader.load_for(game.screen)
    for _ in range(2000):
        preloader.load_until(0)
        if not preloader.screen_waits:
            break
        pygame.time.wait(1)
    assert not preloader.screen_waits
