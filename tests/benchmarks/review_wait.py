"""How long the review screen takes over usual two-player games, in the frame loop of a 1280x800 window.

python -m tests.benchmarks.review_wait     (needs a display)
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_AUDIODRIVER="dummy")

import pygame

from durak.ai.opponents import decide
from durak.engine import Game, Rules, deal
from durak.storage.records import Record
from durak.storage.saves import SavedGame
from durak.ui import loop, routes
from tests.ui.driver import Driver

GAMES = 10


def usual_game(number):
    game = Game(Rules(), deal(Rules(), number))
    while (seat := game.to_act) is not None:
        game.play(decide(game.view(seat), ("casual", "skilled")[seat], number))
    return SavedGame.parse(Record.of(game).to_bytes())


def wait_for_review(driver, saved):
    began, cpu, clock = time.perf_counter(), time.thread_time(), pygame.Clock()
    driver.app.push(routes.review(driver.app, saved))
    while driver.screen.working:
        driver.step(clock.tick(loop.FRAMES_A_SECOND) / 1000)
    driver.app.pop()
    return time.perf_counter() - began, time.thread_time() - cpu


def main():
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), tutorial_offered=True)
        waits = [wait_for_review(driver, usual_game(number)) for number in range(1, GAMES + 1)]
    for name, times in zip(("by the clock", "CPU time"), zip(*waits, strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.1f} s, longest {max(times):.1f} s ({GAMES} games)")


if __name__ == "__main__":
    main()
