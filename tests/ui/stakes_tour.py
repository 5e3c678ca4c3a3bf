"""The tour's legs through the leagues, the lost goals and the career's ending."""

from durak.play.game.details import Details
from durak.play.modes.career.places import PLACES, TABLES
from durak.play.modes.career.shop import GOODS
from durak.play.progress.purse import Purse
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.records import parse_record
from durak.ui import routes
from durak.ui.screens.game import ceremony
from durak.ui.screens.modes.career.game import CareerGame
from tests.ranked_helpers import play_ranked, rated
from tests.ui.driver import record
from tests.ui.tour import press


def last_car_with_boris_out():
    hands, moves = ["8H 9H 7C", "6H 9D", "6D", "TD JD QD"], ["2 attack 6D", "3 take", "0 done", "1 done"]
    game = parse_record(record(hands, "", moves, 2))
    return Session(game, Details(seats_against(TABLES["last_car"].opponents)))


def leagues(game):
    app = game.app
    for sight, outcome, value, games, best in (
        ("placed", "win", 1000, 9, 0),
        ("promoted", "win", 1295, 80, 4),
        ("honoured late", "loss", 1150, 80, 0),
        ("down a league", "loss", 1001, 80, 2),
        ("up again", "win", 999, 80, 2),
    ):
        rated(app.profile, value, games, best_league=best)
        app.go(routes.ranked(app))
        yield f"the club's board, before being {sight}"
        app.go(screen := routes.result(app, play_ranked(app.profile, outcome), 0))
        screen._advance_to(ceremony.FINALE[1])
        yield f"ranked result, {sight}"


def lost_goal(game):
    game.app.go(CareerGame(game.app, last_car_with_boris_out(), TABLES["last_car"]))
    yield "a goal that is out of reach"


def ending(game):
    game.app.go(routes.ending(game.app))
    for place in PLACES:
        yield f"the ending, {place.id}"
        press(game, "onward")
    yield "the ending, with everyone"


def goods(game):
    app = game.app
    Purse.edit(app.profile, lambda purse: purse.bought.update({good.key: 0 for good in GOODS}))
    app.go(routes.settings(app))
    game.screen._show_tab("cards")
    game.screen.refresh()
    yield "the settings, with all the goods"
    Purse.edit(app.profile, lambda purse: purse.bought.clear())


LEGS = (leagues, lost_goal, ending, goods)
