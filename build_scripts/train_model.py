"""Trains assets/model by self-play: `python -m build_scripts.train_model`. Needs numpy and the compiled modules."""

import argparse
import csv
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from build_scripts.training.learner import Learner
from build_scripts.training.loops import loops
from build_scripts.training.tables import sample_rules
from durak.ai._network import Judge, Network
from durak.ai.heuristics import Heuristic
from durak.ai.styles import STYLES
from durak.engine import Rules
from durak.engine._chance import Chance
from durak.engine._core import Law, Position

ROOT = Path(__file__).resolve().parent.parent
NETWORKS = ("duel", "crowd")
TABLES_A_ROUND, GAMES_A_TABLE = 200, 5
ROUND = TABLES_A_ROUND * GAMES_A_TABLE
ROUNDS_A_CHECKPOINT = 100
FIRST_RATE, LAST_RATE, WARM_UP_ROUNDS = 1e-3, 1e-5, 10
FIRST_TRACE, LAST_TRACE = 0.85, 0.7
PAST_SELF_SHARE, LOWER_LEVEL_SHARE = 0.05, 0.04
CURVE_TABLES = {"duel_score": (Rules(), 2000), "four_seat_score": (Rules(players=4), 500)}


class Trainer:
    def __init__(self, folder: Path, games: int, seed: int) -> None:
        self.folder, self.rounds, self.seed = folder, games // ROUND, seed
        self.learners = [Learner(np.random.default_rng([seed, index])) for index in range(len(NETWORKS))]
        self.round = 0
        self.seconds = 0.0
        self.past: list[Judge] = []
        self.pupil = ThreadPoolExecutor(1)

    def judge(self) -> Judge:
        duel, crowd = (Network(learner.export()) for learner in self.learners)
        return Judge(duel, crowd, Position(Law(Rules())))

    def play_round(self) -> None:
        """Plays one round while a second thread learns from the one before."""
        started = time.process_time()
        progress = self.round / self.rounds
        random = Random(self.seed << 32 | self.round)
        self.round += 1
        rate = (LAST_RATE + FIRST_RATE * (1 - progress) ** 1.5) * min(1, self.round / WARM_UP_ROUNDS)
        judge = self.judge()
        for learner in self.learners:
            learner.hand_over(np.random.default_rng(random.getrandbits(64)))
        lessons = [self.pupil.submit(learner.learn, rate) for learner in self.learners]
        self.play_games(judge, FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress, random)
        for lesson in lessons:
            lesson.result()
        self.seconds += time.process_time() - started

    def play_games(self, judge: Judge, trace: float, random: Random) -> None:
        games = loops.SelfPlay(*(learner.samples for learner in self.learners), Chance(random.getrandbits(64)))
        for _ in range(TABLES_A_ROUND):
            rules = sample_rules(random)
            rival = self.pick_rival(random)
            seats = 0 if rival is None else 0b101010
            games.play(judge, Position(Law(rules)), GAMES_A_TABLE, trace, rival, seats)

    def pick_rival(self, random: Random) -> Judge | Heuristic | None:
        lot = random.random()
        if lot < LOWER_LEVEL_SHARE:
            return Heuristic(STYLES[random.choice(("casual", "skilled", "skilled"))], random.getrandbits(32))
        return random.choice(self.past) if self.past and lot < LOWER_LEVEL_SHARE + PAST_SELF_SHARE else None

    def checkpoint(self, model: Path) -> dict[str, float]:
        judge = self.judge()
        self.past = [*self.past[-3:], judge]
        point = {"games": self.round * ROUND, "cpu_seconds": round(self.seconds)}
        scores = {name: _score(judge, rules, deals) for name, (rules, deals) in CURVE_TABLES.items()}
        with (model / "learning-curve.csv").open("w" if self.round <= ROUNDS_A_CHECKPOINT else "a") as file:
            writer = csv.DictWriter(file, [*point, *scores], lineterminator="\n")
            if self.round <= ROUNDS_A_CHECKPOINT:
                writer.writeheader()
            writer.writerow(point | scores)
        for name, learner in zip(NETWORKS, self.learners, strict=True):
            (model / f"{name}.bin").write_bytes(zlib.compress(learner.export()))
        draft = self.folder / "draft.npz"
        np.savez(draft, states=[learner.state for learner in self.learners], round=self.round, seconds=self.seconds)
        draft.replace(self.folder / "checkpoint.npz")
        return scores

    def resume(self) -> None:
        saved = np.load(self.folder / "checkpoint.npz")
        self.round, self.seconds = int(saved["round"]), float(saved["seconds"])
        for learner, state in zip(self.learners, saved["states"], strict=True):
            learner.state[:] = state
            learner.refresh()


def _score(judge: Judge, rules: Rules, deals: int) -> float:
    """The bare network's, against `skilled` in every other seat."""
    players = [judge, *(Heuristic(STYLES["skilled"], seat) for seat in range(1, rules.players))]
    return round(float(loops.score(Position(Law(rules)), players, deals, Chance(0))), 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--model", type=Path, default=ROOT / "assets" / "model", help="where the networks go")
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "build" / "checkpoints")
    parser.add_argument("--resume", action="store_true", help="go on from the last checkpoint")
    options = parser.parse_args()
    if options.games < ROUND:
        parser.error(f"--games must be at least {ROUND}")
    if options.resume and not (options.checkpoints / "checkpoint.npz").is_file():
        parser.error(f"there is no checkpoint in {options.checkpoints}")
    for folder in (options.model, options.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)
    trainer = Trainer(options.checkpoints, options.games, options.seed)
    if options.resume:
        trainer.resume()
    with tqdm(total=trainer.rounds * ROUND, initial=trainer.round * ROUND, unit=" games", unit_scale=True) as bar:
        while trainer.round < trainer.rounds:
            trainer.play_round()
            bar.update(ROUND)
            if trainer.round % ROUNDS_A_CHECKPOINT == 0 or trainer.round == trainer.rounds:
                bar.set_postfix(trainer.checkpoint(options.model))


if __name__ == "__main__":
    main()
