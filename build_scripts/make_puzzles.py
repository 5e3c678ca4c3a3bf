"""Finds endgames with exactly one winning first move in Expert's games against itself, and writes assets/puzzles/.

python -m build_scripts.make_puzzles [--keep]

The file has a record a line, with the further keys `puzzle` (an id made from the position, under which players' stars
are stored), `grade`, `rating`, `solution`, `theme` and `theme_cards`. Each comes from a different game, has at most 12
cards (10 with transfers) and offers at least three first moves. It is easy if random moves along the main line win
more often than 1 in 16, and hard below 1 in 90. Another model plays other games, and so finds other puzzles: `--keep`
leaves the positions, and only finds their themes and ratings anew.
"""

import argparse
import hashlib
import itertools
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tqdm import tqdm

from build_scripts.practice.difficulty import decisions_of_ending, rating_of
from durak.ai.budget import Budget
from durak.ai.endgame.solver import OutOfWorkError, Solver, best_move, solve
from durak.ai.network.model import evaluator_for
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Action, Game, Move, Rules, Start, deal
from durak.engine.bridge import concealed_position, from_code, to_code
from durak.play.puzzles.collection import GRADES, PUZZLE_FILE, best_line
from durak.play.puzzles.themes import Theme, idea_of
from durak.storage.records import Record, parse_record

# Three grades, with and without transfers: 366, a puzzle for every day of any year.
OF_EACH_KIND = 61
# Few of those are won by a take or a transfer, so these chapters are filled up from further games.
RARE_THEMES, LEAST_IN_A_CHAPTER, FURTHER_DEALS = (Theme.TAKE, Theme.TRANSFER), 36, 100_000
MOST_CARDS = {False: 12, True: 10}
FEWEST_CHOICES = 3
# Small, so that the defence answers without a wait.
PROOF_BUDGET = 20_000
# The least difficulty of each grade, in bits.
GRADE_FLOORS = (0.0, 4.0, 6.5)


def endgames(rules: Rules, number: int) -> Iterator[Record]:
    """Yield each late lead of one game, and the answer to it, with the seat that decides moved to seat 0."""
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
    """Return the bits of luck that it takes to guess a winning move at every turn, against the best defence."""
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
    """Return a position's solution and difficulty.

    Where the cheapest card wins, other than by a transfer, there is no puzzle.
    """
    game = record.game()
    with suppress(OutOfWorkError):
        solution = only_winning_move(game) if len(game.legal_moves) >= FEWEST_CHOICES else None
        if solution and (solution.action is Action.TRANSFER or solution != decide(game.view(0), "greedy", 0)):
            return solution, difficulty(game)
    return None


def identity_of(record: Record) -> str:
    return hashlib.sha256(replace(record, extras={}).to_bytes()).hexdigest()[:10]


def with_theme(record: Record) -> Record:
    game = record.game()
    theme, cards = idea_of(game, finish(best_line(game)))
    return replace(record, extras={**record.extras, "theme": theme, "theme_cards": list(map(str, cards))})


def with_rating(record: Record) -> Record:
    return replace(record, extras={**record.extras, "rating": rating_of(list(decisions_of_ending(record.game())))})


def collect(
    rules: Rules, first_deal: int, key: str, wanted: Counter[str], seen: set[str], leads: bool = True
) -> Iterator[Record]:
    """Yield as many puzzles for each value of `key` as are wanted, and at most one from a game.

    That way none gives another away.
    """
    for number in itertools.count(first_deal):
        if not +wanted:
            return
        for record in endgames(rules, number):
            identity = identity_of(record)
            if identity in seen or not (leads or record.moves) or not (found := study(record)):
                continue
            solution, bits = found
            grade = GRADES[sum(bits >= floor for floor in GRADE_FLOORS) - 1]
            puzzle = with_theme(replace(record, extras={"puzzle": identity, "grade": grade, "solution": str(solution)}))
            if wanted[puzzle.extras[key]] > 0:
                wanted[puzzle.extras[key]] -= 1
                seen.add(identity)
                yield puzzle
                break


def new_collection() -> Iterator[Record]:
    for rules in (Rules(), Rules(transfer=True)):
        yield from collect(rules, 1, "grade", Counter(dict.fromkeys(GRADES, OF_EACH_KIND)), set())


def present_collection() -> Iterator[Record]:
    return map(parse_record, PUZZLE_FILE.read_bytes().splitlines())


def fill_chapters(records: list[Record]) -> Iterator[Record]:
    wanted = Counter[str](dict.fromkeys(RARE_THEMES, LEAST_IN_A_CHAPTER))
    wanted.subtract(record.extras["theme"] for record in records)
    return collect(Rules(transfer=True), FURTHER_DEALS, "theme", wanted, set(map(identity_of, records)), leads=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", action="store_true", help="keep the present puzzles; renew their themes and ratings")
    kept = map(with_theme, present_collection()) if parser.parse_args().keep else None
    records = list(tqdm(kept or new_collection(), disable=None))
    if not kept:
        records.sort(key=lambda record: difficulty(record.game()))
    records += tqdm(fill_chapters(records), disable=None)
    records.sort(key=lambda record: GRADES.index(record.extras["grade"]))
    PUZZLE_FILE.parent.mkdir(exist_ok=True)
    PUZZLE_FILE.write_bytes(b"".join(with_rating(record).to_bytes() for record in tqdm(records, disable=None)))


if __name__ == "__main__":
    main()
