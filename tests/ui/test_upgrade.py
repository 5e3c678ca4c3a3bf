"""The window's first start on the folder of an earlier release."""

import shutil

import pygame
import pytest

from durak import importer
from durak.storage.database import Database
from durak.ui import routes, upgrade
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


@pytest.mark.parametrize("records", ["kept", "gone"])
@pytest.mark.parametrize("name", ["release-1.0", "release-1.1"])
def test_the_screens_show_what_was_imported_and_every_unfinished_game_goes_on(tmp_path, window, name, records):
    old_folder(name, tmp_path)
    if records == "gone":
        shutil.rmtree(tmp_path / "games")
    importer.begin(Database(tmp_path))
    game = window()
    lists = (routes.games, routes.statistics, routes.achievements, routes.friends_tally, routes.mistakes)
    for route in (*lists, routes.ranked, routes.career, routes.shop, routes.puzzles, routes.next_game, routes.friends):
        game.app.go(screen := route(game.app))
        game.step()
        assert game.screen is screen
    for game_id in shown(name)["unfinished"]:
        game.app.go(routes.resume(game.app, game_id))
        game.step()
        assert game.screen.session.details.id == game_id
