import random
import statistics

import pytest

from durak.ai.opponents import LEVELS
from durak.ai.ratings import RATINGS
from durak.engine import Rules
from durak.play import rating, starting
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame
from durak.storage.settings import GameSetup
from durak.storage.statistics import GameSummary
from tests.benchmarks.placement import fair_matches, first_fair
from tests.storage_helpers import counted, finish, move, told, unfinished


@pytest.fixture
def measured(monkeypatch):
    monkeypatch.setattr(rating, "WEAKEST_FIRST", ("misha", "vera", "olga"))
    for face, figure in {"misha": 800, "vera": 890, "olga": 1400}.items():
        monkeypatch.setitem(RATINGS, face, figure)


def ranked(outcome, opponent):
    return GameSummary("a", 0, outcome, "podkidnoy", "", 2, ("casual",), 0, 0, False, opponent)


@pytest.mark.parametrize(
    ("outcome", "opponent", "after"),
    [("win", 850, 870), ("draw", 850, 850), ("loss", 850, 830), ("win", 1250, 886), ("loss", 1250, 846)],
)
def test_a_game_of_the_first_release_moves_the_rating_as_it_did(outcome, opponent, after):
    assert rating.rating_history([ranked("win", None), ranked(outcome, opponent)]) == [850, after]


@pytest.mark.parametrize(("earlier", "gain"), [(14, 20), (15, 10)])
def test_the_first_releases_step_halves_after_fifteen_games(earlier, gain):
    assert rating.rating_history([ranked("draw", 850)] * earlier + [ranked("win", 850)])[-1] == 850 + gain


def test_the_step_shrinks_with_each_game_and_is_kept_with_it(profile):
    assert [rating.rating_step(games) for games in (0, 1, 12, 36, 75, 500)] == [400, 320, 100, 40, 20, 20]
    for _ in range(2):
        starting.abandon(profile, starting.ranked_game(profile).saved())
    assert [summary.rating_step for summary in profile.statistics.summaries()] == [400, 320]


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_meets_their_match_within_ten_games(level):
    rng = random.Random(1)
    assert statistics.median(first_fair(list(fair_matches(level, rng, 10))) for _ in range(101)) <= 10


def test_the_rating_has_a_floor():
    assert rating.rating_history([ranked("loss", 0)] * 100)[-1] == 100


@pytest.mark.parametrize(("own", "opponent"), [(100, "misha"), (840, "misha"), (846, "vera"), (3000, "olga")])
def test_the_nearest_character_is_matched(measured, own, opponent):
    assert rating.match_opponent(own) == opponent


def test_the_rules_are_the_defaults_and_nothing_assists(measured, profile):
    profile.settings.set(setup=GameSetup("Mine", {"players": 4, "transfer": True}, ("master",)))
    session = move(starting.ranked_game(profile), 6)
    details = session.details
    assert (session.rules, details.levels, details.opponent_rating, details.setup_name) == (
        Rules(),
        ("casual",),
        890,
        "",
    )
    assert not session.can_undo(0)
    for forbidden in (
        lambda: session.undo(0),
        lambda: session.assist("hint"),
        lambda: profile.saves.delete(session.saved()),
    ):
        with pytest.raises(ValueError, match=r"undone|ranked"):
            forbidden()


def test_an_unfinished_one_cannot_be_dodged(profile, tmp_path):
    session = move(starting.ranked_game(profile), 3)
    finish(starting.new_game(profile))
    starting.new_game(profile)
    again = starting.ranked_game(Profile(tmp_path))
    assert (again.details.id, again.game.moves) == (session.details.id, session.game.moves)


@pytest.mark.parametrize("first_moves", [None, 0])
def test_opening_any_copy_of_its_save_resumes_it(profile, tmp_path, first_moves):
    session = move(starting.ranked_game(profile))
    early = SavedGame.read(tmp_path / "current-game.json")
    move(session, 3)
    bare = SavedGame.of(early.game, type(early.details)())
    for copy in (SavedGame.read(tmp_path / "current-game.json"), early, bare):
        opened = starting.play_on(profile, copy, first_moves)
        assert (opened.details.ranked, opened.details.assists, opened.game.moves) == (True, (), session.game.moves)
    assert unfinished(tmp_path) == {session.details.id: 4}


def test_its_deal_played_again_afterwards_is_not_ranked(measured, profile):
    saved = finish(starting.ranked_game(profile)).saved()
    finish(starting.play_on(profile, saved, 0))
    assert [(summary.opponent_rating, summary.assisted) for summary in profile.statistics.summaries()] == [
        (890, False),
        (None, True),
    ]


def test_abandoning_is_one_loss_and_the_next_opponent_is_matched_to_it(measured, profile, tmp_path):
    saved = starting.ranked_game(profile).saved()
    casual = starting.new_game(profile)
    for window in (profile, profile, Profile(tmp_path)):
        starting.abandon(window, saved)
    summaries = profile.statistics.summaries()
    assert ([(summary.outcome, summary.chips) for summary in summaries], rating.rating_history(summaries)) == (
        [("loss", -100)],
        [850, 673],
    )
    assert unfinished(tmp_path) == {casual.details.id: 0}
    assert starting.ranked_game(profile).details.levels == ("beginner",)


def test_a_second_window_cannot_play_on_an_abandoned_game(profile, tmp_path):
    session = starting.ranked_game(profile)
    starting.abandon(Profile(tmp_path), session.saved())
    move(session)
    assert (told(profile), counted(tmp_path), unfinished(tmp_path)) == (["SaveConflict"], [session.details.id], {})


def test_a_second_window_can_neither_abandon_nor_replay_a_finished_game(profile, tmp_path):
    session, other = starting.ranked_game(profile), Profile(tmp_path)
    stale = other.saves.unfinished()[0]
    finish(session)
    starting.abandon(other, stale)
    starting.resume(other, stale)
    assert (told(other), counted(tmp_path), unfinished(tmp_path)) == (["SaveConflict"], [stale.id], {})
    assert not other.saves.finished(stale.id).details.abandoned


def test_a_clock_set_back_does_not_reorder_the_games(profile, tmp_path, monkeypatch):
    ids = []
    for now in (2e9, 1e9):
        monkeypatch.setattr("time.time", lambda now=now: now)
        ids.append(finish(starting.ranked_game(profile)).details.id)
        profile.statistics.summaries()
    assert counted(tmp_path) == ids
