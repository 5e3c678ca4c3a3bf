import pygame
import pytest

from durak.engine import Action
from durak.play.modes.career.places import PLACES, TABLES
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.talk import Greeting
from durak.text import LANGUAGES, voices
from durak.ui import routes
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.modes.career.career_map import CareerMap
from durak.ui.screens.modes.career.place import PlaceScreen
from durak.ui.screens.modes.career.prize import PrizePage
from durak.ui.table.paint import bubbles
from tests.career_helpers import beat_hosts, play, seated


def enter(game, *controls):
    for name in controls:
        game.push(name)


def finish_at(game, table_id, ending):
    session, whole = seated(game.app.profile, table_id, ending)
    session.play(whole.moves[-1])
    game.app.go(open_game(game.app, lambda: session))
    game.until_result()


def test_the_first_screen_shows_the_next_goal_and_leads_to_its_table(window):
    game = window(animation="none")
    game.until(lambda: not game.screen.working)
    assert game.widget("next_goal").note == "The Courtyard · Win, and repel 3 attacks."
    enter(game, "next_goal", "sit")
    screen = game.screen
    assert (screen.session.details.faces, screen.table.config.room) == (("misha",), "courtyard")
    assert not {"undo", "hint", "counter"} & {widget.name for widget in screen.widgets}


def test_the_goal_on_the_wall_counts_along(game):
    session, whole = seated(game.app.profile, "lime_tree")
    game.app.go(open_game(game.app, lambda: session))
    leads = sum(move.action is Action.ATTACK and move.seat == 0 for move in whole.moves)
    done, wanted = game.screen.progress()
    assert wanted == TABLES["lime_tree"].goal.times <= done < leads


def test_a_goal_is_celebrated_with_its_achievements_and_the_way_leads_on(window):
    game = window(animation="none")
    finish_at(game, "bench", "met")
    result = game.screen
    game.until(lambda: isinstance(game.screen, PrizePage))
    assert game.screen._earned == result.medals.earned
    game.key(pygame.K_ESCAPE)
    assert game.screen is result and result.medals.earned[0].id == "first_win"
    enter(game, "again", "sit")
    assert game.screen.session.mode.career.table == "swings"


def test_the_prize_waits_until_the_losers_remark_can_have_been_read(window):
    game = window(animation="none")
    finish_at(game, "bench", "met")
    game.wait(1.5)
    assert game.screen.table._scene.effects.remark
    game.until(lambda: isinstance(game.screen, PrizePage), seconds=2)


@pytest.mark.parametrize(("endings", "occasion"), [((), "hello"), (("loss",), "ahead"), (("met",), "behind")])
def test_a_regular_greets_the_player_by_their_score_once_in_an_evening(window, endings, occasion):
    game = window(animation="none")
    if endings:
        play(game.app.profile, "match_vera", *endings)
    enter(game, "career", "courtyard", "table:match_vera")
    assert game.screen._greeting.text in voices.lines("vera", occasion)
    assert ("Your score" in game.widget("person:vera").tip) == bool(endings)
    enter(game, "back", "courtyard", "table:match_vera")
    assert game.screen._greeting is None


def test_nobody_greets_a_player_who_has_switched_the_remarks_off(window):
    game = window(animation="none", talk="calls")
    enter(game, "career", "courtyard")
    assert game.screen._greeting is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_greeting_finds_room_in_the_smallest_window(window, monkeypatch, language):
    game, drawn = window(animation="none", language=language, large_text=True, large_text_percent=150), []
    game.resize((960, 600))
    monkeypatch.setattr(bubbles, "draw_bubble", lambda canvas, area, bubble: drawn.append(bubble.text))
    monkeypatch.setattr(PlaceScreen, "moving", False)
    for place in PLACES:
        screen = PlaceScreen(game.app, place)
        for table in place.tables:
            screen._choose(table)
            screen.refresh()
            screen.prepare()
            for occasion in ("hello", "ahead", "behind"):
                for line in voices.lines(table.opponents[0], occasion):
                    screen._greeting = Greeting(occasion, line)
                    screen.paint(game.app.canvas)
                    assert drawn.pop() == line


def test_continue_names_the_opponents_of_a_career_game(game):
    seated(game.app.profile, "swings")
    game.app.go()
    game.until(lambda: not game.screen.working)
    assert game.widget("continue").note == "Career · Lyuba, Misha"


def test_a_hasty_press_does_not_skip_the_prize(game):
    finish_at(game, "bench", "met")
    game.app.clock += 1
    game.key(pygame.K_RETURN)
    assert isinstance(game.screen, PrizePage)


def test_a_match_goes_on_from_its_result_and_its_end_opens_the_next_place(window):
    game = window(animation="none")
    play(game.app.profile, "match_vera", "met")
    finish_at(game, "match_vera", "met")
    enter(game, "again")
    assert game.screen.progress() == (2, 3)
    enter(game, "menu", "resign", "confirm")
    assert game.screen.room == "courtyard" and game.widget("table:match_vera").primary
    enter(game, "back")
    assert isinstance(game.screen, CareerMap) and not game.screen.control("dacha")
    finish_at(game, "match_vera", "met")
    game.until(lambda: isinstance(game.screen, PrizePage))
    enter(game, "onward", "dacha")
    assert game.screen.room == "dacha"


def test_a_broke_player_is_offered_the_table_at_which_the_house_pays(window):
    game = window(animation="none")
    profile = game.app.profile
    beat_hosts(profile, 1)
    Purse(0).store(profile)
    enter(game, "career", "dacha", f"table:{PLACES[1].match.id}")
    assert not game.screen.control("sit")
    enter(game, "table:porch", "sit")
    assert game.screen.session.mode.career.risk == 0


def test_a_good_is_bought_once_and_only_then_offered_in_the_settings(window):
    game = window(animation="none")
    game.push("settings")
    game.push("tab", "cards")
    assert game.screen.control("felt:teal") and not game.screen.control("felt:moss")
    enter(game, "shop")
    enter(game, "felt:violet")
    assert not game.screen.control("confirm")
    enter(game, "back", "felt:moss", "confirm", "felt:moss")
    assert (game.app.settings.felt, Purse.of(game.app.profile).chips) == ("moss", FIRST_PURSE - 100)
    enter(game, "back")
    assert game.screen.control("felt:moss")


def test_a_career_game_whose_table_has_gone_still_has_its_result(window, monkeypatch):
    game = window(animation="none")
    session, whole = seated(game.app.profile, "bench")
    monkeypatch.delitem(TABLES, "bench")
    game.app.go(routes.resume(game.app, session.details.id))
    assert game.screen.session.moves == session.moves
    game.screen.session.play(whole.moves[-1])
    game.until_result()
    assert Purse.of(game.app.profile).chips == FIRST_PURSE + 20


def test_a_career_result_opens_when_the_data_has_changed_under_it(window):
    game = window(animation="none")
    session = play(game.app.profile, "match_vera", "met")
    for table in ("results", "notes"):
        game.app.profile.database.execute(f"DELETE FROM {table}")
    game.app.go(routes.result(game.app, session, 0))
    game.push("again")
    assert game.screen.progress() == (0, 3)
