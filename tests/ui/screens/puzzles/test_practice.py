import pygame
import pytest

from durak.ai.coach.errors.kinds import ErrorKind
from durak.ai.steps import finish
from durak.engine import Card, Move
from durak.play.puzzles.choosing import puzzles_in
from durak.play.puzzles.practice import CHAPTER_FOR, all_practice, reason_against, teaches
from durak.play.puzzles.progress import FIRST_RATING, PuzzleProgress
from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.play.tutorial.guide import WATCH
from durak.text import LANGUAGES
from durak.ui import routes
from durak.ui.screens.puzzles.chapter import PracticeChapter
from durak.ui.screens.puzzles.position import PositionScreen
from durak.ui.table.paint.panels import draw_status


@pytest.fixture
def game(window):
    return window(animation="none", pace="fast")


def settle(game):
    game.step()
    game.until(lambda: not (game.app.arriving or game.screen.working or game.screen.moving))
    game.app.clock += 1


def pose(game, puzzle):
    game.app.go(routes.puzzle(game.app, puzzle))
    settle(game)


def answer(game, move):
    game.make(move)
    settle(game)


def one_of_each_sort():
    sorts = {
        (each.seating.players > 2, each.solution.action, len(each.solution.cards)): each for each in all_practice()
    }
    return list(sorts.values())


def test_the_best_move_can_be_made_at_every_table_and_earns_stars_rating_and_a_reason(game):
    for puzzle in one_of_each_sort():
        before = PuzzleProgress.of(game.app.profile).rating
        pose(game, puzzle)
        assert game.moves == list(puzzle.record.moves) and game.screen.awaited
        answer(game, puzzle.solution)
        progress = PuzzleProgress.of(game.app.profile)
        assert game.screen.solved and game.screen.advice.move == puzzle.solution, puzzle.id
        assert progress.stars_of(puzzle.id) == 3 and progress.rating > before


def test_no_card_that_the_seat_has_not_seen_is_on_the_table_before_or_after_the_move(game):
    puzzle = next(each for each in all_practice() if each.record.game().view(0).known_cards(1))
    pose(game, puzzle)
    view = game.screen.view
    seen = {*view.hand, view.face_up, *(card for pair in view.table for card in pair)}
    assert sum(widget.on_top for widget in game.screen.widgets) == sum(
        bool(view.known_cards(seat)) for seat in view.live if seat
    )
    for _ in range(2):
        assert {piece for piece in game.screen.table.layout.spots if isinstance(piece, Card)} <= seen
        if game.screen.asking:
            answer(game, puzzle.solution)
    assert game.moves == list(puzzle.record.moves)


def test_a_wrong_move_is_priced_costs_rating_once_and_may_be_tried_again(game):
    puzzle = puzzles_in(ErrorKind.BROKE_PAIR)[0]
    pose(game, puzzle)
    for _ in range(2):
        answer(game, puzzle.lure)
        assert "your chances fall from" in game.screen.words() and not game.screen.advice
        game.key(pygame.K_RETURN)
        settle(game)
    answer(game, puzzle.solution)
    progress = PuzzleProgress.of(game.app.profile)
    assert (progress.stars_of(puzzle.id), progress.rated) == (1, 1) and progress.rating < FIRST_RATING
    game.key(pygame.K_RETURN)
    assert game.screen.puzzle != puzzle and game.screen.puzzle.chapter is puzzle.chapter


def test_the_solution_is_explained_and_earns_nothing(game):
    puzzle = all_practice()[0]
    pose(game, puzzle)
    answer(game, puzzle.lure)
    game.key(pygame.K_s)
    settle(game)
    assert game.screen.laid == puzzle.solution and game.screen.advice and not game.screen.solved
    assert PuzzleProgress.of(game.app.profile).stars == {}


def test_puzzles_that_are_passed_over_do_not_come_again_and_a_mixed_one_hides_its_chapter(game):
    game.push("puzzles")
    game.push("next")
    shown = set()
    for _ in range(5):
        settle(game)
        shown.add(game.screen.puzzle.id)
        assert game.screen.signboard()[1] == "Puzzles"
        game.key(pygame.K_n)
    assert len(shown) == 5 and PuzzleProgress.of(game.app.profile).rated == 0


