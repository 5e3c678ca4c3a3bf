"""Kills the game at random moments while it plays by itself, and checks what each restart finds.

python tests/benchmarks/kills.py [KILLS]

The game runs its real loop and screens, without pauses, in a process of its own. It reports each write before and after
making it, so the files must hold the last state that it confirmed, or the one that was in flight.
"""

import multiprocessing
import os
import random
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from durak.ai.opponents import decide
from durak.cli import main as durak
from durak.play import pacing
from durak.play.career.accounts import buy, career_of, entry_of
from durak.play.career.progress import Career
from durak.play.career.shop import GOODS
from durak.play.session import Session
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup
from durak.storage.statistics import Statistics
from durak.ui import loop, routes
from durak.ui.app import App
from durak.ui.screens.game.career.prize import PrizePage
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.result import ResultScreen

DRAWN_SHARE = 0.01  # of the frames: drawing is most of the cost, and writes nothing
SETUPS = [GameSetup("", {"deck": 24}), GameSetup("Three", {"deck": 24, "players": 3, "transfer": True})]


def report_writes(pipe):
    save, lines = Session.save, Statistics.summaries

    def reported_save(session, **options):
        pipe.send(("begin", session.details.id, (tuple(map(str, session.game.moves)), bool(session.game.result))))
        save(session, **options)
        pipe.send(("end",))

    def reported_lines(statistics):
        pipe.send(("begin", "statistics", None))
        found = lines(statistics)
        pipe.send(("end",))
        return found

    Session.save, Statistics.summaries = reported_save, reported_lines


def career_game(app):
    buy(app.profile, min(GOODS, key=lambda good: (good.key in app.profile.purchases.bought(), good.price)))
    career = career_of(app.profile)
    return routes.career_game(app, career.way_to(career.next_goal))


def act(app, rng, pipe):
    screen = app.screen
    if rng.random() < 0.04:
        name, setup = str(rng.getrandbits(32)), rng.choice(SETUPS)
        pipe.send(("begin", "settings", (name, setup.name)))
        app.profile.settings.set(name=name, setup=setup)
        pipe.send(("end",))
    elif isinstance(screen, GameScreen) and screen.awaited:
        if rng.random() < 0.01:
            app.go(routes.new_game(app))  # sets this one aside
        else:
            screen.make(decide(screen.view, "casual", 0))
    elif isinstance(screen, (ResultScreen, PrizePage)):
        app.go()
    elif not isinstance(screen, GameScreen):
        assert len(app.screens) == 1, "a notice or an error is on the screen"
        if button := screen.control("continue"):
            button.activate()
        else:
            app.go(rng.choice([routes.new_game, routes.ranked_game, career_game, career_game])(app))


def play(folder, seed, pipe):
    os.environ["DURAK_HOME"] = str(folder)
    rng, step = random.Random(seed), loop.step

    def hurried_step(app, events, _elapsed):
        app.draw = partial(App.draw, app) if rng.random() < DRAWN_SHARE else lambda: None
        step(app, events, 0.1)
        app.screen.prepare()
        act(app, rng, pipe)

    report_writes(pipe)
    pacing.PAUSES.update(fast=0.01)
    loop.step, loop.FRAMES_A_SECOND = hurried_step, 0
    durak([])


def run_and_kill(folder, rng):
    """Returns all that the game reported. The kill comes a random while after a random one of its reports."""
    reader, writer = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.Process(target=play, args=(folder, rng.getrandbits(32), writer))
    process.start()
    writer.close()
    try:
        reports = [reader.recv() for _ in range(rng.randrange(40))]
        time.sleep(rng.uniform(0, rng.choice([0.003, 0.03])))
        assert process.is_alive()
    finally:
        process.kill()
        process.join()
    with suppress(EOFError):
        while True:
            reports.append(reader.recv())
    return reports


def found_in(folder):
    """Looks at a copy, so that the next start meets the folder just as the kill left it."""
    with tempfile.TemporaryDirectory() as scratch:
        profile = Profile(shutil.copytree(folder, Path(scratch, "copy")))
        unfinished, counted = profile.saves.unfinished(), [summary.id for summary in profile.statistics.summaries()]
        games = [*unfinished, *map(profile.saves.finished, counted)]
        found = {saved.id: (saved.record.moves, saved.id in counted) for saved in games}
        assert len(found) == len(games), "a game is there twice"
        records = [entry_of(saved) for saved in games if saved.finished]
        assert career_of(profile).settlements == Career(records).settlements, "a prize is lost or doubled"
        assert not profile.folder.notices and not (folder / "errors.log").exists()
        settings = profile.settings.current
        return {**found, "settings": (settings.name, settings.setup.name), "statistics": None}


def main(kills):
    rng, in_a_write, lost = random.Random(1), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        Profile(folder).settings.set(tutorial_offered=True, animation="none", pace="fast", window=(960, 600))
        known = found_in(folder)
        for kill in range(kills):
            flying, resumed = {}, False
            for kind, *write in run_and_kill(folder, rng):
                if kind == "end":
                    known, flying = {**known, **flying}, {}
                    continue
                key, state = write
                flying = {key: state}
                if not resumed and key not in ("settings", "statistics"):
                    resumed, waiting = True, {key: game for key, game in known.items() if game and game[1] is False}
                    assert not waiting or waiting.get(key) == state, f"restart {kill} did not resume its game"
            found = found_in(folder)
            assert found in (known, {**known, **flying}), f"kill {kill} lost more than the write in flight"
            in_a_write, lost, known = in_a_write + bool(flying), lost + (found != {**known, **flying}), found
        career = career_of(Profile(folder))
    games = [state for key, state in known.items() if key not in ("settings", "statistics")]
    print(f"{kills} kills, {in_a_write} of them in the middle of a write; {lost} lost that write, and none lost more")
    print(f"{sum(len(moves) for moves, _ in games)} moves; {sum(over for _, over in games)} games, each counted once")
    print(f"{career.games} career games, {len(career.cleared)} prizes, each paid once")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
