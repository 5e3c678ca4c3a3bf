"""Kills the game at random moments while it plays by itself, and checks what each restart finds.

The game runs its real loop and screens, without pauses, in a process of its own. It reports a digest of the database
before and after each commit, so the file must hold the last state that it confirmed, or the one that was in flight.
"""

import argparse
import multiprocessing
import os
import random
import shutil
import tempfile
import time
from contextlib import closing, suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path

from durak.ai.opponents import decide
from durak.cli import main as durak
from durak.play.modes.career.places import TABLES
from durak.play.modes.career.progress import Career
from durak.play.modes.career.shop import GOODS, buy
from durak.play.modes.ranked import Rating
from durak.play.pace import pauses
from durak.play.progress.purse import Purse
from durak.play.progress.statistics import Statistics
from durak.storage import backups, schema
from durak.storage.database import Database
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from durak.ui import loop, routes
from durak.ui.app import App
from durak.ui.screens.game.game import GameScreen
from durak.ui.toolkit.dialog import Dialog
from tests.game_helpers import summaries

DRAWN_SHARE = 0.01  # of the frames: drawing is most of the cost, and writes nothing
SETUPS = [GameSetup("", {"deck": 24}), GameSetup("Three", {"deck": 24, "players": 3, "transfer": True})]


def digest(database):
    rows = [database.read(f"SELECT * FROM {table}") for table in ("players", *schema.PLAYERS_TABLES)]
    return blake2b(repr(rows).encode()).digest()


def report_commits(pipe):
    transact = Database._transact

    def reported(database, *changes):
        transact(database, *changes, lambda: pipe.send(digest(database)))
        pipe.send("committed")

    Database._transact = reported


def career_game(app):
    buy(app.profile, min(GOODS, key=lambda good: (good.key in Purse.of(app.profile).bought, good.price)))
    career = Career.of(app.profile)
    return routes.career_game(app, career.way_to(career.next_goal, Purse.of(app.profile).chips))


def act(app, rng):
    screen = app.screen
    assert type(screen) is not Dialog and not app.profile.database.failure, "a notice or an error is on the screen"
    if rng.random() < 0.01:
        app.profile.settings.set(name=str(rng.getrandbits(32)), setup=rng.choice(SETUPS))
    elif isinstance(screen, GameScreen):
        if screen.awaited:
            screen.make(decide(screen.view, "skilled", 0))
    elif len(app.screens) > 1:
        app.go()
    elif button := screen.control("continue"):
        button.activate()
    else:
        app.go(rng.choice([routes.new_game, routes.ranked_game, career_game, career_game])(app))


def play(folder, seed, pipe):
    os.environ.update(DURAK_HOME=str(folder), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    rng, step = random.Random(seed), loop.step

    def hurried_step(app, events, _elapsed):
        app.draw = partial(App.draw, app) if rng.random() < DRAWN_SHARE else lambda: None
        step(app, events, 0.1)
        app.screen.prepare()
        act(app, rng)

    report_commits(pipe)
    pauses.PAUSES.update(fast=0.01)
    loop.step, loop.FRAMES_A_SECOND, loop.LONGEST_SLEEP = hurried_step, 0, 0
    durak([])


def run_and_kill(folder, rng):
    """Return all that the game reported. The kill comes a random while after a random one of its reports."""
    forking = multiprocessing.get_context("fork")
    reader, writer = forking.Pipe(duplex=False)
    process = forking.Process(target=play, args=(folder, rng.getrandbits(32), writer))
    process.start()
    writer.close()
    try:
        reports = [reader.recv() for _ in range(rng.randrange(40))]
        time.sleep(rng.uniform(0, rng.choice([0.0005, 0.003, 0.03])))
        assert process.is_alive()
    finally:
        process.kill()
        process.join()
    with suppress(EOFError):
        while True:
            reports.append(reader.recv())
    return reports


def check_sums(profile):
    """Each finished game has been counted and paid once."""
    games, statistics = summaries(profile), Statistics.of(profile)
    finished = {game for (game,) in profile.database.read("SELECT id FROM records WHERE finished")}
    assert finished == {game.id for game in games}
    assert len(games) == statistics.unassisted.whole.games + statistics.assisted.whole.games
    assert Rating.of(profile).games == sum(game.mode == "ranked" for game in games)
    paid, purse = [game.payout for game in games if game.mode == "career"], Purse.of(profile)
    prizes = sum(TABLES[table].prize for table in Career.of(profile).cleared)
    sql = "SELECT total(json_extract(CAST(record AS TEXT), '$.career.risk')) FROM records WHERE NOT finished"
    spent = sum(purse.bought.values()) + profile.database.read(sql)[0][0]
    assert prizes == sum(each["prize"] for each in paid)
    assert purse.chips == Purse().chips + prizes + sum(each["chips"] for each in paid) - spent


def found_in(folder):
    """Look at a copy, so that the next start meets the folder just as the kill left it."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        with closing(Database(Path(copy))) as database:
            assert not (database.notices or database.failure or (folder / "errors.log").exists())
            for path in (database.path, *backups.newest_first(database.path)):
                backups.load(path).close()
            check_sums(open_profile(database))
            return digest(database)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    kills, rng, in_a_commit, lost = parser.parse_args().kills, random.Random(1), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with closing(Database(folder)) as database:
            open_profile(database).settings.set(tutorial_offered=True, animation="none", pace="fast", window=(960, 600))
        known = found_in(folder)
        for kill in range(kills):
            flying = None
            for report in run_and_kill(folder, rng):
                known, flying = (flying, None) if report == "committed" else (known, report)
            found = found_in(folder)
            assert found in (known, flying), f"kill {kill} lost more than the commit in flight"
            in_a_commit, lost, known = in_a_commit + bool(flying), lost + (flying not in (None, found)), found
        profile = open_profile(folder)
        career, games = Career.of(profile), profile.results.count()
    print(f"{kills} kills, {in_a_commit} of them in a commit; {lost} lost that commit, and none lost more")
    print(
        f"{games} games, each counted once; {career.games} of the career, with {len(career.cleared)} prizes paid once"
    )


if __name__ == "__main__":
    main()
