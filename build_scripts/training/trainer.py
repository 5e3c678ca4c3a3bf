"""Self-play training in rounds, with checkpoints in a work folder."""

import csv
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from build_scripts.training.learner import Learner
from build_scripts.training.loops import loops
from build_scripts.training.rules_mix import sample_rules
from durak.ai.heuristic.player import HeuristicPlayer
from durak.ai.network.evaluator import Evaluator
from durak.ai.network.kernel import Network
from durak.ai.network.model import NETWORKS, network_file, write_weights
from durak.ai.opponents import OPPONENTS
from durak.ai.strategies import Heuristic
from durak.engine import Rules
from durak.engine.bridge import new_position
from durak.engine.core.rng import Rng

TABLES_A_ROUND, GAMES_A_TABLE = 250, 8
ROUND = TABLES_A_ROUND * GAMES_A_TABLE
ROUNDS_A_CHECKPOINT = 100
FIRST_RATE, LAST_RATE, WARM_UP_ROUNDS = 3e-3, 1e-5, 10
FIRST_TRACE, LAST_TRACE = 0.88, 0.75
PAST_SELF_SHARE, LOWER_LEVEL_SHARE = 0.05, 0.04
CURVE_TABLES = {"duel_score": (Rules(), 2000), "four_seat_score": (Rules(players=4), 500)}


class Trainer:
    def __init__(self, folder: Path, games: int, seed: int) -> None:
        self.folder, self.rounds, self.seed = folder, games // ROUND, seed
        self.learners = [Learner(phase, np.random.default_rng([seed, phase])) for phase in range(len(NETWORKS))]
        self.round = 0
        self.seconds = 0.0
        self.past: list[Evaluator] = []
        self.pupil = ThreadPoolExecutor(1)

    def evaluator(self) -> Evaluator:
        return Evaluator([Network(learner.export()) for learner in self.learners], new_position(Rules()))

    def play_round(self) -> None:
        """Plays one round while a second thread learns from the one before."""
        started = time.process_time()
        progress = self.round / self.rounds
        random = Random(self.seed << 32 | self.round)
        self.round += 1
        rate = (LAST_RATE + FIRST_RATE * (1 - progress) ** 1.5) * min(1, self.round / WARM_UP_ROUNDS)
        evaluator = self.evaluator()
        for learner in self.learners:
            learner.hand_over(np.random.default_rng(random.getrandbits(64)))
        lessons = [self.pupil.submit(learner.learn, rate) for learner in self.learners]
        self.play_games(evaluator, FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress, random)
        for lesson in lessons:
            lesson.result()
        self.seconds += time.process_time() - started

    def play_games(self, evaluator: Evaluator, trace: float, random: Random) -> None:
        games = loops.SelfPlay([learner.samples for learner in self.learners], Rng(random.getrandbits(64)))
        for _ in range(TABLES_A_ROUND):
            rules = sample_rules(random)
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
        scores = {name: _score(evaluator, rules, deals) for name, (rules, deals) in CURVE_TABLES.items()}
        with (self.folder / "learning-curve.csv").open("w" if self.round <= ROUNDS_A_CHECKPOINT else "a") as file:
            writer = csv.DictWriter(file, [*point, *scores], lineterminator="\n")
            if self.round <= ROUNDS_A_CHECKPOINT:
                writer.writeheader()
            writer.writerow(point | scores)
        for name, learner in zip(NETWORKS, self.learners, strict=True):
            write_weights(network_file(self.folder, name), learner.export())
        draft = self.folder / "draft.npz"
        states = (learner.state for learner in self.learners)
        np.savez(draft, *states, round=self.round, seconds=self.seconds, plan=(self.rounds, self.seed))
        draft.replace(self.folder / "checkpoint.npz")
        return scores

    def resume(self) -> None:
        """Takes up the checkpoint's own number of games and seed, since the rate follows from them."""
        saved = np.load(self.folder / "checkpoint.npz")
        self.rounds, self.seed = map(int, saved["plan"])
        self.round, self.seconds = int(saved["round"]), float(saved["seconds"])
        for phase, learner in enumerate(self.learners):
            learner.state[:] = saved[f"arr_{phase}"]
            learner.refresh()


def _heuristic(level: str, seed: int) -> HeuristicPlayer:
    strategy = OPPONENTS[level].strategy
    assert isinstance(strategy, Heuristic)
    return HeuristicPlayer(strategy.style, seed)


def _score(evaluator: Evaluator, rules: Rules, deals: int) -> float:
    """The bare network's, against `skilled` in every other seat."""
    players = [evaluator, *(_heuristic("skilled", seat) for seat in range(1, rules.players))]
    return round(float(loops.score(new_position(rules), players, deals, Rng(0))), 4)
