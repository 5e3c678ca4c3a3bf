"""Seeded games of every level at several tables, as a digest of their moves and of the work counted.

Tidying leaves every digest as it is. A change to the rules, a strategy, the search or the model moves some: check that
those are the ones you meant, and copy the new values from the failure.
"""

import hashlib

import pytest

from durak.ai.network import model
from durak.ai.opponents import decide
from durak.engine import Game, Rules, deal

EFFORT = 0.08
DEALS = (1, 2)
RULES = {
    "classic": Rules(),
    "transfers": Rules(deck=24, transfer=True, show_trump=True, trump_swap=True, draws=False),
    "cheaters": Rules(players=3, transfer=True, cheating=True, trump_swap=True, spades_only=True),
    "teams": Rules(players=4, teams=True, throwers="neighbours", opening_five=True, add_after_take=False),
    "crowd": Rules(deck=52, players=6, multi_card=False, six_card_limit=False, redeal=True),
}
# For each level, in the order of RULES: the moves' digest, and the positions evaluated.
SIGNATURES = {
    "random": "b5c146cf/0 bc241ffc/0 4d912428/0 52a52205/0 8c986f9c/0",
    "greedy": "1390d697/0 00907fc2/0 cdc3c7ca/0 b58b82f0/0 4bde8a21/0",
    "beginner": "7eee7aed/0 a7590109/0 be4510d2/0 126091cd/0 e46ac271/0",
    "casual": "a09bba18/0 d5cb7e29/0 fa0dae26/0 4ab83203/0 742bc37d/0",
    "skilled": "f06f6a10/0 eb4136f6/0 a0659d99/0 20271583/0 d384f86a/0",
    "expert": "4086c77c/452 163b54c6/178 a73dfed1/583 91e2b3d4/525 eed855cd/713",
    "master": "26afdfc1/79037 be70bb97/87187 7ba78d9b/844409 d8b4b2a8/904734 737bb679/1752377",
}


def signature(level, rules, evaluators):
    evaluators.clear()
    moves = []
    for number in DEALS:
        game = Game(rules, deal(rules, number))
        while (seat := game.to_act) is not None:
            game.play(decide(game.view(seat), level, 10 * number + seat, EFFORT))
        moves += map(str, game.moves)
    digest = hashlib.sha256("\n".join(moves).encode()).hexdigest()[:8]
    return f"{digest}/{sum(each.work for each in evaluators)}"


@pytest.fixture
def evaluators(monkeypatch):
    """Every evaluator made from now on."""
    made, make = [], model.Evaluator
    monkeypatch.setattr(model, "Evaluator", lambda *arguments: made.append(make(*arguments)) or made[-1])
    return made


@pytest.mark.parametrize("level", SIGNATURES)
def test_a_level_plays_and_works_as_recorded(level, evaluators):
    assert " ".join(signature(level, rules, evaluators) for rules in RULES.values()) == SIGNATURES[level]
