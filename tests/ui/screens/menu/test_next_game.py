import pygame
import pytest

from durak.engine import Rules
from durak.play.game.kinds import KINDS
from durak.play.seats import Computer
from durak.storage.profile import open_profile
from durak.storage.settings import MOST_SETUPS, GameSetup
from durak.ui.screens.rules.kinds import WELL_KNOWN


def texts(game):
    return [widget.text for widget in game.screen.widgets if hasattr(widget, "text")]


def stored(game):
    return open_profile(game.app.profile.database.folder).settings.current


def push(game, *controls):
    for control in controls:
        game.push(*control.split("="))


def test_what_is_chosen_is_dealt_and_remembered(game):
    game.push("play")
    game.push("players", 4)
    game.push("level:2", "skilled")
    push(game, "preset:perevodnoy", "seat:0", "face:boris", "done", "seat:1", "face:olga", "done")
    push(game, "house_rules", "group=transfers", "show_trump", "back", "deal")
    chosen = Rules(players=4, transfer=True, show_trump=True)
    assert game.screen.session.rules == stored(game).setup.house_rules() == chosen
    company = (Computer("boris"), Computer("olga"), Computer("grisha"))
    assert game.screen.session.seats[1:] == company
    assert stored(game).setup.faces == ("boris", "olga", "grisha")


def test_six_players_get_the_whole_deck_and_fewer_do_not_keep_it(game):
    game.push("play")
    game.push("players", 6)
    assert stored(game).setup.rules == {"players": 6, "whole_deck": True}
    assert game.widget("preset:podkidnoy").chosen
    game.push("players", 3)
    assert stored(game).setup.rules == {"players": 3}


def test_a_locked_choice_stays_and_says_why(game):
    push(game, "play", "house_rules", "preset:quick", "done")
    game.push("players", 5)
    assert "A deck of 24 cards serves at most 4 players." in texts(game)
    push(game, "house_rules", "group=table", "teams")
    assert "Needs four or six players, not 2." in texts(game)
    assert game.app.settings.setup.house_rules() == Rules(deck=24)


@pytest.mark.parametrize("name", ["Дача", "{name} %s", "../../x", "Ωμέγα ©", "W" * 500])
def test_a_table_is_saved_under_any_name(game, name):
    push(game, "play", "house_rules", "group=transfers", "transfer")
    where = game.widget("save").rect.center
    game.push("save")
    game.type(name)
    game.push("confirm")
    assert name[:24] in game.app.display.toast.text
    under = game.screen.control_at(where)
    assert under is None or not under.active
    push(game, "back", "preset:jokers", "tables", "setup:0")
    assert stored(game).setup == GameSetup(name[:24], {"transfer": True}, faces=("vera",))
    push(game, "tables", "forget:0", "confirm")
    assert (stored(game).setup, stored(game).setups) == (GameSetup("", {"transfer": True}, faces=("vera",)), ())


@pytest.mark.parametrize("kind", WELL_KNOWN)
def test_a_well_known_game_is_dealt_from_its_picture(game, kind):
    push(game, "play", f"preset:{kind}", "deal")
    assert game.screen.session.rules == KINDS[kind]


def test_the_keyboard_alone_deals_a_game(game):
    for _ in range(2):
        game.wait(1)
        game.key(pygame.K_RETURN)
    assert game.screen.session.rules == Rules()


def test_a_newcomer_who_knows_the_rules_deals_in_two_clicks(window):
    game = window(tutorial_offered=False)
    push(game, "play", "deal")
    assert game.screen.session.rules == Rules() and stored(game).tutorial_offered


def test_the_tiles_show_what_is_on_among_own_rules(window):
    game = window(setup=GameSetup(rules={"jokers": True, "epaulettes": True}))
    push(game, "play", "preset:teams", "preset:perevodnoy")
    assert {kind for kind in WELL_KNOWN if game.widget(f"preset:{kind}").chosen} == {"jokers", "teams", "perevodnoy"}
    assert stored(game).setup.house_rules().epaulettes and not stored(game).setups


@pytest.mark.parametrize("clicks", ["preset:podkidnoy", "house_rules classic done", "tables setup:0"])
def test_rules_that_a_click_replaces_are_kept_as_a_table(window, clicks):
    family = {"epaulettes": True, "hand_size": 7}
    game = window(setup=GameSetup(rules=family), setups=(GameSetup("own rules 1"),))
    push(game, "play", *clicks.split())
    assert stored(game).setup.rules == {} and "“Own rules 2”" in game.app.display.toast.text
    push(game, "tables", "setup:1")
    assert stored(game).setup.rules == family


def test_own_rules_stay_where_no_table_is_free_to_keep_them(window):
    full = tuple(GameSetup(str(number)) for number in range(MOST_SETUPS))
    game = window(setup=GameSetup(rules={"epaulettes": True}), setups=full)
    push(game, "play", "preset:podkidnoy")
    assert stored(game).setup.rules == {"epaulettes": True} and "no room" in game.app.display.toast.text


def test_the_summary_names_all_of_a_familys_eight_rules(window):
    switches = ("transfer", "opening_five", "teams", "epaulettes", "rising_epaulettes", "jokers", "hidden_trump")
    game = window(setup=GameSetup(rules={"players": 4, **dict.fromkeys((*switches, "early_throw_in"), True)}))
    game.push("play")
    [summary] = [text for text in texts(game) if text.startswith("Own rules")]
    assert summary.count(" · ") == 9 and "Rising epaulettes" in summary and "more" not in summary
