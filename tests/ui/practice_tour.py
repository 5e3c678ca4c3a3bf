"""The tour's visit to the middle game's chapters, their lessons and their positions."""

from durak.ai.steps import finish
from durak.play.puzzles.choosing import Attempt
from durak.play.puzzles.practice import KINDS_IN, all_practice
from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.ui import routes
from tests.lesson_paths import all_steps
from tests.ui.tour import press, settle


def chapters(game):
    app = game.app
    app.go(routes.puzzles(app))
    press(game, "collection", True)
    yield "puzzles, the endings"
    for chapter in KINDS_IN:
        app.go(routes.practice_for(app, chapter))
        yield f"chapter, {chapter}"


def lessons(game):
    for lesson in CHAPTER_LESSONS.values():
        game.app.go(routes.lesson(game.app, lesson))
        screen = settle(game)
        for screen.step in all_steps(lesson):
            screen.refresh()
            yield f"lesson, {lesson.title}"


def positions(game):
    app = game.app
    for puzzle in {each.seating: each for each in all_practice()}.values():
        app.go(routes.puzzle_attempt(app, puzzle, Attempt(mixed=True)))
        screen = settle(game)
        yield "position"
        screen.make(puzzle.lure)
        yield "position, missed"
        finish(screen._explain())
        yield "position, solved"


LEGS = (chapters, lessons, positions)
