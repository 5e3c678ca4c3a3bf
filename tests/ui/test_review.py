import random

import pygame
import pytest

from durak.engine import PRESETS, Card, Game, deal
from durak.play import starting
from durak.storage.records import Record
from durak.storage.saves import Saved
from durak.ui.learning.review import ReviewScene
from durak.ui.scenes import launch
from durak.ui.scenes.result import ResultScene
from durak.ui.scenes.table import TableScene
from tests.ui.driver import record


def random_game(preset, number):
    rules, chance = PRESETS[preset], random.Random(number)
    game = Game(rules, deal(rules, number))
    while game.result is None:
        game.play(chance.choice(game.legal_moves))
    return Saved.parse(Record.of(game, {"deal": number}).to_bytes())


def open_review(game, saved):
    launch.review(game.app, saved)
    game.step()
    return game.scene


def lose_and_review(game):
    """The ace first would have won; the seven first loses."""
    game.open(record(["7D AD", "KD 6C"], moves=["0 attack 7D", "1 beat 7D KD", "0 done", "1 attack 6C"]))
    game.until_asked()
    game.push("take")
    game.until(lambda: isinstance(game.scene, ResultScene))
    game.push("review")
    game.until(lambda: not (game.scene.working or game.scene.moving))
    return game.scene


def texts(game):
    return " | ".join(getattr(widget, "text", "") for widget in game.scene.widgets)


def stored(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def test_the_result_screen_leads_to_the_costliest_decision_and_the_better_move(game):
    scene = lose_and_review(game)
    assert scene.playback.stop.moves == 0
    assert "Here you attacked with 7♦" in texts(game) and "Your chances: 100%" in texts(game)
    assert list(scene.board.marks.tags) == [Card.parse("AD")]
    game.key(pygame.K_END)
    assert "Your chances: 0%" in texts(game) and not game.widget("play_on").enabled
    game.key(pygame.K_1)
    assert "A better move was there" in texts(game) and "A♦" in texts(game)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, ResultScene)


def test_play_on_from_here_is_a_new_assisted_game(game):
    lose_and_review(game)
    game.key(pygame.K_RIGHT)
    game.push("play_on")
    assert isinstance(game.scene, TableScene)
    assert game.moves == ["0 attack 7D"] and game.scene.session.details.assists


def test_a_review_from_my_games_changes_nothing_on_disk(game, tmp_path):
    lose_and_review(game)
    game.open(record(["7H 8H", "9C TC"]))
    game.app.go()
    before = stored(tmp_path)
    game.push("games")
    game.push(f"review:{game.app.profile.statistics.lines()[0].id}")
    game.until(lambda: not game.scene.working)
    for key in (pygame.K_RIGHT, pygame.K_h, pygame.K_END, pygame.K_ESCAPE):
        game.key(key)
    assert stored(tmp_path) == before


def test_export_writes_the_reviewed_game(game, tmp_path):
    saved = random_game("quick", 1)
    open_review(game, saved)
    game.key(pygame.K_e)
    assert [path.read_bytes() for path in tmp_path.glob("exported/*")] == [saved.data]


@pytest.mark.parametrize("preset", ["perevodnoy", "big-table"])
def test_stepping_shows_every_card_played_and_the_true_hands(window, preset):
    game, saved = window(large_text=True, animation="none"), random_game(preset, 3)
    scene = open_review(game, saved)
    tableau = scene.board.tableau
    assert not any(isinstance(key, Card) for hand in tableau.hands[1:] for key in hand)
    game.key(pygame.K_h)
    positions = [each.hands for each in saved.record.positions()]
    shown = set()
    while scene.playback.stop.moves < 60 and not scene.playback.at_end:
        game.key(pygame.K_RIGHT)
        stop = scene.playback.stop
        if set(saved.game.moves[stop.moves - 1].cards) <= {*tableau.attacks, *tableau.covers.values()}:
            shown.add(stop.moves)
        assert stop.uncleared or tuple(map(tuple, tableau.hands)) == positions[stop.moves]
    assert shown >= {number for number, move in enumerate(saved.game.moves[:60], 1) if move.cards}
    assert not game.app.canvas.cut_texts


def test_the_chart_scrubs_and_the_review_can_be_left_while_it_works(game):
    saved = random_game("podkidnoy", 2)
    scene = open_review(game, saved)
    game.press(game.widget("timeline").point(5))
    game.hover(game.widget("timeline").point(30))
    assert scene.playback.stop.moves == 30
    game.resize((1400, 700))
    game.app.set(language="ru")
    game.key(pygame.K_PAGEUP)
    assert scene.playback.stop.moves < 30 and not scene.board.tableau.attacks
    game.key(pygame.K_t)
    assert game.scene.talon == saved.record.start.talon
    game.key(pygame.K_ESCAPE)
    assert scene.working
    game.key(pygame.K_ESCAPE)
    assert not isinstance(game.scene, ReviewScene)


def test_an_abandoned_ranked_game_can_be_reviewed(game):
    profile = game.app.profile
    starting.abandon(profile, starting.ranked_game(profile).saved())
    game.push("games")
    game.push(f"review:{profile.statistics.lines()[0].id}")
    game.until(lambda: not game.scene.working)
    game.key(pygame.K_END)
    assert "abandoned" in texts(game)
