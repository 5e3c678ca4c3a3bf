"""Keeping what a review found, and catching up on the games that have had none."""

from collections.abc import Iterable

from durak.ai.coach.grades import LEAST_COSTS, Decision
from durak.ai.coach.review import Review, is_decision, review
from durak.ai.steps import Steps
from durak.storage.profile import Profile
from durak.storage.reviews import Blunder, StoredReview
from durak.storage.saves import SavedGame


def keep(profile: Profile, saved: SavedGame, found: Review) -> None:
    """Only the owner's own play is kept, in a finished game that has a decision to grade."""
    details = saved.details
    if details.solo and found.seat == details.seat and found.decisions and profile.saves.finished(saved.id):
        blunders = tuple(_blunder(each) for each in found.decisions.values() if each.grade == "blunder")
        profile.reviews.add(StoredReview(saved.id, found.seat, details.played, found.accuracy, found.luck, blunders))


def _blunder(decision: Decision) -> Blunder:
    least = decision.options[0].chance - LEAST_COSTS["inaccuracy"]
    accepted = tuple(str(option.move) for option in decision.options if option.chance > least)
    return Blunder(decision.index, str(decision.played), str(decision.best), decision.cost, decision.proved, accepted)


def unreviewed(profile: Profile, most: int) -> list[SavedGame]:
    """Those of the `most` latest games that `keep` could keep a review of, but has not. The latest first."""
    reviewed = {each.game for each in profile.reviews.all()}
    latest = [summary.id for summary in reversed(profile.statistics.summaries()[-most:])]
    games = (profile.saves.finished(game_id) for game_id in latest if game_id not in reviewed)
    return [saved for saved in games if saved and _has_a_decision(saved)]


def _has_a_decision(saved: SavedGame) -> bool:
    seat = saved.details.seat
    positions = zip(saved.record.positions(), saved.game.moves, strict=False)
    return any(move.seat == seat and is_decision(game.view(seat), move) for game, move in positions)


def review_games(profile: Profile, games: Iterable[SavedGame]) -> Steps[None]:
    for saved in games:
        keep(profile, saved, (yield from review(saved.game, saved.details.seat)))
