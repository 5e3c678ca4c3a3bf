"""Bouts that the people only watch run faster, and their speed tells nothing."""

import random

import pytest

from durak.ai.opponents import decide
from durak.engine import Game, Move, Rules, deal
from durak.play.pace.pacer import Pacer
from durak.play.pace.quick_rounds import HURRIED, QUICK, all_only_watch, only_watches
from durak.play.session import Session
from durak.storage.records import Record, parse_record
from tests.game_helpers import details_for
from tests.sample_games import positions_of_play, with_unseen_rearranged
from tests.ui.driver import record

TICK = 0.02
LED = ["1 attack 7H"]


def pacer_of(hands, moves=LED, people=(), **rules):
    game = parse_record(record(hands, "", moves, 1, **rules))
    pacer = Pacer(Session(game, details_for(game.rules, people=people, levels=("casual",))))
    pacer.quick_rounds = True
    return pacer


def seconds_to_next_move(pacer):
    revision = pacer.session.revision
    return next(n * TICK for n in range(1, 500) if pacer.tick(TICK, 1) or pacer.session.revision != revision)


@pytest.mark.parametrize(
    ("own", "moves", "rules", "tempo"),
    [
        ("KD AD", LED, {}, QUICK),
        ("7D AD", LED, {}, 1),
        ("7D AD", LED, {"throwers": "none"}, QUICK),
        ("KD AD", LED, {"cheating": True}, 1),
        ("KD AD", [], {}, QUICK),
    ],
)
def test_a_bout_is_quick_while_the_player_has_no_choice(own, moves, rules, tempo):
    assert pacer_of([own, "7H 9C", "8H TC", "QC JC"], moves, **rules).tempo == tempo


def test_a_bout_against_the_player_is_never_quick():
    assert pacer_of(["KD AD", "7H 9C"], []).tempo == 1


def test_the_pause_shrinks_by_default_and_further_in_a_hurry():
    pacers = [pacer_of(["KD AD", "7H 9C", "8H TC"]) for _ in range(3)]
    pacers[0].quick_rounds = False
    pacers[2].hurry()
    usual, quick, hurried = map(seconds_to_next_move, pacers)
    assert usual > 2 * quick > 2 * hurried


def test_a_hurry_ends_when_a_card_fits_and_cannot_begin_then():
    pacer = pacer_of(["8D AD", "7H 9C", "8H TC"])
    pacer.hurry()
    assert pacer.tempo == HURRIED
    pacer.session.play(Move.parse("2 beat 7H 8H"))
    pacer.tick(TICK, 0)
    pacer.hurry()
    assert pacer.tempo == 1


@pytest.mark.parametrize("first", ["7D AD", "KD AD"])
def test_among_friends_the_speed_is_the_same_whatever_they_hold(first):
    hands, people = [first, "7H 9C", "8H TC", "QC JC"], ("Anna", None, None, "Ivan")
    assert pacer_of(hands, people=people).tempo == 1
    assert pacer_of(hands, people=people, throwers="none").tempo == QUICK


def test_no_hidden_card_makes_a_bout_quick():
    rng, answers = random.Random(1), set()
    for game in positions_of_play(["casual"], range(6)):
        if len(game.moves) % 7 == 0:
            seat = (game.to_act + 1) % game.rules.players
            twin = with_unseen_rearranged(game, seat, rng)
            assert only_watches(game.view(seat)) == only_watches(twin.view(seat))
            assert len({all_only_watch(game.view(any_seat), [seat]) for any_seat in range(game.rules.players)}) == 1
            answers.add(only_watches(game.view(seat)))
    assert answers == {False, True}


@pytest.mark.parametrize("number", range(1, 5))
def test_the_player_is_never_asked_in_a_quick_bout_and_speed_changes_no_move(number):
    rules, games = Rules(players=5, transfer=True, trump_swap=True), []
    for quick in (False, True):
        session = Session(Record.of(Game(rules, deal(rules, number))), details_for(rules, levels=("casual",)))
        pacer = Pacer(session)
        pacer.quick_rounds = quick
        while not (view := session.view(0)).result:
            if session.awaited_seat == 0:
                assert not only_watches(view)
                session.play(decide(view, "casual", number))
            pacer.tick(0.1, 1)
        games.append(view.events)
    assert games[0] == games[1]
