"""Short games, for the tests of what is stored."""

import json
from contextlib import closing

from durak.play import library, starting
from durak.play.game import dealing
from durak.play.game.details import Details
from durak.play.game.saved import SavedGame
from durak.play.modes.free import Free
from durak.play.modes.friends.mode import Friends
from durak.play.progress import saving
from durak.play.seats import Person, fill_seats, seats_against
from durak.storage.profile import open_profile

# Seat 0 wins this in two moves.
SHORT = {"format": 1, "start": {"hands": [["7H"], ["6H", "8H", "9C"]], "trump": "S", "attacker": 0}}
WINNING = ("0 attack 7H", "1 take")


def short_record(**keys):
    return json.dumps({**SHORT, **keys}).encode()


def short_game(profile, previous=None, **keys):
    return library.play_on(profile, SavedGame.parse(short_record(**keys)), previous=previous)


def move(session, times=1, choice=0):
    for _ in range(times):
        session.play(session.game.legal_moves[choice])
    return session


def to_the_brink(session):
    """Plays until the next `move` ends the game."""
    while True:
        ahead = session.game.copy()
        ahead.play(ahead.legal_moves[0])
        if ahead.result:
            return session
        move(session)


def finish(session):
    return move(to_the_brink(session))


def details_for(rules, seat=0, people=(), levels=(), faces=(), **details):
    """As a record with these keys would have them."""
    persons = {number: Person(name) for number, name in enumerate(people) if name} if people else {seat: Person()}
    seat = seat if seat in persons else min(persons, default=seat)
    return Details(fill_seats(rules, persons, seat, levels, faces), seat=seat, **details)


def game_against(profile, rules, faces, previous=None):
    return starting.begin(profile, dealing.deal_after(previous, Free(), rules, Details(seats_against(faces))))


def file_game(profile, game, **keys):
    details = details_for(game.rules, **keys)
    saving.save(profile, SavedGame.of(game, details, Free() if details.solo else Friends()))


def file_record(profile, data):
    saved = SavedGame.parse(data)
    saving.save(profile, SavedGame.of(saved.game, saved.details, Free() if saved.details.solo else Friends()))


def stored_rows(profile, *tables):
    return [profile.database.read(f"SELECT * FROM {table}") for table in tables]


def summaries(profile):
    """Oldest first."""
    return profile.results.latest(10**6)[::-1]


def unfinished(folder):
    """What a new start of the program would offer: the number of moves in each game, by id, latest first."""
    return {each.id: len(json.loads(each.data)["moves"]) for each in open_profile(folder).records.unfinished(10**6)}


def counted(folder):
    profile = open_profile(folder)
    with closing(profile.database):
        return [summary.id for summary in summaries(profile)]
