"""The pace of a table at which cards are thrown in at any time."""

import pytest

from durak.engine import Move
from durak.play.pace.pacer import Pacer
from durak.play.pace.pauses import HEAD_STARTS
from durak.play.session import Session
from durak.storage.records import parse_record
from tests.game_helpers import details_for
from tests.ui.driver import record

TICK = 0.02
LEAD = ["1 attack 6H"]


def session_of(hands, moves=LEAD, attacker=1, people=(), **rules):
    game = parse_record(record(hands, "", moves, attacker, early_throw_in=True, **rules))
    return Session(game, details_for(game.rules, levels=("skilled",), people=people))


def next_moves(session, at_screen=0, **state):
    """What the pacer plays next, and after how many seconds."""
    pacer, made = Pacer(session), len(session.game.moves)
    pacer.at_screen = at_screen
    for ticks in range(1, 300):
        pacer.tick(TICK, 0.01, **state)
        if moves := session.game.moves[made:]:
            return [str(move) for move in moves], round(ticks * TICK, 2)
    return [], None


def test_an_opponent_throws_in_while_the_person_defends():
    session = session_of(["8H 9D TD", "6H 6D KC"])
    assert next_moves(session)[0] == ["1 attack 6D"]
    assert session.awaited_seat == 0


def test_and_while_the_person_is_asked_to_throw_in():
    session = session_of(["6H 6C KC", "8H 9D TD", "6D QC"], ["0 attack 6H", "1 beat 6H 8H"], 0)
    assert session.awaited_seat == 0
    moves, seconds = next_moves(session)
    assert moves == ["2 attack 6D"] and seconds >= HEAD_STARTS["normal"]


def test_the_pacer_rests_once_nobody_wants_to():
    pacer = Pacer(session_of(["8H 9D TD", "6H 7D KC"]))
    assert pacer.active
    pacer.tick(TICK, 1)
    assert not pacer.active


def test_the_next_card_comes_at_one_moment_whoever_holds_a_fitting_one():
    found = {
        (own, other): next_moves(session_of([f"{own} QD", "6H KC", "8H 9D TD", f"{other} QC"]))
        for own in ("6C", "7C")
        for other in ("6D", "7D")
    }
    assert {other: moves for (_own, other), (moves, _seconds) in found.items()} == {
        "6D": ["3 attack 6D"],
        "7D": ["2 beat 6H 8H"],
    }
    assert len({seconds for _moves, seconds in found.values()}) == 1
    assert found["6C", "6D"][1] == pytest.approx(HEAD_STARTS["normal"], abs=1.5 * TICK)


def test_a_throw_in_turn_leaves_the_person_time_for_the_last_place_too():
    session = session_of(["6C QD", "6H 6D KC", "8H 9D"], [*LEAD, "2 beat 6H 8H"])
    moves, seconds = next_moves(session)
    assert moves == ["1 attack 6D"] and seconds >= HEAD_STARTS["normal"]


@pytest.mark.parametrize(
    ("rules", "waits"), [({}, False), ({"transfer": True}, True), ({"add_after_take": False}, True)]
)
def test_a_lone_defender_waits_only_if_he_could_spoil_the_chance(rules, waits):
    session = session_of(["6H 6C KC", "8H 9D TD"], ["0 attack 6H"], 0, **rules)
    assert (next_moves(session)[1] >= HEAD_STARTS["normal"]) == waits


def test_nothing_lands_in_the_middle_of_a_persons_move():
    assert next_moves(session_of(["8H 9D TD", "6H 6D KC"]), deciding=True) == ([], None)


def test_nobody_is_early_while_a_friend_who_may_throw_in_is_away_from_the_screen():
    hands, people = ["8H 9D TD", "6C QD", "6H 6D KC"], ("Anna", "Ivan", None)
    assert next_moves(session_of(hands, ["2 attack 6H"], 2, people)) == ([], None)
    assert next_moves(session_of(hands, ["2 attack 6H"], 2, people, throwers="attacker"))[0] == ["2 attack 6D"]


def test_an_early_card_is_a_decision_to_undo_and_survives_saving():
    session = session_of(["6C QD", "6H KC", "8H 9D TD"])
    session.play(Move.parse("0 attack 6C"))
    assert Session(session.stamped().record, session.details).game.moves == session.game.moves
    session.undo(0)
    assert list(map(str, session.game.moves)) == LEAD
