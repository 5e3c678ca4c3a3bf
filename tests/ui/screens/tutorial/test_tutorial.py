import pygame
import pytest

from durak.engine import Action, Card, Move
from durak.play.tutorial.guide import WATCH
from durak.play.tutorial.lessons import BASICS, EXTRAS, LESSONS
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.menu.main_menu import MainMenu
from durak.ui.screens.tutorial.lesson import LessonScreen
from durak.ui.screens.tutorial.lesson_list import LessonList
from durak.ui.screens.tutorial.welcome import TutorialEnd, Welcome
from tests.game_helpers import summaries
from tests.ui.driver import record

WAY_ALONE = ("0 beat 6D JD", "0 attack 9H", "0 attack 7C 7S")


@pytest.fixture
def game(window):
    return window(animation="none", pace="fast")


def next_step(game):
    def settled():
        return not (game.app.arriving or (isinstance(game.screen, LessonScreen) and game.screen.step is WATCH))

    game.step()
    game.until(settled)
    game.app.clock += 1
    return getattr(game.screen, "step", None)


def good_move(screen):
    own = (move for move in map(Move.parse, WAY_ALONE) if move in screen.view.legal_moves)
    return None if screen.step.reading else screen.step.move or next(own)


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
                lambda card=card: game.key(pygame.K_RIGHT) or game.screen.table._scene.highlights.cursor == card,
                seconds=1,
            )
            game.key(pygame.K_SPACE)
        game.key(pygame.K_RETURN)


def open_lesson(game, key):
    game.app.push(LessonScreen(game.app, next(lesson for lesson in LESSONS if lesson.key == key)))
    return next_step(game)


def skip_to_the_end(game):
    for name in ("how_to_play", "tutorial", "next", *["skip_lesson"] * len(BASICS)):
        game.push(name)


def play_on(game, act):
    while next_step(game):
        act(game, good_move(game.screen))


@pytest.mark.parametrize(("act", "large_text"), [(by_mouse, False), (by_keyboard, True)])
def test_a_newcomer_plays_every_lesson_and_goes_on_to_a_game_against_beginner(window, tmp_path, act, large_text):
    game = window(tutorial_offered=False, large_text=large_text, animation="none", pace="fast")
    assert isinstance(game.screen, Welcome)
    game.push("tutorial")
    play_on(game, act)
    assert isinstance(game.screen, TutorialEnd)
    assert game.app.settings.lessons_done == tuple(lesson.key for lesson in BASICS)
    for lesson in EXTRAS:
        game.push(f"lesson:{lesson.key}")
        play_on(game, act)
    assert len(open_profile(tmp_path).settings.current.lessons_done) == len(LESSONS)
    assert not game.app.canvas.cut_texts
    assert not summaries(game.app.profile) and not game.app.profile.records.unfinished(100)
    game.push("play")
    assert isinstance(game.screen, GameScreen)
    assert (game.screen.session.seats[1].level,) == game.app.settings.setup.opponents() == ("beginner",)


def test_the_tutorial_is_offered_once(window):
    game = window(tutorial_offered=False)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, MainMenu)
    assert game.app.profile.settings.current.tutorial_offered


def test_a_left_click_on_each_card_of_the_lit_pair_plays_both(game):
    open_lesson(game, "pairs")
    for card in ("8C", "8D"):
        game.click(game.at(card))
        next_step(game)
    assert game.screen.guide.passed


def test_the_pair_is_led_by_a_button_that_is_there_without_pointing_at_anything(game):
    open_lesson(game, "pairs")
    game.push("pair")
    assert game.moves[0] == "0 attack 8C 8D"


def test_the_ending_that_is_played_alone_shows_what_vera_holds(game):
    open_lesson(game, "alone")
    assert set(game.screen.session.game.hands[1]) <= game.screen.table.layout.spots.keys()


def test_the_game_waits_while_the_learner_reads_about_the_only_trump(game):
    open_lesson(game, "attacking")
    while next_step(game).reading:
        game.push("next")
    game.click(game.at("7H"))
    game.wait(5)
    assert "only trump" in next_step(game).text and game.moves == ["0 attack 7H"]


def test_a_card_that_is_not_lit_may_be_played_and_a_missed_goal_is_tried_again(game):
    open_lesson(game, "trumps")
    game.click(game.at("QH"))
    assert next_step(game).move.action is Action.TAKE
    game.click(game.at("6H"))
    assert game.screen.table.status.text == "None of your cards can beat that. Press Take."
    for name in ("take", "next", "next"):
        game.push(name)
        next_step(game)
    assert game.moves == ["1 attack 9S"] and not game.app.settings.lessons_done


def test_the_false_card_waits_for_the_one_golden_button(game):
    open_lesson(game, "cheating")
    game.push("next")
    game.wait(10)
    assert game.screen.view.table == ((Card.parse("8S"), Card.parse("9C")),)
    assert [widget.name for widget in game.screen.widgets if widget.primary] == ["report"]
    assert not game.screen.control("cheat")
    game.push("report")
    game.click(game.at("9C"))
    assert game.moves[-1] == "0 report 9C"


def test_a_lesson_survives_a_resize_and_a_change_of_language(game):
    step = open_lesson(game, "defending")
    game.resize((1300, 700))
    game.app.set(language="de")
    assert next_step(game) == step
    game.make(step.move)
    assert game.moves[-1] == "0 beat 7S TS"


def test_a_saved_game_and_the_players_own_table_are_left_alone(window, tmp_path):
    setup = GameSetup(rules={"players": 3}, levels=("expert",))
    game = window(setup=setup)
    game.open(record(["7H 8H", "9C TC"]))
    game.app.go()
    saved = game.app.profile.records.last_saved().data
    skip_to_the_end(game)
    assert game.app.profile.records.last_saved().data == saved
    game.push("play")
    assert (game.screen.session.seats[1].level,) == ("beginner",)
    assert game.app.settings.setup == setup
    assert saved in [each.data for each in game.app.profile.records.unfinished(100)]


def test_any_lesson_can_be_chosen_and_leaving_leads_back_to_the_list(game):
    for name in ("how_to_play", "tutorial", "lesson:endgame"):
        game.push(name)
    assert game.screen.lesson.key == "endgame"
    game.push("back")
    assert isinstance(game.screen, LessonList)


@pytest.mark.parametrize(
    ("key", "card", "move"),
    [("limit", "9C", "0 attack 9C"), ("endgame", "AH", "0 attack AH"), ("alone", "JD", "0 beat 6D JD")],
)
def test_words_that_invite_a_card_let_it_be_played(game, key, card, move):
    assert open_lesson(game, key).reading
    made = len(game.moves)
    game.click(game.at(card))
    assert game.moves[made] == move


def test_no_card_is_played_while_there_is_more_to_read(game):
    step = open_lesson(game, "attacking")
    game.click(game.at("6C"))
    assert game.screen.step == step and not game.moves
    assert "golden button" in game.screen.table.status.text


def test_a_wrong_card_in_the_lesson_on_transfers_is_not_told_only_to_beat(game):
    open_lesson(game, "transferring")
    game.click(game.at("QD"))
    assert game.screen.table.status.text.startswith("Transfer with a card of the same rank")
