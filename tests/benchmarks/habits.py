"""How often each character shows their habit, beside the plain level on the same deals against the same rival.

python -m tests.benchmarks.habits [ID ...] [--games N] [--search-games N] [--effort X]

The effort is that of Master and Olga; the others play as in the window.
It exits with 1 if by any of its counts a habit is less than one and a half times as common as at the plain level.
"""

import argparse
import sys
from collections import Counter
from functools import partial

from durak.ai.cast import CAST, WEAKEST_FIRST
from durak.ai.heuristic.habits import Habit
from durak.ai.heuristic.leanings import HabitTests
from durak.ai.opponents import OPPONENTS, decide
from durak.ai.strategies import Search
from durak.engine import Action, Game, Judged, Rules, deal
from durak.engine.bridge import to_code

NOTICEABLE = 1.5
CHEATERS = Rules(transfer=True, cheating=True)


def games_of(player, rival, rules, games, effort, watch=lambda view, move: None):
    """The player sits at seat 0, and `watch` sees each of its moves."""
    for number in range(1, games + 1):
        game = Game(rules, deal(rules, number))
        while (seat := game.to_act) is not None:
            view = game.view(seat)
            move = decide(view, rival if seat else player, 2 * number + seat, effort)
            if seat == 0:
                watch(view, move)
            game.play(move)
        yield game


def share_of_occasions(habit, player, games, effort):
    """An occasion is a decision at which some moves show the habit and some do not."""
    tally = Counter()

    def watch(view, move):
        showing = HabitTests(view).moves_showing(habit, map(to_code, view.legal_moves))
        if 0 < len(showing) < len(view.legal_moves):
            tally.update(occasions=1, shown=to_code(move) in showing)

    list(games_of(player, "skilled", Rules(transfer=habit is Habit.TRANSFERS), games, effort, watch))
    return tally["shown"], tally["occasions"]


def epaulettes(player, games, effort):
    games *= 8  # they are rare
    results = (game.result for game in games_of(player, "casual", Rules(epaulettes=True), games, effort))
    return sum(result.epaulette_wearer == 1 for result in results), games


def cheats(player, games, effort):
    tally = Counter()

    def watch(view, move):
        tally.update(cheats=move.action is not Action.REPORT and move not in view.legal_moves, moves=1)

    list(games_of(player, "casual", CHEATERS, games, effort, watch))
    return tally["cheats"], tally["moves"]


def catches(player, games, effort):
    caught = missed = 0
    for game in games_of(player, "grisha", CHEATERS, games, effort):
        caught += sum(isinstance(event, Judged) and event.false and event.owner == 1 for event in game.view(0).events)
        missed += sum(move.seat == 1 for move in game.result.unpunished)
    return caught, caught + missed


# What is counted where a habit shows in more than the choice of an honest move.
OUTCOMES = {
    "boris": ("gives epaulettes, of all games", epaulettes),
    "grisha": ("cheats, of all moves", cheats),
    "rita": ("catches a cheat of Grisha's", catches),
}


def measures(character):
    """What is counted, with a function that gives how often a player did it, and out of how many."""
    if leaning := CAST[character].strategy.leaning:
        yield leaning.habit.value, partial(share_of_occasions, leaning.habit)
    if character in OUTCOMES:
        yield OUTCOMES[character]


def effort_of(player, effort):
    return 1.0 if getattr(OPPONENTS[player].strategy, "effort_share", 1) < 1 else effort


def times_as_common(own, usual):
    return own[0] / own[1] / (usual[0] / usual[1]) if usual[0] else float("inf") if own[0] else 0.0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("characters", nargs="*", default=WEAKEST_FIRST, metavar="ID")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--search-games", type=int, default=100, help="for a character who searches")
    parser.add_argument("--effort", type=float, default=0.3)
    args, too_faint = parser.parse_args(), False
    print("| Character | Counted | Their rate | Their level's | Times |\n|---|---|---|---|---|")
    for character in args.characters:
        strategy = CAST[character].strategy
        games = args.search_games if isinstance(strategy, Search) else args.games
        ratios = []
        for counted, count in measures(character):
            rates = [
                count(player, games, effort_of(player, args.effort)) for player in (character, CAST[character].level)
            ]
            ratios.append(times_as_common(*rates))
            cells = " | ".join(f"{shown / chances:.1%} of {chances:,}" for shown, chances in rates)
            print(f"| `{character}` | {counted} | {cells} | {ratios[-1]:.2f} |".replace("inf |", "∞ |"), flush=True)
        too_faint |= min(ratios) < NOTICEABLE
    return int(too_faint)


if __name__ == "__main__":
    sys.exit(main())
