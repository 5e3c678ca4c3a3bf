import pygame
import pytest

from tests.ui.driver import record


class TestTakingWithoutAsking:
    def opened(self, window, hands, auto_take=True, **rules):
        game = window(auto_take=auto_take)
        game.open(record(hands, "7C QS", ["1 attack 8H"], 1, **rules))
        game.wait(1)
        return game

    def test_it_takes_where_nothing_else_can_be_done(self, window):
        assert self.opened(window, ("6H 8D", "8H 9C")).moves[1:2] == ["0 take"]

    @pytest.mark.parametrize(
        ("hand", "options"),
        [
            ("6H 8D", {"auto_take": False}),
            ("6H 9H", {}),
            ("6H 8D", {"transfer": True}),
            ("6H 8D", {"cheating": True}),
        ],
    )
    def test_it_leaves_every_choice_to_the_player(self, window, hand, options):
        assert self.opened(window, (hand, "8H 9C TC"), **options).moves[1:] == []

    def test_it_leaves_a_swap_to_the_player(self, window):
        game = window(auto_take=True)
        game.open(record(["6S 7D", "9S TC"], "7C QS", ["1 attack 9S"], 1, trump_swap=True))
        game.wait(1)
        assert game.moves[1:] == []

    def test_undo_goes_back_past_the_take(self, window):
        game = window(auto_take=True)
        game.open(record(["6H 7D 8D", "9H AC AS"], "", ["0 attack 6H", "1 beat 6H 9H", "0 done", "1 attack AC"]))
        game.until(lambda: "0 take" in game.moves)
        game.key(pygame.K_u)
        game.wait(2)
        assert game.moves == []
