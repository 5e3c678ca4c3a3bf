import pytest

from durak.engine import Move
from durak.play import library
from durak.play.game.details import Details
from durak.play.game.saved import SavedGame
from durak.play.modes import free
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.profile import open_profile
from durak.storage.records import parse_record
from tests.game_helpers import finish, move, short_game, short_record, summaries, unfinished

START = {"hands": [["7H", "KD", "AC"], ["8H", "9C", "6D", "6C"]], "trump": "S", "attacker": 0}


def play(session, *moves):
    session.play(*map(Move.parse, moves))


def test_undo_passes_over_the_opponents_moves_and_a_forced_done(profile):
    session = short_game(profile, start=START)
    assert not session.can_undo(0)
    play(session, "0 attack 7H", "1 beat 7H 8H", "0 done", "1 attack 6D")
    play(session, "0 beat 6D KD", "1 attack 6C")
    session.undo(0)
    assert (len(session.game.moves), session.awaited_seat) == (4, 0)
    session.undo(0)
    assert (session.game.moves, session.can_undo(0)) == ((), False)
    with pytest.raises(ValueError, match="undone"):
        session.undo(0)


def test_undo_is_saved_and_works_after_a_restart(profile, tmp_path):
    session = free.new_game(profile)
    while not session.can_undo(0):
        move(session)
    restarted = open_profile(tmp_path)
    resumed = library.resume(restarted, session.details.id)
    resumed.undo(0)
    saved = SavedGame.load(open_profile(tmp_path), session.details.id)
    assert (saved.game.moves, saved.details.assists) == (session.game.moves[:-1], ("undo",))


def test_a_finished_game_can_neither_be_undone_nor_become_assisted(profile):
    session = finish(free.new_game(profile))
    session.assist("counter")
    assert (session.can_undo(0), session.details.assists, summaries(profile)[0].assisted) == (
        False,
        (),
        False,
    )


def test_an_assist_is_marked_once_and_counts_the_game_apart(profile):
    session = free.new_game(profile)
    for kind in ("hint", "counter", "hint"):
        session.assist(kind)
    finish(session)
    assert (session.details.assists, summaries(profile)[0].assisted) == (("hint", "counter"), True)


def test_a_chosen_deal_is_the_same_deal_and_assisted(profile):
    dealt = free.new_game(profile)
    chosen = free.new_game(profile, number=dealt.details.deal)
    assert (chosen.game.start, chosen.details.assists, dealt.details.assists) == (dealt.game.start, ("known_deal",), ())


def test_the_opponents_sit_clockwise_from_the_players_seat(profile):
    start = {"hands": [["7H"], ["8H"], ["9H"], ["TH"]], "trump": "S"}
    faces = ["olga", "olga", "../nobody"]
    session = short_game(profile, rules={"players": 4}, start=start, seat=2, levels=["master", "beginner"], faces=faces)
    assert [session.seats[seat].level for seat in (3, 0, 1)] == ["master", "beginner", "beginner"]
    assert session.details.faces == ("olga", "misha", "lyuba")


def test_a_saved_state_does_not_move_with_the_game():
    session = Session(parse_record(short_record()), Details(seats_against(["vera"])))
    saved = session.stamped()
    assert (finish(session).counts, saved.finished) == (False, False)


def test_redo_brings_back_what_each_undo_took_until_another_move_is_made(profile, tmp_path):
    session = short_game(profile, start=START)
    play(session, "0 attack 7H", "1 beat 7H 8H", "0 done", "1 attack 6D", "0 beat 6D KD", "1 attack 6C")
    moves = session.moves
    session.undo(0)
    session.undo(0)
    session.redo()
    assert session.moves == moves[:4]
    session.redo()
    assert (session.moves, session.can_redo, unfinished(tmp_path)) == (moves, False, {session.details.id: 6})
    session.undo(0)
    play(session, "0 take")
    assert not session.can_redo


def test_a_game_in_progress_gives_out_neither_a_hand_nor_its_record(profile):
    session = free.new_game(profile)
    assert session.shown_hands() == [None, None]
    with pytest.raises(ValueError, match="not over"):
        session.finished_game()
    assert finish(session).shown_hands() == list(session.finished_game().game.hands)
