"""`durak challenge`: what a code holds."""

import argparse
import json
import sys

from msgspec.structs import asdict

from durak.cli._shared.deals import record_of, tell_rules, tell_table
from durak.play import codes
from durak.play.game.finish import Rival
from durak.play.modes.challenge.mode import AnyCode, deal_in, read_code
from durak.play.modes.challenge.payloads import DailyCode, RulesCode
from durak.play.modes.night.run import NightCode
from durak.play.modes.position.checking import check
from durak.play.modes.position.code import PositionCode
from durak.storage.documents import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="+", metavar="CODE", help="a code, or a message with a code in it")
    parser.add_argument("--json", action="store_true", help="print it, with its cards, as one line of JSON")


def _sender(rival: Rival) -> dict[str, object]:
    finish = rival.finish
    ending = {"outcome": finish.outcome, "resigned": finish.resigned, "cards": finish.cards, "out": finish.out or None}
    return {"name": rival.name, **ending, "assisted": rival.assisted}


def _contents(code: AnyCode) -> tuple[dict[str, object], list[str]]:
    """Return the keys of the JSON, and the same in words, which leave the cards out."""
    if isinstance(code, RulesCode):
        rules = code.house_rules()
        return {"kind": "rules", "record": None, "rules": rules.to_dict()}, ["House rules", tell_rules(rules)]
    if isinstance(code, NightCode):
        lines = [f"A long night, level {code.level + 1}", f"Its sender: {code.wins} tables won, {code.caps} caps"]
        return {"kind": "night", "record": None, "night": asdict(code)}, lines
    if isinstance(code, PositionCode):
        draft = code.draft()
        position = check(draft).position
        record = position and json.loads(position.record.to_bytes())
        return {"kind": "position", "record": record}, ["A position", tell_rules(draft.rules)]
    deal, rival = deal_in(code), code.rival
    keys: dict[str, object] = {"kind": "game", "record": record_of(deal), "sender": rival and _sender(rival)}
    lines = ["A challenge", tell_table(deal)]
    if isinstance(code, DailyCode):
        keys |= {"kind": "daily", "date": code.slot.day.isoformat()}
        lines[0] = f"Deal {code.index + 1} of {code.slot.day.isoformat()}"
    if rival:
        outcome = "resigned" if rival.finish.resigned else rival.finish.outcome
        lines.append(f"{printable(rival.name) or 'Its sender'}: {outcome}{', with help' * rival.assisted}")
    return keys, lines


def run(args: argparse.Namespace) -> int:
    try:
        code = read_code(" ".join(args.code))
    except codes.CodeError as error:
        print(f"durak challenge: error: {error}", file=sys.stderr)
        return 1
    keys, lines = _contents(code)
    print(json.dumps({"code": codes.encode(code), **keys}) if args.json else "\n".join(lines))
    return 0
