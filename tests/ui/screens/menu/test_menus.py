from typing import get_args

import pygame
import pytest

from durak.storage.profile import open_profile
from durak.storage.settings import Settings
from durak.ui.gfx import art
from durak.ui.toolkit.widgets import Label
from tests.game_helpers import finish, short_game
from tests.ui.driver import record


def texts(game):
    return [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]


def stored(game):
    return open_profile(game.app.profile.database.folder)


def test_the_settings_name_the_art_that_there_is():
    named = tuple(get_args(Settings.__annotations__[key]) for key in ("pattern", "back", "felt", "room"))
    assert named == (art.PATTERNS, art.BACKS, art.FELTS, art.ROOMS)


def test_continue_resumes_in_a_new_window(window):
    first = window()
    first.open(record(["7H 9C KD", "8H 8D TC"], "6C AS"))
    first.click(first.at("9C"))
    second = window()
    second.push("continue")
    assert second.moves == ["0 attack 9C"]


def test_a_typed_deal_number_is_dealt(game):
    game.push("games")
    game.push("deal")
    game.type("twelve")
    game.push("confirm")
    assert "A deal number has up to twelve digits, and is not zero." in texts(game)
    game.key(pygame.K_BACKSPACE, pygame.KMOD_LCTRL)
    game.type(" 739 411 ")
    game.push("confirm")
    assert (game.screen.session.details.deal, game.screen.session.details.assists) == (739411, ("known_deal",))


@pytest.mark.parametrize("page", ["play house_rules", "settings", "games", "how_to_play"])
def test_the_arrows_reach_the_buttons_and_tab_every_control(game, page):
    for control in page.split():
        game.push(control)
    controls = {widget.name for widget in game.screen.widgets if widget.active}
    footer = {name for name in controls if game.widget(name).rect.y == game.screen.footer.y}
    footer = footer or {"counter"}  # the settings have no buttons, and this is their last control
    for key, expected in ((pygame.K_TAB, controls), (pygame.K_DOWN, footer)):
        reached = set()
        for _ in range(60):
            game.key(key)
            reached.add(game.screen.focus)
            focused = game.widget(game.screen.focus)
            assert focused.clip is None or focused.clip.contains(focused.rect)
        assert reached >= expected if key == pygame.K_TAB else reached & expected


@pytest.mark.parametrize("tutorial_offered", [False, True])
def test_the_first_frame_waits_for_no_picture_and_all_then_arrive(window, tutorial_offered):
    game = window(tutorial_offered=tutorial_offered)
    assert game.screen.arrived == set()
    game.wait(2)
    assert "room" in game.screen.arrived and not game.screen.moving


def test_my_games_pages_through_the_unfinished_and_the_finished(game):
    ids = []
    for _ in range(23):
        ids.append(finish(short_game(game.app.profile)).details.id)
        short_game(game.app.profile)
    game.push("games")
    pages, listed = [], []
    for _ in range(3):
        names = [widget.name.partition(":") for widget in game.screen.widgets]
        pages.append(sum(kind == "resume" for kind, _colon, _id in names))
        listed += [game_id for kind, _colon, game_id in names if kind == "export"]
        game.push("older")
    assert (pages, listed) == ([20, 3, 0], ids[::-1])
