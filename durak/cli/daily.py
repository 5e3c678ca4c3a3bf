"""`durak daily`: a day's three deals, and how each character does with the player's cards."""

import argparse
import json
from datetime import date

from durak.ai.cast import CAST
from durak.ai.outcome import SCORES
from durak.ai.steps import finish
from durak.cli._shared.deals import record_of, tell_table
from durak.cli._shared.errors import reports_a_bad_model, says_not_compiled
from durak.play import codes
from durak.play.modes.challenge.payloads import DailyCode
from durak.play.modes.daily.field import play_field
from durak.play.modes.daily.mode import deal_of
from durak.play.modes.daily.tables import Slot, slots_of


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a date such as 2027-01-31, not {text[:40]!r}") from None


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="the day; by default today")
    parser.add_argument("--json", action="store_true", help="print the deals, with their cards, as one line of JSON")


def _row(slot: Slot) -> dict[str, object]:
    finishes = finish(play_field(slot)).finishes
    return {
        "code": codes.encode(DailyCode.of(slot)),
        "record": record_of(deal_of(slot)),
        "field": {face: SCORES[each.outcome] for face, each in finishes.items()},
    }


def _print(slot: Slot) -> None:
    """Leave the cards out, so that the first try is not spoilt."""
    print(f"\nDeal {slot.index + 1}: {codes.encode(DailyCode.of(slot))}\n{tell_table(deal_of(slot))}")
    finishes = finish(play_field(slot)).finishes
    for heading, outcome in (("Won", "win"), ("Drew", "draw"), ("Lost", "loss")):
        if names := [CAST[face].name for face, each in finishes.items() if each.outcome == outcome]:
            print(f"{heading}: {', '.join(names)}")


@reports_a_bad_model
def run(args: argparse.Namespace) -> int:
    says_not_compiled(args, "the field takes hundreds of times longer to play")
    day = args.date or date.today()
    if args.json:
        print(json.dumps({"date": day.isoformat(), "deals": list(map(_row, slots_of(day)))}))
        return 0
    print(f"The deals of {day.isoformat()}")
    for slot in slots_of(day):
        _print(slot)
    return 0
