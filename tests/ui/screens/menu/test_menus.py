from typing import get_args

import pygame
import pytest

from durak.engine import OPTIONS, Rules
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup, Settings
from durak.ui import loop
from durak.ui.gfx import art
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.menu import house_rules
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.widgets import Label
from tests.ui.driver import record

LAST_CARD = record(["AH", "6C 7C"])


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
    assert (game.screen.session.rules, game.screen.session.level_of(3)) == (chosen, "skilled")
    assert stored(game).settings.current.setup.house_rules() == chosen


def test_an_impossible_combination_is_disabled_with_its_reason(game):
    game.push("house_rules")
    game.push("players", 6)
    game.post(pygame.MOUSEWHEEL, x=0, y=-4)
    game.push("teams")
    assert game.app.settings.setup.house_rules() == Rules()
    assert {"Six players need 52 cards.", "Teams need four players, or six with 52 cards."} <= set(texts(game))


def test_changed_rules_wait_for_the_next_deal(game):
    game.open(LAST_CARD)
    for control in ("menu", "house_rules", "preset:quick", "back", "back"):
        game.push(control)
    assert game.screen.session.rules.deck == 36
    game.app.clock += 1
    game.click(game.at("AH"))
    game.until(lambda: isinstance(game.screen, ResultScreen))
    game.push("again")
    assert game.screen.session.rules.deck == 24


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


def test_the_result_replays_the_same_deal(game):
    game.open(LAST_CARD)
    start = game.screen.session.game.start
    game.click(game.at("AH"))
    game.until(lambda: isinstance(game.screen, ResultScreen))
    assert game.screen.title().startswith("You win")
    game.push("replay")
    assert (game.screen.session.game.start, game.moves) == (start, [])


def test_a_ranked_game_has_no_help_and_abandoning_it_is_a_loss(window):
    game = window(counter=True)
    game.push("ranked")
    game.push("play")
    game.until_asked()
    game.make(game.screen.session.view.legal_moves[0])
    game.until_asked()
    moves = game.moves
    for key in (pygame.K_u, pygame.K_h, pygame.K_c):
        game.key(key)
    assert (game.moves, game.screen.session.details.assists) == (moves, ())
    game.push("menu")
    game.push("abandon")
    assert stored(game).statistics.summaries() == []
    game.push("confirm")
    assert [summary.outcome for summary in stored(game).statistics.summaries()] == ["loss"]


def test_a_hint_lights_a_move_and_marks_the_game(game):
    game.push("play")
    game.until_asked()
    game.key(pygame.K_h)
    game.until(lambda: game.screen.suggested_move)
    assert game.screen.suggested_move in game.screen.session.view.legal_moves
    assert game.screen.session.details.assists == ("hint",)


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


@pytest.mark.parametrize(("data", "screen"), [(LAST_CARD, GameScreen), (b"{", Dialog)])
def test_a_dropped_file_is_opened_or_explained(game, tmp_path, data, screen):
    (tmp_path / "sent.json").write_bytes(data)
    game.post(pygame.DROPFILE, file=str(tmp_path / "sent.json"))
    game.step()
    assert type(game.screen) is screen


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


def test_an_idle_table_asks_for_no_frames(game):
    game.open(LAST_CARD)
    game.wait(4)
    assert not game.app.busy
