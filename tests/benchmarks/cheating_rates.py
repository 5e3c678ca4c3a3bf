"""How often each level cheats, catches a cheat and reports wrongly, against `casual` at a two-player cheaters' table.

python -m tests.benchmarks.cheating_rates [--games N]
"""

import argparse
from collections import Counter

from durak.ai.heuristic.cheating import obviousness, report
from durak.ai.opponents import LEVELS, OPPONENTS, decide
from durak.engine import Action, Game, Move, Rules, deal
from tests.sample_games import single_card_moves

RULES = Rules(transfer=True, cheating=True)
SEARCH_EFFORT = 0.3


def count_own_play(level, number, tally):
    """The level sits at seat 0. Yields the game whenever the other seat is to act."""
    game = Game(RULES, deal(RULES, number))
    while (seat := game.to_act) is not None:
        if seat:
            yield game
        view = game.view(seat)
        move = decide(view, "casual" if seat else level, number, SEARCH_EFFORT)
        if seat == 0 and move.action is Action.REPORT:
            tally["wrong reports"] += not any(play.false for play in view.plays if play.card in move.cards)
        elif seat == 0:
            tally["cheats"] += move not in view.legal_moves
        game.play(move)


def count_catches(level, game, seed, tally):
    """Shows the level the subtlest and the most glaring false card that the other seat could play now."""
    view, habits = game.view(1), OPPONENTS[level].cheating
    table = [play.card for play in view.plays]
    false = [move for move in single_card_moves(game, 1) if not view.refusal(move) and move not in view.legal_moves]
    by_look = {obviousness(move, table, view.trump): move for move in false}
    for kind, shows in (
        ("subtle", [each for each in by_look if each <= 0.3]),
        ("glaring", by_look.keys() & {1.0}),
    ):
        if shows and not report(game.view(0), habits, seed):
            trial, move = game.copy(), by_look[min(shows)]
            trial.play(move)
            tally[kind] += 1
            tally[f"{kind} caught"] += report(trial.view(0), habits, seed) == Move(0, Action.REPORT, move.cards)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    print("| Level | Cheats a game | Catches a subtle cheat | Catches a glaring one | Wrong reports a game |")
    for level in LEVELS:
        tally = Counter()
        for number in range(1, games + 1):
            for game in count_own_play(level, number, tally):
                count_catches(level, game, number, tally)
        subtle, glaring = (tally[f"{kind} caught"] / max(1, tally[kind]) for kind in ("subtle", "glaring"))
        cheats, wrong = tally["cheats"] / games, tally["wrong reports"] / games
        print(f"| {level} | {cheats:.2f} | {subtle:.0%} | {glaring:.0%} | {wrong:.2f} |")


if __name__ == "__main__":
    main()
