"""How long the review screen takes over usual games, in the frame loop of a 1280x800 window.

python -m tests.benchmarks.review_wait [--busy] [--six] [--games N]     (needs a display)

On a busy machine the clock means nothing: --busy counts each frame as its processor time, or a sixtieth of a second.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_AUDIODRIVER="dummy")

import pygame
import pytest

from durak.ai.opponents import decide
from durak.engine import Game, Rules, deal
from durak.play.game.saved import SavedGame
from durak.storage.records import Record
from durak.ui import loop, routes
from tests.ui.driver import Driver


def usual_game(rules, number):
    game = Game(rules, deal(rules, number))
    while (seat := game.to_act) is not None:
        game.play(decide(game.view(seat), "skilled" if seat else "casual", number))
    return SavedGame.parse(Record.of(game).to_bytes())


def wait_for_review(driver, saved, busy):
    """Seconds until the first verdict is on show, and until the last."""
    began, clock, unshared, first = time.perf_counter(), pygame.Clock(), 0.0, None
    with pytest.MonkeyPatch.context() as patch:
        if busy:  # a frame's budgets then go by this thread's own time
            patch.setattr(time, "perf_counter", time.thread_time)
        work = time.thread_time()
        driver.app.push(routes.review(driver.app, saved))
        found = driver.screen.board.review
        while not found.complete:
            clock.tick(loop.FRAMES_A_SECOND)
            driver.step(1 / loop.FRAMES_A_SECOND)
            unshared, work = unshared + max(1 / loop.FRAMES_A_SECOND, time.thread_time() - work), time.thread_time()
            if found.decisions and not (first or driver.app.arriving):
                first = unshared if busy else time.perf_counter() - began
    driver.app.pop()
    return first, unshared if busy else time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--busy", action="store_true")
    parser.add_argument("--six", action="store_true", help="six seats and 52 cards")
    parser.add_argument("--games", type=int, default=10)
    args = parser.parse_args()
    rules = Rules(players=6, deck=52) if args.six else Rules()
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), tutorial_offered=True)
        driver.resize((1280, 800))
        driver.until(lambda: not driver.app.busy)
        waits = [wait_for_review(driver, usual_game(rules, 1 + index), args.busy) for index in range(args.games)]
    for name, times in zip(("first verdict", "all verdicts"), zip(*waits, strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.1f} s, longest {max(times):.1f} s ({args.games} games)")


if __name__ == "__main__":
    main()
