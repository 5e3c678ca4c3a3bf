import random
from itertools import permutations
from statistics import fmean

import pytest

from durak.ai.coach.luck import luck
from durak.ai.steps import finish
from durak.engine import Rules
from tests.sample_games import game_of, positions_of_play, with_unseen_rearranged

BOUT = "0 attack 6C / 1 beat 6C 7C / 0 done"


def after_the_draw(top):
    return game_of("6C 8D 9D TD 8H 9H / 7C JD QD TH JH QH", BOUT, talon=f"{top} 9C TC JC 6S")


def test_a_draw_counts_by_how_much_better_it_was_than_those_that_might_have_come():
    lucks = {top: finish(luck(after_the_draw(" ".join(top)), 0)) for top in permutations(["AS", "8C"])}
    assert lucks["AS", "8C"] > lucks["8C", "AS"] + 0.05


def test_over_all_the_cards_that_might_have_come_a_draw_is_worth_nothing():
    hands, unseen = "6C 8D 9D TD 8H 9H / 7C JD QD TH JH QH", ["AS", "KS", "8C", "9C", "TC", "JC"]
    hidden = ["JD", "QD", "TH", "JH", "QH", *unseen]
    draws = []
    for card in hidden:
        rest = [each for each in hidden if each != card]
        dealt, talon = f"{hands.split('/')[0]} / 7C {' '.join(rest[:5])}", f"{card} {' '.join(rest[5:])} 6S"
        draws.append(finish(luck(game_of(dealt, BOUT, talon), 0)) - finish(luck(game_of(dealt, "", talon), 0)))
    assert fmean(draws) == pytest.approx(0, abs=0.25 * (max(draws) - min(draws)))
    assert min(draws) < 0 < max(draws)


def test_one_players_luck_is_the_others_bad_luck():
    *_, game = positions_of_play(["casual"], [5], Rules(deck=24))
    assert game.result
    assert finish(luck(game, 0)) == pytest.approx(-finish(luck(game, 1)), abs=0.002) != 0


@pytest.mark.parametrize("players", [2, 3])
def test_the_luck_of_an_unfinished_game_tells_nothing_of_unseen_cards(players):
    game = next(game for game in positions_of_play(["casual"], [3], Rules(players=players)) if len(game.moves) == 20)
    assert finish(luck(game, 0)) == finish(luck(with_unseen_rearranged(game, 0, random.Random(1)), 0)) != 0
