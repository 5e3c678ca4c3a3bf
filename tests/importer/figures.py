"""Today's figures, in the shape in which `old_release.py` prints those of an old release."""

import json

import msgspec

from durak import importer
from durak.ai.cast import CAST
from durak.play import library
from durak.play.modes.career.progress import Career
from durak.play.modes.friends.tally import Tally
from durak.play.modes.ranked import Rating
from durak.play.progress.achievements import ACHIEVEMENTS, Achievements
from durak.play.progress.purse import Purse
from durak.play.progress.statistics import Statistics
from durak.play.puzzles.progress import PuzzleProgress
from durak.storage.database import Database
from durak.storage.players import find_player
from durak.storage.profile import Profile

ALL = 10**6


def imported(folder):
    """Open the folder as a start of the game does."""
    database = Database(folder)
    importer.begin(database)
    if importer.is_unfinished(database):
        list(importer.steps(database))
    return Profile(database, find_player(database).id)


def _sums(sums):
    against = {face: each for face, each in sums.against.items() if face in CAST}
    return {
        "whole": sums.whole,
        "streaks": [sums.streak, sums.longest_streak],
        "by_table": sums.by_setup | sums.by_preset,
        "by_players": sums.by_players,
        "by_level": sums.by_level,
        "against": {
            face: {"games": one.games, "wins": one.wins, "losses": one.losses} for face, one in against.items()
        },
    }


def figures(profile):
    results, unfinished = profile.results.latest(ALL)[::-1], library.unfinished(profile, ALL)
    statistics, career, purse = Statistics.of(profile), Career.of(profile), Purse.of(profile)
    achievements, puzzles = Achievements.of(profile), PuzzleProgress.of(profile)
    blunders = {
        state: [f"{each.game}:{each.index}" for each in profile.reviews.blunders(state, ALL)]
        for state in ("new", "failed", "mended")
    }
    found = {
        "settings": profile.settings.current,
        "counted": [each.id for each in results if each.mode != "friends"],
        "unfinished": [each.id for each in unfinished],
        "ratings": Rating.of(profile).chart,
        "balance": statistics.balance,
        "unassisted": _sums(statistics.unassisted),
        "assisted": _sums(statistics.assisted),
        "puzzles_solved": sorted(puzzles.stars),
        "seats": {each.id: [getattr(seat, "face", None) for seat in each.details.seats] for each in unfinished},
        "purse": purse.chips,
        "owned": purse.bought,
        "career_games": career.games,
        "tables_cleared": sorted(career.cleared),
        "matches": {table: score for table, score in career.scores.items() if any(score)},
        "achievements": {
            each.id: [each.id in achievements.earned, achievements.reached(each)] for each in ACHIEVEMENTS
        },
        "friends_games": [each.id for each in results if each.mode == "friends"],
        "friends": [[each.name, each.games, each.duraks, each.chips] for each in Tally.of(profile).best_first],
        "stars": puzzles.stars,
        "puzzle_streaks": [puzzles.streak, puzzles.best_streak, sorted(puzzles.missed)],
        "reviews": profile.reviews.count(),
        "accuracies": sorted(profile.reviews.accuracies(False, ALL) + profile.reviews.accuracies(True, ALL)),
        "mistakes": sorted(blunders["new"] + blunders["failed"] + blunders["mended"]),
        "mistakes_due": sorted(blunders["new"] + blunders["failed"]),
    }
    return json.loads(msgspec.json.encode(found))


def as_far_as_shown(found, shown):
    """Leave out of today's figures the settings, the achievements and the kinds of figure that are newer."""
    found = {key: found[key] for key in shown}
    for key in {"settings", "achievements", "unassisted", "assisted"} & shown.keys():
        found[key] = {name: found[key][name] for name in shown[key]}
    for table in (found["settings"]["table"], *found["settings"]["tables"]):
        if not table["faces"]:
            del table["faces"]
    return found
