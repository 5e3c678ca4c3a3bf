"""Fills the disk, breaks it, fails one write, and kills the game, at each write of an evening in turn."""

import argparse
import tempfile
from pathlib import Path

from tests.storage.failing_disk import Disk
from tests.storage.mishaps import fail_at, kill_at, undisturbed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", type=int, default=1, help="try only every so-manyth write")
    step = parser.parse_args().step
    with tempfile.TemporaryDirectory() as scratch, Disk() as disk:
        states, writes = undisturbed(Path(scratch, "undisturbed"), disk)
        tried = range(0, writes, step)
        for write in tried:
            for fault in ("full", "broken", "hiccup"):
                fail_at(Path(scratch, f"{fault}-{write}"), disk, fault, write, states)
            kill_at(Path(scratch, f"kill-{write}"), disk, write, states)
    print(f"{len(states) - 1} transactions and a backup make {writes} writes. At {len(tried)} of them:")
    print("a full disk, a broken one and one failed write lost nothing, and a kill lost only the transaction under way")


if __name__ == "__main__":
    main()
