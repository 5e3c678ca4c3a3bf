import pytest

from durak.engine import Action, Move
from durak.play.auto_done import StandingOrder
from durak.play.game.details import Details
from durak.play.modes.friends.handover import Handover
from durak.play.pace.pacer import LOOK_PAUSE, Pacer
from durak.play.seats import Person, seats_against
from durak.play.session import Session
from durak.storage.records import parse_record
from tests.benchmarks.cheat_race import COMPANIES, calls, play
from tests.ui.driver import record

TICK = 0.02


def session_of(hands, moves, attacker, **rules):
    game = parse_record(record(hands, "", moves, attacker, cheating=True, **rules))
    return Session(game, Details(seats_against(["grisha", "rita"])))


def run(session, pacer=None, seconds=8, **state):
    """Return each move that the pacer makes, with its time, until the player is asked or the bout is over."""
    pacer, made = pacer or Pacer(session), []
    for tick in range(1, round(seconds / TICK)):
        before = len(session.moves)
        pacer.tick(TICK, 1, **state)
        made += [(str(move), round(tick * TICK, 2)) for move in session.moves[before:]]
        if session.view(0).bouts or any("report" in move for move, _time in made):
            break
    return made


def after_grishas(cover):
    """The player has led, and may not throw in, so nobody asks them."""
    return session_of(["7H AC KC", "8H 6H QD", "9D TD"], ["0 attack 7H", f"1 beat 7H {cover}"], 0, throwers="none")


def test_rita_calls_only_when_an_honest_card_would_have_been_cleared():
    (call, called), (_done, cleared) = run(after_grishas("6H"))[-1], run(after_grishas("8H"))[-1]
    assert call == "2 report 6H" and called == cleared == pytest.approx(LOOK_PAUSE, abs=2 * TICK)


def test_nobody_calls_while_the_player_is_choosing_a_card_to_call():
    assert run(after_grishas("6H"), reporting=True) == []


def test_rita_calls_as_soon_as_the_player_has_passed_the_card_by():
    session = session_of(["7H 7C KC", "8H 6H QD", "9D TD"], ["0 attack 7H", "1 beat 7H 6H"], 0)
    pacer = Pacer(session)
    assert run(session, pacer) == [] and session.awaited_seat == 0
    session.play(Move(0, Action.DONE))
    [(call, seconds)] = run(session, pacer)
    assert call == "2 report 6H" and seconds < LOOK_PAUSE / 2


def among_friends(thrown):
    """Ann is taking, and Grisha has thrown a card in. She is asked last, so her done would clear the table."""
    hands = ["7H AC KC", "8D 9C QD", f"{thrown} KS AS", "9D TD"]
    moves = ["0 attack 7H", "1 take", "0 done", f"2 attack {thrown}"]
    game = parse_record(record(hands, "", moves, 0, cheating=True))
    session = Session(game, Details((Person("Boris"), Person("Ann"), *seats_against(["grisha", "rita"])[1:])))
    session.give_order(0, StandingOrder(0, done=True))
    return session


@pytest.mark.parametrize("behind_the_curtain", [False, True])
def test_no_wait_before_a_persons_last_done_tells_of_a_false_card(behind_the_curtain):
    honest, false = among_friends("7C"), among_friends("JC")
    assert run(honest) == run(false) != [] and honest.awaited_seat == false.awaited_seat == 1
    for session in (honest, false):
        if behind_the_curtain:
            Handover(session).toggle_done(1)
        else:
            Pacer(session).play_for_person(Move(1, Action.DONE))
    assert (str(honest.moves[-1]), honest.view(0).bouts, str(false.moves[-1])) == ("1 done", 1, "3 report JC")


def test_the_players_own_false_card_is_called_at_once():
    session = session_of(["6H AC KC", "8H QD", "7H TD"], ["2 attack 7H", "0 beat 7H 6H"], 2)
    [(call, seconds)] = run(session)
    assert call == "2 report 6H" and seconds < LOOK_PAUSE / 2


@pytest.mark.parametrize("company", COMPANIES)
def test_a_watchful_player_is_never_forestalled(company):
    counts = [calls(play(*COMPANIES[company], number, reaction=2.0)[0]) for number in range(1, 9)]
    assert sum(each["others"] for each in counts) == 0 < sum(each["player"] for each in counts)


def test_rita_still_catches_every_card_that_the_player_misses():
    sessions = [play(*COMPANIES["last_orders"], number, reaction=None)[0] for number in range(1, 9)]
    assert sum(calls(session)["others"] for session in sessions) > 5
    in_to_the_end = [session for session in sessions if session.result.durak == (2,)]
    assert not any(session.result.unpunished for session in in_to_the_end)
