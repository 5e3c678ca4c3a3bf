"""The search at a table of three or more live seats, against plain minimax."""

import random
from functools import cache

import pytest

from durak.ai.budget import Budget
from durak.ai.coach.advice import advise
from durak.ai.coach.rules_of_thumb import obvious_moves
from durak.ai.network.model import evaluator_for
from durak.ai.search.analysis import analyse
from durak.ai.search.crowd import may_be_solved, safe_moves
from durak.ai.steps import Task, finish
from durak.engine import Game, Move, Rules, Start, Suit
from durak.engine.bridge import cards_in, concealed_position, to_code
from durak.engine.core.build import COMPILED
from durak.engine.core.move_list import MoveList
from tests.sample_games import game_of, positions_of_play, with_unseen_rearranged

TABLES = [Rules(players=3), Rules(players=3, transfer=True), Rules(players=4), Rules(players=4, teams=True)]
BOUTS = 6


def small_ending(rules, seed):
    dealt = random.Random(seed).sample(rules.cards[:12], 7)
    hands = tuple(tuple(dealt[seat :: rules.players]) for seat in range(rules.players))
    position = Game(rules, Start(hands, (), Suit.SPADES, 0))._position
    position.exposed = position.rules.deck
    return position


def is_safe(position, move, bouts=BOUTS):
    """Whether seat 0 and its partner can force safety within so many bouts."""
    after, moves = position.copy(), MoveList()
    after.apply(move)
    if after.bout_is_over():
        after.end_bout()
        bouts -= 1
    if after.is_settled(0):
        return after.half_points(0) == 2
    moves.fill(after)
    either = any if after.team_of(0) >> after.to_act & 1 else all
    return bouts > 0 and either(is_safe(after, each, bouts) for each in moves.as_list())


@pytest.mark.parametrize("rules", TABLES)
def test_the_moves_proved_safe_are_those_that_minimax_finds(rules):
    answers = set()
    for seed in range(25):
        position, leads = small_ending(rules, seed), MoveList()
        leads.fill(position)
        truth = [move for move in leads.as_list() if is_safe(position, move)]
        assert finish(safe_moves(position, leads.as_list(), Budget(evaluator_for(position)), 10**7)) == truth
        answers.add(bool(truth))
    assert answers == {True, False}


def test_nothing_is_proved_while_the_seat_or_its_partner_cannot_name_every_hand():
    position = small_ending(Rules(players=4, teams=True), 1)
    for hiding, solvable in (((), True), ((1,), True), ((0, 2), True), ((0, 1), False), ((1, 3), False)):
        position.exposed = position.rules.deck & ~sum(map(position.hand, hiding))
        assert may_be_solved(position) == solvable


def test_a_proved_move_is_played_and_reported():
    game = game_of("AS 6H / 7H 8C / 9C KD", "0 attack 6H / 1 take / 0 done / 2 done / 2 attack 9C")
    analysis = finish(analyse(game.view(0), 1))
    assert (analysis.move, analysis.outcome) == (Move.parse("0 beat 9C AS"), None)  # two hands still hide cards
    game._position.exposed = game._position.rules.deck
    analysis = finish(analyse(game.view(0), 1))
    assert (analysis.move, analysis.outcome) == (Move.parse("0 beat 9C AS"), "win")


@cache
def late_positions():
    found = []
    for rules in (*TABLES, Rules(players=6, deck=52), Rules(players=3, hidden_trump=True, jokers=True)):
        for game in positions_of_play(["casual"], [1], rules):
            view = game.view(game.to_act)
            if view.talon_size <= 4 and len(view.live) > 2 and view.has_choice and len(game.moves) % 5 == 0:
                found.append(game.copy())
    return found if COMPILED else found[::8]


def test_the_search_is_the_same_wherever_the_unseen_cards_lie_and_however_it_is_sliced():
    assert any(game.talon for game in late_positions())
    for game in late_positions():
        twin = with_unseen_rearranged(game, game.to_act, random.Random(1))
        task = Task(analyse(twin.view(game.to_act), 3, 0.05))
        while not task.done:
            task.run(0)
        assert task.answer == finish(analyse(game.view(game.to_act), 3, 0.05))


@pytest.mark.skipif(not COMPILED, reason="it takes a search of full length")
def test_in_teams_with_open_cards_the_tree_alone_keeps_a_won_game(monkeypatch):
    monkeypatch.setattr("durak.ai.search.crowd.may_be_solved", lambda position: False)
    rules, kept = TABLES[-1], []
    for seed in range(150):
        position = small_ending(rules, seed)
        game = Game(rules, Start(tuple(cards_in(position.hand(seat)) for seat in range(4)), (), Suit.SPADES, 0))
        game._position.exposed = position.rules.deck
        safe = {move for move in game.legal_moves if is_safe(concealed_position(game.view(0)), to_code(move))}
        if 0 < len(safe) < len(game.legal_moves):
            kept.append(finish(analyse(game.view(0), seed, 0.3, natural=False)).move in safe)
    assert len(kept) > 10 and all(kept)


@pytest.mark.parametrize(("seed", "moves"), [(181, 81), (425, 58)])
def test_a_hint_never_gives_up_a_proof_for_a_more_obvious_move(seed, moves):
    game = next(game for game in positions_of_play(["casual"], [seed], TABLES[1]) if len(game.moves) == moves)
    view = game.view(game.to_act)
    analysis = finish(analyse(view, 0))
    assert analysis.outcome == "win" and obvious_moves(view, analysis.move)
    assert analysis.scores[finish(advise(view)).move].outcome == "win"
