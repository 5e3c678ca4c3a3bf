"""Makes a work folder's networks the game's, if Master stays brisk with them and wins a match twice.

python -m build_scripts.training.install FOLDER
"""

import argparse
import sys
from math import sqrt
from pathlib import Path
from shutil import copytree
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from tqdm import trange

from durak.ai.arena import estimate
from durak.ai.network.model import NETWORKS, Model, ModelError, network_file, read_weights, write_weights
from durak.ai.network.shape import CROWD, ENDING, TEAM_ENDING
from durak.ai.search.analysis import analyse
from durak.ai.steps import finish
from durak.engine import Game, Rules, deal
from durak.paths import asset

# Where each network has to prove itself.
_TRIALS = (
    (Rules(), NETWORKS[:CROWD]),
    (Rules(players=4, teams=True), (NETWORKS[CROWD], NETWORKS[TEAM_ENDING])),
    (Rules(players=4), (NETWORKS[ENDING],)),
)
# Networks from the plan "family" play every other duel as before.
_FAMILY_TRIALS = ((Rules(jokers=True, hidden_trump=True), NETWORKS[:CROWD]),)
# The longest that Master's duels with itself may be on average, by the deck. Hoarding cards wins matches, but drags.
MOST_BOUTS = {36: 18, 52: 30}
_PACE_GAMES = 60


def play(models: tuple[Model, Model], rules: Rules, number: int, effort: float) -> Game:
    """The models are Master's in the even seats and in the odd ones."""
    game = Game(rules, deal(rules, number))
    while (seat := game.to_act) is not None:
        moves, model = game.legal_moves, models[seat % 2]
        game.play(finish(analyse(game.view(seat), seat, effort, model=model)).move if moves[1:] else moves[0])
    return game


def drags(candidate: Model, effort: float) -> bool:
    """Whether its duels are too long by more than two standard errors."""
    for deck, most in MOST_BOUTS.items():
        bouts = [play((candidate, candidate), Rules(deck=deck), 1 + at, effort).bouts for at in range(_PACE_GAMES)]
        print(f"With {deck} cards: {fmean(bouts):.1f} bouts a game, for a limit of {most}", flush=True)
        if fmean(bouts) - 2 * stdev(bouts) / sqrt(_PACE_GAMES) > most:
            return True
    return False


def score_of_deal(candidate: Model, shipped: Model, rules: Rules, number: int, effort: float) -> float:
    """Returns the candidate's score over both sides of a deal. A half is even, also at four seats."""
    score = 0.0
    for own, models in enumerate(((candidate, shipped), (shipped, candidate))):
        game = play(models, rules, number, effort)
        durak = game.result.durak if game.result else ()
        score += all(seat % 2 != own for seat in durak) / 2 if durak else 0.25
    return score


def wins_twice(candidate: Model, shipped: Model, rules: Rules, deals: int, effort: float, seed: int) -> bool:
    """Whether the candidate scores over a half in each of two matches, and in both by more than the 95% interval."""
    both: list[float] = []
    for match in (1, 2):
        first = (2 * seed + match) * 10**7
        scores = [score_of_deal(candidate, shipped, rules, first + at, effort) for at in trange(deals, disable=None)]
        both += scores
        score = estimate(scores)
        print(
            f"Match {match}: {score.value:.1%} ({score.low:.1%} to {score.high:.1%}) in {2 * deals} games", flush=True
        )
        if score.value <= 0.5:
            return False
    score = estimate(both)
    print(f"Together: {score.value:.1%} ({score.low:.1%} to {score.high:.1%})")
    return score.low > 0.5


def install(work: Path, model: Path, deals: int, effort: float, seed: int = 0, *, family: bool = False) -> list[str]:
    """Gives the networks that won their matches and were installed. None is, unless all are whole and of this shape."""
    weights = {name: read_weights(network_file(work, name)) for name in NETWORKS}
    installed: list[str] = []
    for rules, names in _FAMILY_TRIALS if family else _TRIALS:
        if all(weights[name] == read_weights(network_file(model, name)) for name in names):
            continue
        print(f"For {', '.join(names)}:")
        with TemporaryDirectory() as folder:
            trial = Path(copytree(model, Path(folder, "model")))
            for name in names:
                write_weights(network_file(trial, name), weights[name])
            if rules.players == 2 and drags(Model(trial), effort):
                continue
            if wins_twice(Model(trial), Model(model), rules, deals, effort, seed):
                copytree(trial, model, dirs_exist_ok=True)
                installed += names
    return installed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=1500, help="for each match")
    parser.add_argument("--effort", type=float, default=0.3)
    parser.add_argument(
        "--seed", type=int, default=0, help="use another for each candidate, so that the matches are fresh"
    )
    parser.add_argument("--family", action="store_true", help="try duels under family rules, for that plan's networks")
    options = parser.parse_args()
    try:
        if not install(
            options.folder, asset("model"), options.deals, options.effort, options.seed, family=options.family
        ):
            sys.exit("The candidate has not shown itself better, so the game's model stays.")
    except ModelError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
