import random
from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

from durak.ai.coach.luck import _LuckEstimator, luck
from durak.ai.coach.reasons.forecasts.forecast import uniform_sampler
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Drew, Game, Rules, deal
from durak.engine.core.build import COMPILED
from durak.storage.records import Record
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


def played(start, levels, moves=()):
    game = Game(Rules(), start)
    for move in moves:
        game.play(move)
    while (seat := game.to_act) is not None:
        game.play(decide(game.view(seat), levels[seat], seat))
    return game


def test_luck_knows_nothing_of_the_result():
    start = deal(Rules(), 2)
    opening = next(game.moves for game in Record.of(played(start, ["casual"] * 2)).positions() if not game.talon)
    won, lost = (played(start, levels, opening) for levels in permutations(["expert", "random"]))
    assert (won.result.durak, lost.result.durak) == ((1,), (0,))
    assert finish(luck(won, 0)) == finish(luck(lost, 0)) != 0


def test_luck_knows_nothing_of_the_order_of_cards_that_are_still_to_come():
    game = played(deal(Rules(), 2), ["casual"] * 2)
    draws = [each.cards for seat in (0, 1) for each in game.view(seat).events if isinstance(each, Drew)]
    first, second = next(
        cards[:2] for cards in draws if len(cards) > 1 and all(cards) and game.start.talon[-1] not in cards
    )
    talon = tuple({first: second, second: first}.get(card, card) for card in game.start.talon)
    twin = played(replace(game.start, talon=talon), (), game.moves)
    assert finish(luck(game, 0)) == finish(luck(twin, 0))


def test_a_bout_may_end_on_a_card_that_the_seat_had_not_seen(monkeypatch):
    def checked(position, seat, rng):
        places = [*map(position.hand, range(2)), position.table, position.discard]
        assert sum(places) + sum(1 << card for card in position.talon_cards()) == position.rules.deck
        return uniform_sampler(position, seat, rng)

    monkeypatch.setattr("durak.ai.coach.luck.uniform_sampler", checked)
    game = game_of("6C 8D / KC", "0 attack 6C / 1 beat 6C KC", talon="7H 8H 9H TH JH QH KH AH 7D 9D TD JD QD 6S")
    assert game.bouts == 1 and finish(luck(game, 0))


def test_the_better_the_play_has_been_the_more_the_network_judges():
    def networks_say(level):
        game = Game(Rules(), deal(Rules(), 2))
        estimator = _LuckEstimator(game, 0, hindsight=True)
        while len(game.talon) > 10:
            view = game.view(game.to_act)
            estimator.note(view, move := decide(view, level, 0))
            game.play(move)
        judges = estimator.judges()
        assert sum(judge.weight for judge in judges) == pytest.approx(1)
        return sum(judge.weight for judge in judges if judge.value == estimator.opinion)

    assert networks_say("random") < 0.3 < networks_say("expert") if COMPILED else networks_say("random") == 1
