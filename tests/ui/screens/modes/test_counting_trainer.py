import pygame

from durak.play.modes.counting.progress import CountingProgress
from durak.ui import routes
from durak.ui.screens.modes.counting.question import QuestionPage
from durak.ui.screens.modes.counting.screens import NO_MEMORY_AIDS, CountingGame


def until_a_question(game):
    game.until_asked()
    while isinstance(game.screen, CountingGame):
        game.screen.make(game.screen.view.legal_moves[0])
        game.until_asked()
    assert isinstance(game.screen, QuestionPage)
    return game.screen.question


def texts(game):
    return " | ".join(getattr(widget, "text", "") for widget in game.screen.widgets)


def test_the_game_stops_for_questions_and_says_what_was_right(window):
    game = window(animation="none", pace="fast", counter=True)
    CountingProgress(run=2).store(game.app.profile)
    game.app.push(routes.counting(game.app))
    game.push("play")
    for card in until_a_question(game).answer:
        game.push(f"card:{card}")
    game.push("check")
    assert "All correct!" in texts(game) and "You go up a level." in texts(game)
    game.key(pygame.K_ESCAPE)
    for key in (pygame.K_c, pygame.K_l, pygame.K_u, pygame.K_v):
        game.key(key)
        assert game.screen.table.status.text == NO_MEMORY_AIDS
    question = until_a_question(game)
    game.push(f"card:{next(card for card in question.choices if card not in question.answer)}")
    game.push("check")
    assert "Not quite" in texts(game) and "Wrongly marked" in texts(game)
    progress = CountingProgress.of(game.app.profile)
    assert (progress.level, progress.right, progress.asked) == (2, 1, 2)
    game.app.go(routes.counting(game.app))
    game.push("continue")
    game.until_asked()
    assert isinstance(game.screen, CountingGame)
