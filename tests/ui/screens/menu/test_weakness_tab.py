"""The statistics' tab on the player's weakness."""

import pygame

from durak.ai.coach.errors.kinds import ErrorKind
from durak.play.progress.weakness import LEAST_GAMES
from durak.ui import routes
from tests.sample_mistakes import game_with_errors, throw_an_endgame


def open_tab(game):
    game.push("statistics")
    game.push("kind", "weakness")
    game.until(lambda: not game.screen.working)
    game.step()


def shown(game):
    return " | ".join(getattr(widget, "text", "") for widget in game.screen.widgets)


def waste_trumps(game):
    errors = (ErrorKind.WASTED_TRUMP, 0.12), (ErrorKind.BROKE_PAIR, 0.04)
    return [game_with_errors(game.app.profile, *errors) for _ in range(LEAST_GAMES)]


def test_it_reviews_the_games_by_itself_and_says_how_many_more_it_needs(game):
    for number in range(4):
        throw_an_endgame(game.app.profile, f"thrown-{number}")
    open_tab(game)
    assert f"Finish {LEAST_GAMES - 4} more games" in shown(game) and "ending" not in shown(game)
    assert not game.screen.control("practise")


def test_the_verdict_appears_as_the_last_game_is_reviewed(game):
    for number in range(LEAST_GAMES):
        throw_an_endgame(game.app.profile, f"thrown-{number}")
    open_tab(game)
    assert "This gives away 20% a game." in shown(game) and game.screen.control("kind:misplayed_ending")


def test_an_example_opens_its_position_and_leads_back(game):
    games = waste_trumps(game)
    open_tab(game)
    assert "This gives away 12% a game. It happened in 15 of your last 15 games." in shown(game)
    for _ in range(2):  # the first press may only show the focus
        game.screen.set_focus("kind")
        game.key(pygame.K_DOWN)
    assert game.screen.focus.startswith("example")
    game.push("example:2")
    game.until(lambda: game.screen.board.review.complete)
    assert (game.screen.board.saved.id, game.screen.board.made) == (games[-3], 0)
    game.key(pygame.K_ESCAPE)
    assert game.screen.control("example:2")


def test_each_kind_has_a_page_and_a_button_that_practises_it(game, monkeypatch):
    asked, practice_for = [], routes.practice_for
    monkeypatch.setattr(routes, "practice_for", lambda app, kind: asked.append(kind) or practice_for(app, kind))
    waste_trumps(game)
    open_tab(game)
    game.push("practise")
    game.key(pygame.K_ESCAPE)
    game.push("kind:broke_pair")
    assert "This gives away 4% a game." in shown(game)
    game.push("practise")
    assert asked == [ErrorKind.WASTED_TRUMP, ErrorKind.BROKE_PAIR] and len(game.app.screens) == 4
