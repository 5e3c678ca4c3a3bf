import pygame
import pytest

from durak.engine import Move
from durak.play.tutorial.lessons import LESSONS
from durak.storage.profile import open_profile
from durak.ui import routes
from tests.game_helpers import summaries
from tests.ui.driver import record

LAST_CARD = record(["AH", "6C 7C"])


def stored(game):
    return open_profile(game.app.profile.database.folder)


def test_changed_rules_wait_for_the_next_deal(game):
    game.open(LAST_CARD)
    for control in ("menu", "next_game", "house_rules", "preset:quick", "back", "back", "resume"):
        game.push(control)
    assert game.screen.session.rules.deck == 36
    game.app.clock += 1
    game.click(game.at("AH"))
    game.until_result()
    game.push("again")
    assert game.screen.session.rules.deck == 24


def test_the_result_replays_the_same_deal(game):
    game.open(LAST_CARD)
    start = game.screen.session.game.start
    game.click(game.at("AH"))
    game.until_result()
    assert game.screen.title().startswith("You win")
    game.push("replay")
    assert (game.screen.session.game.start, game.moves) == (start, [])


def test_a_ranked_game_has_no_help_and_resigning_it_is_a_loss(window):
    game = window(counter=True)
    game.push("ranked")
    game.push("play")
    game.until_asked()
    game.make(game.screen.view.legal_moves[0])
    game.until_asked()
    moves = game.moves
    for key in (pygame.K_u, pygame.K_h, pygame.K_c):
        game.key(key)
    assert (game.moves, game.screen.session.details.assists) == (moves, ())
    game.push("menu")
    game.push("resign")
    assert summaries(stored(game)) == []
    game.push("confirm")
    assert [summary.outcome for summary in summaries(stored(game))] == ["loss"]


def test_a_hint_lights_a_move_and_marks_the_game(game):
    game.push("play")
    game.push("deal")
    game.until_asked()
    game.key(pygame.K_h)
    game.until(lambda: game.screen.table.suggested_move)
    assert game.screen.table.suggested_move in game.screen.view.legal_moves
    assert game.screen.session.details.assists == ("hint",)


@pytest.mark.parametrize(
    ("hands", "moves", "hinted"),
    [
        (["6H 6C", "7H 7C 9D"], [], "0 attack 6C 6H"),
        (["7S 8S KD", "6H 6C 9D"], ["1 attack 6C 6H"], "0 beat 6H 7S"),
        (["7S 8S KD", "6H 6C 9D"], ["1 attack 6C 6H"], "0 beat 6C 7S"),
    ],
)
def test_enter_plays_the_hinted_move(game, hands, moves, hinted):
    game.open(record(hands, moves=moves, attacker=len(moves)))
    game.until_asked()
    game.key(pygame.K_LEFT)
    game.screen.table.give_hint(Move.parse(hinted))
    game.screen.table._gestures.point_at(Move.parse(hinted).cards)
    game.screen.refresh()
    game.step()
    for _ in range(1 + len(moves)):  # a beat asks for its place
        game.key(pygame.K_RETURN)
    assert game.moves[len(moves)] == hinted


def test_an_idle_table_asks_for_no_frames(game):
    game.open(LAST_CARD)
    game.wait(4)
    assert not game.app.busy


def test_once_out_the_player_may_open_the_hands_and_can_no_longer_undo(game):
    game.open(record(["7H", "8H 9C TC", "KD QD JD"]))
    game.click(game.at("7H"))
    assert game.screen.control("undo") and not game.screen.control("hands")
    game.until(lambda: game.screen.control("hands"))
    game.push("hands")
    hands = game.screen.table._scene.tableau.hands
    assert tuple(map(tuple, hands)) == game.screen.session.game.hands and any(hands)
    assert not game.screen.control("undo")


def test_no_hand_can_be_opened_while_a_partner_plays(game):
    game.open(record(["", "8H 9C", "KD QD", "7C 8C"], attacker=1, teams=True))
    game.key(pygame.K_o)
    assert game.screen.control("skip") and game.screen.table._scene.tableau.open_seats == {0}


def test_a_ranked_table_says_so_and_only_a_game_for_chips_has_a_pot(game):
    game.app.go(routes.ranked_game(game.app))
    game.step()
    assert game.screen.table.config.stakes and game.screen.table.config.signboard[1] == "Ranked game"
    game.app.go(routes.lesson(game.app, LESSONS[0]))
    game.step()
    assert not game.screen.table.config.stakes


@pytest.mark.parametrize("auto_take", [False, True])
def test_redo_brings_back_what_undo_took_until_another_move_is_made(window, auto_take):
    game = window(animation="none", auto_take=auto_take)
    game.open(record(["7H 6C 6D", "8H AC KC QC"]))
    game.make(Move.parse("0 attack 7H"))
    game.until(lambda: "0 take" in game.moves if auto_take else game.screen.awaited)
    assert not game.screen.control("redo")
    played = game.moves
    game.key(pygame.K_u)
    assert game.moves == []
    game.key(pygame.K_y, pygame.KMOD_LCTRL)
    assert game.moves == played and not game.screen.control("redo")
    game.push("undo")
    game.make(Move.parse("0 attack 6C"))
    assert game.moves == ["0 attack 6C"] and not game.screen.control("redo")
