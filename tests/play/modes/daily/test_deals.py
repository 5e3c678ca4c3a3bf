"""A date gives the same deals in every release. If one of these frozen values moves, mend the code and not the test."""

from datetime import date, timedelta
from hashlib import blake2b
from itertools import pairwise

import pytest

from durak.ai.cast import CAST, GUESTS
from durak.ai.steps import finish
from durak.engine import Rules
from durak.play.game.finish import Finish
from durak.play.modes.daily.choosing import chosen_deal
from durak.play.modes.daily.field import play_field
from durak.play.modes.daily.shared_work import shared
from durak.play.modes.daily.tables import slots_of
from durak.storage.records import Record, parse_record
from tests.daily_helpers import DAY, SLOTS
from tests.ui.driver import record

FROZEN = {
    "2027-01-04": "6fe6e3f76b3c3159",
    "2027-01-05": "18cb21dd77530198",
    "2027-01-06": "30327cddc2e0d7e1",
    "2027-01-07": "d8647e669140aef1",
    "2027-01-08": "5aa42024d6933d93",
    "2027-01-09": "3f73414f43c53132",
    "2027-01-10": "880435e71511c1de",
    "0001-01-01": "5105d5b166ac9cb6",
    "9999-12-31": "b77eace3653a9e43",
}


def test_one_deal_in_full():
    dealt = finish(chosen_deal(SLOTS[0]))
    start = dealt.start
    assert (dealt.rules, SLOTS[0].table.faces) == (Rules(deck=24), ("guest_5",))
    assert [" ".join(map(str, cards)) for cards in (*start.hands, start.talon)] == [
        "9C 9S TH JH JS AD",
        "9D TS JD KH KS AH",
        "TD QH 9H QC KC QS AC AS QD TC JC KD",
    ]


@pytest.mark.parametrize(("day", "digest"), FROZEN.items())
def test_the_cards_rules_opponents_and_seeds_of_a_date_are_frozen(day, digest):
    slots = slots_of(date.fromisoformat(day))
    parts = (finish(chosen_deal(slot)).to_bytes() + repr((slot.table.faces, slot.seed)).encode() for slot in slots)
    assert blake2b(b"".join(parts), digest_size=8).hexdigest() == digest


def test_the_tables_change_through_the_week_and_seat_only_guests_who_never_hurry():
    days = [[slot.table for slot in slots_of(DAY + timedelta(number))] for number in range(70)]
    assert len({tuple(table.rules for table in day) for day in days}) == 7
    for rules, faces, _room in (table for day in days for table in day):
        assert len(set(faces)) == rules.players - 1 and not (rules.cheating or rules.early_throw_in)
        assert {GUESTS[face] for face in faces} <= {"casual", "skilled", "expert"}


def test_the_field_holds_every_characters_whole_game():
    dealt, field = finish(chosen_deal(SLOTS[0])), finish(play_field(SLOTS[0]))
    assert field.finishes.keys() == CAST.keys()
    for face, ending in field.finishes.items():
        game = Record(dealt.rules, dealt.start, field.moves_of(face)).game()
        assert game.result and Finish.of(game, 0) == ending
    assert len({field.moves_of(face) for face in CAST}) > 1


def test_finishes_rank_by_outcome_then_by_going_out_then_by_the_duraks_cards():
    best_first = [Finish(2, 2, 1), Finish(2, 9, 2), Finish(2, 3, 2), Finish(1), Finish(0, 1), Finish(0, 30)]
    best_first.append(Finish(resigned=True))
    assert all(better.merit > worse.merit for better, worse in pairwise(best_first))
    three = parse_record(record(["7H", "6C 6D", "9C"], moves=["0 attack 7H", "1 take"]))
    game = three.game()
    assert Finish.of(game, 0) == Finish(resigned=True)
    while not game.result:
        game.play(game.legal_moves[-1])
    assert [Finish.of(game, seat) for seat in range(3)] == [Finish(2, 4, 1), Finish(0, 4), Finish(2, 4, 2)]


def test_shared_work_is_done_once_and_begins_anew_after_an_error():
    begun = []

    @shared
    def work(slot):
        begun.append(slot)
        yield
        if len(begun) == 1:
            raise OSError
        yield
        return "done"

    with pytest.raises(OSError):
        finish(work(SLOTS[0]))
    next(work(SLOTS[0]))
    assert (finish(work(SLOTS[0])), finish(work(SLOTS[0])), len(begun)) == ("done", "done", 2)
