"""Long nights with a bot in the player's seat: `python -m tests.benchmarks.night nights|keepsakes|choices`.

Every game is played out. The bot sees only what a player would, and uses its keepsakes by rules of thumb.
"""

import argparse
import statistics
import time
from collections import Counter

from msgspec.structs import replace

from durak.ai.arena import estimate, next_move
from durak.ai.opponents import decide
from durak.ai.outcome import outcome_of
from durak.engine import Action, Game, Suit
from durak.play.modes.night.dealing import dealt, preview
from durak.play.modes.night.keepsakes import KEEPSAKES, POCKETS, Timing, pairs_with
from durak.play.modes.night.run import CAPS, Run, Step, Use
from durak.play.modes.night.tables import HOST_STAGES, LEVELS, TABLES, Risk
from durak.play.pace.pauses import PAUSES
from durak.play.seats import Computer

FOR_PEOPLE_ONLY = ("mirror", "scales", "abacus", "candle", "hourglass")  # they tell things that a bot has no input for
FOR_BOTS = [each for each in KEEPSAKES if each not in FOR_PEOPLE_ONLY]
# The seconds that a person is assumed to take for a real choice, a forced move, and the screens round a game.
CHOICE_SECONDS, FORCED_SECONDS, SCREEN_SECONDS = 4.0, 1.0, 25.0
CLEARING_SECONDS = 1.2  # for the cards of a bout to be cleared and drawn


def liking(keepsake, run):
    """The telephone is rated low only because a Master's thinking would double the cost of a simulation."""
    if keepsake in ("", *FOR_PEOPLE_ONLY, "telephone"):
        return 0
    return 1 + KEEPSAKES[keepsake].rare + 0.5 * bool(pairs_with(keepsake, run.carried))


def strength(hand, trump):
    """A hand's mean worth. An average deal of 36 cards has about 12."""
    worths = (20 if card.is_joker else card.rank + 8 * (card.suit == trump) for card in hand)
    return statistics.fmean(worths)


def use_before_the_lead(run, seen):
    """Return the next use of a keepsake, or None to play."""
    view, options, stage = seen.view, seen.options, run.wins
    hand, usual = view.hand, strength(view.rules.cards, view.trump)
    edge, last = strength(hand, view.trump) - usual, stage == TABLES - 1
    at_host = stage in HOST_STAGES
    if "ticket" in options and stage > HOST_STAGES[0] and (edge < 0 or stage == TABLES - 2):
        return Use("ticket")
    if "stamp" in options:
        suit = max(options["stamp"], key=lambda letter: strength(hand, Suit.parse(letter)))
        if strength(hand, Suit.parse(suit)) - usual - edge > (1 if at_host else 3):
            return Use("stamp", suit)
    if "broom" in options and edge < (-0.3 if at_host else -1):
        return Use("broom")
    for keepsake in ("joker", "glove"):
        if (
            keepsake in options
            and (last or (at_host and run.uses_left(keepsake) > 1))
            and Use(keepsake) not in run.uses
        ):
            return Use(keepsake)
    if "money_box" in options and last:
        return Use("money_box")
    lowest = min(hand, key=lambda card: (view.is_trump(card), card))
    if "thimble" in options and strength([lowest], view.trump) < (
        strength([seen.top_card], view.trump) if seen.top_card else usual
    ):
        return Use("thimble", str(lowest))
    robbed = {"anchor", "black_cat", "garlic"} & set(run.working_at(run.table))
    outtrumped = sum(map(view.is_trump, hand)) <= bool(run.table.extra_trumps) and not robbed
    wanted = {"trumps": outtrumped, "trump_swap": True, "lowest_beats_ace": True}
    return next((Use("rule_book", key) for key in wanted if wanted[key] and key in options.get("rule_book", ())), None)


