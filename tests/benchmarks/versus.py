"""Plays one build against another through `hint -`, every deal from every seat, and gives the first one's score.

python -m tests.benchmarks.versus "python main.py" "old/durak" --effort 0.36 0.15 [--deals N] [--rule KEY=VALUE]

The first build takes one seat, or one team, and the second all the others. Processor times are each whole process's.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess

from tqdm import trange

from durak.ai.arena import estimate
from durak.engine import Game, Rules, deal
from durak.storage.records import Record


class Build:
    def __init__(self, command, level, effort, seed):
        flags = ["hint", "-", "--json", "--level", level, "--effort", effort, "--seed", str(seed)]
        self.process = subprocess.Popen([*shlex.split(command), *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.choices = 0

    def move(self, game):
        if len(game.legal_moves) == 1:
            return game.legal_moves[0]
        self.choices += 1
        self.process.stdin.write(Record.of(game).to_bytes())
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())["move"]

    def milliseconds_a_choice(self):
        self.process.stdin.close()
        usage = os.wait4(self.process.pid, 0)[2]
        return 1000 * (usage.ru_utime + usage.ru_stime) / self.choices


def play(rules, number, own, builds):
    game = Game(rules, deal(rules, number))
    while (seat := game.to_act) is not None:
        game.play(builds[seat not in rules.team_of(own)].move(game))
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commands", nargs=2, metavar="COMMAND")
    parser.add_argument("--level", nargs=2, default=["master"] * 2)
    parser.add_argument("--effort", nargs=2, default=["1"] * 2)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rules = Rules.from_dict(dict(rule.split("=", 1) for rule in args.rule))
    builds = list(map(Build, args.commands, args.level, args.effort, (args.seed, args.seed + 1)))
    sides = 2 if rules.teams else rules.players
    scores, losses, bouts = [], [], []
    for index in trange(args.deals, disable=None):
        games = [play(rules, args.seed * 10**6 + index, own, builds) for own in range(sides)]
        losses.append(statistics.fmean(own in game.result.durak for own, game in enumerate(games)))
        scores.append(1 - losses[-1] - statistics.fmean(not game.result.durak for game in games) / sides)
        bouts += [game.bouts for game in games]
    for name, share in (("Score", estimate(scores)), ("Durak", estimate(losses))):
        print(f"{name}: {share.value:.1%} ({100 * share.low:.1f} to {100 * share.high:.1f}) in {len(bouts):,} games")
    times = " and ".join(f"{build.milliseconds_a_choice():.1f}" for build in builds)
    print(f"{statistics.fmean(bouts):.1f} bouts a game; {times} ms a choice")


if __name__ == "__main__":
    main()
