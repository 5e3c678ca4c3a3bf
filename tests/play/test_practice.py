from collections import Counter
from statistics import fmean

import pytest

from build_scripts.make_puzzles import identity_of
from build_scripts.practice.__main__ import LEAST_RATING
from build_scripts.practice.margins import LEAST_MARGIN, SHORT_EFFORT, measure
from build_scripts.practice.screening import LEAST_MISSES, PANEL, SENSIBLE, from_seat, has_one_order
from durak.ai.coach.errors.kinds import ErrorKind
from durak.ai.coach.errors.sorting import kind_of_error
from durak.ai.heuristic.counting import knows_every_hand
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal
from durak.engine.bridge import concealed_position
from durak.play.puzzles.choosing import puzzles_in
from durak.play.puzzles.practice import CHAPTER_FOR, KINDS_IN, all_practice, reason_against, teaches


@pytest.fixture(scope="module")
def posed():
    return [(puzzle, puzzle.record.game().view(0)) for puzzle in all_practice()]


def test_there_are_enough_a_third_at_larger_tables_and_no_chapter_is_thin():
    puzzles = all_practice()
    assert len({puzzle.id for puzzle in puzzles}) == len({puzzle.record.start for puzzle in puzzles}) == len(puzzles)
    assert len(puzzles) >= 300
    seatings = Counter((puzzle.seating.players, puzzle.seating.teams) for puzzle in puzzles)
    assert 3 * (len(puzzles) - seatings[2, False]) >= len(puzzles)
    assert len(seatings) == 4 and min(seatings.values()) >= 15
    assert all(len(puzzles_in(chapter)) >= 25 for chapter in KINDS_IN)


def test_every_kind_of_error_has_a_chapter():
    assert CHAPTER_FOR.keys() == set(ErrorKind)


def test_cards_are_hidden_and_every_other_move_is_five_points_worse(posed):
    for puzzle, view in posed:
        assert puzzle.id == identity_of(puzzle.record)
        assert view.to_act == 0 and not knows_every_hand(concealed_position(view))
        assert puzzle.chances.keys() == set(map(str, view.legal_moves))
        best, *others = puzzle.chances.values()
        assert best - max(others) >= LEAST_MARGIN
        assert has_one_order(view, puzzle.solution)


def test_the_lure_is_an_error_of_the_puzzles_kind(posed):
    assert [each.id for each, view in posed if kind_of_error(view, each.lure, each.solution) is not each.kind] == []


def test_every_reason_names_a_fact(posed):
    assert [
        each.id for each, view in posed if not teaches(finish(reason_against(view, each.solution, each.lure)))
    ] == []


def test_no_chapter_is_solved_by_always_making_one_kind_of_move():
    for chapter in (ErrorKind.TOOK_TOO_SOON, ErrorKind.THREW_IN_NEEDED_CARD, ErrorKind.MISSED_TRANSFER):
        actions = Counter(puzzle.solution.action for puzzle in puzzles_in(chapter))
        assert max(actions.values()) <= 0.75 * actions.total(), chapter


def test_plain_players_miss_the_move_and_the_more_often_the_higher_it_is_rated(posed):
    misses = [[each for each in PANEL if decide(view, each, 0) != puzzle.solution] for puzzle, view in posed]
    assert all(len(some) >= LEAST_MISSES and set(some) & set(SENSIBLE) for some in misses)
    assert min(puzzle.rating for puzzle, _view in posed) >= LEAST_RATING
    assert fmean(map(len, misses[:100])) + 2 < fmean(map(len, misses[-100:]))


def test_a_search_on_fresh_deals_agrees(posed):
    for puzzle, view in posed[::60]:
        assert measure(view, puzzle.solution, 7, SHORT_EFFORT).margin > 0, puzzle.id


def test_a_game_that_is_turned_to_seat_0_is_the_same_game():
    rules = Rules(players=4, teams=True, transfer=True)
    game = Game(rules, deal(rules, 3))
    for _ in range(30):
        game.play(decide(game.view(game.to_act), "casual", 0))
    turned = from_seat(game, 3).game()
    assert turned.hands == (game.hands[3], *game.hands[:3]) and turned.table == game.table
    assert turned.to_act == (game.to_act + 1) % 4
