import pytest

from durak.ai.cast import CAST
from durak.play.modes.career.places import PLACES, TABLES
from durak.play.modes.career.progress import Career, MatchScore, Settlement, Verdict
from durak.play.modes.career.shop import GOODS
from durak.play.progress.purse import FIRST_PURSE, Purse
from tests.benchmarks.career import Player, simulate

BENCH, VERA = TABLES["bench"], TABLES["match_vera"]


def played(player, table, outcome, chips=None, **feats):
    return player.play(table, outcome, chips or table.rules.stake * {"win": 1, "draw": 0, "loss": -1}[outcome], feats)


def with_purse(chips, hosts=0):
    return Player(Career({place.match.id for place in PLACES[:hosts]}), Purse(chips))


def test_every_character_has_a_table_and_the_stakes_rise():
    assert {face for table in TABLES.values() for face in table.opponents} == set(CAST)
    stakes = [place.match.rules.stake for place in PLACES]
    assert stakes == sorted(set(stakes)) and len(TABLES) == sum(len(place.tables) for place in PLACES)


def test_a_goal_needs_the_feat_and_the_win_and_pays_once():
    player, times = Player(), BENCH.goal.times
    assert played(player, BENCH, "win", defences=times - 1).verdict is Verdict.GOAL_MISSED
    assert played(player, BENCH, "loss", defences=times).verdict is Verdict.GOAL_MISSED
    assert (player.purse.chips, player.career.next_goal) == (FIRST_PURSE, BENCH)
    assert played(player, BENCH, "win", defences=times).prize == BENCH.prize
    assert played(player, BENCH, "win", defences=times).prize == 0
    assert (player.purse.chips, player.career.next_goal) == (FIRST_PURSE + 40 + BENCH.prize, TABLES["swings"])


def test_a_host_can_be_challenged_at_once_and_three_wins_open_the_next_place():
    player = Player()
    for outcome in ("win", "loss", "draw", "loss", "win"):
        assert played(player, VERA, outcome).verdict is Verdict.MATCH_GOES_ON
    assert (player.career.score(VERA), player.career.next_goal, player.career.open_places) == (
        MatchScore(2, 2),
        VERA,
        PLACES[:1],
    )
    assert played(player, VERA, "win") == Settlement(20, VERA.prize, Verdict.MATCH_WON, MatchScore(3, 2))
    assert (player.career.open_places, player.career.next_goal) == (PLACES[:2], PLACES[1].tables[0])
    assert [played(player, VERA, "win").prize for _ in range(3)] == [0, 0, 0]


def test_a_lost_match_starts_again_from_nothing():
    player = Player()
    verdicts = [played(player, VERA, outcome).verdict for outcome in ("win", "win", "loss", "loss", "loss")]
    assert (verdicts[-1], player.career.score(VERA), player.career.cleared) == (Verdict.MATCH_LOST, MatchScore(), set())


def test_a_closed_place_has_no_seat():
    with pytest.raises(ValueError, match="closed"):
        Career().seat_at(PLACES[1].tables[0], 10_000)


@pytest.mark.parametrize("hosts", range(len(PLACES)))
def test_a_broke_player_loses_nothing_at_the_first_table_and_wins_a_seat_there(hosts):
    player, place = with_purse(7, hosts), PLACES[hosts]
    assert [table for table in place.tables if player.career.can_sit(table, 7)] == [
        player.career.way_to(place.match, 7)
    ]
    played(player, place.tables[0], "loss")
    assert player.purse.chips == 7
    played(player, place.tables[0], "win")
    assert all(player.career.can_sit(table, player.purse.chips) for table in place.tables)


def test_fines_never_leave_a_debt():
    player, table = with_purse(TABLES["barrel"].rules.stake + 5, hosts=3), TABLES["barrel"]
    played(player, table, "loss", chips=-table.rules.stake - 90)
    played(player, table, "win")
    assert player.purse.chips == table.rules.stake


def test_what_was_passed_over_is_the_goal_after_the_last_host():
    assert with_purse(0, hosts=len(PLACES)).career.next_goal is PLACES[-1].tables[0]


def test_a_room_is_sold_only_to_someone_who_has_been_there():
    assert [good.name for good in GOODS if not good.on_sale(with_purse(0, hosts=2).career)] == ["harbour", "club"]


def test_a_beginner_who_spends_every_chip_still_clears_the_first_place():
    assert simulate("beginner", 1, places=1, most_games=400, effort=1, spend=True).hosts_fell_at
