"""The tour's leg through what depends on the installation: no compiled engine, and the player's own card pictures."""

from unittest.mock import patch

from durak.engine import Move
from durak.engine.core import build
from durak.ui import routes
from durak.ui.screens import notices
from tests.ui.driver import record


def not_compiled(game):
    game.app.go(routes.not_compiled(game.app))
    yield "the engine is not compiled"
    with patch.object(build, "COMPILED", False):
        game.open(record(["7H", "6H 9C"]))
        game.until_asked()
        game.make(Move.parse("0 attack 7H"))
        game.until_result()
        game.until(lambda: game.screen.control("review"))
        yield "a result that is not graded"


def own_pictures(game):
    game.app.go()
    game.app.profile.notes.set("unused pictures", [])
    notices._tell_unused_pictures(game.app, ["queen_of_hearts.png"], [f"IMG_{number}.jpg" for number in range(9)])
    yield "card pictures that are not used"


LEGS = (not_compiled, own_pictures)
