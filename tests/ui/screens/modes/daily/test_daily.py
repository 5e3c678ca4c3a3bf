from datetime import date, timedelta
from itertools import product

import pygame
import pytest

from durak.play.modes.daily.field import field_steps, kept_field
from durak.play.modes.daily.mode import Daily, Days, deal_of, first_try
from durak.play.modes.daily.tables import slots_of
from durak.play.session import Session
from durak.ui import routes
from durak.ui.screens.modes.daily import screens
from durak.ui.screens.modes.daily.day import DayScreen
from tests.daily_helpers import DAY, SLOTS, play_out, tried


def open_day(game):
    game.app.go(routes.daily_on(game.app, DAY))
    game.step()


def test_the_calendar_goes_back_to_any_day_and_not_beyond_today(game):
    game.push("daily")
    today = date.today()
    assert game.screen.day == today and not game.screen.control("later")
    assert not game.screen.control(f"day:{today.day + 1}")
    game.push("earlier")
    game.push("day:9")
    ninth = (today.replace(day=1) - timedelta(1)).replace(day=9)
    game.push("deal:1")
    assert game.screen.session.mode == Daily(slots_of(ninth)[1])


def test_a_first_try_offers_no_aid_and_has_its_field_ready_before_it_ends(window):
    game = window(animation="none", counter=True)
    open_day(game)
    game.push("deal:0")
    game.until(lambda: kept_field(game.app.profile, SLOTS[0]), 600)
    assert not {"hint", "undo", "counter"} & {widget.name for widget in game.screen.widgets}
    assert game.screen.table.room == "train"
    play_out(game.screen.session)
    game.until_result()
    made = Days.of(game.app.profile).tries[SLOTS[0].key]
    assert ("The field", f"Place {made.place} of 15") in game.screen.figures()
    game.push("next")
    assert game.screen.session.mode == Daily(SLOTS[1])


def before_the_last_move(profile, by_player):
    """Return a first try that the player, or else a computer player, is about to end, and that move."""
    for slot, level in product(SLOTS, ("greedy", "beginner", "casual", "skilled")):
        *earlier, last = play_out(Session(*deal_of(slot)), level).moves
        trial = Session(*deal_of(slot))
        trial.play(*earlier)
        if (trial.awaited_seat == 0) == by_player:
            session = first_try(profile, slot)
            session.play(*earlier)
            return slot, last
    raise AssertionError("no such game")


@pytest.mark.parametrize("by_player", [True, False])
def test_the_last_move_waits_for_the_field_and_does_not_work_it_out_in_one_frame(window, monkeypatch, by_player):
    game, late = window(animation="none"), [True]

    def slow_field(profile, slot):
        while late:
            yield
        return (yield from field_steps(profile, slot))

    monkeypatch.setattr(screens, "field_steps", slow_field)
    slot, last = before_the_last_move(game.app.profile, by_player)
    game.app.go(routes.daily_game(game.app, slot))
    game.wait(1)
    if by_player:
        game.make(last)
    game.wait(3)
    assert (game.screen.session.result, kept_field(game.app.profile, slot)) == (None, None)
    late.clear()
    game.until_result()
    assert game.screen.session.moves[-1] == last and Days.of(game.app.profile).tries[slot.key].place


def test_the_field_is_ranked_and_a_characters_game_opens_where_it_parts(game):
    own = tried(game.app.profile, SLOTS[0]).moves
    open_day(game)
    game.push("deal:0")
    entrants = [widget for widget in game.screen.widgets if widget.name.startswith(("person:", "own"))]
    assert len(entrants) == 15 and [each.place for each in entrants] == sorted(each.place for each in entrants)
    assert game.widget("own").place == Days.of(game.app.profile).tries[SLOTS[0].key].place
    field = kept_field(game.app.profile, SLOTS[0])
    face = next(face for face in field.finishes if field.moves_of(face) != tuple(map(str, own)))
    game.push(f"person:{face}")
    game.until(lambda: game.screen.board.review.complete)
    board, theirs = game.screen.board, field.moves_of(face)
    parting = board.made
    assert tuple(map(str, own[:parting])) == theirs[:parting] and str(own[parting]) != theirs[parting]
    game.push("other")
    game.key(pygame.K_RIGHT)
    assert str(board.playback.moves[parting]) == theirs[parting] and board.made > parting
    assert game.screen.view.table.config.nameplates[0].face == face
    game.key(pygame.K_HOME)
    assert board.shows_other
    game.click(game.widget("moves:own").row_rects()[parting].center)
    assert (board.shows_other, board.made) == (False, parting + 1)


def test_resigning_leads_back_to_the_day_whose_field_can_then_be_seen(game):
    open_day(game)
    for name in ("deal:2", "menu", "resign", "confirm"):
        game.push(name)
    assert isinstance(game.screen, DayScreen) and game.screen.day == DAY
    game.push("deal:2")
    game.until(lambda: game.screen.control("own"), 600)
    assert game.widget("own").place == 15


def test_the_first_screen_shows_todays_results_and_opens_todays_puzzle(game):
    slot = slots_of(date.today())[1]
    game.app.go(routes.daily_game(game.app, slot))
    game.step()
    for name in ("menu", "resign", "confirm"):
        game.push(name)
    game.app.go()
    game.until(lambda: game.screen.control("daily") and game.widget("daily").emblems)
    assert game.widget("daily").emblems == ["", "fools_cap", ""]
    game.push("todays_puzzle")
    assert game.screen.attempt.daily
