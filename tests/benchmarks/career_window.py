"""Plays the career's first place to its end in the real window, by mouse and Enter, under Xvfb and xdotool.

python -m tests.benchmarks.career_window [FOLDER] [--games N]

With a folder, it saves a picture there before each press of Enter. It kills the program once, just as a game ends.
"""

import argparse
import os
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

from durak.ai.opponents import decide
from durak.play import starting
from durak.play.modes.career.mode import CareerMode
from durak.play.modes.career.progress import Career
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.storage.profile import open_profile
from tests.game_helpers import summaries
from tests.ui.driver import Driver
from tests.ui.remote import display, program

SIZE = (1280, 800)
MOST_TRIES = 30  # to deal a game
KILLED_AFTER = 2  # games


def next_goal_button(home):
    """Find its middle on the first screen, in a window that is never shown."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    driver = Driver(home)
    middle = driver.widget("next_goal").rect.center
    driver.app.close()
    return middle


def wait_for_a_deal(remote, photograph):
    """Press Enter now and then, until a game is under way. Return it."""
    for _ in range(MOST_TRIES):
        time.sleep(3)
        if (session := remote.session()) and not session.game.result:
            return session
        photograph(remote)
        remote.xdotool("key", "Return")
    raise AssertionError("no game was dealt")


def play_on(remote, button, photograph, most_games):
    """Play from the first screen until the kill, the host's defeat, or the deal that follows the last game."""
    time.sleep(3)
    photograph(remote)
    remote.click(button)
    while wait_for_a_deal(remote, photograph).mode.career.number < most_games:
        ended = remote.play_to_the_end(lambda view: decide(view, "expert", 1), pause=0.3, seconds=600)
        if ended.mode.career.number + 1 == KILLED_AFTER:
            remote.process.kill()
            return
        if Career.of(open_profile(remote.home)).hosts_beaten:
            for key in ("Return", "Return", "Escape"):  # at the prize, the map and the next place
                time.sleep(8)
                photograph(remote)
                remote.xdotool("key", key)
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--games", type=int, default=1000, help="stop at the deal that follows so many games")
    args, numbers = parser.parse_args(), count()

    def photograph(remote):
        if args.folder:
            command = ["import", "-window", remote.window, Path(args.folder, f"{next(numbers):02}.png")]
            subprocess.run(command, env=remote.environment, check=True)

    with tempfile.TemporaryDirectory() as scratch, display() as screen:
        home = Path(scratch)
        open_profile(home).settings.set(
            window=SIZE, animation="fast", pace="fast", language="en", tutorial_offered=True
        )
        profile = open_profile(home)
        while not (Career.of(profile).hosts_beaten or starting.pending(profile, CareerMode)):
            button = next_goal_button(home)
            with program(screen, home, SIZE) as remote:
                play_on(remote, button, photograph, args.games)
        assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
        settlements, purse = [summary.payout for summary in summaries(profile)], Purse.of(profile).chips
        staked = pending.mode.career.risk if (pending := starting.pending(profile, CareerMode)) else 0
    for each in settlements:
        print(f"{each['verdict']:14} {each['chips']:+4} chips, prize {each['prize']}")
    paid = sum(each["chips"] + each["prize"] for each in settlements)
    assert purse == FIRST_PURSE + paid - staked
    print(f"{len(settlements)} games. {FIRST_PURSE} + {paid} chips, less {staked} at stake; the purse has {purse}")


if __name__ == "__main__":
    main()
