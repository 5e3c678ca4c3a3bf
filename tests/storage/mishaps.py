"""An evening that writes to every table, and what must hold when the disk fails or the game is killed at any write."""

import multiprocessing
import signal
from contextlib import closing

from msgspec.structs import replace

from durak.ai.cast import WEAKEST_FIRST
from durak.play import starting
from durak.play.game.details import Details
from durak.play.game.mode import Deal
from durak.play.modes.career.places import PLACES
from durak.play.modes.career.shop import GOODS, buy
from durak.play.modes.ranked import Ranked
from durak.play.seats import seats_against
from durak.storage import backups, schema
from durak.storage.database import Database
from durak.storage.players import all_players
from durak.storage.profile import Profile, open_profile
from durak.storage.records import parse_record
from durak.storage.reviews import Blunder
from tests.career_helpers import seated
from tests.game_helpers import move, short_game, short_record, summaries

CHEAPEST = min(GOODS, key=lambda good: good.price)


def evening(profile, refused=lambda: None):
    """Yield after each transaction. `refused` is called, and must mend the disk, when a game may not begin."""

    def begin(start):
        try:
            return start()
        except starting.CannotSaveError:
            refused()
            return start()

    profile.settings.set(name="Ann", felt="blue")
    yield
    session, game = begin(lambda: seated(profile, PLACES[0].tables[0].id))
    yield
    session.play(game.moves[-1])
    yield
    buy(profile, CHEAPEST)
    yield
    ranked = Deal(parse_record(short_record()), Details(seats_against(WEAKEST_FIRST[:1])), Ranked(900, 40))
    for start in (lambda: starting.begin(profile, ranked), lambda: short_game(profile)):
        session = begin(start)
        yield
        yield move(session)
        yield move(session)
    profile.reviews.add(session.details.id, 50, 0, [Blunder(session.details.id, 0, "a", "b", 0.5, False, ())])
    yield


def state_of(profile):
    """All that is stored, without the ids and times, which differ from run to run."""
    notes = profile.database.read("SELECT key, value FROM notes WHERE key != 'statistics' ORDER BY key")
    records = [profile.records.get(game) for game in profile.records.ids()]
    return (
        Profile(profile.database, profile.player).settings.current,
        notes,
        profile.database.read("SELECT json_extract(value, '$.balance', '$.unassisted.whole') FROM notes ORDER BY key"),
        [(record.mode, record.finished, parse_record(record.data).moves) for record in records],
        [replace(summary, id="", played=0) for summary in summaries(profile)],
        (profile.reviews.count(), profile.reviews.blunder_count("new")),
    )


def state_on_disk(folder):
    with closing(Database(folder)) as database:
        assert not database.failure and not database.notices and len(all_players(database)) == 1
        schema.check(backups.load(database.path))
        return state_of(open_profile(database))


def undisturbed(folder, disk):
    """Return the state before the evening and after each transaction, and the number of writes with the backup's."""
    profile = open_profile(folder)
    before = disk.writes
    states = [state_of(profile), *(state_of(profile) for _step in evening(profile))]
    profile.database.back_up()
    return states, disk.writes - before


def fail_at(folder, disk, fault, write, states):
    """The evening goes on as if nothing had happened, and is all on the disk once that works again."""

    def mend():
        disk.fault, disk.writes_left = None, 0

    profile = open_profile(folder)
    disk.fault, disk.writes_left = fault, write
    for _step, expected in zip(evening(profile, mend), states[1:], strict=True):
        # A disk that breaks in mid-write leaves a file that cannot be read until it is back.
        assert fault == "broken" or state_of(profile) == expected, f"write {write}: the window shows something else"
    profile.database.back_up()
    mend()
    profile.database.retry()
    assert not profile.database.unsaved and state_on_disk(folder) == states[-1], f"write {write}: something is lost"
    for backup in backups.newest_first(profile.database.path):
        backups.load(backup)
    profile.database.close()


def kill_at(folder, disk, write, states):
    """The next start finds exactly the transactions that had ended."""
    forking = multiprocessing.get_context("fork")
    ended = forking.RawValue("i")

    def play():
        profile = open_profile(folder)
        disk.fault, disk.writes_left = "kill", write
        for _step in evening(profile):
            ended.value += 1
        profile.database.back_up()

    process = forking.Process(target=play)
    process.start()
    process.join()
    assert process.exitcode == -signal.SIGKILL
    assert state_on_disk(folder) == states[ended.value], f"write {write}: a transaction is lost or torn"
