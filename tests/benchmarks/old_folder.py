"""Importing a large folder of release 1.1: the time, the longest step, the memory, and what random kills cost.

python -m tests.benchmarks.old_folder [--games 100000] [--kills 200]
"""

import argparse
import json
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from durak import importer
from durak.storage.database import Database
from tests.importer.figures import figures, imported
from tests.importer.folders import contents, old_folder, read

STATS = [sys.executable, str(Path(__file__).parents[2] / "main.py"), "stats", "--json"]


def fill(folder, games):
    """Repeat the frozen folder's games against computer players under new ids, until there are so many."""
    old_folder("release-1.1", folder)
    statistics, ledger = read(folder / "statistics.json"), read(folder / "ledger.json")
    entries = {entry[0]: entry for entry in ledger["games"]}
    samples = [(line, read(folder / f"games/{line[0]}.json")) for line in statistics["games"]]
    for number in range(games - len(entries)):
        line, record = samples[number % len(samples)]
        game_id = f"{line[0]}-{number}"
        (folder / f"games/{game_id}.json").write_text(json.dumps({**record, "id": game_id}))
        statistics["games"].append([game_id, *line[1:]])
        ledger["games"].append([game_id, *entries[line[0]][1:]])
    (folder / "statistics.json").write_text(json.dumps(statistics))
    (folder / "ledger.json").write_text(json.dumps(ledger))
    return folder


def measure(folder):
    database, times = Database(folder), [time.process_time()]
    importer.begin(database)
    times += [time.process_time() for _share in importer.steps(database)]
    steps = sorted(later - earlier for earlier, later in pairwise([*times, time.process_time()]))
    began = time.process_time()
    importer.begin(database)
    assert not (importer.is_unfinished(database) or importer.untold(database))
    later_start = time.process_time() - began
    print(f"Processor time: {sum(steps):.1f} s. Longest steps: {', '.join(f'{1000 * s:.0f}' for s in steps[-5:])} ms.")
    print(f"Memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB at most.", end=" ")
    print(f"A later start: {1000 * later_start:.2f} ms.")


def kill(scratch, kills):
    """Kill `durak stats` at random moments until a run gets through, then compare, and begin again on a fresh copy."""
    original, folder, rng = fill(scratch / "original", 300), scratch / "killed", random.Random(1)
    home = {**os.environ, "DURAK_HOME": str(shutil.copytree(original, folder))}
    began = time.perf_counter()
    subprocess.run(STATS, env=home, check=True, stdout=subprocess.DEVNULL)
    seconds, expected, killed, folders, wrong = time.perf_counter() - began, figures(imported(folder)), 0, 0, 0
    while killed < kills:
        shutil.rmtree(folder)
        shutil.copytree(original, folder)
        for _ in range(min(5, kills - killed)):
            try:
                subprocess.run(
                    STATS, env=home, check=True, stdout=subprocess.DEVNULL, timeout=seconds * rng.uniform(0.2, 1)
                )
                break
            except subprocess.TimeoutExpired:
                killed += 1
        folders += 1
        wrong += figures(imported(folder)) != expected or contents(folder / "before-2.0") != contents(original)
    print(f"{killed} kills in {folders} imports of 300 games: {wrong} came out wrong.")
    return wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=200)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(fill(Path(scratch, "large"), args.games))
        return bool(args.kills and kill(Path(scratch), args.kills))


if __name__ == "__main__":
    sys.exit(main())