class Bot:
    """`risk` is that of the tables it chooses; with None it takes risks for keepsakes until the first host."""

    def __init__(self, level, risk=None):
        self.level, self.risk = level, risk
        self.games = {}  # so that two nights with the same seed share the games that they have in common
        self.tables = Counter()
        self.seconds = 0.0

    def night(self, seed, level, kept=""):
        """With `kept` the night begins with that keepsake, which is never left behind.

        The tables, the rewards and the bot's choices are then those of a night without it, so that two nights with
        the same seed differ by little else.
        """
        run = Run.begin(seed, level)
        if kept:
            run.offer = [kept]
            run.take(kept)
        while run.step is not Step.OVER:
            others = [pocket for pocket in run.pockets if pocket.keepsake != kept]
            without = replace(run, pockets=others, taken=run.taken[bool(kept) :])
            if run.step is Step.KEEPSAKE:
                self._take(run, without)
            elif run.step is Step.TABLE:
                table = self._choose(without)
                without.sit_down(table)
                run.offered = without.offered
                run.table = replace(table, reward="") if table.reward == kept else table
            else:
                self._play(run)
        return run

    def _take(self, run, without):
        liked = {each: liking(each, without) for each in (*run.offer, *without.carried)}
        best, worst = max(run.offer, key=liked.get), min(without.carried, key=liked.get, default="")
        full = len(run.pockets) == POCKETS
        if (full and liked[best] <= liked[worst]) or (best == "pawn_ticket" and run.caps):
            run.decline()
        else:
            run.take(best, worst if full else "")

    def _choose(self, run):
        tables = run.tables()
        if tables[0].host:
            return tables[(run.seed + len(run.visits)) % len(tables)]
        if self.risk is not None:
            return tables[self.risk]
        bold = run.wins < HOST_STAGES[0] and run.caps < CAPS - 1
        return max(tables, key=lambda table: liking(table.reward, run) - table.risk * (0.9 if bold else 1.4))

    def _play(self, run):
        if any(KEEPSAKES[each].timing is Timing.BEFORE_THE_LEAD for each in run.carried):
            while run.table and (use := use_before_the_lead(run, preview(run))):
                run.use(use)
        if table := run.table:
            cards = dealt(run)
            key = (cards.rules, cards.start, table.faces, run.can_use("telephone"))
            if key not in self.games:
                self.games[key] = self._game(*key, seed=run.deal_number(0))
            outcome, seconds = self.games[key]
            self.seconds += seconds + SCREEN_SECONDS
            self.tables[table.host or table.risk.name.lower(), outcome == "win"] += 1
            run.finish(outcome)

    def _game(self, rules, start, faces, telephone, seed):
        game, seconds, advised = Game(rules, start), 0.0, None
        levels = [self.level, *(Computer(face).opponent for face in faces)]
        seeds = [seed + seat for seat in range(rules.players)]
        while game.result is None:
            choice = game.to_act == 0 and len(game.legal_moves) > 1
            if telephone and choice and not game.talon and advised in (None, game.bouts):
                move, advised = decide(game.view(0), "master", seed), game.bouts
            else:
                move = next_move(game, levels, seeds, 1.0)
            if move.seat == 0 and choice:
                seconds += CHOICE_SECONDS
            elif move.action is not Action.DONE:
                seconds += FORCED_SECONDS if move.seat == 0 else PAUSES["normal"]
            game.play(move)
        return outcome_of(game.result, rules, 0), seconds + game.bouts * CLEARING_SECONDS


def told(shares):
    found = estimate(shares)
    return f"{100 * found.value:.1f}% ({100 * found.low:.1f} to {100 * found.high:.1f})"


def report_nights(bot, level, seeds):
    won, games, minutes = [], [], []
    for seed in seeds:
        bot.games.clear()
        before, run = bot.seconds, bot.night(seed, level)
        won.append(run.won)
        games.append(len(run.visits))
        minutes.append((bot.seconds - before) / 60)
    winners = [each for each, win in zip(minutes, won, strict=True) if win] or [0]
    print(
        f"night {level + 1}, {bot.level}: wins {told(won)} of {len(won)}; {statistics.fmean(games):.1f} games and "
        f"{statistics.fmean(minutes):.0f} minutes a night, {statistics.fmean(winners):.0f} if it is won"
    )
    kinds = sorted({kind for kind, _won in bot.tables})
    shares = (bot.tables[kind, True] / (bot.tables[kind, True] + bot.tables[kind, False]) for kind in kinds)
    print(
        "    tables won:",
        ", ".join(f"{kind} {share:.0%}" for kind, share in zip(kinds, shares, strict=True)),
        flush=True,
    )


def report_keepsakes(bot, level, seeds, keepsakes):
    """Compare a night that begins with the keepsake with the same night begun with one that bots ignore."""
    gains, plain = {each: [] for each in keepsakes}, []
    for seed in seeds:
        bot.games.clear()
        plain.append(bot.night(seed, level, "abacus").won)
        for each in keepsakes:
            gains[each].append(bot.night(seed, level, each).won - plain[-1])
    print(f"night {level + 1}, {bot.level}, without: wins {told(plain)} of {len(plain)}")
    for each, gain in gains.items():
        margin = 196 * statistics.stdev(gain) / len(gain) ** 0.5
        print(
            f"{each:13} {'rare' if KEEPSAKES[each].rare else '':4} {100 * statistics.fmean(gain):+5.1f} ± {margin:.1f}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("nights", "keepsakes", "choices"))
    parser.add_argument("--bots", nargs="+", default=["expert"])
    parser.add_argument("--nights", nargs="+", type=int, default=[1], choices=range(1, len(LEVELS) + 1))
    parser.add_argument("--keepsakes", nargs="+", default=FOR_BOTS, choices=FOR_BOTS)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--first", type=int, default=2_000_000, help="the first seed; tuning used lower ones")
    asked = parser.parse_args()
    seeds = range(asked.first, asked.first + asked.runs)
    for name in asked.bots:
        for night in asked.nights:
            if asked.what == "keepsakes":
                report_keepsakes(Bot(name), night - 1, seeds, asked.keepsakes)
            for risk in {"nights": [None], "choices": [Risk.EASY, Risk.EVEN, Risk.HARD]}.get(asked.what, ()):
                print(f"always {risk.name.lower()}: " if risk is not None else "", end="")
                report_nights(Bot(name, risk), night - 1, seeds)
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
