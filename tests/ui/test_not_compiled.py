"""Without the compiled engine the game plays, but gives no grade or rating."""

from datetime import date

import pytest

from durak import cli
from durak.engine import Move
from durak.engine.core import build
from durak.play import starting
from durak.play.analysis.reviews import unreviewed
from durak.play.modes import ranked
from durak.play.modes.daily.tables import slots_of
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from tests.ui.driver import record


@pytest.fixture
def uncompile(monkeypatch):
    return lambda: monkeypatch.setattr(build, "COMPILED", False)


def explains(screen):
    return "dev.py compile" in getattr(screen, "text", "")


def test_neither_a_ranked_game_nor_a_deal_of_the_day_is_begun_but_a_free_game_is(window, uncompile):
    app = window().app
    uncompile()
    assert explains(routes.ranked_game(app))
    assert explains(routes.daily_game(app, slots_of(date(2027, 1, 1))[0]))
    assert app.profile.records.last_saved() is None
    assert isinstance(routes.new_game(app), GameScreen)


def test_an_unfinished_ranked_game_waits_for_the_engine(window, uncompile):
    app = window().app
    begun = ranked.new_game(app.profile).details.id
    uncompile()
    assert explains(routes.resume(app, begun))
    assert starting.pending(app.profile, ranked.Ranked).id == begun


def test_a_finished_game_is_not_reviewed(game, uncompile):
    game.open(record(["7H 8D", "9H 6C 6S"], moves=["0 attack 7H", "1 take", "0 done"]))
    game.until_asked()
    game.make(Move.parse("0 attack 8D"))
    game.until_result()
    game.until(lambda: game.screen.control("review"))
    assert list(unreviewed(game.app.profile, 5))
    uncompile()
    assert not list(unreviewed(game.app.profile, 5))
    game.push("review")
    assert explains(game.screen)


def test_the_review_command_says_why_it_gives_nothing(uncompile, capsys):
    uncompile()
    assert cli.main(["review", "game.json"]) == 1
    output, errors = capsys.readouterr()
    assert not output and "not compiled" in errors and "dev.py compile" in errors
