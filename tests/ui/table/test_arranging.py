"""The player moves cards within the hand."""

import pygame
import pytest

from durak.engine import Card, Move
from tests.ui.driver import record

DEAL = record(["7C 9C KD 8H AS", "8C TC JC QC"], "6C 6S")


@pytest.fixture
def game(window):
    game = window(animation="none", sort="rank")
    game.open(DEAL)
    game.until_asked()
    return game


def hand(game):
    return " ".join(map(str, game.screen.table.layout.hand))


def place_of(game, card):
    return game.screen.table.layout.spots[Card.parse(card)][:2]


def test_a_card_dragged_along_the_hand_stays_where_it_is_put_and_is_not_played(game):
    pointer = game.pick_up("AS", place_of(game, "8H"))
    assert hand(game) == "7C AS 8H 9C KD", "the hand makes room meanwhile"
    game.release(pointer)
    game.wait(1)
    assert (hand(game), game.moves) == ("7C AS 8H 9C KD", [])


def test_a_card_on_its_way_to_the_table_leaves_the_order_alone(game):
    game.pick_up("7C", place_of(game, "KD"))
    game.hover((480, 300))
    assert hand(game) == "7C 8H 9C KD AS"
    game.key(pygame.K_ESCAPE)
    assert hand(game) == "7C 8H 9C KD AS"


def test_a_drawn_card_joins_its_neighbour_and_sorting_ends_the_arrangement(game):
    game.drag("AS", place_of(game, "7C"))
    game.screen.make(Move.parse("0 attack 9C"))
    game.until(lambda: Card.parse("6S") in game.screen.table.layout.hand)
    assert hand(game) == "6C AS 7C 8H KD 6S"
    game.key(pygame.K_s)
    game.key(pygame.K_s)
    assert hand(game) == "6C 7C 8H KD 6S AS"


def test_shift_and_an_arrow_move_the_card_under_the_cursor(game):
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        game.key(key, pygame.KMOD_LSHIFT)
    assert hand(game) == "8H 9C 7C KD AS"
    game.key(pygame.K_RETURN)
    assert game.moves == ["0 attack 7C"]


def test_each_friend_keeps_their_own_order(game):
    game.open(record(["7H 9C KD", "8H TC JD"], extras={"people": ["Anna", "Ivan"]}))
    game.push("lift")
    game.until_asked()
    game.drag("KD", place_of(game, "7H"))
    for move, then in (("0 attack 7H", "8H TC JD"), ("1 beat 7H 8H", "KD 9C")):
        game.screen.make(Move.parse(move))
        game.wait(2)
        game.push("lift")
        assert hand(game) == then
