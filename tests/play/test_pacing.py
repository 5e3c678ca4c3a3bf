import pytest

from durak.engine import Action, Move
from durak.play.pace.pacer import LOOK_PAUSE, Pacer
from durak.play.pace.pauses import PAUSES, hesitation
from durak.play.session import Session
from durak.storage.records import parse_record
from tests.game_helpers import details_for
from tests.ui.driver import record

TICK = 0.02
SIX = ["AH KH", "6H 7D", "8H 9D TD JD", "QC KC", "QD KD", "JC TC"]


def session_of(*position, level="casual", **rules):
    game = parse_record(record(*position, **rules))
    return Session(game, details_for(game.rules, levels=(level,)))


def always_done(view, hurry):
    yield
    return Move(view.seat, Action.DONE)


def done_after_thinking(view, hurry):
    while len(view.legal_moves) > 1 and not hurry():
        yield
    return Move(view.seat, Action.DONE)


def seconds_until_next(session, choose_move=None, **state):
    pacer, before = Pacer(session, choose_move), session.revision
    for ticks in range(1, 500):
        pacer.tick(TICK, 0, **state)
        if session.revision != before:
            return ticks * TICK
    return None


@pytest.mark.parametrize("choose_move", [always_done, done_after_thinking])
@pytest.mark.parametrize("third", ["QC KC", "6C 8C"])
def test_all_throwers_share_one_pause_whatever_they_hold(choose_move, third):
    session = session_of([*SIX[:3], third, *SIX[4:]], "", ["1 attack 6H", "2 beat 6H 8H"], 1, deck=52)
    pause = PAUSES["normal"] * hesitation(session.view(0), session.details.seed)
    assert seconds_until_next(session, choose_move) == pytest.approx(pause, abs=1.5 * TICK)
    assert list(map(str, session.game.moves[2:])) == ["1 done", "3 done", "4 done", "5 done", "0 done"]


@pytest.mark.parametrize("cover", ["8H", "9D"])
def test_the_time_to_look_is_the_same_for_a_false_card(cover):
    session = session_of(["8H 9D TD", "6H 7D"], "", ["1 attack 6H", f"0 beat 6H {cover}"], 1, cheating=True)
    assert seconds_until_next(session, always_done) == pytest.approx(LOOK_PAUSE, abs=1.5 * TICK)
    assert not session.game.table


def test_the_table_is_not_cleared_in_the_middle_of_a_report():
    session = session_of(["8H 9D", "6H 7D"], "", ["1 attack 6H", "0 beat 6H 8H"], 1, cheating=True)
    assert seconds_until_next(session, always_done, reporting=True) is None


def test_the_fast_pace_is_fast_against_master_too():
    session = session_of(["8H 9D TD", "6H 7D"], "7C 8C 6S", [], 1, level="master")
    pacer, waited = Pacer(session), 0
    pacer.pace = "fast"
    while not session.game.moves:
        pacer.tick(TICK, 0)
        waited += TICK
    assert 0.35 < waited < 0.6


class TestAfterHisOwnDone:
    def asked(self, *moves):
        hands = ["6C QC", "6H QD", "7H 8C 9S AC AD", "6D 9C KH"]
        played = ["1 attack 6H", "2 beat 6H 7H", "1 done", "3 done", "0 attack 6C", *moves, "1 done"]
        game = parse_record(record(hands, "", played, 1))
        return Session(game, details_for(game.rules, seat=3)).awaited_seat == 3

    def test_he_is_not_asked_about_the_same_cards(self):
        assert not self.asked("2 beat 6C 8C")

    def test_he_is_asked_when_a_further_card_fits(self):
        assert self.asked("2 beat 6C 9S")

    def test_he_is_asked_when_a_take_is_declared(self):
        assert self.asked("2 take")
