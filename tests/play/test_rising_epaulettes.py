"""The ranks go on from game to game, until aces end the evening."""

import time

import pytest

from durak.engine import Move
from durak.play import library, starting
from durak.play.game import evening
from durak.play.game.details import Details
from durak.play.game.epaulettes import ranks_worn_after
from durak.play.game.mode import Deal
from durak.play.modes import free
from durak.play.modes.free import Free
from durak.play.modes.friends.mode import Friends
from durak.play.modes.friends.tally import this_evening
from durak.play.seats import Computer, Person, seats_against
from durak.storage.profile import open_profile
from durak.storage.records import parse_record
from durak.storage.settings import GameSetup
from tests.ui.driver import record

RISING = {"epaulettes": True, "rising_epaulettes": True}
FRIENDS = Details((Person("Anna"), Person("Ivan")))


@pytest.fixture
def profile(tmp_path):
    profile = open_profile(tmp_path)
    profile.settings.set(setup=GameSetup("", RISING, faces=("vera",)))
    return profile


def give(profile, card, ranks, details=None, **rules):
    """Seat 1 ends by taking this card."""
    hands = [card, "KC QC", *[""] * (len(ranks) - 2)]
    details = details or Details(seats_against(["vera"]))
    session = starting.begin(
        profile, Deal(parse_record(record(hands, ranks=ranks, **rules)), details, Free() if details.solo else Friends())
    )
    session.play(Move.parse(f"0 attack {card}"), Move.parse("1 take"))
    return session


def test_the_next_game_has_the_next_rank(profile):
    assert free.new_game(profile).game.epaulette_ranks == (6, 6)
    last = give(profile, "8H", [7, 8])
    assert ranks_worn_after(last.game) == (6, 8)
    assert free.new_game(profile, last).game.epaulette_ranks == (7, 9)
    assert free.new_game(profile, last, number=5).game.epaulette_ranks == (7, 9)
    assert free.new_game(profile, give(profile, "9H", [7, 8])).game.epaulette_ranks == (7, 8)


def test_also_after_a_restart_with_the_tally_but_not_on_another_evening(profile, tmp_path, monkeypatch):
    give(profile, "8H", [7, 8])
    session = free.new_game(open_profile(tmp_path))
    assert (session.game.epaulette_ranks, session.details.evening_duraks) == ((7, 9), (0, 1))
    later = time.time() + evening.EVENING_GAP
    monkeypatch.setattr(time, "time", lambda: later)
    assert free.new_game(open_profile(tmp_path)).game.epaulette_ranks == (6, 6)


def test_neither_resigning_nor_replaying_takes_them_off(profile):
    last = give(profile, "8H", [7, 8])
    assert library.play_on(profile, last.stamped(), 0, last).game.epaulette_ranks == (7, 9)
    library.resign(profile, free.new_game(profile, last).details.id)
    assert free.new_game(profile).game.epaulette_ranks == (7, 9)


@pytest.mark.parametrize(
    ("setup", "ranks"),
    [
        (GameSetup("", RISING | {"deck": 24}, faces=("vera",)), (9, 9)),
        (GameSetup("", RISING, faces=("katya",)), (6, 6)),
        (GameSetup(faces=("vera",)), ()),
    ],
)
def test_another_deck_or_company_begins_anew(profile, setup, ranks):
    last = give(profile, "8H", [7, 8])
    profile.settings.set(setup=setup)
    assert free.new_game(profile, last).game.epaulette_ranks == ranks


def test_after_aces_a_new_evening_begins(profile):
    last = give(profile, "AH", [9, 14])
    assert ranks_worn_after(last.game) == (8, 14)
    session = free.new_game(profile, last)
    assert (session.game.epaulette_ranks, session.details.evening_games) == ((6, 6), 0)


def test_friends_keep_theirs_by_team_across_a_restart(profile, tmp_path):
    details = Details((*FRIENDS.seats, Computer("vera"), Computer("katya")))
    last = give(profile, "8H", [7, 8, 7, 8], details, teams=True)
    assert ranks_worn_after(last.game) == (6, 8, 6, 8)
    give(profile, "6H", [6, 6], FRIENDS)
    assert library.next_game(open_profile(tmp_path), last, None).game.epaulette_ranks == (7, 9, 7, 9)


def test_aces_end_the_friends_evening_and_its_tally(profile):
    give(profile, "KH", [9, 13], FRIENDS)
    last = give(profile, "AH", [9, 14], FRIENDS)
    assert len(this_evening(profile)) == 2
    assert library.next_game(profile, last, None).game.epaulette_ranks == (6, 6)
    give(profile, "6H", [6, 6], FRIENDS)
    assert len(this_evening(profile)) == 1
