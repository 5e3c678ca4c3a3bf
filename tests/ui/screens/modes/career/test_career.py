from typing import get_args

import pygame
import pytest

from durak.engine import Action
from durak.play.modes.career.places import PLACES, TABLES
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.talk import Greeting
from durak.text import LANGUAGES, voices
from durak.ui import routes
from durak.ui.screens.game import ceremony
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.modes.career.career_map import CareerMap
from durak.ui.screens.modes.career.place import PlaceScreen
from durak.ui.table.paint import bubbles
from tests.career_helpers import beat_hosts, play, seated


def enter(game, *controls):
    for name in controls:
        game.push(name)


def end_at(game, table_id, ending):
    session, whole = seated(game.app.profile, table_id, ending)
    session.play(whole.moves[-1])
    game.app.go(open_game(game.app, lambda: session))
    game.until(lambda: isinstance(game.screen, ResultScreen))


def finish_at(game, table_id, ending):
    end_at(game, table_id, ending)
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


def test_a_prize_is_laid_on_the_table_beside_the_medals_and_the_way_leads_on(window):
    game = window(animation="none")
    finish_at(game, "bench", "met")
    result, layout = game.screen, game.screen.table.layout
    assert [text for text, *_style in result.shown_finale.paragraphs] == [
        "Win, and repel 3 attacks.",
        "Prize: 60 chips",
    ]
    assert result.shown_finale.title == "Goal met!" and not result.notes()
    assert not any(spot.rect.colliderect(game.app.canvas.rect) for spot in layout.spots.values())
    game.wait(10)
    assert game.screen is result and result.medals.earned[0].id == "first_win"
    enter(game, "again", "sit")
    assert game.screen.session.mode.career.table == "swings"


def test_a_prize_is_shown_only_the_first_time(window):
    game = window(animation="none")
    play(game.app.profile, "bench", "met")
    finish_at(game, "bench", "met")
    assert game.screen.shown_finale is None


def test_the_last_cards_are_seen_before_the_prize_takes_their_place(game):
    end_at(game, "bench", "met")
    game.wait(ceremony.END + 0.3)
    screen, layout = game.screen, game.screen.table.layout
    assert screen.shown_finale is None and screen.table._scene.effects.remark and not screen.control("again")
    assert any(layout.showdown.colliderect(spot.rect) for spot in layout.spots.values())


def test_the_map_shows_what_is_open_and_the_arrows_follow_its_route(window):
    game = window(animation="none")
    beat_hosts(game.app.profile, 2)
    enter(game, "career")
    assert [bool(game.screen.control(place.id)) for place in PLACES] == [True, True, True, False, False]
    assert game.screen.here is PLACES[2] and "Zoya" in game.widget("harbour").tip
    game.screen.set_focus("courtyard")
    for place in ("dacha", "train", "harbour", "club", "club"):
        game.key(pygame.K_RIGHT)
        assert game.screen.focus == place
    game.key(pygame.K_LEFT)
    game.key(pygame.K_LEFT)
    game.key(pygame.K_RETURN)
    assert game.screen.room == "train"


@pytest.mark.parametrize("size", [(960, 600), (1920, 1080), (1000, 900), (2100, 900)])
def test_nothing_on_the_map_overlaps_or_leaves_the_window(window, size):
    game = window(animation="none", language="de", large_text=True, large_text_percent=150)
    game.resize(size)
    enter(game, "career")
    rects = [widget.rect for widget in game.screen.widgets if widget.name]
    assert all(game.app.canvas.rect.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)


def test_a_career_game_is_reviewed_in_its_own_room(window):
    game = window(animation="none")
    game_id = play(game.app.profile, "bench", "met").details.id
    enter(game, "games", f"review:{game_id}")
    assert (game.screen.view.table.room, game.app.settings.room) == ("courtyard", "parlour")


@pytest.mark.parametrize(
    ("endings", "occasion"), [((), "hello"), (("loss",), "you_lost_last"), (("met",), "i_lost_last")]
)
def test_a_regular_greets_the_player_by_their_last_game_once_in_an_evening(window, endings, occasion):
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
            for occasion in get_args(voices.Meeting):
                for line in voices.lines(table.opponents[0], occasion):
                    screen._greeting = Greeting(line, "pleased")
                    screen.paint(game.app.canvas)
                    assert drawn.pop() == line


def test_continue_names_the_opponents_of_a_career_game(game):
    seated(game.app.profile, "swings")
    game.app.go()
    game.until(lambda: not game.screen.working)
    assert game.widget("continue").note == "Career · Lyuba, Misha"


def test_a_hasty_press_does_not_skip_the_prize(game):
    end_at(game, "bench", "met")
    game.app.clock += 1
    game.key(pygame.K_RETURN)
    assert game.screen.shown_finale.title == "Goal met!"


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
    assert game.screen.shown_finale.postcard == ("dacha", "boris")
    enter(game, "again")
    assert game.screen.here is PLACES[1]
    enter(game, "dacha")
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
