import itertools
import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from durak.ai.steps import finish
from durak.engine import Rules
from durak.play import starting, totals
from durak.play.career import accounts
from durak.play.career.accounts import buy, career_of, earned_by, read_tally, sit_down
from durak.play.career.achievements import ACHIEVEMENTS
from durak.play.career.places import TABLES
from durak.play.career.progress import FIRST_PURSE, Score
from durak.play.career.shop import GOODS, unowned
from durak.storage.details import Details
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame
from tests.career_helpers import game_with, play, seated
from tests.sample_games import game_of
from tests.storage_helpers import Killed, told

FIXTURES = Path(__file__).parents[2] / "fixtures"
BENCH, VERA = TABLES["bench"], TABLES["match_vera"]
MOSS, SUNFLOWER = (next(good for good in GOODS if good.name == name) for name in ("moss", "sunflower"))


def earned(profile):
    tally = finish(read_tally(profile))
    return {achievement.id for achievement in ACHIEVEMENTS if achievement.earned(tally)}


def file_game(profile, game, **details):
    profile.saves.save(SavedGame.of(game, Details(**details)))


def test_a_career_game_seats_the_regulars_and_has_no_assists(profile):
    session = sit_down(profile, TABLES["lime_tree"])
    assert (session.details.faces, session.rules) == (("katya", "misha"), Rules(players=3, stake=20))
    with pytest.raises(ValueError, match="no assists"):
        session.assist("hint")
    assert not seated(Profile(profile.folder.path / "other"), "bench")[0].can_undo(0)


def test_quitting_does_not_dodge_a_loss(profile):
    session, _game = seated(profile, VERA.id, "loss")
    starting.new_game(profile)
    later = Profile(profile.folder.path)
    assert career_of(later).purse == FIRST_PURSE - VERA.rules.stake
    assert sit_down(later, BENCH).game.moves == session.game.moves
    assert starting.play_on(later, session.saved(), 0).details.id == session.details.id
    with pytest.raises(ValueError, match="finished or abandoned"):
        later.saves.delete(session.saved())
    starting.abandon(later, session.saved())
    career = career_of(later)
    assert (career.purse, career.score(VERA)) == (FIRST_PURSE - VERA.rules.stake, Score(0, 1))


def test_only_career_games_fill_the_purse_and_they_leave_the_old_balance_alone(profile):
    finished = play(profile, "bench", "met")
    purse = career_of(profile).purse
    assert totals.balance(profile.statistics.summaries()) == totals.FIRST_BALANCE
    starting.play_on(profile, finished.saved(), 0).play(*finished.game.moves)
    assert career_of(profile).purse == purse == FIRST_PURSE + 20 + BENCH.prize
    assert totals.balance(profile.statistics.summaries()) == totals.FIRST_BALANCE + 20


def test_a_kill_at_any_write_neither_loses_nor_doubles_a_prize_or_a_purchase(tmp_path, disk):
    """After the restart the player finishes whatever is unfinished, and buys again if the good is not there."""
    for steps in itertools.count():
        profile = Profile(tmp_path / str(steps))
        session, game = seated(profile, "bench")
        disk.steps_left = steps
        with suppress(Killed):
            session.play(game.moves[-1])
            buy(profile, SUNFLOWER)
        survived, disk.steps_left = disk.steps_left is not None, None
        profile = Profile(profile.folder.path)
        if pending := starting.unfinished_career(profile):
            assert career_of(profile).purse == FIRST_PURSE - 20
            starting.resume(profile, pending).play(game.moves[-1])
        assert buy(profile, SUNFLOWER)
        assert career_of(Profile(profile.folder.path)).purse == FIRST_PURSE + 20 + BENCH.prize - SUNFLOWER.price
        assert told(profile) == []
        if survived:
            break
    assert steps > 8


@pytest.mark.parametrize("damage", [None, b'{"format": 1, "games": [[', b'{"format": 2}'])
def test_a_lost_ledger_is_worked_out_again_from_the_games(profile, damage):
    play(profile, "bench", "loss", "met")
    play(profile, VERA.id, "met", "loss")
    before, path = career_of(profile), profile.folder.path / "ledger.json"
    path.unlink() if damage is None else path.write_bytes(damage)
    later = Profile(profile.folder.path)
    assert career_of(later).settlements == before.settlements
    assert len(told(later)) == bool(damage)


def test_a_prize_counts_while_the_disk_is_full_and_once_afterwards(profile, disk):
    session, game = seated(profile, "bench")
    disk.fault = "full"
    session.play(game.moves[-1])
    assert career_of(profile).purse == FIRST_PURSE + 20 + BENCH.prize
    disk.fault = None
    profile.folder.flush()
    assert career_of(profile).purse == career_of(Profile(profile.folder.path)).purse == FIRST_PURSE + 20 + BENCH.prize


def test_two_windows_cannot_spend_the_same_chips(profile):
    play(profile, "bench", "met")
    other = Profile(profile.folder.path)
    assert career_of(other).purse >= SUNFLOWER.price
    assert buy(profile, MOSS) and not buy(other, SUNFLOWER)
    assert "moss" not in unowned(other, "felt") and "sunflower" in unowned(other, "back")


def test_a_stake_on_the_table_cannot_be_spent(profile):
    sit_down(profile, BENCH)
    assert MOSS.price == FIRST_PURSE and not buy(profile, MOSS)


def test_format_1_of_the_career_opens_whole(tmp_path):
    shutil.copytree(FIXTURES / "career-1", tmp_path, dirs_exist_ok=True)
    profile = Profile(tmp_path)
    career = career_of(profile)
    assert (career.cleared, career.score(VERA), career.games) == ({"bench"}, Score(1, 0), 3)
    assert career.purse == FIRST_PURSE - 20 + 20 + BENCH.prize + 20 - 100 - 20
    assert starting.unfinished_career(profile).details.career.table == VERA.id
    assert "moss" not in unowned(profile, "felt") and "first_win" in earned(profile) and told(profile) == []


def test_a_game_of_the_first_release_counts_for_the_achievements(tmp_path):
    record = json.loads((FIXTURES / "format-1" / "abandoned.json").read_bytes())
    (tmp_path / "games").mkdir()
    for number in range(100):
        (tmp_path / "games" / f"{number}.json").write_text(json.dumps({**record, "id": str(number), "assists": []}))
    assert "regular" in earned(Profile(tmp_path))


def test_each_step_reads_one_record_and_none_is_read_twice(profile, monkeypatch):
    for number in range(5):
        file_game(profile, game_with("bench", "met"), id=str(number))
    read, entry_of = [], accounts.entry_of
    monkeypatch.setattr(accounts, "entry_of", lambda saved: read.append(saved.id) or entry_of(saved))
    counts = [len(read) for _step in read_tally(profile)]
    assert sorted(set(counts)) == [0, 1, 2, 3, 4, 5]
    assert "streak" in earned(Profile(profile.folder.path)) and len(read) == 5


def test_an_achievement_is_announced_for_the_game_that_earns_it(profile):
    game = game_of("6H 6D/8C 9C TC", "0 attack 6H 6D/1 take", epaulettes=True)
    file_game(profile, game, id="known", assists=("known_deal",))
    file_game(profile, game, id="friends-1", people=("Ann", "Bob"))
    assert earned(profile) == set()
    file_game(profile, game, id="first", levels=("master",))
    announced = [each.id for each in finish(earned_by(profile, "first"))]
    assert announced == ["first_win", "clean", "no_trump", "epaulette", "epaulettes", "master"]
    file_game(profile, game, id="second")
    assert finish(earned_by(profile, "second")) == []
