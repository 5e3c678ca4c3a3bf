"""`durak hint`: a computer player's move in a record's last position."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from durak.ai.coach.advice import advise, advise_as
from durak.ai.coach.unknown_cards import average_scores, commonest_move
from durak.ai.opponents import OPPONENTS
from durak.ai.steps import finish
from durak.cli._shared.arguments import add_thinking, name
from durak.cli._shared.errors import reports_a_bad_model, says_not_compiled
from durak.engine.unknown import PartialGame
from durak.storage.documents import MOST_BYTES, DocumentError, read_limited
from durak.storage.records import parse_partial_record
from durak.text.advice import tell_advice
from durak.text.unknown_cards import tell_estimate, tell_first
from durak.text.verdicts import percent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - to answer a record a line from standard input")
    parser.add_argument(
        "--level",
        type=name,
        choices=OPPONENTS,
        metavar="L",
        help="whose very move to give, in place of the window's hint: " + ", ".join(OPPONENTS),
    )
    add_thinking(parser)
    parser.add_argument(
        "--json", action="store_true", help="print the move, its reason and any proved outcome with its line"
    )


@reports_a_bad_model
def run(args: argparse.Namespace) -> int:
    says_not_compiled(args, "it thinks less far, and far more slowly")
    if args.file == "-" and sys.stdin is None:
        raise OSError("standard input is closed")
    records: Iterable[tuple[str, bytes | None]] = _lines(sys.stdin.buffer) if args.file == "-" else [(args.file, None)]
    status = 0
    for source, data in records:
        try:
            print(_answer(data or read_limited(Path(source)), args), flush=True)
        except DocumentError as error:
            print(f"{source}: {error}", file=sys.stderr, flush=True)
            status = 1
    return status


def _lines(stream: BinaryIO) -> Iterator[tuple[str, bytes]]:
    """Yield each line that is not blank, with its number. A line that is too long is cut just above the limit."""
    number, most = 0, MOST_BYTES + len(b"\r\n")
    while line := stream.readline(most):
        number += 1
        if line.strip() or len(line) == most:
            yield f"line {number}", line.removesuffix(b"\n").removesuffix(b"\r")
        while len(line) == most and not line.endswith(b"\n"):
            line = stream.readline(most)


def _answer(data: bytes, args: argparse.Namespace) -> str:
    record = parse_partial_record(data)
    partial = None if record.start.is_whole else record.game()
    game = partial.game if partial else record.whole().game()
    if game.to_act is None:
        raise DocumentError("the game is over, so nobody is to act")
    if partial and not partial.knows_hand(game.to_act):
        raise DocumentError(f'seat {game.to_act} is to act, and a hint needs every card of its hand, which has a "?"')
    if partial and partial.depends_on_discards:
        return _estimate(record.game_seen_by(game.to_act), game.to_act, args)
    view, seed, effort = game.view(game.to_act), args.seed, args.effort
    if args.level or view.rules.cheating:  # where the window's hint stays honest, the command may cheat
        advice = finish(advise_as(args.level or "master", view, seed, effort))
    else:
        advice = finish(advise(view, seed, effort))
    if not args.json:
        return f"{advice.move} - {tell_advice(advice, at_length=True)}"
    answer = {"move": str(advice.move), "reason": tell_advice(advice, at_length=True), "outcome": advice.outcome}
    lines = {"line": advice.line, "refutation": advice.refutation}
    return json.dumps(answer | {key: list(map(str, line.moves)) for key, line in lines.items() if line})


def _estimate(partial: PartialGame, seat: int, args: argparse.Namespace) -> str:
    """Answer for a record whose unknown cards may be in play or discarded. Nothing is proved of such a one."""
    reason, unknown = tell_estimate(partial.unknown_discards), partial.unknown_discards
    if args.level in (None, "master") and not partial.rules.cheating:
        options = finish(average_scores(partial, seat, args.seed, args.effort))
        move, first = options[0].move, tell_first(partial.game.view(seat), options)
        reason = f"{first} It leaves you a chance of about {percent(options[0].chance)}. {reason}".lstrip()
    else:
        move = finish(commonest_move(partial, seat, args.level or "master", args.seed, args.effort))
    if not args.json:
        return f"{move} - {reason}"
    return json.dumps({"move": str(move), "reason": reason, "outcome": None, "unknown_discards": unknown})
