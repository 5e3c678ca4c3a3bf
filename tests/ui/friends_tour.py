"""The tour's legs through a game among friends."""

from durak.ai.coach.turning_point import TurningPoint
from durak.engine import Discarded, Move
from durak.play import library
from durak.storage.settings import Chair, Company
from durak.ui import routes
from tests.ui.driver import record
from tests.ui.tour import press

PEOPLE = ["Анастасия", "Всеволод", "Маргарита", "Святослав", "Елизавета", "Владислав"]
HANDS = ["7H KD 2C", "8H 9C 3C", "7D 4C", "8D 5C", "6C 6D", "TC TD"]
BOUT = ["0 attack 7H", "1 beat 7H 8H", "0 done", "2 attack 7D", "1 beat 7D 3C"]


def _sit(game, hands, moves, people=PEOPLE, **rules):
    game.open(record(hands, "", moves, extras={"people": people[: len(hands)]}, deck=52, **rules))
    game.step()
    return game.screen


def curtains(game):
    for made in (0, 1, 2, 5):
        screen = _sit(game, HANDS, BOUT[:made], cheating=True)
        yield f"the curtain, after {made} moves"
    press(game, "done:3")
    yield "the curtain, with a person who is done"
    press(game, "report")
    yield "calling cheat from behind the curtain"
    press(game, "back")
    screen.back()
    press(game, "resign")
    yield "resigning among friends"
    press(game, "confirm")
    screen = _sit(game, HANDS[:2], BOUT[:2], cheating=True, throwers="none")
    yield "the curtain, only to call cheat"
    screen.session.play(Move.parse("0 done"))
    game.step()
    yield "the curtain, calling nobody"


def endings(game):
    app = game.app
    for hands, rules in ((["7H", "6H 8H"], {}), (["7H", "6H", "", "8H"], {"teams": True})):
        session = _sit(game, hands, BOUT[:1], **rules).session
        session.play(Move.parse("1 take"))
        app.go(screen := routes.result(app, session, 0))
        screen.turning.done, screen.turning.answer = True, TurningPoint(99, Discarded(0, ()), 1, 1)
        yield f"the friends' result, {rules}"
    press(game, "tally")
    yield "the tally"
    game.screen._tonight = []
    game.screen.refresh()
    yield "the tally of earlier evenings"
    library.resign(app.profile, _sit(game, HANDS, []).session.details.id)
    _sit(game, HANDS, [])
    app.go()
    yield "menu, with a game among friends to continue"
    press(game, "games")
    yield "games among friends"


def company(game):
    store = game.app.profile.settings
    press(game, "friends")
    press(game, "tally")
    yield "an empty tally"
    press(game, "back")
    for control in ("partners", "house_rules"):
        press(game, control)
        yield f"friends, {control}"
    press(game, "back")
    press(game, "seat:0")
    yield "a person's seat"
    press(game, "kind", False)
    yield "a computer player's seat"
    press(game, "done")
    yield "too few friends"
    store.set(company=Company({"players": 6, "deck": 52}, tuple(Chair("", name) for name in ("", *PEOPLE[:2] * 2))))
    game.screen.refresh()
    yield "six friends, two of one name"


LEGS = (company, curtains, endings)
