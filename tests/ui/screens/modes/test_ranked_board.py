"""The board of names on the club's wall."""

import pygame
import pytest

from durak.ai.ratings import RATINGS
from durak.play.modes import ranked
from durak.play.modes.ranked import Rating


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
