"""Self-play training in rounds, with checkpoints in a work folder."""

import csv
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from build_scripts.training.learner import Learner
from build_scripts.training.loops import loops
from build_scripts.training.plans import PLANS
from build_scripts.training.replay_memory import room_for
from build_scripts.training.rules_mix import sample_rules
from durak.ai.heuristic.player import HeuristicPlayer
from durak.ai.network.evaluator import Evaluator
from durak.ai.network.kernel import Network
from durak.ai.network.model import NETWORKS, network_file, read_weights, write_weights
from durak.ai.opponents import OPPONENTS
from durak.ai.strategies import Heuristic
from durak.engine import Rules
from durak.engine.bridge import new_position
from durak.engine.core.rng import Rng
from durak.paths import asset

TABLES_A_ROUND, GAMES_A_TABLE = 250, 8
ROUND = TABLES_A_ROUND * GAMES_A_TABLE
ROUNDS_A_CHECKPOINT = 100
LAST_RATE, WARM_UP_ROUNDS = 1e-5, 10
FIRST_TRACE, LAST_TRACE = 0.88, 0.75
PAST_SELF_SHARE, LOWER_LEVEL_SHARE = 0.05, 0.04


class Trainer:
    def __init__(self, folder: Path, plan: str, games: int, seed: int) -> None:
        self.folder, self.name, self.plan, self.rounds, self.seed = folder, plan, PLANS[plan], games // ROUND, seed
        self.learners = {NETWORKS[at]: Learner(at, np.random.default_rng([seed, at])) for at in self.plan.phases}
        self.shipped: dict[str, bytes] = {}
        if not self.plan.from_scratch:
            self.shipped = {name: read_weights(network_file(asset("model"), name)) for name in NETWORKS}
            for name, learner in self.learners.items():
                learner.start_from(self.shipped[name], family_rows_only=self.plan.family_rows_only)
        self.round = 0
        self.seconds = 0.0
        self.past: list[Evaluator] = []
        self.pupil = ThreadPoolExecutor(1)

    def weights(self, name: str) -> bytes:
        return self.learners[name].export() if name in self.learners else self.shipped[name]

    def evaluator(self) -> Evaluator:
        return Evaluator([Network(self.weights(name)) for name in NETWORKS], new_position(Rules()))

    def play_round(self) -> None:
        """Plays one round while a second thread learns from the one before."""
        started = time.process_time()
        progress = self.round / self.rounds
        random = Random(self.seed << 32 | self.round)
        self.round += 1
        rate = (LAST_RATE + self.plan.first_rate * (1 - progress) ** 1.5) * min(1, self.round / WARM_UP_ROUNDS)
        evaluator = self.evaluator()
        for learner in self.learners.values():
            learner.hand_over(np.random.default_rng(random.getrandbits(64)))
        lessons = [self.pupil.submit(learner.learn, rate) for learner in self.learners.values()]
        self.play_games(evaluator, FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress, random)
        for lesson in lessons:
            lesson.result()
        self.seconds += time.process_time() - started

    def play_games(self, evaluator: Evaluator, trace: float, random: Random) -> None:
        unused = loops.Samples(*room_for(0))
        heaps = [self.learners[name].samples if name in self.learners else unused for name in NETWORKS]
        games = loops.SelfPlay(heaps, Rng(random.getrandbits(64)))
        for _ in range(TABLES_A_ROUND):
            rules = sample_rules(random, self.plan.tables, self.plan.family_share)
            rival = self.pick_rival(random)
            seats = 0 if rival is None else 0b101010
            games.play(evaluator, new_position(rules), GAMES_A_TABLE, trace, rival, seats)

    def pick_rival(self, random: Random) -> Evaluator | HeuristicPlayer | None:
        lot = random.random()
        if lot < LOWER_LEVEL_SHARE:
            return _heuristic(random.choice(("casual", "skilled", "skilled")), random.getrandbits(32))
        return random.choice(self.past) if self.past and lot < LOWER_LEVEL_SHARE + PAST_SELF_SHARE else None

    def checkpoint(self) -> dict[str, float]:
        evaluator = self.evaluator()
        self.past = [*self.past[-3:], evaluator]
        point = {"games": self.round * ROUND, "cpu_seconds": round(self.seconds)}
        scores = {name: _score(evaluator, rules, deals) for name, (rules, deals) in self.plan.curve.items()}
        with (self.folder / "learning-curve.csv").open("w" if self.round <= ROUNDS_A_CHECKPOINT else "a") as file:
            writer = csv.DictWriter(file, [*point, *scores], lineterminator="\n")
            if self.round <= ROUNDS_A_CHECKPOINT:
                writer.writeheader()
            writer.writerow(point | scores)
        for name in NETWORKS:
            write_weights(network_file(self.folder, name), self.weights(name))
        draft = self.folder / "draft.npz"
        states = (learner.state for learner in self.learners.values())
        np.savez(draft, *states, round=self.round, seconds=self.seconds, run=(self.rounds, self.seed), plan=self.name)
        draft.replace(self.folder / "checkpoint.npz")
        return scores


def resume(folder: Path) -> Trainer:
    """Takes up the checkpoint's own plan, number of games and seed, since the rate follows from them."""
    saved = np.load(folder / "checkpoint.npz")
    rounds, seed = map(int, saved["run"])
    trainer = Trainer(folder, str(saved["plan"]), rounds * ROUND, seed)
    trainer.round, trainer.seconds = int(saved["round"]), float(saved["seconds"])
    for index, learner in enumerate(trainer.learners.values()):
        learner.state[:] = saved[f"arr_{index}"]
        learner.refresh()
    return trainer


def _heuristic(level: str, seed: int) -> HeuristicPlayer:
    strategy = OPPONENTS[level].strategy
    assert isinstance(strategy, Heuristic)
    return HeuristicPlayer(strategy.style, seed)


def _score(evaluator: Evaluator, rules: Rules, deals: int) -> float:
    """Returns the score of the network without a search, against `skilled` in every other seat."""
    players = [evaluator, *(_heuristic("skilled", seat) for seat in range(1, rules.players))]
    return round(float(loops.score(new_position(rules), players, deals, Rng(0))), 4)
