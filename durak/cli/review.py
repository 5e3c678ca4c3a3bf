"""`durak review`: a seat's chances through a game, and its mistakes."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from durak.ai.coach.advice import Advice, advice_for
from durak.ai.coach.grades import Decision
from durak.ai.coach.review import Review, review
from durak.ai.steps import finish
from durak.cli._shared.errors import reports_a_bad_model, says_not_compiled
from durak.cli._shared.seats import own_seat, seat_names
from durak.engine import Game
from durak.storage.documents import DocumentError
from durak.storage.records import read_record
from durak.text.advice import tell_advice
from durak.text.verdicts import tell_cost, tell_luck

_BAR = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--seat", type=int, metavar="N", help='whose game: by default the record\'s "seat", or its first person'
    )
    parser.add_argument("--json", action="store_true", help="print the review as one line of JSON")


@reports_a_bad_model
def run(args: argparse.Namespace) -> int:
    if says_not_compiled(args, "its grades would be wrong and it gives none"):
        return 1
    try:
        record = read_record(Path(args.file))
        game = record.game()
        names = seat_names(record)
        seat = own_seat(record) if args.seat is None else args.seat
        if seat not in range(record.rules.players):
            most = record.rules.players - 1
            print(f"durak review: error: argument --seat: must be from 0 to {most}, not {seat}", file=sys.stderr)
            return 2
        found = finish(review(game, seat))
    except DocumentError as error:
        print(f"{args.file}: {error}", file=sys.stderr)
        return 1
    print(_as_json(found, game) if args.json else "\n".join(_in_words(found, game, names[seat])))
    return 0


def _advice(game: Game, decision: Decision) -> Advice:
    before = Game(game.rules, game.start)
    for move in game.moves[: decision.index]:
        before.play(move)
    view, provable = before.view(decision.played.seat), decision.options[0].outcome is not None
    return finish(advice_for(view, decision.best, decision.played, provable=provable))


def _as_json(found: Review, game: Game) -> str:
    mistakes = [
        {
            "index": mistake.index,
            "played": str(mistake.played),
            "better": str(mistake.best),
            "reason": tell_advice(advice := _advice(game, mistake), at_length=True),
            "outcome": advice.outcome,
            "cost": mistake.cost,
        }
        for mistake in found.mistakes
    ]
    decisions = [
        {"index": index, "played": str(each.played), "best": str(each.best), "cost": each.cost, "grade": each.grade}
        for index, each in found.decisions.items()
    ]
    lists = {"chances": found.chances, "mistakes": mistakes, "decisions": decisions}
    return json.dumps({"seat": found.seat, **lists, "accuracy": found.accuracy, "luck": found.luck})


def _in_words(found: Review, game: Game, name: str) -> Iterator[str]:
    yield f"{name}'s chances of not being the durak, a draw counting half:"
    grades = {index + 1: decision.grade for index, decision in found.decisions.items()}
    for number, (move, chance) in enumerate(zip(("start", *game.moves), found.chances, strict=True)):
        bar = "#" * round(_BAR * chance)
        yield f"{number or '':>4}  {move!s:22}{grades.get(number, ''):11}{chance:4.0%} {bar}".rstrip()
    yield f"\nAccuracy: {found.accuracy:.0f}%. {tell_luck(found)} {tell_cost(found)}"
    yield "\nThe moves that gave most away:" if found.mistakes else "\nNo move was clearly a mistake."
    for mistake in found.mistakes:
        played = f"Move {mistake.index + 1}, '{mistake.played}',"
        yield f"{played} gave away {mistake.cost:.0%}. Better: '{mistake.best}'."
        yield f"  {tell_advice(_advice(game, mistake), at_length=True)}"
