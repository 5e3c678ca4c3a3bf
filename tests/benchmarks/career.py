"""Whole careers with a computer player in the player's seat: how many games each place takes.

python -m tests.benchmarks.career LEVEL [--careers N] [--places N] [--most-games N] [--effort X] [--spend] [--tables]

The player always goes for the next goal, and knows nothing of it: a goal is met only when the game falls that way.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from operator import attrgetter

from durak.ai.arena import play_to_the_end
from durak.ai.outcome import outcome_of
from durak.ai.seeding import rng_at
from durak.engine import Game, deal
from durak.play.modes.career.places import PLACES, TABLES
from durak.play.modes.career.progress import Career
from durak.play.modes.career.shop import GOODS
from durak.play.progress.feats import feats_of
from durak.play.progress.purse import Purse


class Player:
    """A career and its purse, without a database."""

    def __init__(self, career=None, purse=None):
        self.career, self.purse = career or Career(), purse or Purse()
        self.hosts_fell_at = []  # after how many games
        self.games = []  # each its seat, outcome and feats

    def play(self, table, outcome, chips, feats):
        seat = self.career.seat_at(table, self.purse.chips)
        settlement = self.career.settle(seat, outcome, chips, feats)
        self.purse.add(settlement.chips + settlement.prize)
        self.games.append((seat, outcome, feats))
        if self.career.hosts_beaten > len(self.hosts_fell_at):
            self.hosts_fell_at.append(self.career.games)
        return settlement


def simulate(level, seed, places, most_games, effort, spend=False):
    """With `spend`, the player buys each good as soon as the purse allows. `seat_at` raises at a closed table."""
    player, rng = Player(), rng_at(seed, 0)
    career, purse, wanted = player.career, player.purse, sorted(GOODS, key=attrgetter("price")) if spend else []
    while career.hosts_beaten < places and career.games < most_games:
        while wanted and wanted[0].price <= purse.chips and wanted[0].on_sale(career):
            purse.add(-wanted.pop(0).price)
        table = career.way_to(career.next_goal, purse.chips)
        game = Game(table.rules, deal(table.rules, 1 + rng.next_u64() % 10**11))
        play_to_the_end(game, (level, *table.opponents), rng.next_u64() >> 2, effort)
        player.play(table, outcome_of(game.result, game.rules, 0), game.result.chips[0], feats_of(game.view(0)))
    return player


def print_tables(runs):
    counts = defaultdict(Counter)
    for seat, outcome, feats in (game for run in runs for game in run.games):
        goal, won = TABLES[seat.table].goal, outcome == "win"
        counts[seat.table].update(games=1, won=won, met=won and (not goal or feats.get(goal.feat, 0) >= goal.times))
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
    seats = [seat for run in runs for seat, _outcome, _feats in run.games]
    free = sum(not seat.risk for seat in seats)
    purse = statistics.median(run.purse.chips for run in runs)
    print(f"{len(seats)} games, each with a seat; {free} of them on the house. Median purse at the end: {purse:g}")
    print(f"{time.process_time():.0f} s of processor time")
    if given.tables:
        print_tables(runs)


if __name__ == "__main__":
    main()
