from typing import get_args

import pygame
import pytest

from durak.engine import OPTIONS, Rules
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup, Settings
from durak.ui.gfx import art
from durak.ui.screens.menu import house_rules
from durak.ui.toolkit.widgets import Label
from tests.ui.driver import record


def texts(game):
    return [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]


def stored(game):
    return Profile(game.app.profile.folder.path)


def test_the_menu_offers_every_option_of_the_engine():
    further = [key for keys in house_rules.FURTHER.values() for key in keys]
    assert sorted(["players", *house_rules.COMMON, *further]) == sorted(OPTIONS)


def test_the_settings_name_the_art_that_there_is():
    named = tuple(get_args(Settings.__annotations__[key]) for key in ("pattern", "back", "felt"))
    assert named == (art.PATTERNS, art.BACKS, art.FELTS)


def test_house_rules_are_dealt_and_remembered(game):
    game.push("house_rules")
    game.push("preset:perevodnoy")
    game.push("players", 4)
    game.push("level:2", "skilled")
    game.push("more")
    game.push("show_trump")
    game.push("play")
    chosen = Rules(players=4, transfer=True, show_trump=True)
    assert (game.screen.session.rules, game.screen.session.seats[3].level) == (chosen, "skilled")
    assert stored(game).settings.current.setup.house_rules() == chosen


def test_an_impossible_combination_is_disabled_with_its_reason(game):
    game.push("house_rules")
    game.push("players", 6)
    game.post(pygame.MOUSEWHEEL, x=0, y=-4)
    game.push("teams")
    assert game.app.settings.setup.house_rules() == Rules()
    assert {"Six players need 52 cards, or 36 with the whole deck dealt.", "Teams need four or six players."} <= set(
        texts(game)
    )


@pytest.mark.parametrize("name", ["Дача", "{name} %s", "../../x", "😀😀", "W" * 500])
def test_a_table_is_saved_under_any_name(game, name):
    game.push("house_rules")
    game.push("transfer")
    game.push("save")
    game.type(name)
    game.push("confirm")
    game.push("preset:quick")
    game.push("setup:0")
    assert stored(game).settings.current.setup == GameSetup(name[:24], {"transfer": True})
    game.push("forget")
    assert name[:24] in game.screen.text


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


@pytest.mark.parametrize("page", ["house_rules", "settings", "games", "statistics", "ranked", "how_to_play"])
def test_the_arrows_reach_the_buttons_and_tab_every_control(game, page):
    game.push(page)
    controls = {widget.name for widget in game.screen.widgets if widget.active}
    footer = {name for name in controls if game.widget(name).rect.y == game.screen.footer.y}
    for key, expected in ((pygame.K_TAB, controls), (pygame.K_DOWN, footer)):
        reached = set()
        for _ in range(60):
            game.key(key)
            reached.add(game.screen.focus)
            focused = game.widget(game.screen.focus)
            assert focused.clip is None or focused.clip.contains(focused.rect)
        assert reached >= expected if key == pygame.K_TAB else reached & expected
