"""Bot games over random combinations of all options, through `Game`. Any refusal, hang or lost card stops it.

python -m tests.benchmarks.soak [--games N] [--first N]
"""

import argparse
import random
import time
from collections import Counter

from tqdm import trange

from durak.ai.arena import next_move
from durak.ai.opponents import LEVELS, OPPONENTS
from durak.ai.strategies import Heuristic
from durak.engine import Discarded, Game, PickedUp, deal
from tests.sample_games import assert_every_card_is_there_once, random_rules

QUICK_LEVELS = tuple(level for level in LEVELS if isinstance(OPPONENTS[level].strategy, Heuristic))
MOST_MOVES = 20_000
SEARCHING_SHARE = 0.003
SEARCH_EFFORT = 0.3


def play(number):
    rng = random.Random(number)
    rules = random_rules(rng)
    levels = rng.choices(LEVELS if rng.random() < SEARCHING_SHARE else QUICK_LEVELS, k=rules.players)
    game = Game(rules, deal(rules, number, rng.choice([None, *range(rules.players)])))
    for _ in range(MOST_MOVES):
        if game.to_act is None:
            break
        game.play(next_move(game, levels, range(number, number + rules.players), SEARCH_EFFORT))
    assert game.result, "the game hangs"
    assert_every_card_is_there_once(game)
    view = game.view(0)
    discarded = [card for event in view.events if isinstance(event, Discarded) for card in event.cards]
    discarded += [card for event in view.events if isinstance(event, PickedUp) for card in event.discarded]
    assert tuple(sorted(discarded)) == view.discard
    assert sum(game.result.chips) == 0
    return game, levels


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=1, help="the number of the first game, to repeat one that failed")
    args = parser.parse_args()
    tally, longest = Counter(), 0
    for number in trange(args.first, args.first + args.games, disable=None):
        try:
            game, levels = play(number)
        except Exception as error:
            error.add_note(f"in game {number}")
            raise
        tally["moves"] += len(game.moves)
        tally["sixty-bout draws"] += game.result.deadlock
        tally["games with a level that searches"] += not set(levels) <= set(QUICK_LEVELS)
        longest = max(longest, len(game.moves))
    print(f"{args.games:,} games with no refusal, hang or lost card, in {time.process_time():.0f} s")
    print("; ".join(f"{name}: {count:,}" for name, count in tally.items()), f"; longest game: {longest} moves", sep="")


if __name__ == "__main__":
    main()
