"""The worst frames at 1920x1080 while a screen's pictures load, in processor time of the window's thread.

python -m tests.benchmarks.menu_frames [SCREEN ...] [--runs N]

Each screen is opened in a fresh process, from a main menu that has come to rest. No display is needed.
"""

import argparse
import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from durak.play.modes.career.places import PLACES, TABLES
from durak.ui import routes
from durak.ui.screens.game import ceremony
from tests.career_helpers import beat_hosts
from tests.ui.driver import Driver


def _prize(game):
    """From the moment at which the prize is laid on the table."""
    screen = routes.result(game.app, beat_hosts(game.app.profile, 1), 0)
    game.app.go(screen)
    while screen._seconds < ceremony.END + 0.2:
        game.step()
    return screen


SCREENS = {
    "friends": lambda game: routes.friends(game.app),
    "map": lambda game: routes.career(game.app),
    "courtyard": lambda game: routes.career_place(game.app, TABLES["bench"]),
    "dacha": lambda game: routes.career_place(game.app, TABLES["porch"]),
    "club": lambda game: routes.career_place(game.app, TABLES["library"]),
    "prize": _prize,
    "ranked": lambda game: routes.ranked(game.app),
    "editor": lambda game: routes.editor(game.app),
    "shop": lambda game: routes.shop(game.app),
    "ending": lambda game: routes.ending(game.app, len(PLACES)),
}


def frames_of(name):
    """Return the milliseconds of each frame, until the screen has stood still for a while."""
    time.perf_counter = time.thread_time  # so that a busy machine gives each frame as much work as a quiet one
    with tempfile.TemporaryDirectory() as folder:
        settings = {"tutorial_offered": True, "music_volume": 0, "ambience_volume": 0}
        game = Driver(Path(folder), language="en", **settings)
        game.resize((1920, 1080))
        while game.app.busy:
            game.step()
        screen, frames, still = SCREENS[name](game), [], 0
        if screen is not game.screen:
            game.app.go(screen)
        while still < 30:
            began = time.thread_time()
            game.step()
            frames.append(1000 * (time.thread_time() - began))
            still = 0 if screen.moving else still + 1
        return frames


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("screens", nargs="*", default=list(SCREENS))
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in given.screens:
            worst = [max(frames) for frames in pool.map(frames_of, [name] * given.runs)]
            print(f"{name:10} worst frame: median {statistics.median(worst):.1f} ms, at most {max(worst):.1f}")


if __name__ == "__main__":
    main()
