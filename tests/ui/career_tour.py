"""The tour's legs through the career, the shop and the achievements."""

import time

import pytest
from msgspec.structs import replace

from durak.play.modes.career.places import PLACES, TABLES
from durak.play.modes.career.progress import Career, MatchScore, Settlement, Verdict
from durak.play.progress.achievements import ACHIEVEMENTS
from durak.play.progress.purse import Purse
from durak.text import _
from durak.ui import routes
from durak.ui.screens.game import ceremony
from durak.ui.screens.menu import ribbons
from durak.ui.screens.menu.achievements import AchievementList
from durak.ui.screens.modes.career.career_map import CareerMap
from durak.ui.screens.modes.career.game import CareerGame
from durak.ui.screens.modes.career.place import PlaceScreen
from durak.ui.screens.modes.career.prize import prize_of
from durak.ui.screens.modes.career.result import CareerResult
from durak.ui.screens.modes.career.shop import Shop
from durak.ui.screens.shared.goals import tell_next_goal
from tests.career_helpers import seated
from tests.ui.samples import played, session_of
from tests.ui.tour import press


def _shown(app, screen, purse, cleared=()):
    """With a career that has come so far."""
    app.go(screen)
    screen.career, screen.purse = Career(set(cleared)), Purse(purse)
    return screen


def menus(game):
    app = game.app
    for cleared in ((), TABLES):
        _shown(app, CareerMap(app), 123_456, cleared)
        yield "the career's map"
    matches = [place.match.id for place in PLACES]
    for place in PLACES:
        for purse, cleared in ((0, TABLES), (9999, matches[: PLACES.index(place)])):
            _shown(app, PlaceScreen(app, place), purse, cleared)
            for table in place.tables:
                press(game, f"table:{table.id}")
                yield f"career table {table.id}, purse {purse}"
    for kind, good in (
        ("pattern", "company"),
        ("back", "anchor"),
        ("felt", "moss"),
        ("portrait", "cat"),
        ("room", "club"),
    ):
        _shown(app, Shop(app), 100)
        yield f"shop, {kind}"
        press(game, f"{kind}:{good}")
        yield f"shop, buying {good}"
    Purse.edit(app.profile, lambda purse: purse.bought.update({"back:anchor": 0, "back:gzhel": 0}))
    app.go(Shop(app))
    press(game, "back:gzhel")
    yield "shop, with goods of one's own"
    app.go(AchievementList(app))
    yield "achievements"
    app.go()
    goals = (tell_next_goal(table) for table in TABLES.values())
    for words in (max(goals, key=len), _("Nothing is left to win. Play for the joy of it.")):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(ribbons, "tell_goal", lambda profile, words=words: words)
            game.screen._notes_wanted = True
            game.screen.refresh()
            yield "the next goal"


def games(game):
    app = game.app
    session, whole = seated(app.profile, "bench")
    app.go(PlaceScreen(app, PLACES[0]))
    yield "an unfinished career game"
    press(game, "resign")
    yield "resigning a career game"
    for table in TABLES.values():
        app.go(CareerGame(app, session_of(played(table.rules, 1)), table))
        game.screen._cleared = table.id == "bench"
        yield f"the goal at {table.id}"
    session.play(whole.moves[-1])
    for verdict in Verdict:
        app.go(screen := CareerResult(app, session, TABLES["match_vera"]))
        screen._settlement = replace(screen._settlement, verdict=verdict)
        yield f"career result, {verdict}"
    for achievement in ACHIEVEMENTS:
        screen.medals.earned, screen.medals.shown = [achievement, achievement], 1
        screen.refresh()
        yield f"earning {achievement.id}"
    for table in (TABLES["mirror_room"], *(place.match for place in PLACES)):
        screen._finale = prize_of(table, Settlement(0, table.prize, Verdict.MATCH_WON, MatchScore(3, 2)))
        screen._seconds = ceremony.FINALE[1]
        yield f"the prize at {table.id}"
    app.go(routes.games(app))
    yield "a career game in the list"
    game.screen._finished = [replace(each, played=time.time() - 86_400) for each in game.screen._finished]
    game.screen.refresh()
    yield "a game of yesterday"


LEGS = (menus, games)
