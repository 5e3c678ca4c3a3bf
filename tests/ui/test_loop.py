from types import SimpleNamespace

import pygame
import pytest

from durak.ai.network.model import read_weights
from durak.play.game.saved import SavedGame
from durak.ui import app, loop, preload
from durak.ui.screens.game.game import GameScreen
from durak.ui.toolkit.dialog import Dialog
from tests.ui.driver import record

LAST_CARD = record(["AH", "6C 7C"])


@pytest.mark.parametrize(("data", "screen"), [(LAST_CARD, GameScreen), (b"{", Dialog)])
def test_a_dropped_file_is_opened_or_explained(game, tmp_path, data, screen):
    (tmp_path / "sent.json").write_bytes(data)
    game.post(pygame.DROPFILE, file=str(tmp_path / "sent.json"))
    game.step()
    assert type(game.screen) is screen


def test_an_unexpected_error_is_logged_and_the_player_is_told_where(game, monkeypatch):
    def fail(elapsed):
        raise RuntimeError("a fault")

    game.open(LAST_CARD)
    monkeypatch.setattr(game.screen, "update", fail)
    monkeypatch.setattr(Dialog, "update", lambda dialog, elapsed: dialog.app.quit())
    loop.run(game.app)
    log = game.app.profile.database.folder / "errors.log"
    assert "RuntimeError: a fault" in log.read_text()
    assert str(log) in game.screen.text


def test_only_the_frames_after_the_first_wait_for_the_clock(game, monkeypatch):
    rates = []

    def tick(rate):
        rates.append(rate)
        game.app.running = len(rates) < 3
        return 0

    monkeypatch.setattr(pygame, "Clock", lambda: SimpleNamespace(tick=tick))
    loop.run(game.app)
    assert rates == [0, 60, 60]


@pytest.mark.parametrize(("data", "cause"), [(None, "cannot be read"), (b"DURAK", "is damaged")])
def test_a_missing_or_bad_model_is_named(window, monkeypatch, tmp_path, data, cause):
    path = tmp_path / "model.bin"
    if data:
        path.write_bytes(data)
    monkeypatch.setattr(preload, "_load_game", lambda: map(read_weights, [path]))
    monkeypatch.setattr(Dialog, "update", lambda dialog, elapsed: dialog.app.quit())
    game = window(tutorial_offered=True)
    loop.run(game.app)
    assert f"{path} {cause}" in game.screen.text and "Install the game again" in game.screen.text


def test_a_table_opened_at_once_gets_ready_over_several_frames_and_is_then_drawn(window, monkeypatch):
    steps, drawn = [], []
    monkeypatch.setattr(preload, "_load_game", lambda: (steps.append(step) for step in range(5)))
    monkeypatch.setattr(app, "LOADING_SECONDS", -1)  # one step a frame
    game = window(tutorial_offered=True)
    game.loads_at_once = False
    monkeypatch.setattr(game.app.display, "paint", lambda screens: drawn.append(game.screen))
    loop.open_record(game.app, SavedGame.parse(LAST_CARD))
    game.step()
    assert not steps, "making the screen was enough for one frame"
    game.step()
    assert (steps, drawn) == ([0], [])
    game.until(lambda: drawn)
    assert len(steps) == 5 and type(drawn[0]) is GameScreen


def test_a_moving_pointer_does_not_hold_up_the_preloading(window, monkeypatch):
    steps = []
    monkeypatch.setattr(preload, "_load_game", lambda: (steps.append(step) for step in range(5)))
    game = window(tutorial_offered=True)
    for x in range(40):
        game.hover((x, 5))
    assert len(steps) == 5
