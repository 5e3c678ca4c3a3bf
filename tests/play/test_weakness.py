"""Errors are stored with their kinds, added up, and judged."""

import pytest

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.ai.steps import finish
from durak.engine.core.build import COMPILED
from durak.play.analysis.examples import examples_of
from durak.play.analysis.reviews import review_missing, unreviewed
from durak.play.progress.weakness import EXAMPLES, LEAST_GAMES, RECENT_GAMES, AllErrors, Weakness, store_errors, sums_of
from durak.storage.players import delete_player
from durak.storage.reviews import Blunder, GradedError
from tests.game_helpers import stored_rows
from tests.sample_mistakes import game_with_errors, throw_an_endgame

TRUMP, PAIR, ENDING = ErrorKind.WASTED_TRUMP, ErrorKind.BROKE_PAIR, ErrorKind.MISPLAYED_ENDING
THROWN = (  # from a win to a draw, and from that to a loss
    GradedError(0, ENDING, Phase.ENDING, 0.5, 0.5, "0 attack AS"),
    GradedError(4, ErrorKind.HOARDED_TRUMP, Phase.ENDING, 0.5, 0, "0 beat QC AS"),
)
needs_reviews = pytest.mark.skipif(not COMPILED, reason="only the compiled engine reviews games")


def catch_up(profile):
    finish(review_missing(profile, RECENT_GAMES, lambda: None))


@needs_reviews
def test_a_review_stores_each_error_with_its_kind_phase_and_cost(profile):
    throw_an_endgame(profile)
    throw_an_endgame(profile, "among-friends", people=["Ann", "Bob"])
    catch_up(profile)
    assert [(each.game, each.errors) for each in profile.reviews.latest_errors(9)] == [("thrown", THROWN)]
    assert AllErrors.of(profile).sums.per_game(phase=Phase.ENDING) == 0.4
    assert not list(unreviewed(profile, 9))


@needs_reviews
def test_games_that_do_not_count_push_no_game_out_of_the_latest(profile):
    for game_id in ("oldest", "older", "latest"):
        throw_an_endgame(profile, game_id)
        throw_an_endgame(profile, f"{game_id}-among-friends", people=["Ann", "Bob"])
    assert [saved.id for saved in unreviewed(profile, 2)] == ["latest", "older"]


@needs_reviews
def test_an_imported_review_gains_its_errors_and_loses_nothing(profile):
    throw_an_endgame(profile)
    profile.reviews.add("thrown", 37, 0.1, [Blunder("thrown", 2, "a", "b", 0.5, False, ())])
    before = stored_rows(profile, "reviews", "blunders")
    catch_up(profile)
    assert profile.reviews.errors_of("thrown").errors == THROWN
    assert stored_rows(profile, "reviews", "blunders") == before


def test_a_game_that_is_reviewed_again_counts_once(profile):
    game_with_errors(profile, (PAIR, 0.05))
    store_errors(profile, game_with_errors(profile, (TRUMP, 0.1), (PAIR, 0.07)), THROWN)
    running, facts = AllErrors.of(profile).sums, sums_of(profile.reviews.latest_errors(9))
    assert running.games == facts.games == 2
    assert [running.total(kind) for kind in ErrorKind] == [facts.total(kind) for kind in ErrorKind]
    assert running.per_game(PAIR) == 0.025 and not running.per_game(TRUMP)


def test_nothing_is_said_until_there_are_enough_games(profile):
    for played in range(LEAST_GAMES):
        weakness = Weakness.of(profile)
        assert (weakness.games_needed, weakness.dearest, weakness.kinds) == (LEAST_GAMES - played, None, [])
        game_with_errors(profile, (TRUMP, 0.5))
    assert Weakness.of(profile).dearest is TRUMP


def test_a_few_thrown_games_do_not_hide_a_habit(profile):
    for number in range(LEAST_GAMES):
        game_with_errors(profile, (TRUMP, 0.06), *[(ENDING, 1)] * (number < 3))
    weakness = Weakness.of(profile)
    assert weakness.kinds == [TRUMP, ENDING]
    assert [weakness.recent.per_game(kind) for kind in weakness.kinds] == pytest.approx([0.06, 0.04])


def test_an_error_that_was_made_twice_is_no_habit(profile):
    for number in range(LEAST_GAMES):
        game_with_errors(profile, *[(TRUMP, 0.5)] * (number < 2))
    assert (Weakness.of(profile).dearest, Weakness.of(profile).kinds) == (None, [TRUMP])


def test_slips_that_the_review_calls_good_moves_are_counted_but_are_no_examples(profile):
    for _ in range(LEAST_GAMES):
        game_with_errors(profile, (TRUMP, 0.015), (TRUMP, 0.029))
    weakness = Weakness.of(profile)
    assert (weakness.kinds, weakness.worst_errors(TRUMP), weakness.dearest) == ([TRUMP], [], None)
    for _ in range(EXAMPLES):
        game_with_errors(profile, (TRUMP, 0.03))
    weakness = Weakness.of(profile)
    assert (weakness.dearest, [error.cost for _, error in weakness.worst_errors(TRUMP)]) == (TRUMP, [0.03] * EXAMPLES)


def test_a_habit_that_was_dropped_is_among_the_earlier_games_only(profile):
    for _ in range(20):
        game_with_errors(profile, (TRUMP, 0.15), phase=Phase.OPENING)
    for _ in range(RECENT_GAMES):
        game_with_errors(profile, (PAIR, 0.02))
    weakness = Weakness.of(profile)
    assert weakness.kinds == [PAIR] and (weakness.recent.games, weakness.earlier.games) == (RECENT_GAMES, 20)
    assert [weakness.earlier.per_game(TRUMP, phase) for phase in Phase] == pytest.approx([0.15, 0, 0])
    assert not weakness.earlier.per_game(PAIR)


def test_the_examples_are_the_dearest_of_different_games_that_can_still_be_opened(profile):
    first = game_with_errors(profile, (TRUMP, 0.4), (TRUMP, 0.5), (PAIR, 0.9))
    second, lost = game_with_errors(profile, (TRUMP, 0.1)), game_with_errors(profile, (TRUMP, 0.8))
    profile.records.delete(lost)
    examples = list(examples_of(profile, Weakness.of(profile).worst_errors(TRUMP)))
    assert [(each.saved.id, each.error.cost) for each in examples] == [(first, 0.5), (second, 0.1), (first, 0.4)]
    assert (str(examples[0].played), str(examples[0].better)) == ("0 attack 7D", "0 attack AS")


def test_a_deleted_player_leaves_no_errors(profile):
    game_with_errors(profile, (TRUMP, 0.4))
    assert delete_player(profile.database, profile.player)
    assert stored_rows(profile, "errors", "notes") == [[], []]
