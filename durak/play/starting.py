"""The ways a session begins: a new deal, a ranked game, a saved game, someone's record, the same deal again."""

import random
import secrets
import time
from dataclasses import replace as with_fields

from msgspec.structs import replace

from durak.engine import Rules, deal, new_deal_number
from durak.play.rating import match_opponent, rating_history
from durak.play.session import Session
from durak.storage.details import Details, Level, record_of
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.storage.saves import Saved
from durak.storage.settings import Table

FACES = ("vera", "boris", "olga", "misha", "nina", "pavel", "katya", "grisha")


def evening_after(session: Session) -> tuple[int, tuple[int, ...]]:
    """The games of this sitting, and how often each seat was the durak, with this finished game counted."""
    durak = session.view.result.durak if session.view.result else ()
    before = (*session.details.evening_duraks, *[0] * session.rules.players)
    return session.details.evening_games + 1, tuple(
        before[seat] + (seat in durak) for seat in range(session.rules.players)
    )


def seated(details: Details, rules: Rules) -> Details:
    """Fills in the levels and faces that a record does not name."""
    opponents = rules.players - 1
    spare = random.Random(details.seed).sample(FACES, len(FACES))
    faces = tuple(dict.fromkeys(face for face in (*details.faces, *spare) if face in FACES))
    return replace(details, levels=Table("", rules.to_dict(), details.levels).opponents(), faces=faces[:opponents])


def _begin(profile: Profile, record: Record, details: Details) -> Session:
    details = replace(details, id=secrets.token_hex(8), seed=secrets.randbits(48))
    session = Session(record, seated(details, record.rules), profile)
    session.save()
    return session


def _company(previous: Session | None, levels: tuple[Level, ...]) -> tuple[Details, int | None]:
    """The same opponents play on, with their tally, for as long as the table seats the same levels."""
    result = previous.view.result if previous else None
    if not previous or not result or (previous.seat, previous.details.levels) != (0, levels):
        return Details(levels=levels), None
    games, duraks = evening_after(previous)
    return Details(
        levels=levels, faces=previous.details.faces, evening_games=games, evening_duraks=duraks
    ), result.last_durak


def new_game(profile: Profile, previous: Session | None = None, number: int | None = None) -> Session:
    """At the table chosen in the house rules. A `number` of the player's own choosing makes it an assisted game."""
    table = profile.settings.current.table
    rules = table.house_rules()
    details, last_durak = _company(previous, table.opponents())
    details = replace(details, table=table.name, deal=number or new_deal_number())
    if number:
        details, last_durak = replace(details, assists=("known_deal",)), None
    assert details.deal
    return _begin(profile, Record(rules, deal(rules, details.deal, last_durak)), details)


def first_game(profile: Profile) -> Session:
    """The classic game against Beginner. He stays on for a newcomer; a table that the player has set is left alone."""
    table = Table(levels=("beginner",))
    if profile.settings.current.table == Table() and not profile.statistics.lines():
        profile.settings.set(table=table)
    number = new_deal_number()
    return _begin(profile, Record(Rules(), deal(Rules(), number)), Details(levels=table.levels, deal=number))


def ranked_game(profile: Profile, previous: Session | None = None) -> Session:
    level, rating = match_opponent(rating_history(profile.statistics.lines())[-1])
    details, _ = _company(previous, (level,))
    number = new_deal_number()
    return _begin(
        profile, Record(Rules(), deal(Rules(), number)), replace(details, deal=number, opponent_rating=rating)
    )


def unfinished_ranked(profile: Profile) -> Saved | None:
    return next((saved for saved in profile.saves.unfinished() if saved.details.ranked), None)


def resume(profile: Profile, saved: Saved) -> Session:
    details = seated(replace(saved.details, id=saved.id), saved.record.rules)
    session = Session(saved.record, details, profile, saved.data)
    session.save()
    return session


def play_on(profile: Profile, saved: Saved, moves: int | None = None) -> Session:
    """A game of its own from a record's first `moves` moves, or all of them. Its cards are known, so it is assisted."""
    record = with_fields(saved.record, moves=saved.record.moves[:moves])
    old = saved.details
    details = Details(seat=old.seat, levels=old.levels, faces=old.faces, deal=old.deal, table=old.table)
    if record.game().result:  # nothing is left to play, or to count
        return Session(record, seated(details, record.rules))
    return _begin(profile, record, replace(details, assists=("known_deal",)))


def abandon(profile: Profile, saved: Saved) -> None:
    """An abandoned ranked game is a loss."""
    details = replace(saved.details, id=saved.id, abandoned=True, played=time.time())
    record = record_of(saved.game, details, saved.record)
    ended = Saved(record.to_bytes(), record, details, saved.game)
    profile.saves.abandon(saved, ended)
    profile.statistics.count(ended)
