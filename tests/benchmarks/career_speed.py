"""The frames in which the career and the achievements are worked out from 10,000 stored games, in processor time.

python -m tests.benchmarks.career_speed
"""

import gc
import tempfile
import time
from pathlib import Path

from durak.play import starting
from durak.storage.profile import Profile
from durak.ui import loop, routes
from tests.benchmarks.statistics_speed import FINISHED, fill
from tests.storage_helpers import finish


def frames(title, app):
    """Until the top screen has nothing left to do."""
    times = []
    while app.screen.working or app.screen.moving or not times:
        began = time.thread_time()
        loop.step(app, [], 1 / 60)
        times.append(1000 * (time.thread_time() - began))
    times.sort()
    spread = f"median {times[len(times) // 2]:.1f} ms, longest {times[-1]:.0f} ms"
    print(f"{title:44}{len(times):6} frames, {sum(times) / 1000:.1f} s; {spread}")


def main(folder):
    fill(folder)
    Profile(folder).statistics.summaries()
    Profile(folder).settings.set(tutorial_offered=True, animation="none", language="en")
    for title in (f"First start: all {FINISHED} records are read", "A later start: the next goal"):
        app = loop.open_window(Profile(folder))
        frames(title, app)
        gc.collect()
    app.go(routes.result(app, finish(starting.new_game(app.profile)), 0))
    app.draw()
    frames("A result: its achievements and turning point", app)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
