"""The executable's time to its first frame, beside that of a bare pygame-ce program packed the same way.

    python build_scripts/packaging/release.py linux --bare && python -m tests.benchmarks.start_up linux
    python build_scripts/packaging/release.py windows --bare && python -m tests.benchmarks.start_up windows
    python -m tests.benchmarks.start_up source

The programs take turns on an Xvfb screen, and the clock stops when a pixel of that screen is no longer black.
"""

import argparse
import mmap
import os
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from build_scripts.packaging.release import ROOT, wine_environment
from durak.play.modes import free
from durak.storage.profile import open_profile

MOST_RATIO = 1.5
LONGEST_WAIT = 60
WATCHED = (100, 400)
PROGRAMS = {  # what runs them, the game, and the bare program
    "linux": ([], "dist/durak", "dist/bare"),
    "windows": (["wine"], "dist/Durak.exe", "dist/bare.exe"),
    "source": ([sys.executable], "main.py", "tests/benchmarks/bare_window.py"),
}


@contextmanager
def screen(folder):
    """Gives the display's name, and a function that says whether a frame is on show."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x960x24", "-fbdir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                image = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            header = struct.unpack_from(">20I", image)  # of an XWD file
            at = header[0] + 12 * header[19] + WATCHED[1] * header[12] + WATCHED[0] * 4
            yield display, lambda: any(image[at : at + 3])
        finally:
            server.terminate()


def wait(condition):
    deadline = time.perf_counter() + LONGEST_WAIT
    while not condition():
        if time.perf_counter() > deadline:
            sys.exit("The window did not come, or did not go.")
        time.sleep(0.002)


def processor_seconds():
    """Return each process's processor time so far. Unlike the clock, this does not grow on a busy machine."""
    used = {}
    processes = map(int, filter(str.isdigit, os.listdir("/proc")))  # noqa: PTH208 - paths are slower
    for process in sorted(processes, reverse=True):  # the newest first, since the game works on after its first frame
        with suppress(OSError):
            used[process] = int(Path(f"/proc/{process}/schedstat").read_text().split()[0]) / 1e9
    return used


def first_frame(command, environment, is_shown):
    began = time.perf_counter()
    nowhere = subprocess.DEVNULL
    program = subprocess.Popen(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    wait(is_shown)
    took, used = time.perf_counter() - began, processor_seconds()
    child = program.pid
    if command[0] != sys.executable:  # a packed program's window belongs to its child, after which it clears up
        owner = ["xdotool", "search", "--onlyvisible", "--class", "durak|bare", "getwindowpid"]
        child = int(subprocess.check_output(owner, env=environment))
    os.kill(child, signal.SIGKILL)
    program.wait()
    wait(lambda: not is_shown())
    return took, sum(used[process] for process in {program.pid, child})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("system", choices=PROGRAMS)
    parser.add_argument("--runs", type=int, default=11)
    args = parser.parse_args()
    under_wine = args.system == "windows"
    runner, *files = PROGRAMS[args.system]
    game, bare = (ROOT / name for name in files)
    with tempfile.TemporaryDirectory() as folder, screen(folder) as (display, is_shown):
        returning = open_profile(Path(folder, "returning"))
        returning.settings.set(tutorial_offered=True)
        free.new_game(returning, number=1)
        common = {**(wine_environment() if under_wine else os.environ), "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        common.update(DISPLAY=display, LANG="en_US.UTF-8")
        cases = {"bare": (bare, ""), "first start": (game, "new"), "with a saved game": (game, "returning")}
        times = {case: [] for case in cases}
        for _ in range(args.runs + 1):
            for case, (program, home) in cases.items():
                environment = {**common, "DURAK_HOME": f"{'Z:' * under_wine}{folder}/{home}"}
                times[case].append(first_frame([*runner, program], environment, is_shown))
    # The first run only fills the caches.
    waits, works = ({case: statistics.median(run[i] for run in times[case][1:]) for case in cases} for i in (0, 1))
    for case, (program, _) in cases.items():
        print(
            f"{case:18} {program.stat().st_size / 2**20:4.1f} MiB"
            f"   clock {waits[case]:.2f} s, ratio {waits[case] / waits['bare']:.2f}"
            f"   processor {works[case]:.3f} s, ratio {works[case] / works['bare']:.2f}"
        )
    return max(waits.values()) > MOST_RATIO * waits["bare"]


if __name__ == "__main__":
    sys.exit(main())
