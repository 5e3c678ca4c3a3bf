"""Tries every line that a player can, against the best defence, and times the defence's proofs.

python -m tests.benchmarks.puzzle_proofs [--every N]

A position that differs only in its count of idle bouts is visited once.
"""

import argparse
import time
from statistics import fmean

from tqdm import tqdm

from durak.ai.steps import finish
from durak.play.puzzles.collection import all_puzzles, best_defence


def proof_times(puzzle):
    waiting, seen = [puzzle.record.game()], set()
    while waiting:
        game = waiting.pop()
        view = game.view(1)
        key = (game.hands, frozenset(game.table), game.to_act, game.attacker, view.taking)
        if game.result or key in seen:
            continue
        seen.add(key)
        moves = game.legal_moves
        if game.to_act == 1 and len(moves) > 1:
            began = time.process_time()
            moves = [finish(best_defence(view))]
            yield time.process_time() - began
        for move in moves:
            waiting.append(game.copy())
            waiting[-1].play(move)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take one puzzle in so many")
    puzzles = all_puzzles()[:: parser.parse_args().every]
    times = [seconds for puzzle in tqdm(puzzles, disable=None) for seconds in proof_times(puzzle)]
    print(f"{len(times):,} decisions of the defence in {len(puzzles)} puzzles, all proved")
    print(f"a proof takes {1000 * fmean(times):.1f} ms, at most {1000 * max(times):.0f}")
