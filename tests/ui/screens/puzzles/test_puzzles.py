from datetime import date

import pygame
import pytest

from durak.ai.steps import finish
from durak.play.puzzles.choosing import Attempt, puzzles_in
from durak.play.puzzles.collection import all_puzzles, best_defence, best_outcome, daily_puzzle
from durak.play.puzzles.progress import PuzzleProgress, note_solved
from durak.play.puzzles.themes import Theme
from durak.storage.profile import open_profile
from durak.ui.screens.puzzles.chapter import EndingsChapter
from durak.ui.screens.puzzles.puzzle import PuzzleScreen
from durak.ui.table.controls.tips import TIMES_FOLLOWED, Tip
from tests.game_helpers import stored_rows
from tests.ui.driver import record


@pytest.fixture
def game(window):
    return window(animation="none", pace="fast", large_text=True)


def settle(game):
    game.step()
    game.until(lambda: not (game.app.arriving or game.screen.working or game.screen.moving))
    game.app.clock += 1


def open_puzzle(game, puzzle):
    game.app.go()
    game.step()
    game.push("puzzles")
    game.push("collection", True)
    game.push(f"chapter:{puzzle.theme}")
    game.push("grade", puzzle.grade)
    game.push(f"puzzle:{puzzle.id}")
    settle(game)


def play_out(game):
    while not game.screen.over:
        hands = game.screen.table._scene.tableau.hands
        assert tuple(tuple(sorted(hand)) for hand in hands) == game.screen.session.game.hands
        game.make(finish(best_defence(game.screen.view)))
        settle(game)


def step_through(game):
    while not game.screen.over:
        assert game.screen.table.config.suggested_move == game.screen.script[len(game.moves)]
        game.key(pygame.K_RETURN)
        settle(game)


def losing_moves(screen):
    for move in screen.view.legal_moves:
        after = screen.session.game.copy()
        after.play(move)
        if finish(best_outcome(after.view(0))) != "win":
            yield move


def words(game):
    return game.screen.table.config.instruction


@pytest.mark.parametrize("theme", [Theme.TRUMP, Theme.TRANSFER])
def test_a_solved_puzzle_tells_its_idea_and_nothing_else_is_touched(game, tmp_path, theme):
    game.open(record(["7H 8H", "9C TC"]))
    game.app.go()
    game.app.set(tips_followed={tip.value: TIMES_FOLLOWED for tip in Tip})
    before = stored_rows(game.app.profile, "records", "results", "settings")
    puzzle = puzzles_in(theme)[0]
    open_puzzle(game, puzzle)
    play_out(game)
    assert words(game).startswith("The idea")
    score = PuzzleProgress.of(open_profile(tmp_path))
    assert (score.stars, score.streak) == ({puzzle.id: 3}, 1)
    assert stored_rows(game.app.profile, "records", "results", "settings") == before
    game.key(pygame.K_RETURN)
    assert game.screen.puzzle != puzzle and game.screen.puzzle.theme is theme
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, EndingsChapter)
    assert "· 1 / " in game.widget("grade").labels[puzzle.grade]
    assert not game.app.canvas.cut_texts


def test_a_wrong_move_is_refuted_on_the_table_and_costs_a_star_and_the_streak(game):
    puzzle = puzzles_in(Theme.PAIR)[0]
    note_solved(game.app.profile, all_puzzles()[-1])
    open_puzzle(game, puzzle)
    game.make(next(losing_moves(game.screen)))
    settle(game)
    assert game.screen.wrong_move and "best play" in words(game)
    step_through(game)
    assert game.screen.view.result.durak != (1,) and "even with best play" in words(game)
    game.key(pygame.K_RETURN)
    settle(game)
    assert game.screen.puzzle == puzzle and game.moves == list(puzzle.record.moves)
    play_out(game)
    score = PuzzleProgress.of(game.app.profile)
    assert (score.stars_of(puzzle.id), score.streak, score.best_streak) == (2, 0, 1)


def test_another_try_begins_just_before_the_wrong_move(game):
    open_puzzle(game, puzzles_in(Theme.ORDER)[-1])
    game.make(game.screen.puzzle.solution)
    settle(game)
    while not (wrong := next(losing_moves(game.screen), None)):
        game.make(finish(best_defence(game.screen.view)))
        settle(game)
    before = game.moves
    game.make(wrong)
    settle(game)
    game.key(pygame.K_r)
    assert game.moves == before and game.screen.asking


def test_a_hint_costs_a_star_and_the_solution_earns_none(game):
    puzzle = puzzles_in(Theme.TAKE)[0]
    open_puzzle(game, puzzle)
    game.key(pygame.K_h)
    settle(game)
    assert (game.screen.table.suggested_move, game.screen.attempt.stars) == (puzzle.solution, 2)
    game.key(pygame.K_s)
    game.app.set(language="de")
    settle(game)
    step_through(game)
    assert game.screen.view.result.durak == (1,) and not PuzzleProgress.of(game.app.profile).stars
    game.key(pygame.K_RETURN)
    settle(game)
    play_out(game)
    assert PuzzleProgress.of(game.app.profile).stars == {puzzle.id: 1}


def test_the_words_cover_no_open_card(game):
    puzzle = max(all_puzzles(), key=lambda each: len(each.record.start.hands[1]))
    for plain in (False, True):
        game.app.set(plain_felt=plain)
        game.app.go(PuzzleScreen(game.app, puzzle, Attempt()))
        game.step()
        layout = game.screen.table.layout
        covered = [layout.instruction, *(game.widget(name).rect for name in ("hint", "solution"))]
        assert not any(layout.spots[card].rect.collidelistall(covered) for card in game.screen.session.game.hands[1])


def test_the_daily_puzzle_is_the_first_thing_offered_and_keeps_its_theme_to_itself(game):
    day_before = date.today()
    game.push("puzzles")
    game.app.clock += 1
    game.key(pygame.K_RETURN)
    assert game.screen.puzzle in (daily_puzzle(day_before), daily_puzzle(date.today()))
    assert game.screen.signboard()[1] == "Puzzle of the day"
