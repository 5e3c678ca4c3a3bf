"""How briskly a level plays two-player games, and how often it makes a move that looks silly.

python -m tests.benchmarks.manners LEVEL OPPONENT [--games N] [--deck N] [--effort X]

A flawed move in an open endgame is excused if the solver proves it better than every natural move in its place. With
cards hidden nothing can be proved: a longer search picks the best natural move, both are played out on a fixed number
of fresh deals, and the flawed one is shown better if it leads by two standard errors. Nothing excuses a take
straight after a beat: taking at once would have been at least as good.
"""

import argparse
from collections import Counter
from contextlib import suppress
from math import sqrt
from statistics import fmean, stdev

from tqdm import trange

from durak.ai.budget import Budget
from durak.ai.endgame.solver import OutOfWorkError, Solver, is_open_endgame
from durak.ai.network.model import evaluator_for
from durak.ai.opponents import decide
from durak.ai.outcome import SCORES
from durak.ai.search.analysis import analyse
from durak.ai.search.beliefs import infer_beliefs
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.defence import plan_of
from durak.ai.search.penalties import Flaw, flaw_of
from durak.ai.search.playouts import Playouts
from durak.ai.seeding import rng_at
from durak.ai.steps import finish
from durak.engine import Action, Game, Rules, deal
from durak.engine.bridge import concealed_position, to_code

PROOF_WORK, NO_LIMIT = 1_000_000, 1 << 60
AUDIT_EFFORT, AUDIT_SEED = 12.0, 10**9
AUDIT_DEALS, AUDIT_BOUTS, TREE_TALON, TREE_WORK = 1000, 6, 4, 150


def natural_moves(view, position, played):
    """Beating another card first is no alternative to a beat: it may be the same defence in another order."""
    others = (move for move in view.legal_moves if None in (move.target, played.target) or move.target == played.target)
    return [move for move in others if not flaw_of(view, position, to_code(move))]


def is_shown_better(view, position, played):
    scores = finish(analyse(view, AUDIT_SEED, AUDIT_EFFORT, natural=False)).scores
    rival = max(natural_moves(view, position, played), key=lambda move: scores[move].chance)
    played, rival = to_code(played), to_code(rival)
    budget, rng = Budget(evaluator_for(position)), rng_at(AUDIT_SEED + 1, len(view.events))
    sampler = DealSampler(position, finish(infer_beliefs(view, budget, rng)), rng)
    playouts = Playouts(budget.evaluator, position.copy(), AUDIT_BOUTS, TREE_TALON, TREE_WORK)
    playouts.sequels = {move: plan_of(budget.evaluator, position, move)[0] for move in (played, rival)}

    def result(move):
        playouts.begin(move)
        playouts.run(NO_LIMIT)
        return playouts.result

    leads = []
    for _ in range(AUDIT_DEALS):
        sampler.deal(playouts.deal)
        leads.append(result(played) - result(rival))
    return fmean(leads) > 2 * stdev(leads) / sqrt(AUDIT_DEALS)


def standing_of(view, position, played):
    if not is_open_endgame(position):
        return "shown better with cards hidden" if is_shown_better(view, position, played) else "not shown better"
    solver = Solver(position, Budget(evaluator_for(position)), PROOF_WORK)
    natural = map(to_code, natural_moves(view, position, played))
    with suppress(OutOfWorkError):
        score = SCORES[finish(solver.outcome(to_code(played)))]
        better = all(SCORES[finish(solver.outcome(move))] < score for move in natural)
        return "proved better" if better else "proved no better"
    return "in an ending too large to solve"


def observe(view, move, tally):
    position = concealed_position(view)
    if flaw := flaw_of(view, position, to_code(move)):
        tally[flaw, "in all" if flaw is Flaw.ABANDONED_DEFENCE else standing_of(view, position, move)] += 1
    takes = [to_code(each) for each in view.legal_moves if each.action is Action.TAKE]
    if view.talon_size and takes and flaw_of(view, position, takes[0]) is Flaw.IDLE_TAKE:
        tally["could beat"] += 1
        tally["took"] += move.action is Action.TAKE


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs=2, metavar="LEVEL")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--deck", type=int, default=36)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rules, tally = Rules(deck=args.deck), Counter()
    for index in trange(args.games, disable=None):
        game, own = Game(rules, deal(rules, args.seed * 10**6 + index)), index % 2
        while (seat := game.to_act) is not None:
            view = game.view(seat)
            move = decide(view, args.levels[seat != own], 2 * index + seat, args.effort)
            if seat == own:
                observe(view, move, tally)
            game.play(move)
        tally["bouts"] += game.bouts
    print(f"{tally['bouts'] / args.games:.2f} bouts a game in {args.games} games.")
    print(f"While the talon lasts it takes {tally['took']} of {tally['could beat']} attacks that plain cards beat.")
    for flaw in Flaw:
        counts = [f"{count} {key[1]}" for key, count in sorted(tally.items(), key=str) if key[0] is flaw]
        print(f"It {flaw.value}: {', '.join(counts) or 'never'}.")


if __name__ == "__main__":
    main()
