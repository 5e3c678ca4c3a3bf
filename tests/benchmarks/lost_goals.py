"""Checks that a goal which is called lost is never met afterwards.

python -m tests.benchmarks.lost_goals [--games N]

Every goal of the career is watched from each seat in turn, under every table's rules, with random and weak players.
"""

import argparse
from collections import Counter

from durak.ai.opponents import think
from durak.ai.steps import finish
from durak.engine import Game, deal
from durak.play.modes.career.outlook import can_be_met
from durak.play.modes.career.places import TABLES

GOALS = sorted({table.goal for table in TABLES.values() if table.goal})
PLAYERS = ("random", "grisha", "beginner", "casual", "stepan")


def audit(rules, numbers):
    """Count the goals that were met, those called lost before the game's end, and those called lost and then met."""
    counts = Counter()
    for number in numbers:
        game, seat, lost = Game(rules, deal(rules, number)), number % rules.players, set()
        while not game.result:
            view = game.view(seat)
            if view.talon_size < 5:  # the cards run short only near the end, and judging them is slow
                lost |= {goal for goal in GOALS if goal not in lost and not can_be_met(goal, view)}
            player = PLAYERS[(number + game.to_act * (number // 5)) % len(PLAYERS)]
            game.play(finish(think(game.view(game.to_act), player, number)))
        met = {goal for goal in GOALS if can_be_met(goal, game.view(seat))}
        counts.update(met=len(met), missed=len(GOALS) - len(met), early=len(lost), wrong=len(lost & met))
    return counts


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=100, help="under each set of rules")
    games, rule_sets = parser.parse_args().games, {table.rules for table in TABLES.values() if table.goal}
    counts = sum((audit(rules, range(1, games + 1)) for rules in rule_sets), Counter())
    print(f"{games * len(rule_sets)} games, {len(GOALS)} goals in each: {counts['met']} met, {counts['missed']} missed")
    print(f"{counts['early']} were called lost before the game's end, and {counts['wrong']} of those were then met")


if __name__ == "__main__":
    main()
