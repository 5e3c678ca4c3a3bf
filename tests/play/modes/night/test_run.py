import hashlib
from collections import Counter

import msgspec
import pytest

from durak.ai.cast import CAST
from durak.play.codes import decode, encode
from durak.play.modes.night.dealing import dealt
from durak.play.modes.night.keepsakes import KEEPSAKES
from durak.play.modes.night.run import Ending, NightCode, Run, Step, Use
from durak.play.modes.night.tables import LEVELS, Risk, tables_of
from durak.ui.gfx.art import ROOMS
from tests.night_helpers import classic, run_at, seated

FROZEN_CODE, FROZEN_NIGHTS = "DURAK-SUA45-3TLFA-AAEBI-DDJO3-RGY", "8bc7ed5f9ed227d8"


def test_a_code_gives_the_same_night_in_every_release():
    assert encode(code := NightCode(4_000_000_000, 2, 5, 3)) == FROZEN_CODE and decode(FROZEN_CODE, NightCode) == code
    seen = []
    for seed in range(40):
        run = Run.begin(seed, seed % len(LEVELS))
        while run.step is not Step.OVER:
            seen.append(list(run.offer))
            if run.offer:
                run.take(run.offer[0], run.carried[0] if len(run.pockets) == 4 else "")
            seen.append(tables := run.tables())
            run.sit_down(tables[seed % len(tables)])
            seen.append(str(dealt(run).start.hands))
            run.finish("loss" if len(run.visits) == seed % 7 else "win")
    assert hashlib.sha256(msgspec.json.encode(seen)).hexdigest()[:16] == FROZEN_NIGHTS


def test_the_tables_are_drawn_from_all_that_the_game_has():
    nights = [tables_of(seed, seed % len(LEVELS)) for seed in range(200)]
    for night in nights:
        assert [len(stage) for stage in night] == [3, 3, 3, 2, 3, 3, 2]
        assert [bool(stage[0].host) for stage in night] == [False, False, False, True, False, False, True]
        for stage in night:
            assert max(Counter(face for table in stage for face in table.faces).values()) == 1
    tables = [table for night in nights for stage in night for table in stage]
    assert {face for table in tables for face in table.faces} >= set(CAST)
    assert {table.room for table in tables} == set(ROOMS)
    assert {table.rules.players for table in tables} == {2, 3, 4, 5}
    assert len({key for table in tables for key in table.rules.to_dict()}) >= 20


def test_every_reward_is_new_and_can_still_be_of_use():
    offered = set()
    for seed in range(400):
        run = run_at(seed % 6, "joker", seed, losses=seed // 6 % 3)
        tables = [table for table in run.tables() if table.reward]
        assert tables == [table for table in run.tables() if table.risk is not Risk.EASY]
        rewards = [table.reward for table in tables]
        assert len(set(rewards)) == len(rewards) and not set(rewards) & set(run.taken)
        assert [KEEPSAKES[each].rare for each in rewards] == [table.risk >= Risk.HARD for table in tables]
        assert all(KEEPSAKES[each].last_offered >= run.wins for each in rewards)
        assert run.caps < 2 or "pawn_ticket" not in rewards
        offered.update(rewards)
    assert offered == KEEPSAKES.keys() - {"joker"} and len(KEEPSAKES) >= 20


def test_a_reward_that_was_passed_over_does_not_come_back():
    for seed in range(60):
        run, offered = run_at(0, "thimble", seed), []
        while not run.won:
            offered += [table.reward for table in run.tables() if table.reward]
            run.sit_down(run.tables()[0])
            run.finish("win")
            run.decline()
        assert len(set(offered)) == len(offered) == 12


def test_the_handkerchief_is_not_offered_when_a_loss_would_end_the_night():
    def offered(losses):
        return {table.reward for seed in range(80) for table in run_at(0, "", seed, losses=losses).tables()}

    assert "handkerchief" in offered(1) - offered(2)


def test_the_hosts_that_are_shown_ahead_are_those_who_come():
    ahead = run_at(0).hosts_ahead()
    assert (list(ahead), list(run_at(4).hosts_ahead())) == ([3, 6], [6])
    for stage, tables in ahead.items():
        assert [table.host for table in run_at(stage).tables()] == [table.host for table in tables]


def test_an_oil_can_that_stays_on_the_platform_doubles_nothing():
    assert seated("oil_can horseshoe broom", lambda table: table.host == "zoya", stage=6).uses_left("broom") == 5


def test_seven_wins_win_and_three_caps_lose():
    assert run_at(6, losses=2).step is Step.TABLE
    lost, won = run_at(6, losses=3), run_at(7)
    assert (lost.step, lost.won, won.step, won.won) == (Step.OVER, False, Step.OVER, True)
    assert won.chips == sum(visit.table.chips for visit in won.visits) + LEVELS[0].prize


def test_a_lost_table_stays_on_offer_with_other_cards():
    run = seated()
    table, first = run.table, dealt(run).start
    run.finish("loss")
    run.sit_down(table)
    assert (run.caps, run.wins) == (1, 0) and dealt(run).start != first


def test_a_reward_is_taken_at_once_unless_there_is_something_to_decide():
    def after_winning(carried, wanted):
        run = seated(carried, lambda table: table.reward and wanted(KEEPSAKES[table.reward]))
        run.finish("win")
        return run

    assert after_winning("mirror", lambda each: each.id == "sieve").carried == ["mirror", "sieve"]
    full = after_winning("mirror scales abacus garlic", lambda each: each.id == "sieve")
    with pytest.raises(ValueError, match="cannot be taken"):
        full.take("sieve")
    full.take("sieve", instead_of="scales")
    assert full.carried == ["mirror", "abacus", "garlic", "sieve"]
    assert after_winning("", lambda each: each.id == "ticket").carried == ["ticket"]  # its price comes with its use
    priced = after_winning("", lambda each: each.id == "pawn_ticket")
    assert (priced.step, priced.caps) == (Step.KEEPSAKE, 0)
    priced.take("pawn_ticket")
    assert (priced.step, priced.caps) == (Step.TABLE, 1)


def test_the_spare_cap_takes_one_loss_but_not_against_a_host():
    run, at_host = seated("spare_cap"), seated("spare_cap", stage=3)
    assert (run.finish("loss").ending, run.caps, run.carried) == (Ending.SPARED, 0, [])
    assert (at_host.finish("loss").ending, at_host.caps, at_host.carried) == (Ending.LOST, 1, ["spare_cap"])


def test_the_ticket_passes_a_table_without_its_reward():
    run = seated("ticket", lambda table: table.reward)
    run.use(Use("ticket"))
    assert (run.wins, run.step, run.carried, run.chips) == (1, Step.TABLE, [], 0)
    assert not seated("ticket", stage=3).can_use("ticket")


def test_the_oil_can_doubles_the_uses_for_the_night_and_for_each_game():
    run = seated("oil_can stamp hourglass", classic)
    for keepsake, option in [("stamp", "H")] * 6 + [("hourglass", "")] * 2:
        run.use(Use(keepsake, option))
    assert not run.can_use("stamp") and not run.can_use("hourglass")
    run.finish("loss")
    assert (run.carried, run.uses_left("hourglass")) == (["oil_can", "hourglass"], 2)


def test_some_keepsakes_do_not_work_at_some_tables():
    run = seated("horseshoe clover", lambda table: table.rules.trumps == "none")
    assert run.working_at(run.table) == ["horseshoe"]
    run = seated("horseshoe sieve clover", lambda table: table.host == "zoya", stage=6)
    assert run.working_at(run.table) == ["clover"]
