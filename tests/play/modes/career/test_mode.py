import pytest

from durak.engine import Rules
from durak.play import library
from durak.play.modes import free
from durak.play.modes.career import places
from durak.play.modes.career.mode import sit_down
from durak.play.modes.career.places import TABLES
from durak.play.modes.career.progress import Career, MatchScore
from durak.play.modes.career.shop import GOODS, buy, unowned
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.progress.statistics import FIRST_BALANCE, Statistics
from durak.storage.profile import open_profile
from tests.career_helpers import play, seated

BENCH, VERA = TABLES["bench"], TABLES["match_vera"]
MOSS, SUNFLOWER = (next(good for good in GOODS if good.name == name) for name in ("moss", "sunflower"))


def test_a_career_game_seats_the_regulars_and_has_no_assists(profile, tmp_path):
    session = sit_down(profile, TABLES["lime_tree"])
    assert (session.details.faces, session.rules) == (("katya", "misha"), Rules(players=3, stake=20))
    with pytest.raises(ValueError, match="no assists"):
        session.assist("hint")
    assert not seated(open_profile(tmp_path / "other"), "bench")[0].can_undo(0)


def test_quitting_does_not_dodge_a_loss(profile, tmp_path):
    session, _game = seated(profile, VERA.id, "loss")
    free.new_game(profile)
    later = open_profile(tmp_path)
    assert Purse.of(later).chips == FIRST_PURSE - VERA.rules.stake
    assert sit_down(later, BENCH).moves == session.moves
    assert library.play_on(later, session.stamped(), 0).details.id == session.details.id
    with pytest.raises(ValueError, match="finished or resigned"):
        library.delete(later, session.details.id)
    library.resign(later, session.details.id)
    assert (Purse.of(later).chips, Career.of(later).score(VERA)) == (FIRST_PURSE - VERA.rules.stake, MatchScore(0, 1))


def test_a_career_game_fills_the_purse_and_free_play_only_its_own_score(profile):
    finished = play(profile, "bench", "met")
    purse = Purse.of(profile).chips
    assert Statistics.of(profile).balance == FIRST_BALANCE
    library.play_on(profile, finished.finished_game(), 0).play(*finished.moves)
    assert Purse.of(profile).chips == purse == FIRST_PURSE + 20 + BENCH.prize
    assert Statistics.of(profile).balance == FIRST_BALANCE + 20


def test_a_game_that_is_saved_again_pays_once(profile):
    play(profile, "bench", "met").save()
    assert (Purse.of(profile).chips, profile.results.count()) == (FIRST_PURSE + 20 + BENCH.prize, 1)


def test_a_good_is_paid_for_once_and_only_with_chips_that_are_there(profile):
    play(profile, "bench", "met")
    assert buy(profile, MOSS) and buy(profile, MOSS) and not buy(profile, SUNFLOWER)
    assert Purse.of(profile).chips == FIRST_PURSE + 20 + BENCH.prize - MOSS.price
    assert "moss" not in unowned(profile, "felt") and "sunflower" in unowned(profile, "back")


def test_a_stake_on_the_table_cannot_be_spent(profile):
    sit_down(profile, BENCH)
    assert MOSS.price == FIRST_PURSE and not buy(profile, MOSS)


def test_an_empty_purse_hides_no_debt_that_would_swallow_a_win(profile):
    Purse.edit(profile, lambda purse: purse.add(-5000))
    play(profile, "bench", "loss", "loss", "met")
    assert Purse.of(profile).chips == BENCH.rules.stake + BENCH.prize
    assert [summary.chips for summary in profile.results.latest(3)] == [BENCH.rules.stake, 0, 0]


def test_a_game_at_a_table_that_has_gone_moves_only_the_purse(profile, monkeypatch):
    session, game = seated(profile, "bench")
    monkeypatch.delitem(places.TABLES, "bench")
    session.play(game.moves[-1])
    assert (Purse.of(profile).chips, Career.of(profile).cleared) == (FIRST_PURSE + 20, set())


def test_the_next_game_is_at_the_same_table(profile):
    last = play(profile, VERA.id, "met")
    assert library.next_game(profile, last, last).mode.table is VERA
