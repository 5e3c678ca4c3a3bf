"""Sessions with two people, and with none."""

import json

import pytest

from durak.engine import Move, Rules, deal
from durak.play import library
from durak.play.game.details import Details
from durak.play.game.saved import SavedGame
from durak.play.pace.pacer import LOOK_PAUSE, Pacer
from durak.play.pace.pauses import PAUSES
from durak.play.progress.statistics import Statistics
from durak.play.seats import Computer, Person
from durak.play.session import Session
from durak.storage.documents import DocumentError
from durak.storage.records import Record, parse_record
from tests.game_helpers import finish, short_game
from tests.ui.driver import record

ANNA, IVAN, VERA = Person("Anna"), Person("Ivan"), Computer("vera")
TICK = 0.05


def seating(seats):
    return Details(seats, seat=next((number for number, seat in enumerate(seats) if seat != VERA), 0))


def session_at(seats, *position, **rules):
    return Session(parse_record(record(*position, **rules)), seating(seats))


def play(session, *moves):
    session.play(*map(Move.parse, moves))


def pace_until_someone_is_asked(pacer):
    """Returns the seconds that it took."""
    for ticks in range(20_000):
        if not pacer.active:
            return ticks * TICK
        pacer.tick(TICK, 0)
    raise AssertionError("the game stands still")


def test_a_record_seats_its_owner_and_the_opponents_clockwise():
    keys = {"seat": 1, "levels": ["master", "casual"], "faces": ["olga", "vera"]}
    assert SavedGame.parse(record(["7H", "8H", "9H"], extras=keys)).details.seats == (VERA, Person(), Computer("olga"))


@pytest.mark.parametrize(
    ("keys", "faces"),
    [
        ({"levels": ["skilled"]}, ("grisha", "guest_6")),
        ({"levels": ["master"]}, ("olga", "guest_10")),
        ({"levels": ["master"], "faces": ["nina", "arkady"]}, ("nina", "arkady")),
    ],
)
def test_a_record_that_names_only_levels_seats_nobody_who_is_weaker_than_them(keys, faces):
    assert SavedGame.parse(record(["7H", "8H", "9H"], extras=keys)).details.faces == faces


@pytest.mark.parametrize("seats", [(ANNA, IVAN), (ANNA, VERA, IVAN), (VERA, ANNA, IVAN, VERA)])
def test_two_people_make_their_own_moves_and_none_is_made_for_them_while_both_are_in_play(seats):
    rules = Rules(players=len(seats))
    session = Session(Record(rules, deal(rules, 3)), seating(seats))
    pacer, asked, said_for_them = Pacer(session), set(), []
    while session.game.result is None:
        if (seat := session.awaited_seat) is not None:
            asked.add(seat)
            session.play(session.view(seat).legal_moves[0])
        made, secret = len(session.game.moves), session.needs_curtain(session.view(0))
        pace_until_someone_is_asked(pacer)
        said_for_them += [move for move in session.game.moves[made:] if move.seat in session.people and secret]
    assert asked == {seats.index(ANNA), seats.index(IVAN)}
    assert said_for_them == []


def test_one_persons_done_does_not_speak_for_the_other():
    hands = ["6C QC", "7H 8C 9S AC", "6D KH", "6H QD"]
    session = session_at((ANNA, VERA, IVAN, VERA), hands, "", ["0 attack 6C", "1 beat 6C 8C"])
    assert session.awaited_seat == 0
    play(session, "0 done")
    assert session.awaited_seat == 2
    play(session, "2 done", "3 attack 6H", "1 beat 6H 7H", "0 done")
    assert session.awaited_seat == 2  # skipping him would tell that no further card of his fits

    session = session_at((ANNA, VERA, IVAN), ["6C 6H", *hands[1:3]], "", ["0 attack 6C", "1 beat 6C 8C"])
    assert session.awaited_seat == 0
    play(session, "0 done")
    assert session.awaited_seat == 2


