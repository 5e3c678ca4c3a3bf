"""Rising epaulettes and the payout by place, on the result and at the next table."""

import pygame

from durak.storage.settings import GameSetup
from durak.ui.screens.game.evening_over import EveningOver
from durak.ui.screens.game.game import GameScreen
from durak.ui.toolkit.widgets import Label
from tests.ui.driver import record


def words(game):
    return " ".join(widget.text for widget in game.screen.widgets if isinstance(widget, Label))


def ranks(game):
    return [(plate.worn_rank, plate.next_rank) for plate in game.screen.table.config.nameplates]


def give(game, card, ranks):
    game.app.set(setup=GameSetup("", {"epaulettes": True, "rising_epaulettes": True}, faces=("vera",)))
    game.open(record([card, "KC QC"], extras={"faces": ["vera"], "in_character": True}, ranks=ranks))
    game.click(game.at(card))
    game.until_result()


def test_the_rank_given_is_told_and_worn_in_the_next_game(game):
    give(game, "8H", [6, 8])
    assert "Epaulettes: 8♥! Next in line are nines." in words(game)
    assert ranks(game) == [(None, None), (8, None)]
    game.push("again")
    assert ranks(game) == [(None, 6), (8, 9)]


def test_aces_have_a_page_that_no_hasty_press_skips_and_a_new_evening_follows(game):
    give(game, "AH", [9, 14])
    game.app.clock += 1
    game.key(pygame.K_RETURN)
    assert isinstance(game.screen, EveningOver) and "Durak of the evening: Vera" in words(game)
    game.push("again")
    assert isinstance(game.screen, GameScreen) and ranks(game) == [(None, 6)] * 2


def test_the_page_also_comes_by_itself(game):
    give(game, "AH", [9, 14])
    game.wait(2)
    assert isinstance(game.screen, EveningOver)


def test_the_shares_by_place_are_spelt_out(game):
    game.open(record(["8H", "KC QC", ""], "", ["0 attack 8H"], payout="by_place"))
    game.until_result()
    assert "share of the pot: 200 + 100, less the stake of 100 each." in words(game)