def test_every_kind_of_error_opens_a_chapter(game):
    for kind in ErrorKind:
        assert routes.practice_for(game.app, kind).chapter is CHAPTER_FOR[kind]


@pytest.mark.parametrize("chapter", [ErrorKind.TOOK_TOO_SOON, ErrorKind.LET_PARTNER_DOWN])
def test_a_chapter_begins_with_its_lesson_which_helps_after_a_miss_and_leads_to_the_puzzles(game, chapter):
    def next_step():
        game.step()
        game.until(lambda: not game.app.arriving and game.screen.step is not WATCH)
        game.app.clock += 1
        return game.screen.step

    lesson = CHAPTER_LESSONS[chapter]
    right = Move.parse(lesson.advised[0])
    for name in ("puzzles", f"chapter:{chapter}", "next"):
        game.push(name)
    assert next_step().reading
    game.push("next")
    game.make(next(move for move in game.screen.view.legal_moves if move != right))
    assert "better move" in next_step().tell()
    for _ in range(2):
        game.push("next")
        next_step()
    assert game.screen.step.move == right
    game.make(right)
    assert next_step().text == lesson.moral and game.app.settings.lessons_done == (lesson.key,)
    game.push("next")
    assert isinstance(game.screen, PositionScreen) and game.screen.puzzle.chapter is chapter
    game.push("back")
    assert isinstance(game.screen, PracticeChapter) and game.widget("next").text == "Play"


def test_one_button_tries_again_and_the_solution_is_then_set_against_the_players_own_move(game):
    puzzle, wrong = next(
        (each, move)
        for each in all_practice()
        for move in map(Move.parse, each.chances)
        if move not in (each.solution, each.lure)
        and teaches(finish(reason_against(each.record.game().view(0), each.solution, move)))
    )
    pose(game, puzzle)
    answer(game, wrong)
    assert [getattr(widget, "text", "") for widget in game.screen.widgets].count("Try again") == 1
    game.key(pygame.K_r)
    settle(game)
    answer(game, puzzle.solution)
    assert game.screen.advice.other == wrong


@pytest.mark.parametrize("percent", [100, 150])
def test_a_lesson_at_a_larger_table_shows_its_title_clear_of_the_people(window, percent):
    game = window(animation="none", large_text=percent > 100, large_text_percent=percent)
    for lesson in (each for each in CHAPTER_LESSONS.values() if each.rules.players > 2):
        game.app.go(routes.lesson(game.app, lesson))
        settle(game)
        table = game.screen.table
        board = table.layout.signboard
        assert table.config.signboard[1] == lesson.title and not board.colliderect(game.widget("back").rect)
        for area in table.layout.seats.values():
            assert not board.colliderect(area.plate) and abs(board.x - area.face.x) > area.face_width / 2


@pytest.mark.parametrize("percent", [100, 118, 150])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reason_of_two_lines_touches_no_card(window, language, percent):
    game = window(language=language, animation="none", large_text=percent > 100, large_text_percent=percent)
    canvas = game.app.canvas
    for players in (3, 4):
        puzzles = (each for each in all_practice() if each.seating.players == players)
        pose(game, max(puzzles, key=lambda each: len(each.record.game().table)))
        finish(game.screen._explain())
        settle(game)
        table = game.screen.table
        cards = [canvas.pixels(spot.rect.inflate(0, 0.07 * spot.width)) for spot in table.layout.spots.values()]
        for text in (game.screen.words(), *("Ч 10♠ " * count for count in (16, 20, 26))):
            canvas.take_blits()
            draw_status(canvas, table.layout.status, table.status._replace(text=text))
            ink = [image.get_bounding_rect().move(corner) for image, corner, *_rest in canvas.take_blits()]
            assert ink and all(rect.collidelist(cards) < 0 for rect in ink)
