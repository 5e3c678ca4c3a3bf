"""The list of things that the player can say."""

from dataclasses import replace
from functools import partial

import pygame
import pytest

from durak.ui.table.config import Phrase
from tests.ui.driver import record


@pytest.fixture
def said(game):
    game.open(record(["7H 9C KD", "8H TC JD"], "", ["1 attack 8H"], 1, cheating=True))
    said, config = [], game.screen.table_config
    phrases = tuple(Phrase(text, partial(said.append, text)) for text in ("Hello", "Well played", "Oh no"))
    game.screen.table_config = lambda: replace(config(), phrases=phrases)
    game.screen.refresh()
    game.step()
    return said


def test_a_resting_pointer_opens_the_list_so_that_a_phrase_takes_one_click(game, said):
    game.hover(game.widget("talk").rect.center)
    game.wait(0.4)
    game.hover(point := game.widget("say:3").rect.center)
    game.click(point)
    game.wait(1)
    assert (said, game.screen.control("say:1")) == (["Oh no"], None)


def test_a_pointer_that_passes_on_its_way_to_cheat_opens_nothing(game, said):
    game.hover(game.widget("talk").rect.center)
    game.hover(game.widget("cheat").rect.center)
    game.wait(1)
    assert not game.screen.control("say:1")


def test_the_list_closes_when_the_pointer_leaves_it_but_not_before_it_has_come(game, said):
    game.key(pygame.K_y)
    game.hover((480, 300))
    game.hover(game.widget("say:1").rect.center)
    game.hover((480, 300))
    assert not game.screen.control("say:1")


def test_a_number_says_its_phrase_and_escape_only_closes_the_list(game, said):
    screen = game.screen
    for key in (pygame.K_2, pygame.K_4, pygame.K_y, pygame.K_ESCAPE):
        game.key(key)
    assert (said, game.screen, screen.control("say:1")) == (["Well played"], screen, None)
