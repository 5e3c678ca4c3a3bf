"""Throwing in at any time, through the window."""

import pygame
import pytest

from durak.ai.coach.advice import advice_for
from durak.engine import Card, Move, Refusal
from durak.play.choices import wait_of
from durak.text.refusals import REFUSALS
from tests.ui.driver import record

LEAD = ["1 attack 7C"]
THROWER = ["7H 7D KD", "7C QC", "8C 9C TC JC"]
DEFENDER = ["8C 7S KD AD", "7C 7D QC"]


def sit(game, hands, moves=LEAD, attacker=1, **rules):
    game.open(record(hands, "", moves, attacker, early_throw_in=True, **rules))
    return game.screen


@pytest.mark.parametrize("by", ["click", "drag"])
def test_a_fitting_card_goes_in_the_moment_it_is_dropped(game, by):
    screen = sit(game, THROWER)
    assert screen.table._scene.highlights.dimmed == {Card.parse("KD")}
    game.click(game.at("7H")) if by == "click" else game.drag("7H", screen.table.layout.field.center)
    assert game.moves == [*LEAD, "0 attack 7H"]
    game.key(pygame.K_u)
    assert game.moves == LEAD


def test_several_go_in_before_anyone_answers(game):
    sit(game, THROWER)
    game.click(game.at("7H"), button=3)
    game.click(game.at("7D"))
    game.step()
    assert game.moves == [*LEAD, "0 attack 7H", "0 attack 7D"]


def test_a_card_that_does_not_fit_is_refused_unless_it_is_a_cheat(game):
    screen = sit(game, THROWER, cheating=True)
    game.click(game.at("KD"))
    assert (game.moves, screen.table.status.text) == (LEAD, REFUSALS[Refusal.RANK_NOT_ON_TABLE])
    game.key(pygame.K_f)
    game.until(lambda: len(game.moves) > 1)  # which leaves the cheat ready
    game.until(lambda: screen.table.ready)
    game.click(game.at("KD"))
    assert game.moves[2] == "0 attack KD"


@pytest.mark.parametrize("hands", [THROWER, DEFENDER])
def test_the_others_wait_while_a_card_is_in_the_air(game, hands):
    screen = sit(game, hands)
    card = hands[0][:2]
    target = screen.table.layout.spots[Card.parse("7C")].rect.center
    pointer = game.pick_up(card, target)
    game.wait(5)
    game.release(pointer)
    game.step()
    assert game.moves[1:] == ["0 attack 7H" if hands is THROWER else "0 beat 7C 8C"]


def test_and_while_the_defender_chooses_between_beating_and_transferring(game):
    screen = sit(game, DEFENDER, transfer=True)
    game.click(game.at("7S"))
    game.wait(5)
    game.click(screen.table.layout.target(Move.parse("0 transfer 7S")).center)
    assert game.moves[1:] == ["0 transfer 7S"]


def test_a_card_lands_while_the_defender_thinks_and_leaves_the_selection(game):
    screen = sit(game, DEFENDER)
    game.click(game.at("8C"), button=3)
    game.until(lambda: len(game.moves) > 1)
    game.wait(4)
    assert (game.moves[1:], screen.table._selection.selected) == (["1 attack 7D"], [Card.parse("8C")])
    assert screen.awaited and not screen.working


def test_a_hint_can_be_to_wait_and_holds_the_table_until_then(game, monkeypatch):
    monkeypatch.setattr("durak.ui.table.parts.hint.advise", lambda view, hurry: advice_for(view, wait_of(view)))
    screen = sit(game, ["AS 6D 7D", "AC QC", "8C 9C TC JC"], ["1 attack AC"])
    game.key(pygame.K_h)
    game.until(lambda: screen.table.suggested_move)
    game.wait(5)
    assert screen.table.status.text.startswith("Wait") and len(game.moves) == 1
    game.key(pygame.K_d)
    game.until(lambda: len(game.moves) > 1)
    assert game.moves[1] == "2 take"


def test_skipping_plays_the_others_early_cards_too(game):
    session = sit(game, ["", "7C QC", "8C 9C TC JC", "7D KD"]).session
    game.push("skip")
    game.until_result()
    assert str(session.game.moves[1]) == "3 attack 7D"


def test_a_friends_selected_cards_all_go_in_before_the_curtain_calls_the_defender(game):
    people = {"people": ["Anna", "Ivan"]}
    screen = sit(game, ["7C 7H 7D KD", "8C 9C TC JC"], ["0 attack 7C", "1 beat 7C 8C"], 0, extras=people)
    game.wait(1)
    game.key(pygame.K_m)
    game.wait(1)
    game.click(game.at("7H"), button=3)
    game.click(game.at("7D"))
    game.step()
    assert (game.moves[2:], screen.handover.curtained) == (["0 attack 7H", "0 attack 7D"], True)
    assert not screen.may_throw_early
