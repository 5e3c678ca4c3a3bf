"""How briskly a level plays at any table, and how often it makes a move that looks silly.

python -m tests.benchmarks.manners LEVEL OPPONENT [--games N] [--rule KEY=VALUE ...] [--effort X] [--audit]

LEVEL takes each seat in turn, with its partners, and OPPONENT the rest. Every seat that LEVEL plays is watched, and the
counts are for 100 games of one seat. `--audit` asks of each flawed move in a duel whether it was better, which is slow.
"""

import argparse
from collections import Counter

from tqdm import trange

from durak.ai.arena import next_move
from durak.ai.endgame.solver import is_open_endgame
from durak.ai.heuristic.counting import can_cover
from durak.ai.opponents import OPPONENTS
from durak.ai.search.penalties import Flaw, flaw_of
from durak.engine import Action, Game, Rules, RulesError, deal
from durak.engine.bridge import as_if_asked, concealed_position, to_code
from tests.benchmarks.daft_moves import Daft, kinds_of
from tests.benchmarks.flaw_audit import standing_of

# There a move that looks daft may have been counted out.
OPEN = "with two seats left and no card hidden"
# These can be sound play, so only their rates say anything.
EARLY_TRUMPS, LATE_TAKES = "attacks with any trump early", "takes late, though it could beat everything"


def watched_moves(game, levels, level, index, effort):
    """Plays the game out, and gives each move of the level's with the view that it was chosen from."""
    seeds = [len(levels) * index + seat for seat in range(len(levels))]
    while game.result is None:
        move = next_move(game, levels, seeds, effort)
        if levels[move.seat] == level:
            view = game.view(move.seat)
            yield view if move.seat == game.to_act else as_if_asked(view), move
        game.play(move)


def observe(view, move, tally, audit):
    position, takes = concealed_position(view), move.action is Action.TAKE
    for kind in kinds_of(view, move):
        tally.update({kind: 1, (kind, OPEN): is_open_endgame(position)})
    if not view.is_legal(move):
        return
    if audit and (flaw := flaw_of(view, position, to_code(move))):
        tally[flaw, "in all" if flaw is Flaw.ABANDONED_DEFENCE else standing_of(view, position, move)] += 1
    if view.talon_size and move.action is Action.ATTACK:
        tally[EARLY_TRUMPS] += any(map(view.is_trump, move.cards))
    if not view.awaits_defence:
        return
    take = next((each for each in view.legal_moves if each.action is Action.TAKE), None)
    if not view.talon_size:
        tally[LATE_TAKES] += takes and can_cover(position, position.unbeaten, position.hand(view.seat))
    elif take and flaw_of(view, position, to_code(take)) is Flaw.IDLE_TAKE:
        tally.update({"could beat": 1, "took": takes})


def measure(rules, level, opponent, games, seed=1, effort=1.0, audit=False):
    tally = Counter()
    for index in trange(games, disable=None):
        game, own = Game(rules, deal(rules, seed * 10**6 + index)), rules.team_of(index % rules.players)
        levels = [level if seat in own else opponent for seat in range(rules.players)]
        for view, move in watched_moves(game, levels, level, index, effort):
            observe(view, move, tally, audit)
        tally.update(bouts=game.bouts, seats=levels.count(level))
    return tally


def report(tally, games, audit):
    print(f"{tally['bouts'] / games:.2f} bouts a game in {games} games.")
    print(f"While the talon lasts it takes {tally['took']} of {tally['could beat']} attacks that plain cards beat.")
    print(f"In 100 games, one seat (and of that, {OPEN}):")
    scale = 100 / tally["seats"]
    for kind in Daft:
        print(f"{scale * tally[kind]:6.1f} ({scale * tally[kind, OPEN]:4.1f})  {kind.value}")
    for kind in (EARLY_TRUMPS, LATE_TAKES):
        print(f"{scale * tally[kind]:6.1f}{'':7}  {kind}")
    for flaw in Flaw if audit else ():
        audited = sorted((key[1], count) for key, count in tally.items() if isinstance(key, tuple) and key[0] is flaw)
        print(f"It {flaw.value}: {', '.join(f'{count} {standing}' for standing, count in audited) or 'never'}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs=2, choices=OPPONENTS, metavar="LEVEL")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--audit", action="store_true")
    args = parser.parse_args()
    try:
        rules = Rules.from_dict(dict(setting.partition("=")[::2] for setting in args.rule))
    except RulesError as error:
        parser.error(str(error))
    if args.games < 1:
        parser.error("play one game at least")
    if args.audit and rules.players > 2:
        parser.error("only a duel can be audited")
    report(measure(rules, *args.levels, args.games, args.seed, args.effort, args.audit), args.games, args.audit)


if __name__ == "__main__":
    main()
