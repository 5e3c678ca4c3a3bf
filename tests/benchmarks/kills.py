"""Kills the game at random moments while it plays by itself, and checks what each restart finds.

python tests/benchmarks/kills.py [KILLS]

The game runs its real loop and scenes, without pauses, in a process of its own. It reports each write before and after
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

from durak.ai.levels import decide
from durak.cli import main as durak
from durak.play import pacing
from durak.play.session import Session
from durak.storage.profile import Profile
from durak.storage.settings import Table
from durak.storage.statistics import Statistics
from durak.ui import loop
from durak.ui.app import App
from durak.ui.scenes import launch
from durak.ui.scenes.result import ResultScene
from durak.ui.scenes.table import TableScene

DRAWN_SHARE = 0.01  # of the frames: drawing is most of the cost, and writes nothing
TABLES = [Table("", {"deck": 24}), Table("Three", {"deck": 24, "players": 3, "transfer": True})]


def report_writes(pipe):
    save, lines = Session.save, Statistics.lines

    def reported_save(session, **options):
        pipe.send(("begin", session.details.id, (tuple(map(str, session.game.moves)), bool(session.view.result))))
        save(session, **options)
        pipe.send(("end",))

    def reported_lines(statistics):
        pipe.send(("begin", "statistics", None))
        found = lines(statistics)
        pipe.send(("end",))
        return found

    Session.save, Statistics.lines = reported_save, reported_lines


def act(app, chance, pipe):
    scene = app.scene
    if chance.random() < 0.04:
        name, table = str(chance.getrandbits(32)), chance.choice(TABLES)
        pipe.send(("begin", "settings", (name, table.name)))
        app.profile.settings.set(name=name, table=table)
        pipe.send(("end",))
    elif isinstance(scene, TableScene) and scene.awaited:
        if chance.random() < 0.01:
            launch.new_game(app)  # sets this one aside
        else:
            scene.make(decide(scene.session.view, "casual", 0))
    elif isinstance(scene, ResultScene):
        app.go()
    elif not isinstance(scene, TableScene):
        assert len(app.scenes) == 1, "a notice or an error is on the screen"
        if button := scene.control("continue"):
            button.activate()
        else:
            chance.choice([launch.new_game, launch.new_game, launch.ranked_game])(app)


def play(folder, seed, pipe):
    os.environ["DURAK_HOME"] = str(folder)
    chance, step = random.Random(seed), loop.step

    def hurried_step(app, events, _elapsed):
        app.draw = partial(App.draw, app) if chance.random() < DRAWN_SHARE else lambda: None
        step(app, events, 0.1)
        app.scene.prepare()
        act(app, chance, pipe)

    report_writes(pipe)
    pacing.PAUSES.update(fast=0.01)
    loop.step, loop.FRAMES_A_SECOND = hurried_step, 0
    durak([])


def run_and_kill(folder, chance):
    """Returns all that the game reported. The kill comes a random while after a random one of its reports."""
    reader, writer = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.Process(target=play, args=(folder, chance.getrandbits(32), writer))
    process.start()
    writer.close()
    try:
        reports = [reader.recv() for _ in range(chance.randrange(40))]
        time.sleep(chance.uniform(0, chance.choice([0.003, 0.03])))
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
        unfinished, counted = profile.saves.unfinished(), [line.id for line in profile.statistics.lines()]
        games = [*unfinished, *map(profile.saves.finished, counted)]
        found = {saved.id: (saved.record.moves, saved.id in counted) for saved in games}
        assert len(found) == len(games), "a game is there twice"
        assert not profile.home.notices and not (folder / "errors.log").exists()
        settings = profile.settings.current
        return {**found, "settings": (settings.name, settings.table.name), "statistics": None}


def main(kills):
    chance, in_a_write, lost = random.Random(1), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        Profile(folder).settings.set(tutorial_offered=True, animation="none", pace="fast", window=(960, 600))
        known = found_in(folder)
        for kill in range(kills):
            flying, resumed = {}, False
            for kind, *write in run_and_kill(folder, chance):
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
    games = [state for key, state in known.items() if key not in ("settings", "statistics")]
    print(f"{kills} kills, {in_a_write} of them in the middle of a write; {lost} lost that write, and none lost more")
    print(f"{sum(len(moves) for moves, _ in games)} moves; {sum(over for _, over in games)} games, each counted once")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
