"""Run with an old release's own code: plays a folder full of games, or prints the figures that it shows for one.

    git worktree add /some/where 214a7ed    # or 5dbedc9
    PYTHONPATH=/some/where python tests/importer/old_release.py play FOLDER SEED GAMES
    PYTHONPATH=/some/where python tests/importer/old_release.py figures FOLDER

It made the folders in `tests/fixtures/old-folders`, and the figures beside them.
"""

# ruff: noqa: I001 - the old releases' modules cannot be sorted with today's

import json
import random
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

import msgspec

from durak.engine import PRESETS, Rules
from durak.play import rating, starting, totals
from durak.storage.profile import Profile

SECOND = find_spec("durak.storage.ledger") is not None
if SECOND:
    from durak.ai.opponents import decide
    from durak.ai.steps import finish
    from durak.play.analysis.reviews import review_games
    from durak.play.career import accounts
    from durak.play.career.achievements import ACHIEVEMENTS
    from durak.play.career.places import TABLES
    from durak.play.career.shop import GOODS
    from durak.play.friends import company, tally
    from durak.play.puzzles.mistakes import all_mistakes, due_mistakes
    from durak.play.seats import seats_of
    from durak.storage.settings import Chair, Company
    from durak.storage.settings import GameSetup as Table
else:
    from durak.ai.levels import decide
    from durak.storage.settings import Table

LEVELS = ("beginner", "casual", "skilled", "expert", "master")
PUZZLES = (Path(__file__).parents[1] / "fixtures/puzzle-ids-1.txt").read_text().split()


class Player:
    """Plays in every way that the release has, on a clock that is sometimes set back."""

    def __init__(self, folder, seed):
        self.profile, self.rng, self.now = Profile(folder), random.Random(seed), 1.76e9
        time.time = lambda: self.now

    def play(self, games):
        self.profile.settings.set(name="Оля", language="ru", felt="teal", volume=35, tutorial_offered=True)
        ways = [self.free, self.free, self.ranked, *[self.career, self.career, self.friends] * SECOND]
        for number in range(games):
            self.now += self.rng.choice([300, 300, 900, 40_000, -90_000])
            session = self.moves(ways[number % len(ways)]())
            if SECOND and number % 3 == 0 and session.game.result:
                finish(review_games(self.profile, [session.saved()]))
            self.between_games()
        for way in dict.fromkeys(ways):  # one unfinished game of each kind
            self.now += 60
            self.moves(way(), 5)

    def table(self):
        rules = self.rng.choice([*PRESETS.values(), Rules(epaulettes=True, stake=60), Rules(cheating=True)])
        if SECOND and self.rng.random() < 0.2:
            rules = Rules(players=4, teams=True)
        levels = tuple(self.rng.choice(LEVELS) for _seat in range(rules.players - 1))
        return Table(self.rng.choice(["", "", "Дача"]), rules.to_dict(), levels)

    def free(self):
        table = self.table()
        self.profile.settings.set(**{"setup" if SECOND else "table": table, "setups" if SECOND else "tables": (table,)})
        session = starting.new_game(self.profile, number=self.rng.choice([None] * 7 + [42]))
        if self.rng.random() < 0.4:
            session.assist("hint")
        return session

    def ranked(self):
        return starting.ranked_game(self.profile)

    def career(self):
        career = accounts.career_of(self.profile)
        open_tables = [table for table in TABLES.values() if career.can_sit(table)]
        return accounts.sit_down(self.profile, self.rng.choice([open_tables[-1], *open_tables]))

    def friends(self):
        names = self.rng.sample(["Anna", self.rng.choice(["Boris", "BORIS"]), "Оля"], self.rng.choice([2, 3]))
        chairs = (*(Chair("", name) for name in names), *[Chair("vera")] * self.rng.choice([0, 1]))
        self.profile.settings.set(company=Company({"players": len(chairs)}, chairs))
        return company.new_game(self.profile)

    def moves(self, session, most=None):
        """The player's seat is the strongest, so that the career gets on. Some games are resigned, with a fine."""
        game = session.game.copy()
        resigns = most is None and self.rng.random() < 0.15
        while not game.result and len(game.moves) < (30 if resigns else most or 10_000):
            own = game.to_act == session.details.seat
            move = decide(game.view(game.to_act), "skilled" if own else "beginner", self.rng.randrange(1000), 0.01)
            game.play(move)
            if resigns and game.rules.cheating and not any(game.fines):
                for card in (card for pair in game.table for card in pair if card):
                    with suppress(Exception):
                        game.play(type(move).parse(f"{session.details.seat} report {card}"))
                        break
        session.play(*game.moves[len(session.game.moves) :])
        if resigns:
            starting.abandon(self.profile, session.saved())
        return session

    def between_games(self):
        figures(self.profile)  # as the result screen does, which brings the lists up to date
        if not SECOND:
            return self.profile.puzzles.add(self.rng.choice(PUZZLES))
        self.profile.puzzles.miss(self.rng.choice(PUZZLES))
        self.profile.puzzles.add(self.rng.choice(PUZZLES), self.rng.randint(1, 3))
        if self.rng.random() < 0.3:
            accounts.buy(self.profile, self.rng.choice(GOODS[:8]))
        for mistake in all_mistakes(self.profile)[:1]:
            self.profile.mistakes.note(mistake.id, mended=self.rng.random() < 0.5)
        return None


