"""`durak replay`: checking records and telling their games."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from durak.cli._shared.seats import seat_names
from durak.engine import Game
from durak.storage.documents import DocumentError
from durak.storage.records import Record, read_record
from durak.text.narration import card_names, tell_event


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print a line for the start and one after each move")


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in args.files:
        try:
            record = read_record(Path(name))
            names = seat_names(record)
            for line in _as_json(name, record) if args.json else _in_words(name, record, names):
                print(line)
        except DocumentError as error:
            print(f"{name}: {error}", file=sys.stderr)
            status = 1
    return status


def _as_json(name: str, record: Record) -> Iterator[str]:
    return (json.dumps({"file": name, **describe(game)}) for game in record.positions())


def describe(game: Game) -> dict[str, object]:
    result = game.result
    described: dict[str, object] = {
        "to_act": game.to_act,
        "legal": list(map(str, game.legal_moves)),
        "attacker": game.attacker,
        "defender": game.defender,
        "hands": [list(map(str, hand)) for hand in game.hands],
        "talon": list(map(str, game.talon)),
        "table": [[str(attack), cover and str(cover)] for attack, cover in game.table],
        "fines": list(game.fines),
        "result": result and {"durak": list(result.durak), "chips": list(result.chips)},
    }
    if game.rules.hidden_trump and game.trump is not None:
        described["trump"] = game.trump.letter
    return described


def _in_words(name: str, record: Record, names: list[str]) -> Iterator[str]:
    told = 0
    for game in record.positions():
        if not told:
            trumps = "no trumps" if game.trump is None else f"trumps are {game.trump.name.lower()}"
            yield f"{name}: {trumps}, {len(game.talon)} in the talon"
            yield from (f"{names[seat]} holds {card_names(hand) or 'nothing'}" for seat, hand in enumerate(game.hands))
        events = game.view(0).events
        yield from (tell_event(event, names) for event in events[told:])
        told = len(events)
    if game.result:
        yield "Chips: " + ", ".join(f"{names[seat]} {chips:+}" for seat, chips in enumerate(game.result.chips))
    elif game.to_act is not None:
        yield f"{names[game.to_act]} is to act"
