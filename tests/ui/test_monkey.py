import pytest

from tests.ui.driver import seed_new_games
from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_that_a_monkey_does_breaks_the_game(game, seed, monkeypatch):
    seed_new_games(monkeypatch.setattr, seed)
    monkey = Monkey(game, seed)
    monkey.new_game()
    monkey.run(2000)
    assert monkey.visited["GameScreen"] > 100


def test_nor_a_game_among_friends(game, monkeypatch):
    seed_new_games(monkeypatch.setattr, 3)
    monkey = Monkey(game, 3)
    for events in range(150, 751, 150):  # it soon finds its way out of a game
        monkey.friends_game()
        monkey.run(events)
    assert monkey.visited["FriendsScreen"] > 100
