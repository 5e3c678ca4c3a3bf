"""Finds endgames with exactly one winning first move in Expert's games against itself, and writes assets/puzzles/.

python -m build_scripts.make_puzzles
"""

import hashlib
import itertools
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tqdm import tqdm

from durak.ai.budget import Budget
from durak.ai.endgame.solver import OutOfWorkError, Solver, best_move, solve
from durak.ai.network.model import evaluator_for
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Game, Move, Rules, Start, deal
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.play.puzzles import GRADES, PUZZLE_FILE
from durak.storage.records import Record

# Three grades, with and without transfers: 366, a puzzle for every day of any year.
OF_EACH_KIND = 61
MOST_CARDS = {False: 12, True: 10}
FEWEST_CHOICES = 3
# Small, so that the defence answers without a wait.
PROOF_BUDGET = 20_000
# The least difficulty of each grade, in bits.
GRADE_FLOORS = (0.0, 4.0, 6.5)


def endgames(rules: Rules, number: int) -> Iterator[Record]:
    """Each late lead of one game, and the answer to it, with the seat that decides moved to seat 0."""
    game = Game(rules, deal(rules, number))
    while (seat := game.to_act) is not None:
        move = decide(game.view(seat), "expert", number + seat)
        if not game.talon and not game.table and sum(map(len, game.hands)) <= MOST_CARDS[rules.transfer]:
            leader, other = game.hands[seat], game.hands[1 - seat]
            yield Record(rules, Start((leader, other), (), game.start.trump, 0))
            yield Record(rules, Start((other, leader), (), game.start.trump, 1), (str(replace(move, seat=1)),))
        game.play(move)


def only_winning_move(game: Game) -> Move | None:
    position = concealed_position(game.view(0))
    solver = Solver(position, Budget(evaluator_for(position)), PROOF_BUDGET)
    winning = (move for move in game.legal_moves if finish(solver.win_length(to_code(move), 0)) is not None)
    first, second = next(winning, None), next(winning, None)
    return None if second else first


def difficulty(game: Game) -> float:
    """The bits of luck that it takes to guess a winning move at every turn, against the best defence."""
    bits = 0.0
    while (seat := game.to_act) is not None:
        solutions = finish(solve(concealed_position(game.view(seat)), PROOF_BUDGET))
        if not solutions:
            raise OutOfWorkError
        if seat == 0:
            bits += math.log2(len(solutions) / sum(solution.outcome == "win" for solution in solutions.values()))
        game.play(from_code(seat, best_move(solutions)))
    return bits


def study(record: Record) -> tuple[Move, float] | None:
    """The solution and its difficulty. Where the cheapest card wins, there is no puzzle."""
    game = record.game()
    with suppress(OutOfWorkError):
        solution = only_winning_move(game) if len(game.legal_moves) >= FEWEST_CHOICES else None
        if solution and solution != decide(game.view(0), "greedy", 0):
            return solution, difficulty(game)
    return None


def identity_of(record: Record) -> str:
    return hashlib.sha256(replace(record, extras={}).to_bytes()).hexdigest()[:10]


def collect(rules: Rules) -> Iterator[tuple[float, Record]]:
    """At most one from a game, so that no puzzle gives another away."""
    wanted, seen = Counter(dict.fromkeys(GRADES, OF_EACH_KIND)), set()
    for number in itertools.count(1):
        for record in endgames(rules, number):
            identity = identity_of(record)
            if identity in seen or not (found := study(record)):
                continue
            solution, bits = found
            grade = GRADES[sum(bits >= floor for floor in GRADE_FLOORS) - 1]
            if wanted[grade]:
                wanted[grade] -= 1
                seen.add(identity)
                yield bits, replace(record, extras={"puzzle": identity, "grade": grade, "solution": str(solution)})
                break
        if not wanted.total():
            return


def main() -> None:
    found = itertools.chain(collect(Rules()), collect(Rules(transfer=True)))
    puzzles = sorted(tqdm(found, total=2 * len(GRADES) * OF_EACH_KIND, disable=None), key=lambda each: each[0])
    PUZZLE_FILE.parent.mkdir(exist_ok=True)
    PUZZLE_FILE.write_bytes(b"".join(record.to_bytes() for _, record in puzzles))


if __name__ == "__main__":
    main()
