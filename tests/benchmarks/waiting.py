"""How long a game takes in the window, on a simulated clock, for a player who answers at once as `skilled` does.

python -m tests.benchmarks.waiting [--games N] [--players N] [--deck N] [--level L] [--pace P]

It runs to the game's last card, also when the player is out sooner. The deals are the same in each row.
"""

import argparse
import os
import statistics
import tempfile
from collections import Counter
from pathlib import Path

from durak.ai import opponents
from durak.ai.opponents import LEVELS, decide
from durak.engine import Game, Rules, deal
from durak.play.pace import pacer
from durak.storage.records import Record
from durak.ui.screens.play import PlayScreen
from tests.ui.driver import Driver, seed_new_games

FRAME = 1 / 60


def count_thoughts(counts):
    """Counts the computer players' choices, by whether the end of a pause cut their thinking short."""

    def think(view, *arguments, hurry):
        cut = []
        move = yield from opponents.think(view, *arguments, hurry=lambda: hurry() and not cut.append(True))
        counts[bool(cut)] += view.has_choice
        return move

    pacer.think = think


def play(driver, rules, level, number, *, clicking=False):
    """Returns the game's seconds, those until the player is out, and the player's moves."""
    driver.open(Record.of(Game(rules, deal(rules, number)), {"levels": [level] * (rules.players - 1)}).to_bytes())
    screen, tally = driver.screen, Counter()
    while isinstance(driver.screen, PlayScreen):
        if screen.awaited and not screen.table.animating:
            screen.make(decide(screen.view, "skilled", number))
            tally["moves"] += 1
        elif clicking and screen.pacer.can_hurry:
            screen.pacer.hurry()
        driver.step(FRAME)
        tally["seconds"] += FRAME
        tally["in play"] += FRAME * (0 in screen.view.live)
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", type=int, default=6)
    parser.add_argument("--deck", type=int, choices=[36, 52], default=36)
    parser.add_argument("--level", choices=LEVELS, default="skilled")
    parser.add_argument("--pace", choices=["fast", "normal", "slow"], default="normal")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    rows = (("Without quick rounds", False, False), ("With quick rounds", True, False), ("Hurried too", True, True))
    for title, quick, clicking in rows:
        with tempfile.TemporaryDirectory() as folder:
            seed_new_games(setattr, 1)
            count_thoughts(thoughts := Counter())
            driver = Driver(Path(folder), tutorial_offered=True, muted=True, pace=args.pace, quick_rounds=quick)
            driver.app.draw = lambda: None
            rules = Rules(players=args.players, deck=args.deck, whole_deck=args.deck == 6 * args.players)
            games = [play(driver, rules, args.level, number, clicking=clicking) for number in range(1, args.games + 1)]
            driver.app.close()
        seconds, in_play, moves = (
            statistics.mean(game[key] for game in games) for key in ("seconds", "in play", "moves")
        )
        print(
            f"{title}: {seconds:.0f} s a game (the longest {max(game['seconds'] for game in games):.0f}), "
            f"{in_play:.0f} s of them in play, for {moves:.1f} moves; {20 * seconds / moves:.0f} s for 20 moves; "
            f"{thoughts[True]} of {thoughts.total()} thoughts cut short"
        )


if __name__ == "__main__":
    main()
