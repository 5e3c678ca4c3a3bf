import pygame
import pytest

from durak.engine import Action, Card, Game, Move
from durak.play.lessons import LESSONS
from durak.storage.settings import GameSetup
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.menu.how_to_play import HowToPlay
from durak.ui.screens.menu.main_menu import MainMenu
from durak.ui.screens.tutorial.lesson import LessonScreen
from durak.ui.screens.tutorial.welcome import TutorialEnd, Welcome
from tests.ui.driver import record


def next_step(game):
    game.until(lambda: not isinstance(game.screen, LessonScreen) or not (game.screen.moving or game.screen.working))
    game.app.clock += 1
    return getattr(game.screen, "step", None)


def by_mouse(game, move):
    game.make(move) if move else game.push("next")


def by_keyboard(game, move):
    if move is None:
        game.key(pygame.K_RETURN)
    elif not move.cards:
        game.key(pygame.K_t if move.action is Action.TAKE else pygame.K_d)
    elif move.action is Action.REPORT:
        game.key(pygame.K_r)
        game.key(pygame.K_RETURN)
    else:
        for card in move.cards:
            game.until(
                lambda card=card: game.key(pygame.K_RIGHT) or game.screen.table.scene.highlights.cursor == card,
                seconds=1,
            )
            game.key(pygame.K_SPACE)
        game.key(pygame.K_RETURN)


def open_lesson(game, title):
    game.app.push(LessonScreen(game.app, [lesson.title for lesson in LESSONS].index(title)))
    game.step()
    return next_step(game)


def skip_to_the_end(game):
    game.push("how_to_play")
    game.push("tutorial")
    for _ in LESSONS:
        game.push("skip_lesson")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_script_follows_the_rules_and_only_the_cheat_is_false(lesson):
    game = Game(lesson.rules, lesson.record().start)
    false = []
    for text in filter(None, (lesson.opening, *(move for step in lesson.steps for move in (step.move, *step.then)))):
        move = Move.parse(text)
        false += [text] if move.action is not Action.REPORT and move not in game.legal_moves else []
        game.play(move)
    assert false == (["1 beat 8S 9C"] if lesson.rules.cheating else [])
    assert not game.table


@pytest.mark.parametrize(("act", "large_text"), [(by_mouse, False), (by_keyboard, True)])
def test_a_newcomer_plays_every_step_and_goes_on_to_a_game_against_beginner(window, act, large_text):
    game = window(tutorial_offered=False, large_text=large_text, animation="none", pace="fast")
    assert isinstance(game.screen, Welcome)
    game.push("tutorial")
    met = []
    while step := next_step(game):
        assert step not in met
        met.append(step)
        act(game, game.screen.progress.wanted)
    assert met == [step for lesson in LESSONS for step in lesson.steps]
    assert isinstance(game.screen, TutorialEnd)
    assert not game.app.canvas.cut_texts
    assert not game.app.profile.statistics.summaries() and not game.app.profile.saves.unfinished()
    game.push("play")
    assert isinstance(game.screen, GameScreen)
    assert game.screen.session.details.levels == game.app.settings.setup.opponents() == ("beginner",)


def test_the_tutorial_is_offered_once(window):
    game = window(tutorial_offered=False)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, MainMenu)
    assert game.app.profile.settings.current.tutorial_offered


def test_a_move_off_the_script_gets_a_nudge_and_is_not_made(game):
    step = open_lesson(game, "Pairs")
    for card, nudge in (("AS", "try the card that is lit"), ("8C", "select both")):
        game.click(game.at(card))
        assert nudge in game.screen.table.status.text
        assert (game.moves, game.screen.step) == ([], step)


def test_the_false_card_waits_to_be_reported(game):
    open_lesson(game, "Catching a cheat")
    game.make(game.screen.progress.wanted)
    next_step(game)
    game.wait(10)
    game.key(pygame.K_d)
    game.wait(5)
    assert game.screen.view.table == ((Card.parse("8S"), Card.parse("9C")),)


def test_a_lesson_survives_a_resize_and_a_change_of_language(game):
    step = open_lesson(game, "Defending")
    game.resize((1300, 700))
    game.app.set(language="de")
    assert next_step(game) == step
    game.make(game.screen.progress.wanted)
    assert game.moves[-1] == "0 beat 7S TS"


def test_a_saved_game_and_the_players_own_table_are_left_alone(window, tmp_path):
    setup = GameSetup(rules={"players": 3}, levels=("expert",))
    game = window(setup=setup)
    game.open(record(["7H 8H", "9C TC"]))
    game.app.go()
    saved = (tmp_path / "current-game.json").read_bytes()
    skip_to_the_end(game)
    assert (tmp_path / "current-game.json").read_bytes() == saved
    game.push("play")
    assert game.screen.session.details.levels == ("beginner",)
    assert game.app.settings.setup == setup
    assert saved in [each.data for each in game.app.profile.saves.unfinished()]


def test_leaving_leads_back_to_the_rules(game):
    game.push("how_to_play")
    game.push("tutorial")
    game.push("back")
    assert isinstance(game.screen, HowToPlay)
