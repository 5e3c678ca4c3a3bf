"""The long monkey run: python -m tests.benchmarks.monkey [EVENTS [FIRST_SEED]]"""

import gc
import itertools
import os
import pkgutil
import sys
import tempfile
import traceback
from collections import Counter
from functools import partial
from importlib import import_module
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

from durak.ui import app, display, screens
from durak.ui.gfx import cache
from durak.ui.toolkit.screen import Screen
from tests.ui.driver import Driver, seed_new_games
from tests.ui.monkey import Monkey

EVENTS_A_PLAYER = 10_000


def draw_into_a_corner(window, frames):
    """In every third frame all the drawing code runs, without the cost of the pixels."""
    if next(frames) % 3 == 0:
        window.window.get_surface().set_clip((0, 0, 8, 8))
        app.App.draw(window)


def all_screens():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if isinstance(value, type) and issubclass(value, Screen):
                yield name


def main(events=1_000_000, seed=1):
    app.FRAME_WORK = 0  # the opponents get the least time to think
    # With smaller caches, a tenth of the time is spent on decoding pictures again.
    display.fit_caches_to = lambda _size: cache.fit_caches_to((3840, 2160))
    gc.set_threshold(20_000)  # every frame makes thousands of short-lived tuples
    done, faults, visited = 0, 0, Counter()
    while done < events:
        with tempfile.TemporaryDirectory() as folder:
            seed_new_games(setattr, seed)
            monkey = Monkey(Driver(Path(folder), window=(960, 600), muted=True), seed)
            monkey.app.draw = partial(draw_into_a_corner, monkey.app, itertools.count())
            try:
                monkey.run(min(EVENTS_A_PLAYER, events - done))
            except Exception:
                faults += 1
                print(f"seed {seed}, event {monkey.events}: {traceback.format_exc(-6)}", flush=True)
            monkey.app.window.destroy()
            pygame.event.clear()
        done, seed = done + monkey.events, seed + 1
        visited += monkey.visited
        print(f"{done} events, {faults} faults", file=sys.stderr, flush=True)
    print(f"{done} events, {faults} faults; steps by screen: {dict(visited.most_common())}")
    print(f"never reached: {sorted(set(all_screens()) - set(visited))}")
    return faults > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
