import itertools
import random

import pytest

from durak.play import starting
from tests.ui.monkey import Monkey


def seed_new_games(patch, seed):
    chance, ids = random.Random(seed), itertools.count()
    patch(starting, "new_deal_number", lambda: chance.randrange(1, 10**12))
    patch(starting.secrets, "randbits", chance.getrandbits)
    patch(starting.secrets, "token_hex", lambda size: f"{next(ids):016x}")


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_that_a_monkey_does_breaks_the_game(game, seed, monkeypatch):
    seed_new_games(monkeypatch.setattr, seed)
    monkey = Monkey(game, seed)
    monkey.new_table()
    monkey.run(2000)
    assert monkey.visited["TableScene"] > 100
