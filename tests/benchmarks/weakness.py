"""Whether the statistics name a character's habit as the dearest, from 30 games that the character has played.

python -m tests.benchmarks.weakness [ID ...] [--games N] [--sets N] [--first-deal N]

Each plays duels under the default rules against their own level. The games are stored in a profile, and reviewed and
judged by the code that the window uses. The kinds were tuned on other deals.
It exits with 1 if, in any set of games, it misses the habit of more than one character.
"""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from durak.ai.arena import play_to_the_end
from durak.ai.cast import CAST
from durak.ai.coach.errors.kinds import ErrorKind
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal
from durak.play.analysis.reviews import review_missing
from durak.play.progress.weakness import RECENT_GAMES, Weakness
from durak.storage.profile import open_profile
from tests.game_helpers import file_game

HABITS = {
    "misha": ErrorKind.WASTED_TRUMP,
    "lyuba": ErrorKind.TOOK_TOO_SOON,
    "vera": ErrorKind.HOARDED_TRUMP,
    "stepan": ErrorKind.THREW_IN_NEEDED_CARD,
    "zoya": ErrorKind.DEFENDED_TOO_DEARLY,
    "arkady": ErrorKind.DEFENDED_TOO_DEARLY,
}


def weakness_of(character, deals):
    with tempfile.TemporaryDirectory() as folder, closing((profile := open_profile(Path(folder))).database):
        for number in deals:
            game = Game(Rules(), deal(Rules(), number))
            play_to_the_end(game, [character, CAST[character].level], number, 1.0)
            file_game(profile, game, id=f"deal-{number}")
        finish(review_missing(profile, RECENT_GAMES, lambda: None))
        return Weakness.of(profile)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("characters", nargs="*", default=list(HABITS), metavar="ID")
    parser.add_argument("--games", type=int, default=RECENT_GAMES)
    parser.add_argument("--sets", type=int, default=1)
    parser.add_argument("--first-deal", type=int, default=60_001)
    args, found = parser.parse_args(), []
    print("| Set | Character | Their habit | Named | The two dearest, a game |\n|---|---|---|---|---|")
    for number in range(args.sets):
        first = args.first_deal + number * args.games
        found.append(0)
        for character in args.characters:
            weakness, habit = weakness_of(character, range(first, first + args.games)), HABITS[character]
            found[-1] += weakness.dearest is habit
            cost = weakness.recent.per_game
            dearest = ", ".join(f"{kind} {cost(kind):.1%}" for kind in weakness.kinds[:2])
            named = "yes" if weakness.dearest is habit else weakness.dearest or "nothing"
            print(f"| {number + 1} | `{character}` | {habit} {cost(habit):.1%} | {named} | {dearest} |", flush=True)
    print(f"Habits found, of {len(args.characters)}:", *found)
    return int(min(found) < len(args.characters) - 1)


if __name__ == "__main__":
    sys.exit(main())
