"""The friends' tally, and the company that it counts."""

import time

import pytest
from msgspec.structs import replace

from durak.engine import Rules, deal
from durak.play import library
from durak.play.modes.friends import company, mode
from durak.play.modes.friends.tally import FriendsGame, Standing, Tally, this_evening
from durak.play.progress.statistics import Statistics
from durak.storage.profile import open_profile
from durak.storage.settings import Chair, Company, Settings
from tests.game_helpers import finish, short_game, summaries


def test_a_name_is_counted_in_any_spelling_and_seat_and_a_broken_off_game_is_not(profile, tmp_path):
    for people in (["Анна", "Ivan"], ["ivan", None], ["Ivan", "АННА"]):
        finish(short_game(profile, people=people))
    library.resign(profile, short_game(profile, people=["Анна", "Ivan"]).details.id)
    expected = {"анна": Standing("АННА", 2, 1, 0), "ivan": Standing("Ivan", 2, 1, 0)}
    assert Tally.of(open_profile(tmp_path)).by_name == expected


def test_a_name_in_several_seats_has_played_one_game():
    tally = Tally()
    tally.add(FriendsGame(("Anna", "Ivan", "ANNA", "Ivan"), (0, 2), 0, (-100, 100, -100, 100)))
    assert tally.best_first == [Standing("Ivan", 1, 0, 200), Standing("ANNA", 1, 1, -200)]


@pytest.mark.parametrize("days", [-1, 1])
def test_a_game_of_another_day_is_no_part_of_this_evening_even_if_that_day_is_to_come(profile, monkeypatch, days):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + days * 86400)
    finish(short_game(profile, people=["Anna", "Ivan"]))
    monkeypatch.setattr(time, "time", lambda: now)
    assert this_evening(profile) == []
    ids = [finish(short_game(profile, people=["Anna", "Ivan"])).details.id for _ in range(2)]
    assert [summary.id for summary in this_evening(profile)] == ids[::-1]


def test_a_game_is_kept_for_each_player_of_this_computer_who_sat_in_it(tmp_path):
    anna, ivan, olga = (open_profile(tmp_path, name) for name in ("Anna", "Ivan", "Olga"))
    anna.settings.set(company=Company(chairs=(Chair("you", "Anna"), Chair("curls", "IVAN"))))
    game_id = finish(mode.new_game(anna)).details.id
    finish(short_game(anna, people=["Anna", "Olga"]))
    assert [summary.id for summary in summaries(ivan)] == [game_id] and library.finished(ivan, game_id)
    assert (Tally.of(ivan).by_name["ivan"].games, Statistics.of(ivan), summaries(olga)) == (1, Statistics(), [])


def test_the_last_durak_of_the_same_company_decides_who_starts(profile):
    rules = Rules(next_starter="after_durak")
    session = library.next_game(
        profile, finish(short_game(profile, people=["Anna", "Ivan"], rules=rules.to_dict())), None
    )
    assert session.game.start == deal(rules, session.details.deal, 1) != deal(rules, session.details.deal)


def test_computer_players_come_and_leave_with_the_number_of_seats():
    anna, ivan = Chair("you", "Anna"), Chair("curls", "Ivan")

    def seated(chosen):
        return company.company_in(Settings(company=chosen))

    partners = seated(company.as_partners(Company(chairs=(anna, ivan))))
    assert partners.chairs[::2] == (anna, ivan) and len(set(partners.chairs)) == 4
    assert company.are_partners(company.with_kind(partners, "perevodnoy"))
    assert seated(replace(partners, rules={})).chairs == seated(company.as_rivals(partners)).chairs == (anna, ivan)
    assert company.obstacle(company.with_chair(partners, 0, Chair("olga"))) == "Seat at least two people."


def test_friends_get_their_deal_numbers_where_every_game_does(profile):
    assert [mode.new_game(profile).details.deal for _ in range(2)] == [1, 2]
