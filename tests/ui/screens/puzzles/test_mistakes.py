import pygame
import pytest
from msgspec.structs import replace

from durak.engine import Card, Move
from durak.play.puzzles.mistakes import due_mistakes
from durak.play.puzzles.progress import PuzzleProgress
from durak.storage.profile import open_profile
from durak.ui.screens.puzzles.mistake_list import MistakeList
from tests.game_helpers import summaries
from tests.sample_mistakes import blunder_with_a_full_deck, throw_an_endgame
from tests.ui.monkey import check_cards_shown
from tests.ui.screens.puzzles.test_puzzles import settle, step_through


@pytest.fixture
def game(window):
    return window(animation="none", pace="fast")


def open_list(game):
    game.push("puzzles")
    game.push("mistakes")
    settle(game)


def press(game, name):
    game.push(name)
    settle(game)


def answer(game, move):
    game.make(Move.parse(move))
    settle(game)


def test_a_thrown_endgame_is_found_without_a_review_and_comes_back_until_solved_at_once(game, tmp_path):
    throw_an_endgame(game.app.profile)
    throw_an_endgame(game.app.profile, "friends-1", people=["Ann", "Bob"])
    open_list(game)
    assert [mistake.id for mistake in due_mistakes(game.app.profile)] == ["thrown:0", "thrown:4"]
    press(game, "practise")
    answer(game, "0 attack 7D")
    step_through(game)
    assert game.screen.view.result.durak == ()
    press(game, "onward")
    answer(game, "0 attack AS")
    assert game.screen.words().startswith("Right!")
    press(game, "back")
    assert [mistake.id for mistake in due_mistakes(game.app.profile)] == ["thrown:4", "thrown:0"]
    press(game, "mistake:thrown:0")
    answer(game, "0 attack AS")
    step_through(game)
    assert game.screen.view.result.durak == (1,)
    press(game, "onward")
    answer(game, "0 beat QC AS")
    step_through(game)
    press(game, "onward")
    assert isinstance(game.screen, MistakeList) and not due_mistakes(game.app.profile)
    profile = open_profile(tmp_path)
    assert [each.index for each in profile.reviews.blunders("mended", 9)] == [4, 0]
    assert len(summaries(profile)) == 2 and not (profile.records.unfinished(100) or PuzzleProgress.of(profile).stars)


def test_the_search_goes_on_in_slices_and_each_game_is_reviewed_once(game, monkeypatch):
    throw_an_endgame(game.app.profile)
    monkeypatch.setattr(type(game.app), "budget", 0)
    game.push("puzzles")
    assert game.screen.working and not due_mistakes(game.app.profile)
    settle(game)
    assert len(due_mistakes(game.app.profile)) == 2
    monkeypatch.setattr("durak.play.analysis.reviews.review", None)
    press(game, "mistakes")
    assert len(due_mistakes(game.app.profile)) == 2


@pytest.mark.parametrize("players", [2, 6])
def test_a_blunder_shows_only_what_the_seat_could_know(game, players):
    blunder_with_a_full_deck(game.app.profile, players)
    open_list(game)
    press(game, "practise")
    view, best = game.screen.view, game.screen.exercise.best
    known = {*view.hand, view.face_up, *(card for pair in view.table for card in pair), *view.discard}
    known |= {card for seat in view.live for card in view.known_cards(seat)}

    def faces():
        return {piece for piece in game.screen.table._scene.tableau.pieces() if isinstance(piece, Card)}

    assert faces() <= known
    answer(game, "0 take")
    assert "just as in your game" in game.screen.words()
    step_through(game)
    check_cards_shown(game.screen)
    assert game.screen.view.bouts == view.bouts + 1
    game.key(pygame.K_s)
    settle(game)
    assert game.screen.laid == best and game.screen.over and faces() <= known
    assert game.app.profile.reviews.blunders("failed", 9) == [game.screen.exercise.mistake.blunder]


@pytest.mark.parametrize("fault", [{"index": 9999}, {"best": "nonsense"}, {"best": "1 take"}])
def test_a_mistake_that_does_not_fit_its_game_is_not_opened(game, monkeypatch, fault):
    profile, told = game.app.profile, []
    blunder_with_a_full_deck(profile)
    blunder = replace(due_mistakes(profile)[0].blunder, **fault)
    profile.reviews.add(blunder.game, 50, 0, [blunder])
    monkeypatch.setattr(game.app, "toast", told.append)
    open_list(game)
    press(game, "practise")
    assert isinstance(game.screen, MistakeList) and told == ["The record of that game can no longer be opened."]
