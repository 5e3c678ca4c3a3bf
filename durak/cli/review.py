import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from durak.ai.coach.review import Review, review
from durak.ai.steps import finish
from durak.cli._errors import reports_a_bad_model
from durak.engine import Move
from durak.storage.details import details_of
from durak.storage.documents import DocumentError, only_keys
from durak.storage.records import Record, read_record
from durak.text.advice import tell_advice

_BAR = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--seat", type=int, metavar="N", help='whose game to review: by default the record\'s "seat", or 0'
    )
    parser.add_argument("--json", action="store_true", help="print the review as one line of JSON")


@reports_a_bad_model
def run(args: argparse.Namespace) -> int:
    try:
        record = read_record(Path(args.file))
        game = record.game()
        seat = _own_seat(record) if args.seat is None else args.seat
        if seat not in range(record.rules.players):
            most = record.rules.players - 1
            print(f"durak review: error: argument --seat: must be from 0 to {most}, not {seat}", file=sys.stderr)
            return 2
        found = finish(review(game, seat))
    except DocumentError as error:
        print(f"{args.file}: {error}", file=sys.stderr)
        return 1
    print(_as_json(found) if args.json else "\n".join(_in_words(found, game.moves)))
    return 0


def _own_seat(record: Record) -> int:
    """Read as the window reads it. The other further keys are no business of a review."""
    return details_of(replace(record, extras=only_keys(record.extras, ("seat", "people")))).seat


def _as_json(found: Review) -> str:
    mistakes = [
        {
            "index": mistake.index,
            "played": str(mistake.played),
            "better": str(mistake.better.move),
            "reason": tell_advice(mistake.better),
            "outcome": mistake.better.outcome,
            "cost": round(mistake.cost, 3),
        }
        for mistake in found.mistakes
    ]
    chances = [round(chance, 3) for chance in found.chances]
    return json.dumps({"seat": found.seat, "chances": chances, "mistakes": mistakes})


def _in_words(found: Review, moves: tuple[Move, ...]) -> Iterator[str]:
    yield f"Seat {found.seat}'s chances of not being the durak, a draw counting half:"
    marked = {mistake.index + 1 for mistake in found.mistakes}
    for number, (move, chance) in enumerate(zip(("start", *moves), found.chances, strict=True)):
        told = f"{move} ?" if number in marked else str(move)
        yield f"{number or '':>4}  {told:25}{chance:4.0%} {'#' * round(_BAR * chance)}".rstrip()
    yield "\nThe decisions that cost most:" if found.mistakes else "\nNo decision was clearly a mistake."
    for mistake in found.mistakes:
        played = f"Move {mistake.index + 1}, '{mistake.played}',"
        yield f"{played} cost {100 * mistake.cost:.0f} points. Better: '{mistake.better.move}'."
        yield f"  {tell_advice(mistake.better)}"
