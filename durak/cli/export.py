"""`durak export`: a player's stored games, a record a line."""

import argparse
import json
import reprlib
import sys
from collections.abc import Iterable, Iterator

from durak.cli._shared.arguments import name
from durak.cli._shared.players import add_player_flag, stored_profile
from durak.storage.games import StoredRecord
from durak.storage.profile import Profile


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "games", nargs="+", type=name, metavar="GAME", help="current (the one last played), all, or a game's id"
    )
    add_player_flag(parser)


def run(args: argparse.Namespace) -> int:
    status = 0
    with stored_profile(args.player) as profile:
        for wanted in args.games:
            for error in _export(_records(profile, wanted) if profile else (), wanted):
                print(f"durak export: error: {error}", file=sys.stderr)
                status = 1
    return status


def _export(records: Iterable[StoredRecord], wanted: str) -> Iterator[str]:
    """Print the records, and yield a message for each that is damaged, or one if the wanted game is missing."""
    record = None
    for record in records:
        try:
            document = json.loads(record.data)
        except ValueError:
            yield f"the record of the game {record.id!r} is damaged"
        else:
            print(json.dumps(document))  # in ASCII, which is one line in every encoding
    if record is None and wanted != "all":
        yield "no game has been played" if wanted == "current" else f"there is no game {reprlib.repr(wanted)}"


def _records(profile: Profile, wanted: str) -> Iterator[StoredRecord]:
    """Yield the wanted records. Each is a query of its own, so a slow reader never keeps the window from saving."""
    records = profile.records
    if wanted == "current":
        return filter(None, [records.last_saved()])
    return filter(None, map(records.get, records.ids() if wanted == "all" else [wanted]))
