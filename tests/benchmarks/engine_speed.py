"""Greedy two-player games a second on one core, shuffle included: compiled, beside the same source uncompiled.

python -m tests.benchmarks.engine_speed
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from durak.ai.heuristic import yardsticks
from durak.engine import Rules
from durak.engine.bridge import new_position
from durak.engine.core.build import COMPILED
from durak.engine.core.constants import NOBODY
from durak.engine.core.dealer import open_game, shuffle_and_deal
from durak.engine.core.rng import Rng

TARGET = 100_000


def games_a_second():
    position, rng, games, began = new_position(Rules()), Rng(1), 0, time.process_time()
    while (spent := time.process_time() - began) < 2:
        for _ in range(500):
            shuffle_and_deal(position, rng)
            open_game(position, NOBODY)
            yardsticks.play_out_greedily(position)
        games += 500
    return round(games / spent)


def uncompiled():
    """Runs this file beside a copy of the package that lacks the compiled modules."""
    with tempfile.TemporaryDirectory() as folder:
        package = Path(yardsticks.__file__).parents[2]
        shutil.copytree(package, Path(folder, "durak"), ignore=shutil.ignore_patterns("*.so", "*.pyd"))
        return int(subprocess.check_output([sys.executable, shutil.copy(__file__, folder), "--alone"]))


if __name__ == "__main__":
    if "--alone" in sys.argv:
        print(games_a_second())
    elif not COMPILED:
        sys.exit("Compile first: python setup.py build_ext --inplace")
    else:
        compiled = games_a_second()
        print(f"compiled: {compiled:,} games a second (target {TARGET:,}); uncompiled: {uncompiled():,}")
        sys.exit(compiled < TARGET)
