"""The window's first start on the folder of an earlier release."""

import pygame
import pytest

from durak import importer
from durak.storage.database import Database
from durak.ui import upgrade
from durak.ui.app import App
from durak.ui.screens.importing import ImportPage, LeftOutPage
from tests.importer.folders import old_folder, shown


@pytest.fixture
def pages(tmp_path, monkeypatch):
    """The pages of each frame so far. Enter is pressed now and then."""
    importer.begin(Database(old_folder("release-1.0", tmp_path)))
    seen, frame = [], App.frame

    def noting(app, events, elapsed):
        seen.append(type(app.screen))
        enter = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0, unicode="\r")
        released = pygame.Event(pygame.KEYUP, enter.dict)
        frame(
            app,
            [*events, *[enter, released] * (len(seen) % 20 == 0 and seen[-1] in (ImportPage, LeftOutPage))],
            elapsed,
        )
        assert len(seen) < 500

    monkeypatch.setattr(App, "frame", noting)
    monkeypatch.setattr(upgrade, "UNSEEN_SECONDS", 0)
    monkeypatch.setattr(upgrade, "SLICE_SECONDS", 0)
    return seen


def test_the_window_draws_while_it_imports_and_tells_once_what_was_left_out(tmp_path, pages, window):
    (tmp_path / "puzzles.json").write_text("{")
    app = window().app
    assert pages.count(ImportPage) > 12 and pages[-2] is LeftOutPage and len(app.screens) == 1
    assert app.profile.results.count() == len(shown("release-1.0")["counted"]) and app.settings.felt == "teal"
    pages.clear()
    window()
    assert len(pages) == 1


def test_closing_the_window_meanwhile_ends_the_program_and_loses_nothing(tmp_path, pages, window, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])
        window()
    assert (tmp_path / "settings.json").exists()
    assert window().app.profile.results.count() == len(shown("release-1.0")["counted"])
