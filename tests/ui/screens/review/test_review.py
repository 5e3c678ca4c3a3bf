import random

import pygame
import pytest

from durak.engine import PRESETS, Card, Game, deal
from durak.play import starting
from durak.storage.records import Record
from durak.storage.saves import SavedGame
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.review.review import ReviewScreen
from tests.ui.driver import record


def random_game(preset, number):
    rules, rng = PRESETS[preset], random.Random(number)
    game = Game(rules, deal(rules, number))
    while game.result is None:
        game.play(rng.choice(game.legal_moves))
    return SavedGame.parse(Record.of(game, {"deal": number}).to_bytes())


def open_review(game, saved):
    game.app.push(routes.review(game.app, saved))
    game.step()
    return game.screen


def lose_and_review(game):
    """The ace first would have won; the seven first loses."""
    game.open(record(["7D AD", "KD 6C"], moves=["0 attack 7D", "1 beat 7D KD", "0 done", "1 attack 6C"]))
    game.until_asked()
    game.push("take")
    game.until_result()
    game.push("review")
    game.until(lambda: not (game.screen.working or game.screen.moving))
    return game.screen


def texts(game):
    return " | ".join(getattr(widget, "text", "") for widget in game.screen.widgets)


def stored(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def test_the_result_screen_leads_to_the_costliest_decision_and_the_better_move(game):
    screen = lose_and_review(game)
    assert screen.playback.snapshot.moves == 0
    assert "Here you attacked with 7♦" in texts(game) and "Your chances: 100%" in texts(game)
    assert list(screen.table.scene.highlights.tags) == [Card.parse("AD")]
    game.key(pygame.K_END)
    assert "Your chances: 0%" in texts(game) and not game.widget("play_on").enabled
    game.key(pygame.K_1)
    assert "There was a better move" in texts(game) and "A♦" in texts(game)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, ResultScreen)


def test_play_on_from_here_is_a_new_assisted_game(game):
    lose_and_review(game)
    game.key(pygame.K_RIGHT)
    game.push("play_on")
    assert isinstance(game.screen, GameScreen)
    assert game.moves == ["0 attack 7D"] and game.screen.session.details.assists


def test_a_review_from_my_games_changes_nothing_on_disk(game, tmp_path):
    lose_and_review(game)
    game.open(record(["7H 8H", "9C TC"]))
    game.app.go()
    before = stored(tmp_path)
    game.push("games")
    game.push(f"review:{game.app.profile.statistics.summaries()[0].id}")
    game.until(lambda: not game.screen.working)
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
    screen = open_review(game, saved)
    tableau = screen.table.scene.tableau
    assert not any(isinstance(key, Card) for hand in tableau.hands[1:] for key in hand)
    game.key(pygame.K_h)
    positions = [each.hands for each in saved.record.positions()]
    shown = set()
    while screen.playback.snapshot.moves < 60 and not screen.playback.at_end:
        game.key(pygame.K_RIGHT)
        snapshot = screen.playback.snapshot
        if set(saved.game.moves[snapshot.moves - 1].cards) <= {*tableau.attacks, *tableau.covers.values()}:
            shown.add(snapshot.moves)
        assert snapshot.uncleared or tuple(map(tuple, tableau.hands)) == positions[snapshot.moves]
    assert shown >= {number for number, move in enumerate(saved.game.moves[:60], 1) if move.cards}
    assert not game.app.canvas.cut_texts


def test_the_chart_scrubs_and_the_review_can_be_left_while_it_works(game):
    saved = random_game("podkidnoy", 2)
    screen = open_review(game, saved)
    game.press(game.widget("timeline").point(5))
    game.hover(game.widget("timeline").point(30))
    assert screen.playback.snapshot.moves == 30
    game.resize((1400, 700))
    game.app.set(language="ru")
    game.key(pygame.K_PAGEUP)
    assert screen.playback.snapshot.moves < 30 and not screen.table.scene.tableau.attacks
    game.key(pygame.K_t)
    assert game.screen.talon == saved.record.start.talon
    game.key(pygame.K_ESCAPE)
    assert screen.working
    game.key(pygame.K_ESCAPE)
    assert not isinstance(game.screen, ReviewScreen)


def test_an_abandoned_ranked_game_can_be_reviewed(game):
    profile = game.app.profile
    starting.abandon(profile, starting.ranked_game(profile).saved())
    game.push("games")
    game.push(f"review:{profile.statistics.summaries()[0].id}")
    game.until(lambda: not game.screen.working)
    game.key(pygame.K_END)
    assert "resigned" in texts(game)
