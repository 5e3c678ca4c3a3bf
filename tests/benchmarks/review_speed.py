"""CPU time to review a two-player game of `casual` against `expert`, and the length of the review's steps.

python -m tests.benchmarks.review_speed
"""

import time
from itertools import pairwise
from statistics import fmean

from durak.ai.arena import play_to_the_end
from durak.engine import Game, Rules, deal
from durak.play.review import review
from durak.storage.records import Record

GAMES = 10

if __name__ == "__main__":
    totals, steps = [], []
    for number in range(1, GAMES + 1):
        game = Game(Rules(), deal(Rules(), number))
        play_to_the_end(game, ("casual", "expert"), number, effort=1)
        times = [time.process_time() for _ in review(Record.of(game), 0)]
        totals.append(times[-1] - times[0])
        steps += [later - earlier for earlier, later in pairwise(times)]
    print(f"a review takes {fmean(totals):.1f} s, at most {max(totals):.1f}, over {GAMES} games")
    print(f"a step takes {1000 * fmean(steps):.1f} ms, at most {1000 * max(steps):.1f}")
