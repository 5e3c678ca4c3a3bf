"""Keeping what a review found, and catching up on the games that have had none."""

from collections.abc import Callable, Iterator

from durak.ai.coach.errors.sorting import kind_of_error, phase_of
from durak.ai.coach.grades import LEAST_COSTS, Decision
from durak.ai.coach.review import Review, grade_into, is_decision, review
from durak.ai.steps import Steps
from durak.play import library
from durak.play.game.compiled import is_compiled
from durak.play.game.saved import SavedGame
from durak.play.modes.registry import MODES
from durak.play.progress.weakness import store_errors
from durak.storage.profile import Profile
from durak.storage.reviews import Blunder, GradedError

# A move that gives away more is stored as an error. That is less than an inaccuracy, since a strong player's habit
# shows in many small slips.
_HARMLESS_COST = 0.01


def keep(profile: Profile, saved: SavedGame, found: Review) -> None:
    """Store a review, if it grades the owner's own decisions in a finished game of theirs."""
    own = library.finished(profile, saved.id)
    same = own and (own.record.start, own.game.moves) == (saved.record.start, saved.game.moves)
    if own and same and own.mode.counts_for_owner and found.seat == own.details.seat and found.decisions:
        blunders = [_blunder(saved.id, each) for each in found.decisions.values() if each.grade == "blunder"]
        errors = list(_errors(saved, found))

        def change() -> None:
            profile.reviews.add(saved.id, found.accuracy, found.luck, blunders)
            store_errors(profile, saved.id, errors)

        profile.database.write(change)


def _blunder(game_id: str, decision: Decision) -> Blunder:
    least = decision.options[0].chance - LEAST_COSTS["inaccuracy"]
    accepted = tuple(str(option.move) for option in decision.options if option.chance > least)
    moves = str(decision.played), str(decision.best)
    return Blunder(game_id, decision.index, *moves, decision.cost, decision.proved, accepted)


def _errors(saved: SavedGame, found: Review) -> Iterator[GradedError]:
    for index, game in enumerate(saved.record.positions()):
        if (decision := found.decisions.get(index)) and decision.cost > _HARMLESS_COST:
            view = game.view(found.seat)
            kind = kind_of_error(view, decision.played, decision.best)
            yield GradedError(index, kind, phase_of(view), decision.cost, decision.chance, str(decision.best))


def unreviewed(profile: Profile, most: int) -> Iterator[SavedGame]:
    """Of the `most` latest games that count for the player, yield those whose errors are not stored, latest first."""
    modes = [key for key, mode in MODES.items() if mode.counts_for_owner]
    for summary in profile.results.latest_among(modes, most) if is_compiled() else ():
        wanted = not profile.reviews.errors_of(summary.id)
        if wanted and (saved := library.finished(profile, summary.id)) and _has_a_decision(saved):
            yield saved


def _has_a_decision(saved: SavedGame) -> bool:
    seat = saved.details.seat
    positions = zip(saved.record.positions(), saved.game.moves, strict=False)
    return any(move.seat == seat and is_decision(game.view(seat), move) for game, move in positions)


def review_missing(profile: Profile, most: int, reviewed_one: Callable[[], object]) -> Steps[None]:
    """Review the `unreviewed` games. A review from 1.1 only gains its errors: its accuracy and blunders stay."""
    for saved in unreviewed(profile, most):
        if profile.reviews.has(saved.id):
            yield from grade_into(found := Review(saved.details.seat), saved.game)
            store_errors(profile, saved.id, list(_errors(saved, found)))
        else:
            keep(profile, saved, (yield from review(saved.game, saved.details.seat)))
        reviewed_one()
        yield
