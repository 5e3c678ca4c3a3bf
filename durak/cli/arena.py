"""`durak arena`: computer players against each other."""

import argparse
import json
import reprlib
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict

from tqdm import tqdm

from durak.ai.arena import Estimate, Match
from durak.ai.opponents import OPPONENTS
from durak.cli._shared.arguments import add_thinking, name, within
from durak.cli._shared.errors import reports_a_bad_model, says_not_compiled
from durak.cli._shared.workers import answers
from durak.engine import OPTIONS, PRESETS, Rules, RulesError

MOST_DEALS = 1_000_000
MOST_JOBS = 256


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        nargs="+",
        type=name,
        choices=OPPONENTS,
        metavar="LEVEL",
        help=f"one for each seat: {', '.join(OPPONENTS)}",
    )
    parser.add_argument("--deals", type=within(int, 1, MOST_DEALS), default=100, metavar="N", help="100 by default")
    parser.add_argument(
        "--preset", type=name, choices=PRESETS, default="podkidnoy", metavar="P", help=", ".join(PRESETS)
    )
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE", help=", ".join(OPTIONS))
    add_thinking(parser)
    parser.add_argument("--jobs", type=within(int, 1, MOST_JOBS), default=1, metavar="N", help="processes to play in")
    parser.add_argument("--json", action="store_true", help="print the standings as one line of JSON")


@reports_a_bad_model
def run(args: argparse.Namespace) -> int:
    says_not_compiled(args, "the games take hundreds of times longer")
    try:
        rules = _rules(args.preset, args.rule, len(args.levels))
    except RulesError as error:
        print(f"durak arena: error: {error}", file=sys.stderr)
        return 2
    match = Match(rules, tuple(args.levels), args.seed, args.effort)
    tqdm.monitor_interval = 0  # its thread would let Ctrl-C in while a worker is being started
    with closing(answers(match.play_deal, args.deals, args.jobs)) as played:
        deals = list(tqdm(played, total=args.deals, unit="deal", leave=False, disable=None))
    standings = [match.standing(level, deals) for level in dict.fromkeys(match.levels)]
    games = [result for results in deals for result in results]
    draws = sum(not result.durak for result in games)
    if args.json:
        setting = {"rules": rules.to_dict(), "seed": args.seed, "effort": args.effort, "deals": args.deals}
        print(json.dumps({**setting, "games": len(games), "draws": draws, "levels": list(map(asdict, standings))}))
        return 0
    house_rules = ", ".join(f"{key}={str(value).lower()}" for key, value in rules.to_dict().items())
    print(f"Deals: {args.deals}. Games: {len(games)}. Draws: {draws}. Rules: {house_rules or 'the defaults'}.")
    print(f"{'Level':10}{'Seats':>5}  {'Score (95% interval)':24}{'Durak (95% interval)':24}{'Chips a game':>12}")
    for each in standings:
        print(f"{each.level:10}{each.seats:5}  {_percent(each.score):24}{_percent(each.durak):24}{each.chips:+12.1f}")
    print(f"Among equals a seat scores {1 - match.fair_durak_rate:.1%}.")
    return 0


def _rules(preset: str, settings: Sequence[str], seats: int) -> Rules:
    """Apply the `--rule` settings to a preset. The number of seats overrides the preset's number of players."""
    if seats not in OPTIONS["players"].values:
        raise RulesError(f"name a level for each of 2 to 6 seats, not {seats}")
    chosen: dict[str, object] = {**PRESETS[preset].to_dict(), "players": seats}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise RulesError(f"a rule is written KEY=VALUE, not {reprlib.repr(setting)}")
        chosen[name(key)] = value
    rules = Rules.from_dict(chosen)
    if rules.players != seats:
        raise RulesError(f"{rules.players} players need {rules.players} levels, not {seats}")
    return rules


def _percent(share: Estimate) -> str:
    return f"{share.value:6.1%} ({100 * share.low:.1f} to {100 * share.high:.1f})"
