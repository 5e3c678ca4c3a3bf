"""Lost goals, a table's description, the card faces in the shop, and the ending."""

import pygame
import pytest

from durak.ai.cast import CAST
from durak.engine import OPTIONS
from durak.play.game.details import Details
from durak.play.modes.career.places import PLACES, TABLES, place_of
from durak.play.modes.career.progress import Career
from durak.play.progress.purse import Purse
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.records import parse_record
from durak.ui import routes
from durak.ui.screens.modes.career.career_map import CareerMap
from durak.ui.screens.modes.career.ending import Celebration
from durak.ui.screens.modes.career.game import CareerGame
from durak.ui.toolkit.widgets import Label
from tests.career_helpers import play
from tests.ui.driver import record


def words(game):
    return " ".join(widget.text for widget in game.screen.widgets if isinstance(widget, Label))


def test_the_goal_says_that_it_is_lost_when_boris_plays_his_last_card(game):
    table, position = TABLES["last_car"], record(["8H 9H 7C", "6H 9D", "6D", "TD JD QD"], attacker=2)
    game.app.go(CareerGame(game.app, Session(parse_record(position), Details(seats_against(table.opponents))), table))
    game.step()
    assert not game.screen.table.config.goal.lost
    game.until(lambda: game.screen.table.config.goal.lost)
    assert game.moves == ["2 attack 6D"] and "no longer" in game.app.display.toast.text


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.id)
def test_a_tables_description_has_all_its_rules_and_everyones_habit(game, place):
    game.app.go(routes.career_place(game.app, place.match))
    game.step()
    for table in place.tables:
        game.push(f"table:{table.id}")
        further = table.rules.to_dict().keys() - place_of(table).match.rules.to_dict().keys() - {"players"}
        wanted = [place.house_rules, *(OPTIONS[key].summary for key in further)]
        assert all(text in words(game) for text in (*wanted, *(CAST[face].style for face in table.opponents)))
        assert ("may call too" in words(game)) is (table.id in ("dark_corner", "last_orders"))


def test_card_faces_are_offered_in_the_settings_once_they_are_bought(game):
    def offered():
        game.app.go(routes.settings(game.app))
        game.step()
        game.push("tab", "cards")
        return list(game.widget("pattern").labels)

    assert offered() == ["atlas", "english"]
    Purse.edit(game.app.profile, lambda purse: purse.add(1800))
    game.app.go(routes.ranked(game.app))
    game.step()
    for control in ("purse", "pattern:poster"):
        game.push(control)
    game.push("confirm")
    assert (game.app.canvas.style.pattern, Purse.of(game.app.profile).chips) == ("poster", 100)
    assert offered() == ["atlas", "english", "poster"]


def faces_of_the_ending(game):
    pages = []
    while not isinstance(game.screen, CareerMap):
        pages.append({each.face for each in (*game.screen.seated, *game.screen.standing)})
        last = game.screen
        game.wait(1.5)
        game.key(pygame.K_RETURN)
    assert isinstance(last, Celebration)
    return pages


def test_beating_olga_leads_to_the_ending_with_the_whole_cast(window):
    game = window(animation="none")
    profile, olga = game.app.profile, PLACES[-1].match
    Career({place.match.id for place in PLACES[:-1]}, {olga.id: (2, 0)}).store(profile)
    game.app.go(routes.career(game.app))
    game.step()
    assert not game.screen.control("ending")
    Purse(1000).store(profile)
    game.app.go(routes.result(game.app, play(profile, olga.id, "met"), 0))
    game.until_result()
    game.push("again")
    *places, together = faces_of_the_ending(game)
    assert set().union(*places) == set(CAST) == together - {"you"}


def test_someone_who_beat_olga_earlier_finds_the_ending_on_the_map(game):
    Career({place.match.id for place in PLACES}).store(game.app.profile)
    game.push("career")
    game.push("ending")
    assert len(faces_of_the_ending(game)) == len(PLACES) + 1