def sums(lines):
    def by(key):
        return {str(name): asdict(each) for name, each in totals.totals_by(lines, key).items()}

    found = {
        "whole": asdict(totals.Totals.of(lines)),
        "streaks": totals.winning_streaks(lines),
        "by_table": by(lambda line: (line.setup_name if SECOND else line.table) or line.preset),
        "by_players": by(lambda line: line.players),
        "by_level": by(totals.strongest),
    }
    if SECOND:
        found["against"] = {face: asdict(score) for face, score in totals.scores_against(lines).items()}
    return found


def figures(profile):
    lines = profile.statistics.summaries() if SECOND else profile.statistics.lines()
    unfinished = profile.saves.unfinished()
    found = {
        "settings": msgspec.to_builtins(profile.settings.current),
        "counted": [line.id for line in lines],
        "unfinished": [saved.id for saved in unfinished],
        "ratings": rating.rating_history(lines),
        "balance": totals.balance(lines),
        "unassisted": sums([line for line in lines if not line.assisted]),
        "assisted": sums([line for line in lines if line.assisted]),
        "puzzles_solved": sorted(profile.puzzles.solved()),
    }
    if not SECOND:
        return found
    career, done = accounts.career_of(profile), finish(accounts.read_tally(profile))
    puzzles, practice = profile.puzzles.read(), profile.mistakes.read()
    mistakes = all_mistakes(profile)
    return found | {
        "seats": {
            saved.id: [getattr(seat, "face", None) for seat in seats_of(saved.details, saved.record.rules)]
            for saved in unfinished
        },
        "purse": career.purse,
        "owned": profile.purchases.bought(),
        "career_games": career.games,
        "tables_cleared": sorted(career.cleared),
        "matches": {table.id: career.score(table) for table in TABLES.values() if any(career.score(table))},
        "achievements": {each.id: [each.earned(done), each.reached(done)] for each in ACHIEVEMENTS},
        "friends_games": [game.id for game in profile.friends.all()],
        "friends": [list(score) for score in tally.scores(profile.friends.all()).values()],
        "stars": {puzzle: puzzles.stars_of(puzzle) for puzzle in puzzles.solved},
        "puzzle_streaks": [puzzles.streak, puzzles.best_streak, sorted(puzzles.missed)],
        "reviews": len(profile.reviews.all()),
        "accuracies": sorted(review.accuracy for review in profile.reviews.all() if review.game in found["counted"]),
        "mistakes": sorted(mistake.id for mistake in mistakes),
        "mistakes_due": sorted(mistake.id for mistake in due_mistakes(mistakes, practice)),
    }


if __name__ == "__main__":
    if sys.argv[1] == "play":
        Player(Path(sys.argv[2]), int(sys.argv[3])).play(int(sys.argv[4]))
    else:
        print(json.dumps(figures(Profile(Path(sys.argv[2]))), ensure_ascii=False))
