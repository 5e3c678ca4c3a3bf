import pygame
import pytest

from durak.engine import Rules
from durak.play.seats import Computer
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup
from durak.text import LANGUAGES
from durak.ui.screens.menu.locks import lock_notes
from durak.ui.toolkit.widgets import Label


def texts(game):
    return [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]


def stored(game):
    return Profile(game.app.profile.folder.path).settings.current


def push(game, *controls):
    for control in controls:
        game.push(control)


def test_what_is_chosen_is_dealt_and_remembered(game):
    game.push("play")
    game.push("players", 4)
    game.push("level:2", "skilled")
    push(game, "preset:perevodnoy", "seat:0", "face:boris", "done", "seat:1", "face:olga", "done")
    push(game, "house_rules", "show_trump", "back", "deal")
    chosen = Rules(players=4, transfer=True, show_trump=True)
    assert game.screen.session.rules == stored(game).setup.house_rules() == chosen
    company = (Computer("skilled", "boris"), Computer("master", "olga"), Computer("skilled", "grisha"))
    assert game.screen.session.seats[1:] == company
    assert stored(game).setup.faces == ("boris", "olga", "grisha")


def test_six_players_get_the_whole_deck_and_fewer_do_not_keep_it(game):
    game.push("play")
    game.push("players", 6)
    assert stored(game).setup.rules == {"players": 6, "whole_deck": True}
    assert game.widget("preset:podkidnoy").chosen
    game.push("players", 3)
    assert stored(game).setup.rules == {"players": 3}


@pytest.mark.parametrize(
    ("rules", "key", "notes"),
    [
        (Rules(), "players", ""),
        (Rules(players=3), "teams", "Needs four or six players, not 3."),
        (Rules(), "show_trump", "Turn on Transfers first."),
        (Rules(players=5), "deck", "24: 5 players need a deck of at least 32 cards."),
        (Rules(players=6, whole_deck=True), "whole_deck", "6 players cannot share 36 cards without it."),
        (
            Rules(players=4, deck=32, teams=True),
            "players",
            "2, 3, 5: Teams are on, and need four or six players.\n6: A deck of 32 cards serves at most 5 players.",
        ),
    ],
)
def test_a_lock_is_named(rules, key, notes):
    assert lock_notes(rules, key) == notes


def test_a_locked_choice_stays_and_says_why(game):
    push(game, "play", "preset:quick")
    game.push("players", 5)
    assert "5, 6: A deck of 24 cards serves at most 4 players." in texts(game)
    push(game, "house_rules", "teams")
    assert "Needs four or six players, not 2." in texts(game)
    assert game.app.settings.setup.house_rules() == Rules(deck=24)


@pytest.mark.parametrize("name", ["Дача", "{name} %s", "../../x", "Ωμέγα ©", "W" * 500])
def test_a_table_is_saved_under_any_name(game, name):
    push(game, "play", "house_rules", "transfer")
    where = game.widget("save").rect.center
    game.push("save")
    game.type(name)
    game.push("confirm")
    assert name[:24] in game.app._toast.text
    under = game.screen.control_at(where)
    assert under is None or not under.active
    push(game, "back", "preset:quick", "tables", "setup:0")
    assert stored(game).setup == GameSetup(name[:24], {"transfer": True}, faces=("vera",))
    push(game, "tables", "forget:0", "confirm")
    assert (stored(game).setup, stored(game).setups) == (GameSetup("", {"transfer": True}, faces=("vera",)), ())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_large_window_shows_every_house_rule_at_once(window, language):
    game = window(language=language)
    push(game, "play", "house_rules")
    assert game.screen.most_scroll
    game.resize((1920, 1080))
    assert not game.screen.most_scroll


def test_the_keyboard_alone_deals_a_game(game):
    for _ in range(2):
        game.wait(1)
        game.key(pygame.K_RETURN)
    assert game.screen.session.rules == Rules()
