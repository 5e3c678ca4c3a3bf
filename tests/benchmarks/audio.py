"""What music and ambience cost: the longest call on the window's thread, processor time, and memory.

python -m tests.benchmarks.audio [--seconds S]

It plays on SDL's dummy device, which decodes and mixes in real time.
"""

import argparse
import math
import os
import resource
import time

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from durak.ui.toolkit.sound import TAKES, Sounds

PLACES = ("menu", "courtyard", "dacha", "train", "harbour", "club")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="in each place, and four times that in the last")
    seconds = parser.parse_args().seconds
    sounds, began, memory, calls = Sounds(), time.monotonic(), peak_megabytes(), []

    def timed(work, *arguments):
        before = time.perf_counter()
        work(*arguments)
        calls.append(time.perf_counter() - before)

    def stay(place, seconds, frames_a_second):
        for _frame in range(math.ceil(seconds * frames_a_second)):
            timed(sounds.update, time.monotonic() - began, place)
            time.sleep(1 / frames_a_second)

    for place in PLACES:
        stay(place, seconds, 60)
    print("The longest updates, over six places:", ", ".join(f"{1000 * each:.1f} ms" for each in sorted(calls)[-3:]))
    calls.clear()
    for name in TAKES:
        timed(sounds.play, name)
    print(f"The longest first play of an effect: {1000 * max(calls):.1f} ms")
    stay(PLACES[-1], 0.6 * seconds, 4)
    before, since = time.process_time(), time.monotonic()
    stay(PLACES[-1], 4 * seconds, 4)
    print(f"Playing on: {(time.process_time() - before) / (time.monotonic() - since):.2%} of a core")
    print(f"Peak memory: {peak_megabytes() - memory:.0f} MB more")
    sounds.close_device()


if __name__ == "__main__":
    main()
