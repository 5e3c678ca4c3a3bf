import pytest

from durak.ai.cast import CAST
from durak.play.career.places import PLACES, TABLES
from durak.play.career.progress import FIRST_PURSE, Career, Score, Verdict
from durak.play.career.shop import GOODS
from durak.storage.details import CareerSeat
from durak.storage.ledger import Entry
from tests.benchmarks.career import simulate

BENCH, VERA = TABLES["bench"], TABLES["match_vera"]


def played(career, table, outcome, chips=None, **feats):
    chips = chips or table.rules.stake * {"win": 1, "draw": 0, "loss": -1}[outcome]
    entry = Entry(f"career-{career.games}", 0, outcome, chips, True, career.seat_at(table), feats)
    career.add(entry)
    return career.settlements[entry.id]


def with_purse(chips, hosts=0):
    career = Career()
    for place in PLACES[:hosts]:
        for _ in range(3):
            played(career, place.match, "win")
    career.spent = career.purse - chips
    return career


def test_every_character_has_a_table_and_the_stakes_rise():
    assert {face for table in TABLES.values() for face in table.opponents} == set(CAST)
    stakes = [place.match.rules.stake for place in PLACES]
    assert stakes == sorted(set(stakes)) and len(TABLES) == sum(len(place.tables) for place in PLACES)


def test_a_goal_needs_the_feat_and_the_win_and_pays_once():
    career, times = Career(), BENCH.goal.times
    assert played(career, BENCH, "win", defences=times - 1).verdict is Verdict.GOAL_MISSED
    assert played(career, BENCH, "loss", defences=times).verdict is Verdict.GOAL_MISSED
    assert (career.purse, career.next_goal) == (FIRST_PURSE, BENCH)
    assert played(career, BENCH, "win", defences=times).prize == BENCH.prize
    assert played(career, BENCH, "win", defences=times).prize == 0
    assert (career.purse, career.next_goal) == (FIRST_PURSE + 40 + BENCH.prize, TABLES["swings"])


def test_a_host_can_be_challenged_at_once_and_three_wins_open_the_next_place():
    career = Career()
    for outcome in ("win", "loss", "draw", "loss", "win"):
        assert played(career, VERA, outcome).verdict is Verdict.MATCH_GOES_ON
    assert (career.score(VERA), career.next_goal, career.open_places) == (Score(2, 2), VERA, PLACES[:1])
    assert played(career, VERA, "win")[1:] == (Verdict.MATCH_WON, 20, VERA.prize, Score(3, 2))
    assert (career.open_places, career.next_goal) == (PLACES[:2], PLACES[1].tables[0])
    assert [played(career, VERA, "win").prize for _ in range(3)] == [0, 0, 0]


def test_a_lost_match_starts_again_from_nothing():
    career = Career()
    verdicts = [played(career, VERA, outcome).verdict for outcome in ("win", "win", "loss", "loss", "loss")]
    assert (verdicts[-1], career.score(VERA), career.cleared) == (Verdict.MATCH_LOST, Score(), set())


def test_a_closed_place_has_no_seat():
    with pytest.raises(ValueError, match="closed"):
        with_purse(10_000).seat_at(PLACES[1].tables[0])


@pytest.mark.parametrize("hosts", range(len(PLACES)))
def test_a_broke_player_loses_nothing_at_the_first_table_and_wins_a_seat_there(hosts):
    career, place = with_purse(7, hosts), PLACES[hosts]
    assert [table for table in place.tables if career.can_sit(table)] == [career.way_to(place.match)]
    played(career, place.tables[0], "loss")
    assert career.purse == 7
    played(career, place.tables[0], "win")
    assert all(map(career.can_sit, place.tables))


def test_fines_never_leave_a_debt():
    career, table = with_purse(TABLES["barrel"].rules.stake + 5, hosts=3), TABLES["barrel"]
    played(career, table, "loss", chips=-table.rules.stake - 90)
    played(career, table, "win")
    assert career.purse == table.rules.stake


def test_the_games_count_in_their_own_order_whatever_the_clock_says():
    outcomes = ["win"] * 3 + ["loss"] * 3
    entries = [
        Entry(f"career-{9 - number}", 9 - number, outcome, 0, True, CareerSeat(VERA.id, number, 20), {})
        for number, outcome in enumerate(outcomes)
    ]
    assert Career(reversed(entries)).settlements["career-7"].prize == VERA.prize


def test_what_was_passed_over_is_the_goal_after_the_last_host():
    assert with_purse(0, hosts=len(PLACES)).next_goal is PLACES[-1].tables[0]


def test_a_room_is_sold_only_to_someone_who_has_been_there():
    assert [good.name for good in GOODS if not good.on_sale(with_purse(0, hosts=2))] == ["harbour", "club"]


def test_a_beginner_who_spends_every_chip_still_clears_the_first_place():
    assert simulate("beginner", 1, places=1, most_games=400, effort=1, spend=True).hosts_fell_at
