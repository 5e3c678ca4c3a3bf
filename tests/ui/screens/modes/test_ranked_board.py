"""The board of names on the club's wall."""

import pygame
import pytest

from durak.ai.ratings import RATINGS
from durak.play.modes import ranked
from durak.play.modes.leagues import LEAGUES, league_of
from durak.play.modes.ranked import Rating
from durak.ui import routes
from durak.ui.screens.modes.ranked.board import LeaguePlate
from tests.ranked_helpers import play_ranked, rated


@pytest.mark.parametrize("rating", [100, RATINGS["zoya"], 3000])
def test_the_player_stands_among_the_characters_and_the_next_opponent_is_marked(game, rating):
    Rating(value=rating).store(game.app.profile)
    game.push("ranked")
    slats = game.screen.slats
    ratings = [slat.entry.rating for slat in slats]
    assert len(slats) == 15 and ratings == sorted(ratings, reverse=True)
    assert [slat.position for slat in slats if slat.entry.is_player] == [1 + sum(each > rating for each in ratings)]
    (marked,) = (slat.entry.face for slat in slats if slat.is_next)
    game.push("play")
    assert game.screen.session.details.faces == (marked,)


def test_an_unfinished_game_keeps_its_opponent_on_the_board(game):
    (face,) = ranked.new_game(game.app.profile).details.faces
    Rating(value=3000).store(game.app.profile)
    game.push("ranked")
    assert [slat.entry.face for slat in game.screen.slats if slat.is_next] == [face]
    assert game.widget("play").text == "Continue" and game.screen.control("resign")


def test_the_arrow_keys_lead_from_the_buttons_up_the_board(game):
    game.push("ranked")
    for key in (pygame.K_LEFT, pygame.K_LEFT, *[pygame.K_UP] * 13):
        game.key(key)
    assert game.screen.focus == f"person:{game.screen.slats[0].entry.face}"


def test_each_name_stands_beside_the_plate_of_its_league(game):
    rated(game.app.profile, 1100)
    game.push("ranked")
    plates = [widget for widget in game.screen.widgets if isinstance(widget, LeaguePlate)]
    for slat in game.screen.slats:
        (beside,) = (plate for plate in plates if plate.rect.top < slat.rect.centery < plate.rect.bottom)
        assert beside.league is LEAGUES[league_of(slat.entry.rating)]
    assert [plate.league.name for plate in plates if plate.is_own] == ["League of Queens"]


@pytest.mark.parametrize(
    ("rating", "games", "best", "outcome", "title", "note"),
    [
        (995, 80, 1, "win", "You are promoted!", ""),
        (850, 9, 0, "loss", "You have found your league!", "The club has paid your stake."),
        (1150, 80, 0, "win", "A prize for your best rating!", ""),
        (995, 80, 2, "win", None, "Up again: League of Jacks."),
        (1001, 80, 2, "loss", None, "Down a league: League of Tens. The club has paid your stake."),
    ],
)
def test_a_new_league_is_an_event_on_the_table(game, rating, games, best, outcome, title, note):
    rated(game.app.profile, rating, games, best_league=best)
    game.app.go(routes.result(game.app, play_ranked(game.app.profile, outcome), 0))
    game.until_result()
    finale = game.screen.shown_finale
    assert (finale and finale.title, " ".join(game.screen.notes())) == (title, note)
