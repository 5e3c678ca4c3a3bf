"""Bringing chairs to the friends' table, and taking them away."""

import pygame
import pytest

from durak.storage.settings import Chair, Company
from durak.ui.screens.modes.friends.chosen import chosen

NAMES = ("Anna", "Ivan", "Olya", "Petya")


def sit(game, names=NAMES, **rules):
    game.app.set(company=Company({"players": len(names), **rules}, tuple(Chair("", name) for name in names)))
    game.push("friends")


def names(game):
    return [chair.name for chair in chosen(game.app).chairs]


def test_the_empty_chair_seats_a_person_until_the_table_is_full(game):
    sit(game, NAMES[:2])
    assert not game.screen.control("leave:0")
    for _person in range(4):
        game.push("add_chair")
    assert names(game) == ["Anna", "Ivan", "", "", "", ""] and not game.screen.control("add_chair")
    game.push("deal")
    assert len(game.screen.session.people) == 6


def test_the_chair_that_is_taken_away_is_the_one_that_was_clicked(game):
    sit(game)
    game.push("leave:1")
    assert names(game) == ["Anna", "Olya", "Petya"]


def test_teams_come_and_go_in_pairs_and_keep_their_people(game):
    sit(game, ("Anna", None, "Olya", None), teams=True)
    game.push("add_chair")
    assert names(game) == ["Anna", None, "Olya", None, None, None]
    game.push("leave:1")
    assert names(game) == ["Anna", None, "Olya", None] and not game.screen.control("leave:0")


def test_a_chair_that_the_deck_cannot_serve_says_why(game):
    sit(game, deck=24, whole_deck=True)
    assert not game.screen.control("add_chair")
    assert game.widget("add_chair").tip == "A deck of 24 cards serves at most 4 players."


@pytest.mark.parametrize("count", [2, 4])
def test_the_arrow_keys_reach_every_control(game, count):
    sit(game, NAMES[:count])
    screen, reached, waiting = game.screen, {"deal"}, ["deal"]
    while waiting:
        start = waiting.pop()
        sideways = () if start in ("kind", "partners") else (pygame.K_LEFT, pygame.K_RIGHT)  # which change those
        for key in (pygame.K_UP, pygame.K_DOWN, *sideways):
            screen.set_focus(start)
            game.key(key)
            waiting += {screen.focus} - reached
            reached.add(screen.focus)
    assert reached == {widget.name for widget in screen.widgets if widget.active}
