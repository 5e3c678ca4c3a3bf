"""How the figures sit and move, and that none of it tells of a hidden card."""

import pygame
import pytest

from durak.engine import Card, Move
from durak.ui.gfx import poses
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game import ceremony
from tests.ui.driver import record

FOUR = ["7C 8C 9C", "7H 7D KD", "6C 6D 9D", "8H AS KS"]


def still(game, *arguments, **named):
    game.open(record(*arguments, **named))
    game.screen.pacer.paused = True
    game.until(lambda: not game.app.arriving)
    game.wait(1)
    return game.screen.table._scene


@pytest.mark.parametrize(("attacker", "gaze", "way"), [(1, "right", 1), (2, "right", 1), (3, "ahead", 0)])
def test_the_attacker_looks_and_leans_at_the_defender_and_the_others_are_in_shade(window, attacker, gaze, way):
    postures = still(window(motion=False), FOUR, "", [], attacker).postures()
    own = postures[attacker]
    assert (own.gaze, own.lean, own.shade) == (gaze, 7 * way, 0)
    assert own.arms[1] == poses.POINTING if way else own.forward == 1
    for seat, posture in postures.items():
        assert bool(posture.shade) == (seat not in (attacker, attacker + 1))
        assert seat == attacker or posture.gaze == ("right" if seat < attacker else "left")


def test_a_defender_under_attack_draws_back(window):
    defender = still(window(motion=False), FOUR, "", ["1 attack 7H"], 1).postures()[2]
    assert defender.lean > 0 and (defender.gaze, defender.expression) == ("left", "stern")


def test_a_hand_goes_out_with_the_card_and_gathers_the_pile(game):
    scene = still(game, ["7H 8C KD", "8H 6C 6D"], "", ["0 attack 7H"])

    def arms_out(*moves):
        for move in moves:
            game.screen.session.play(Move.parse(move))
        wrists = []
        for _ in range(90):
            game.step()
            wrists.append([arm.wrist[1] for arm in scene.postures()[1].arms])
        assert max(wrists[-1]) < 121, "the hands come back"
        return [max(side) > 130 for side in zip(*wrists, strict=True)]

    assert sum(arms_out("1 beat 7H 8H")) == 1
    assert sum(arms_out("0 attack 8C", "1 take")) == 0
    assert sum(arms_out("0 done")) == 1


def test_no_posture_depends_on_hidden_cards(window):
    def film(*hidden):
        game = window(motion=False, talk="calls")  # breaths go by the clock, and greetings by earlier games
        scene, seen = still(game, ["7H 7D 8C", f"8H {hidden[0]}", hidden[1]], hidden[2]), []
        for move in ("0 attack 7H", "1 beat 7H 8H", "0 attack 7D", "1 take", "0 done", "2 done"):
            game.screen.session.play(Move.parse(move))
            for _ in range(20):
                game.step(0.1)
                seen.append(scene.postures())
        return seen

    assert film("AS KS QS", "7C 8D JS", "6C 6D 9S") == film("6C 6D 6H", "KD QD JD", "AS KS 9S")


def frames_drawn(game, seconds):
    pictures = set()
    for _ in range(4 * seconds):
        game.step(0.25)
        assert not game.app.busy
        pictures.add(hash(pygame.image.tobytes(game.app.display.surface, "RGB")))
    return len(pictures)


def test_an_idle_table_breathes_and_blinks_without_keeping_the_window_busy(game):
    scene, seen = still(game, ["7H 8C", "6S 9C"]), []
    game.until(lambda: not game.app.busy)
    for _ in range(150):
        game.step(1 / 15)
        assert not game.app.busy
        seen.append(scene.postures()[1])
    assert {posture.expression for posture in seen} == {"calm", "blink"}
    assert len({posture.rise for posture in seen}) == 4
    assert frames_drawn(game, 2) > 4


@pytest.mark.parametrize("how", ["setting", "background"])
def test_idle_motion_stops_with_open_eyes(game, how):
    scene = still(game, ["7H 8C", "6S 9C"])
    while scene.postures()[1].expression != "blink":
        game.step(1 / 15)
    if how == "setting":
        game.app.set(motion=False)
    else:
        game.post(pygame.WINDOWFOCUSLOST)
    game.step()
    game.until(lambda: not game.app.busy)
    assert frames_drawn(game, 3) == 1 and scene.postures()[1].expression == "calm"


def test_a_winner_cheers_in_their_own_way_and_the_durak_despairs(game):
    game.open(record(["", "7H", "6C 7C"], "", ["1 attack 7H", "2 take"], 1))
    game.until_result()
    table, seen = game.screen.table, set()
    for _ in range(20):
        game.step(1 / 15)
        seen.add(table._scene.postures()[1].arms)
    assert seen >= set(poses.MANNERS[table.config.nameplates[1].face].victory)
    assert table._scene.postures()[2].arms == poses.DESPAIR


@pytest.mark.parametrize(("face", "on_head"), [("misha", True), ("olga", True), ("boris", False), ("you", False)])
def test_a_crown_lands_on_a_head_only_where_there_is_no_hat(game, monkeypatch, face, on_head):
    area, places = still(game, ["7H 8C", "6S 9C"]).layout.seats[1], []
    monkeypatch.setattr(Canvas, "emblem", lambda canvas, name, centre, size: places.append(centre))
    ceremony.draw_regalia(game.app.canvas, area, face, "crown", 0, ceremony.END)
    assert (places[0].y < area.face.y) == on_head


@pytest.mark.parametrize("by", ["click", "keyboard"])
def test_a_cards_flight_does_not_tell_where_it_lay_in_the_covered_hand(window, by):
    def flight(hand):
        game = window(motion=False)
        game.open(record([hand, "9D TD JD"], extras={"people": ["Anna", "Ivan"]}))
        game.until(lambda: not game.app.arriving)
        game.push("lift")
        game.until_asked()
        game.until(lambda: not game.app.busy)
        card, spots = Card.parse("9H"), []
        if by == "click":
            game.click(game.at(card))
        else:
            game.key(pygame.K_RIGHT)
            game.screen.table.point_at([card])
            game.key(pygame.K_RETURN)
        assert game.moves == ["0 attack 9H"] and game.screen.table.covered
        for _ in range(15):
            spots.append(game.screen.table._scene.sprites.by_piece[card].spot)
            game.step()
        return spots

    first = flight("9H TH JH QH AS")
    assert first == flight("6D 7C 6H 7H 9H") and len(set(first)) > 5


def test_only_the_table_on_show_holds_images_and_another_gets_them_back(game):
    first = still(game, FOUR)
    screen = game.screen
    still(game, FOUR)
    assert not first.company.layers and not any(sprite.blits for sprite in first.sprites.by_piece.values())
    game.app.go(screen)
    game.until(lambda: not (game.app.arriving or game.app.display.fading))
    assert len(first.company.layers) == 3 and any(sprite.blits for sprite in first.sprites.by_piece.values())
