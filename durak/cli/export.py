"""`durak export`: a player's stored games, a record a line."""

import argparse
import json
import reprlib
import sys
from collections.abc import Iterator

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
            found = False
            for record in _records(profile, wanted) if profile else ():
                print(json.dumps(json.loads(record.data)))  # in ASCII, which is one line in every encoding
                found = True
            if not found and wanted != "all":
                missing = (
                    "no game has been played" if wanted == "current" else f"there is no game {reprlib.repr(wanted)}"
                )
                print(f"durak export: error: {missing}", file=sys.stderr)
                status = 1
    return status


def _records(profile: Profile, wanted: str) -> Iterator[StoredRecord]:
    """Each record is a query of its own, so the window can save while whoever reads the output keeps us waiting."""
    records = profile.records
    if wanted == "current":
        return filter(None, [records.last_saved()])
    return filter(None, map(records.get, records.ids() if wanted == "all" else [wanted] * wanted.isascii()))
