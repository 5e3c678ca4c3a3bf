"""Plays the career's first place to its end in the real window, by mouse and Enter, under Xvfb and xdotool.

python -m tests.benchmarks.career_window [FOLDER]

With a folder, it saves a picture there before each press of Enter. It kills the program once, just as a game ends.
"""

import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from durak.ai.opponents import decide
from durak.play.modes.career.progress import Career
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.storage.profile import open_profile
from tests.game_helpers import summaries
from tests.ui.remote import display, program

SIZE = (1280, 800)
NEXT_GOAL = (700, 272)  # on the first screen
KILLED_AFTER = 2  # games


def play_on(remote, photograph):
    """From the first screen. Returns at the kill, or when the host is beaten."""
    time.sleep(3)
    photograph(remote)
    remote.click(NEXT_GOAL)
    while True:
        while (session := remote.session()) is None or session.game.result:
            time.sleep(3)
            photograph(remote)
            remote.xdotool("key", "Return")
            time.sleep(1)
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


def main(pictures):
    numbers = count()

    def photograph(remote):
        if pictures:
            command = ["import", "-window", remote.window, Path(pictures, f"{next(numbers):02}.png")]
            subprocess.run(command, env=remote.environment, check=True)

    with tempfile.TemporaryDirectory() as scratch, display() as screen:
        home = Path(scratch)
        open_profile(home).settings.set(
            window=SIZE, animation="fast", pace="fast", language="en", tutorial_offered=True
        )
        while not Career.of(open_profile(home)).hosts_beaten:
            with program(screen, home, SIZE) as remote:
                play_on(remote, photograph)
        profile = open_profile(home)
        assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
        settlements, purse = [summary.payout for summary in summaries(profile)], Purse.of(profile).chips
    for each in settlements:
        print(f"{each['verdict']:14} {each['chips']:+4} chips, prize {each['prize']}")
    paid = sum(each["chips"] + each["prize"] for each in settlements)
    assert purse == FIRST_PURSE + paid
    print(f"The first host fell after {len(settlements)} games. {FIRST_PURSE} + {paid} chips; the purse has {purse}")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else None)
