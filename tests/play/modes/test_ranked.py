import random
import statistics

import pytest

from durak.ai.opponents import LEVELS
from durak.ai.ratings import RATINGS
from durak.engine import Rules
from durak.play import library
from durak.play.game.mode import Mode
from durak.play.game.saved import SavedGame
from durak.play.modes import free, ranked
from durak.play.modes.free import Free
from durak.play.modes.ranked import Ranked, Rating
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from tests.benchmarks.placement import fair_matches, first_fair
from tests.game_helpers import counted, details_for, finish, move, short_game, summaries, unfinished


@pytest.fixture
def measured(monkeypatch):
    monkeypatch.setattr(ranked, "WEAKEST_FIRST", ("misha", "vera", "olga"))
    for face, figure in {"misha": 800, "vera": 890, "olga": 1400}.items():
        monkeypatch.setitem(RATINGS, face, figure)


@pytest.mark.parametrize(
    ("outcome", "opponent", "after"),
    [("win", 850, 870), ("draw", 850, 850), ("loss", 850, 830), ("win", 1250, 886), ("loss", 1250, 846)],
)
def test_a_game_moves_the_rating_by_elo(outcome, opponent, after):
    assert Rating().add(outcome, opponent, 40) == ranked.RatingChange(850, after)


def test_the_step_shrinks_with_each_game_and_is_kept_with_it(profile):
    assert [Rating(games=games).step for games in (0, 1, 12, 36, 75, 500)] == [400, 320, 100, 40, 20, 20]
    for _ in range(2):
        library.resign(profile, ranked.new_game(profile).details.id)
    assert [library.finished(profile, each.id).mode.rating_step for each in summaries(profile)] == [400, 320]


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_meets_their_match_within_ten_games(level):
    rng = random.Random(1)
    assert statistics.median(first_fair(list(fair_matches(level, rng, 10))) for _ in range(101)) <= 10


def test_the_rating_has_a_floor():
    assert Rating(value=110).add("loss", 0, 400).after == 100


def test_a_long_history_is_charted_by_evenly_spaced_games_up_to_the_last():
    rating, rng, history = Rating(), random.Random(1), [850]
    for _ in range(2001):
        history.append(rating.add(rng.choice(["win", "loss"]), 1000, 20).after)
    assert rating.chart == [*history[::8], history[-1]]


@pytest.mark.parametrize(("own", "opponent"), [(100, "misha"), (840, "misha"), (846, "vera"), (3000, "olga")])
def test_the_nearest_character_is_matched(measured, own, opponent):
    assert Rating(value=own).opponent == opponent


def test_the_rules_are_the_defaults_and_nothing_assists(measured, profile):
    profile.settings.set(setup=GameSetup("Mine", {"players": 4, "transfer": True}, ("master",)))
    session = move(ranked.new_game(profile), 6)
    details = session.details
    assert (session.rules, details.faces, details.setup_name) == (Rules(), ("vera",), "")
    assert session.mode == Ranked(890, 400) and not session.can_undo(0)
    for forbidden in (
        lambda: session.undo(0),
        lambda: session.assist("hint"),
        lambda: library.delete(profile, details.id),
    ):
        with pytest.raises(ValueError, match=r"undone|competitive"):
            forbidden()


def test_an_unfinished_one_cannot_be_dodged(profile, tmp_path):
    session = move(ranked.new_game(profile), 3)
    finish(free.new_game(profile))
    free.new_game(profile)
    again = ranked.new_game(open_profile(tmp_path))
    assert (again.details.id, again.moves) == (session.details.id, session.moves)


@pytest.mark.parametrize("first_moves", [None, 0])
def test_opening_any_copy_of_its_save_resumes_it(profile, tmp_path, first_moves):
    session = move(ranked.new_game(profile))
    early = SavedGame.parse(profile.records.last_saved().data)
    move(session, 3)
    bare = SavedGame.of(early.game, details_for(early.game.rules), Mode())
    for copy in (SavedGame.parse(profile.records.last_saved().data), early, bare):
        opened = library.play_on(profile, copy, first_moves)
        assert (opened.mode, opened.details.assists, opened.moves) == (session.mode, (), session.moves)
    assert unfinished(tmp_path) == {session.details.id: 4}


def test_a_file_that_calls_itself_ranked_is_not(profile):
    session = finish(short_game(profile, mode="ranked", opponent_rating=2000, rating_step=400, id="ranked-1"))
    assert (session.mode, Rating.of(profile)) == (Free(), Rating())


def test_its_deal_played_again_afterwards_is_not_ranked(measured, profile):
    finish(library.play_on(profile, finish(ranked.new_game(profile)).finished_game(), 0))
    assert [(summary.mode, summary.assisted) for summary in summaries(profile)] == [("ranked", False), ("free", True)]


def test_resigning_is_one_loss_and_the_next_opponent_is_matched_to_it(measured, profile, tmp_path):
    session = ranked.new_game(profile)
    casual = free.new_game(profile)
    library.resign(profile, session.details.id)
    finish(session)
    assert [(summary.outcome, summary.chips) for summary in summaries(profile)] == [("loss", 0)]
    assert (Rating.of(profile).chart, unfinished(tmp_path)) == ([850, 673], {casual.details.id: 0})
    assert ranked.new_game(profile).details.faces == ("misha",)


def test_a_clock_set_back_does_not_reorder_the_games(profile, tmp_path, monkeypatch):
    ids = []
    for now in (2e9, 1e9):
        monkeypatch.setattr("time.time", lambda now=now: now)
        ids.append(finish(ranked.new_game(profile)).details.id)
    assert counted(tmp_path) == ids
