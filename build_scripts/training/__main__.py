"""Trains the networks by self-play, into a work folder. Needs numpy and the compiled modules.

`python -m build_scripts.training.install` then offers them to the game.
"""

import argparse
from pathlib import Path

from tqdm import tqdm

from build_scripts.training.plans import PLANS
from build_scripts.training.trainer import ROUND, ROUNDS_A_CHECKPOINT, Trainer, resume


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--plan",
        choices=PLANS,
        default="all",
        help="every network from scratch; the larger tables' further; or the duels' rows for the family rules",
    )
    parser.add_argument("--games", type=int, default=9_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=Path, default=Path("build", "model"), help="for the networks and checkpoints")
    parser.add_argument("--resume", action="store_true", help="go on from the last checkpoint, as it was planned")
    options = parser.parse_args()
    if options.games < ROUND:
        parser.error(f"--games must be at least {ROUND}")
    if options.resume and not (options.work / "checkpoint.npz").is_file():
        parser.error(f"there is no checkpoint in {options.work}")
    options.work.mkdir(parents=True, exist_ok=True)
    trainer = (
        resume(options.work) if options.resume else Trainer(options.work, options.plan, options.games, options.seed)
    )
    with tqdm(total=trainer.rounds * ROUND, initial=trainer.round * ROUND, unit=" games", unit_scale=True) as bar:
        while trainer.round < trainer.rounds:
            trainer.play_round()
            bar.update(ROUND)
            if trainer.round % ROUNDS_A_CHECKPOINT == 0 or trainer.round == trainer.rounds:
                bar.set_postfix(trainer.checkpoint())


if __name__ == "__main__":
    main()
