"""How often play matters in the deals of the day, and what working them out costs.

    python -m tests.benchmarks.daily --first 2028-01-03 --days 140

The tables and the choice of the cards were tuned on dates in 2001, 2002 and 2027.
"""

import argparse
import statistics
import time
from collections import defaultdict
from datetime import date, timedelta

from durak.ai.arena import estimate
from durak.ai.cast import CAST
from durak.ai.network.model import NETWORKS, shipped_model
from durak.play.modes.daily.choosing import chosen_deal
from durak.play.modes.daily.field import play_field
from durak.play.modes.daily.tables import slots_of


def timed(steps):
    """Return the answer, the processor's seconds in all, and those of each step."""
    spent = []
    while True:
        began = time.process_time()
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value, sum(spent), spent
        finally:
            spent.append(time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=date.fromisoformat, default=date.today())
    parser.add_argument("--days", type=int, default=28)
    args = parser.parse_args()
    for name in NETWORKS:
        shipped_model().network(name)  # as the window has them before any game
    matters, choosing, playing, steps, wins = defaultdict(list), [], [], [], defaultdict(list)
    for day in (args.first + timedelta(number) for number in range(args.days)):
        for slot in slots_of(day):
            _record, seconds, first_steps = timed(chosen_deal(slot))
            field, field_seconds, later_steps = timed(play_field(slot))
            choosing.append(seconds)
            playing.append(field_seconds)
            steps.append(max(first_steps + later_steps))
            for group in ("all deals", f"deal {slot.index + 1}", f"{slot.table.rules.players} players"):
                matters[group].append(0.15 <= field.winners / len(field.finishes) <= 0.85)
            for face, finish in field.finishes.items():
                wins[CAST[face].level].append(finish.outcome == "win")
    for group, each in sorted(matters.items()):
        share = estimate(list(map(float, each)))
        print(f"{group}: 15 to 85% win in {share.value:.1%} ({share.low:.1%} to {share.high:.1%}) of {len(each)}")
    print("won:", ", ".join(f"{level} {statistics.fmean(each):.0%}" for level, each in wins.items()))
    for name, each in (("choosing the cards", choosing), ("the field", playing), ("a deal's longest step", steps)):
        print(f"{name}: median {1000 * statistics.median(each):.1f} ms, most {1000 * max(each):.1f} ms")


if __name__ == "__main__":
    main()
