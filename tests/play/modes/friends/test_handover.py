"""Who is asked, and when the curtain falls."""

import pytest

from durak.engine import Card, Move
from durak.play.game.saved import SavedGame
from durak.play.modes.friends.handover import Handover
from durak.play.session import Session
from durak.text.recap import recaps
from tests.ui.driver import record

BEATEN = ["0 attack 7H", "1 beat 7H 8H"]


def sit(hands, moves, people=("Anna", "Ivan"), talon="", **rules):
    saved = SavedGame.parse(record(hands, talon, moves, extras={"people": people}, **rules))
    session = Session(saved.record, saved.details)
    return session, Handover(session)


def play(session, *moves):
    session.play(*map(Move.parse, moves))


@pytest.mark.parametrize(("people", "awaited"), [(("Anna", "Ivan"), 0), (("Anna", None), None)])
def test_only_among_friends_is_a_person_with_nothing_to_throw_in_asked(people, awaited):
    assert sit(["7H KD", "8H 9C"], BEATEN, people)[0].awaited_seat == awaited


def test_done_stands_for_the_bout_and_can_be_taken_back():
    session, handover = sit(["7H 9D KD", "8H 9C AC AD", "7C QD"], BEATEN, ("Anna", "Ivan", "Olya"))
    assert handover.may_be_done() == [0, 2]
    handover.toggle_done(0)
    play(session, "2 attack 7C", "1 beat 7C 9C")
    assert (session.game.to_act, session.awaited_seat) == (0, None)
    handover.toggle_done(0)
    assert session.awaited_seat == 0
    handover.toggle_done(0)
    handover.toggle_done(2)
    assert (session.game.bouts, handover.is_done(0), handover.is_done(2)) == (1, False, False)


@pytest.mark.parametrize(
    ("moves", "rules", "awaited"),
    [
        ([*BEATEN, "0 done"], {}, None),
        ([*BEATEN, "0 done"], {"trump_swap": True}, 1),
        (["0 attack 7H", "1 take", "0 attack KD", "0 done"], {}, 1),
    ],
)
def test_at_a_cheaters_table_the_defender_is_passed_over_only_with_nothing_new_to_see(moves, rules, awaited):
    session, _ = sit(["7H KD QD", "8H 9C TC"], moves, talon="AC AS", cheating=True, **rules)
    assert (session.game.to_act, session.awaited_seat) == (1, awaited)


@pytest.mark.parametrize("cheating", [False, True])
def test_a_hand_stays_up_while_a_computer_player_acts_unless_it_may_be_cheating(cheating):
    session, handover = sit(["7H KD", "8H 9C", "QD"], [], ("Anna", None, "Olya"), cheating=cheating)
    with pytest.raises(ValueError, match="asked to move"):
        handover.lift_curtain(2)
    handover.lift_curtain(0)
    play(session, BEATEN[0])
    assert handover.curtain_is_due == cheating
    play(session, BEATEN[1], "0 done")
    assert handover.curtain_is_due


def test_a_long_recap_gives_finished_bouts_by_their_ends_and_names_no_drawn_card():
    moves = [*BEATEN, "0 done", "2 done", "1 attack 9C"]
    _, handover = sit(["7H KD", "8H 9C", "QD"], moves, ("Anna", "Ivan", "Olya"), "AC AD AH KC KH AS")
    assert list(recaps(handover.missed_by(0), ("Anna", "Ivan", "Olya")))[1:] == [
        "Ivan beats 7♥ with 8♥  ·  Ivan defended!  ·  Ivan attacks with 9♣",
        "Ivan defended!  ·  Ivan attacks with 9♣",
        "… Ivan attacks with 9♣",
    ]


def test_a_card_that_goes_in_by_itself_is_not_a_look():
    session, handover = sit(["7H 7D 8D KC", "8H 9D TD AS"], BEATEN)
    handover.lift_curtain(0)
    shown = session.view(0)
    play(session, "0 attack 7D")
    handover.throw_later([Card.parse("8D")])
    handover.drop_curtain(shown)
    play(session, "1 beat 7D 9D")
    session.play(session.automatic_move(session.view(0)))
    play(session, "1 beat 8D TD")
    assert [str(event.move) for event in handover.missed_by(0)] == ["1 beat 7D 9D", "0 attack 8D", "1 beat 8D TD"]
