"""Beginners' tips leave."""

import pygame
import pytest

from durak.play.pace.quick_rounds import HURRIED
from durak.ui.table.controls.tips import TIMES_FOLLOWED, TIMES_IGNORED, Tip
from tests.ui.driver import record

LEAD = record(["7H 9C KD", "8H TC JD"])
PAIR = record(["7H 7C KD", "8H TC JD"], multi_card=True)


@pytest.fixture
def game(window):
    return window(animation="none")


def tips_while_leading(game, deal, times):
    tips = []
    for _ in range(times):
        game.open(deal)
        game.hover((5, 300))
        tips.append(game.screen.table.status.tip)
        game.click(game.at("KD"))
        assert game.moves == ["0 attack KD"]
    return tips


def test_a_tip_goes_once_it_has_been_followed_a_few_times_but_not_for_the_other_device(game):
    tip = "Click a card, or drag it to the table"
    assert tips_while_leading(game, LEAD, TIMES_FOLLOWED + 1) == [tip] * TIMES_FOLLOWED + [""]
    assert game.app.settings.tips_followed["play"] == TIMES_FOLLOWED
    game.open(LEAD)
    game.key(pygame.K_RIGHT)
    assert game.screen.table.status.tip.startswith("← →")


def test_a_tip_that_is_never_followed_goes_too(game):
    tips = tips_while_leading(game, PAIR, TIMES_IGNORED + 1)
    assert tips[0].startswith("To play a pair") and tips == [tips[0]] * TIMES_IGNORED + [""]


def test_a_seasoned_player_sees_one_line_even_in_the_middle_of_a_move(game):
    game.app.set(tips_followed={tip.value: TIMES_FOLLOWED for tip in Tip})
    game.open(record(["AS KD", "7H 7C JD"], "", ["1 attack 7H 7C"], 1, cheating=True, multi_card=True))
    lines = [game.screen.table.status]
    for act in (lambda: game.click(game.at("AS")), lambda: game.key(pygame.K_r), lambda: game.push("cheat")):
        act()
        lines.append(game.screen.table.status)
        game.screen.table.interrupt()
    assert len({line.text for line in lines}) == 4 and {line.tip for line in lines} == {""}


@pytest.mark.parametrize("hurry", [lambda game: game.click((480, 330)), lambda game: game.key(pygame.K_k)])
def test_a_watched_round_says_how_to_hurry_it(game, hurry):
    game.open(record(["KD AD", "7H 9C", "8H TC"], "", ["1 attack 7H"], 1))
    assert "hurry" in game.screen.table.status.tip
    hurry(game)
    assert (game.screen.pacer.tempo, game.app.settings.tips_followed) == (HURRIED, {"hurry": 1})