def test_open_hands_show_a_computer_player_nothing():
    keys = {"people": ["Anna", None, "Ivan", None], "open_hands": True}
    saved = SavedGame.parse(record(["7H KD", "8H 9C", "7D QC", "6C 6D"], "", ["0 attack 7H"], extras=keys, teams=True))
    given = []

    def take(view, hurry):
        given.append((view.seat, [view.known_cards(seat) for seat in range(4)]))
        yield
        return Move.parse("1 take")

    Pacer(Session(saved.record, saved.details), take).tick(TICK, 0)
    assert given == [(1, [()] * 4)]


def test_undo_is_off_among_friends():
    session = session_at((ANNA, IVAN), ["7H KD", "8H 9C"])
    play(session, "0 attack 7H", "1 beat 7H 8H")
    assert (session.can_undo(0), session.can_undo(1)) == (False, False)
    with pytest.raises(ValueError, match="undone"):
        session.undo(1)


def test_a_game_without_people_plays_itself_to_the_end():
    rules = Rules(deck=24, players=3)
    session = Session(Record(rules, deal(rules, 1)), seating((VERA,) * 3))
    pace_until_someone_is_asked(Pacer(session))
    assert session.game.result is not None
    assert not any(map(session.can_undo, range(3)))


@pytest.mark.parametrize(("third", "pause"), [(IVAN, LOOK_PAUSE), (VERA, PAUSES["normal"])])
def test_there_is_time_to_spot_a_cheat_while_any_person_is_in_play(third, pause):
    moves = ["1 attack 6H", "2 beat 6H 8H"]
    session = session_at((ANNA, VERA, third), ["", "6H 7D", "8H 9D"], "", moves, 1, cheating=True)

    def done(view, hurry):
        yield
        return Move.parse(f"{view.seat} done")

    pacer, ticks = Pacer(session, done), 0
    while session.game.table and session.awaited_seat is None:
        pacer.tick(TICK, 0)
        ticks += 1
    assert ticks * TICK == pytest.approx(pause, abs=2 * TICK)


def test_people_sit_where_the_record_names_them_and_keep_their_spelling():
    extras = {"people": [None, " Анна McKay ", None, "null"], "portraits": ["Curls"], "levels": ["master", "casual"]}
    extras |= {"faces": ["olga", "vera"]}
    saved = SavedGame.parse(record(["7H", "8H", "9H", "TH"], extras=extras))
    expected = (VERA, Person("Анна McKay", "curls"), Computer("olga"), Person("null"))
    assert (saved.details.seats, saved.details.seat) == (expected, 1)


@pytest.mark.parametrize(
    ("extras", "complaint"),
    [
        ({"people": ["Anna"]}, "each of the 2 seats, not 1"),
        ({"people": ["Anna", " "]}, "seat 1 needs a name"),
        ({"people": ["Anna", 7]}, "people"),
        ({"people": "Anna"}, "people"),
        ({"people": ["Anna", "Ivan"], "open_hands": True}, "needs teams"),
    ],
)
def test_bad_people_are_refused_by_name(extras, complaint):
    with pytest.raises(DocumentError, match=complaint):
        SavedGame.parse(record(["7H", "8H"], extras=extras))


@pytest.mark.parametrize(("people", "games"), [(["Anna", "Ivan"], 0), ([None, None], 0), ([None, "Ivan"], 1)])
def test_only_a_game_with_one_person_counts_for_the_owner(profile, people, games):
    session = finish(short_game(profile, people=people))
    assert json.loads(library.finished(profile, session.details.id).data)["people"] == people
    assert (Statistics.of(profile).assisted.whole.games, session.counts) == (games, bool(games))


def test_a_game_with_one_person_is_written_with_the_keys_of_format_1(profile):
    written = json.loads(short_game(profile, seat=1, table="Dacha").stamped().data)
    details = {"id", "seat", "levels", "faces", "seed", "table", "assists", "played", "mode"}
    assert set(written) == {"format", "rules", "start", "moves", *details}
    assert (written["format"], written["seat"], written["table"]) == (1, 1, "Dacha")
