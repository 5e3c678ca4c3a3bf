"""Whole careers with a computer player in the player's seat: how many games each place takes.

python -m tests.benchmarks.career LEVEL [--careers N] [--places N] [--most-games N] [--effort X] [--spend] [--tables]

The player always goes for the next goal, and knows nothing of it: a goal is met only when the game falls that way.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from operator import attrgetter
from typing import NamedTuple

from durak.ai.arena import play_to_the_end
from durak.ai.cast import LEVEL_OF
from durak.ai.seeding import rng_at
from durak.engine import Game, deal
from durak.play.career.accounts import entry_of
from durak.play.career.places import PLACES, TABLES
from durak.play.career.progress import Career
from durak.play.career.shop import GOODS
from durak.storage.details import Details
from durak.storage.saves import SavedGame


class Run(NamedTuple):
    career: Career
    hosts_fell_at: list[int]  # after how many games
    entries: list


def simulate(level, seed, places, most_games, effort, spend=False):
    """With `spend`, the player buys each good as soon as the purse allows. `seat_at` raises at a closed table."""
    run, rng = Run(Career(), [], []), rng_at(seed, 0)
    career, wanted = run.career, sorted(GOODS, key=attrgetter("price")) if spend else []
    while career.hosts_beaten < places and career.games < most_games:
        while wanted and wanted[0].price <= career.purse and wanted[0].on_sale(career):
            career.spent += wanted.pop(0).price
        table = career.way_to(career.next_goal)
        game = Game(table.rules, deal(table.rules, 1 + rng.next_u64() % 10**11))
        play_to_the_end(game, (level, *table.opponents), rng.next_u64() >> 2, effort)
        levels = tuple(map(LEVEL_OF.get, table.opponents))
        details = Details(id=f"career-{career.games}", levels=levels, career=career.seat_at(table))
        run.entries.append(entry_of(SavedGame.of(game, details)))
        career.add(run.entries[-1])
        if career.hosts_beaten > len(run.hosts_fell_at):
            run.hosts_fell_at.append(career.games)
    return run


def print_tables(runs):
    counts = defaultdict(Counter)
    for entry in (entry for run in runs for entry in run.entries):
        goal, won = TABLES[entry.career.table].goal, entry.outcome == "win"
        met = won and (not goal or entry.feats.get(goal.feat, 0) >= goal.times)
        counts[entry.career.table].update(games=1, won=won, met=met)
    for table in filter(counts.get, TABLES):
        games, won, met = (counts[table][key] for key in ("games", "won", "met"))
        print(f"{table:14} {games / len(runs):5.1f} games a career, {won / games:4.0%} won, {met / games:4.0%} met")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("level")
    for name, default in (("careers", 20), ("places", len(PLACES)), ("most-games", 400), ("seed", 1), ("effort", 0.3)):
        parser.add_argument(f"--{name}", type=type(default), default=default)
    parser.add_argument("--spend", action="store_true")
    parser.add_argument("--tables", action="store_true")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.careers)
    runs = [simulate(given.level, seed, given.places, given.most_games, given.effort, given.spend) for seed in seeds]
    for number, place in enumerate(PLACES[: given.places]):
        games = sorted(run.hosts_fell_at[number] if run.hosts_fell_at[number:] else float("inf") for run in runs)
        done = [count for count in games if count <= given.most_games]
        median = f", median {statistics.median(games):g}" if 2 * len(done) > len(runs) else ""
        span = f"{median}, from {done[0]} to {done[-1]} games" if done else ""
        print(f"{place.id:10} cleared in {len(done)} of {len(runs)} careers{span}")
    print("Games in each career:", *sorted(run.career.games for run in runs[:30]))
    entries = [entry for run in runs for entry in run.entries]
    free = sum(not entry.career.risk for entry in entries)
    purse = statistics.median(run.career.purse for run in runs)
    print(f"{len(entries)} games, each with a seat; {free} of them on the house. Median purse at the end: {purse:g}")
    print(f"{time.process_time():.0f} s of processor time")
    if given.tables:
        print_tables(runs)


if __name__ == "__main__":
    main()
