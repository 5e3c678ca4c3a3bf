"""How well `chances` foretells results when Expert plays every seat: its forecasts by tenths, beside what came.

python -m tests.benchmarks.calibration [GAMES_A_TABLE]
"""

import statistics
import sys
from collections import defaultdict

from durak.ai.network.model import chances
from durak.ai.opponents import decide
from durak.engine import Game, Rules, deal

EVERY = 7


def forecasts(rules, number):
    game, made = Game(rules, deal(rules, number)), []
    while (seat := game.to_act) is not None:
        watched = len(game.moves) // EVERY % rules.players
        if len(game.moves) % EVERY == 0 and game.hands[watched]:
            made.append((watched, chances(game.view(watched))))
        game.play(decide(game.view(seat), "expert", number * 10 + seat))
    result = game.result
    drew = () if result.durak else range(rules.players) if result.deadlock else result.order[-1]
    return [(chance, 0.5 if seat in drew else float(seat not in result.durak)) for seat, chance in made]


def main():
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 400
    for rules in (Rules(), Rules(players=4)):
        tenths = defaultdict(list)
        for number in range(1, games + 1):
            for chance, came in forecasts(rules, number):
                tenths[min(int(chance * 10), 9)].append((chance, came))
        print(f"{rules.players} seats: positions, forecast, result")
        gap = 0
        for _, pairs in sorted(tenths.items()):
            forecast, result = map(statistics.fmean, zip(*pairs, strict=True))
            gap += abs(forecast - result) * len(pairs)
            print(f"{len(pairs):8} {forecast:7.1%} {result:7.1%}")
        print(f"mean gap: {100 * gap / sum(map(len, tenths.values())):.1f} points")


if __name__ == "__main__":
    main()
