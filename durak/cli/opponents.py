"""`durak opponents`: the characters, weakest first."""

import argparse
import json

from durak.ai.cast import CAST, WEAKEST_FIRST
from durak.ai.ratings import RATINGS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the list as one line of JSON")


def _row(face: str) -> dict[str, object]:
    who = CAST[face]
    return {
        "id": face,
        "name": who.name,
        "level": who.level,
        "rating": RATINGS[face],
        "style": who.style,
        "about": who.about,
    }


def run(args: argparse.Namespace) -> int:
    rows = list(map(_row, WEAKEST_FIRST))
    if args.json:
        print(json.dumps(rows))
        return 0
    print(f"{'Id':8}{'Name':8}{'Level':10}{'Rating':>6}  Style")
    for row in rows:
        print("{id:8}{name:8}{level:10}{rating:6}  {style}".format(**row))
    return 0
