"""Keeping what a review found, and catching up on the games that have had none."""

from collections.abc import Callable, Iterator

from durak.ai.coach.grades import LEAST_COSTS, Decision
from durak.ai.coach.review import Review, is_decision, review
from durak.ai.steps import Steps
from durak.play import library
from durak.play.game.compiled import is_compiled
from durak.play.game.saved import SavedGame
from durak.play.modes.registry import mode_named
from durak.storage.profile import Profile
from durak.storage.reviews import Blunder


def keep(profile: Profile, saved: SavedGame, found: Review) -> None:
    """Store a review, if it grades the owner's own decisions in a finished game of theirs."""
    own = library.finished(profile, saved.id)
    same = own and (own.record.start, own.game.moves) == (saved.record.start, saved.game.moves)
    if own and same and own.mode.counts_for_owner and found.seat == own.details.seat and found.decisions:
        blunders = [_blunder(saved.id, each) for each in found.decisions.values() if each.grade == "blunder"]
        profile.reviews.add(saved.id, found.accuracy, found.luck, blunders)


def _blunder(game_id: str, decision: Decision) -> Blunder:
    least = decision.options[0].chance - LEAST_COSTS["inaccuracy"]
    accepted = tuple(str(option.move) for option in decision.options if option.chance > least)
    moves = str(decision.played), str(decision.best)
    return Blunder(game_id, decision.index, *moves, decision.cost, decision.proved, accepted)


def unreviewed(profile: Profile, most: int) -> Iterator[SavedGame]:
    """Yield those of the `most` latest games that `keep` could keep a review of, but has not. The latest first."""
    for summary in profile.results.latest(most) if is_compiled() else ():
        wanted = mode_named(summary.mode).counts_for_owner and not profile.reviews.has(summary.id)
        if wanted and (saved := library.finished(profile, summary.id)) and _has_a_decision(saved):
            yield saved


def _has_a_decision(saved: SavedGame) -> bool:
    seat = saved.details.seat
    positions = zip(saved.record.positions(), saved.game.moves, strict=False)
    return any(move.seat == seat and is_decision(game.view(seat), move) for game, move in positions)


def review_missing(profile: Profile, most: int, reviewed_one: Callable[[], object]) -> Steps[None]:
    """Review those of the `most` latest games that have had no review, the latest first."""
    for saved in unreviewed(profile, most):
        keep(profile, saved, (yield from review(saved.game, saved.details.seat)))
        reviewed_one()
        yield
