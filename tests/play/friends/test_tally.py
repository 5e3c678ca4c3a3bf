"""The friends' tally, and the company that it counts."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from durak.engine import Rules, deal
from durak.play import starting
from durak.play.friends import company
from durak.play.friends.tally import Score, scores, this_evening
from durak.play.starting import EVENING_GAP
from durak.storage.details import Details
from durak.storage.friends_games import FriendsGame
from durak.storage.profile import Profile
from durak.storage.settings import Chair, Company, Settings
from tests.storage_helpers import finish, short_game

FROZEN = Path(__file__).parents[2] / "fixtures" / "friends-1"


def test_a_name_is_counted_in_any_spelling_and_seat_and_a_broken_off_game_is_not(profile):
    for people in (["Анна", "Ivan"], ["ivan", None], ["Ivan", "АННА"]):
        finish(short_game(profile, people=people))
    starting.abandon(profile, short_game(profile, people=["Анна", "Ivan"]).saved())
    expected = {"анна": Score("АННА", 2, 1, 0), "ivan": Score("Ivan", 2, 1, 0)}
    assert scores(profile.friends.all()) == expected
    (profile.folder.path / "friends.json").unlink()
    assert scores(Profile(profile.folder.path).friends.all()) == expected


def test_a_name_in_several_seats_has_played_one_game():
    partners = FriendsGame("friends-1", 0, "", ("Anna", "Ivan", "ANNA", "Ivan"), (0, 2), 0, (-100, 100, -100, 100))
    assert list(scores([partners]).values()) == [Score("Ivan", 1, 0, 200), Score("ANNA", 1, 1, -200)]


def test_the_first_format_opens_and_an_evening_ends_at_a_long_gap(tmp_path):
    profile = Profile(Path(shutil.copytree(FROZEN, tmp_path / "home")))
    games = profile.friends.all()
    assert list(scores(games).values()) == [Score("Anna", 3, 1, 100), Score("Иван", 3, 2, -100)]
    assert this_evening(games, games[-1].played + 60) == games[1:]
    assert this_evening(games, games[-1].played + EVENING_GAP) == []
    details = company.new_game(profile).details
    assert (details.people, details.portraits) == (("Anna", None, "Иван", None), ("braids", "beanie"))
    assert (details.faces, details.open_hands, profile.folder.notices) == (("vera", "misha"), True, [])


def test_the_last_durak_of_the_same_company_decides_who_starts(profile):
    last, rules = finish(short_game(profile, people=["Anna", "Ivan"])), Rules(next_starter="after_durak")
    session = company.deal_to(profile, rules, last.details)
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
    details = Details(people=("Anna", "Ivan"))
    assert [company.deal_to(profile, Rules(), details).details.deal for _ in range(2)] == [1, 2]
