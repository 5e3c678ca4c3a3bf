"""The blunders that the reviews have found in the player's own games, as puzzles."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from durak.ai.steps import Steps
from durak.engine import DurakError, Move
from durak.play.analysis.reviews import review_games
from durak.play.choices import is_choice
from durak.play.session import Session
from durak.storage.profile import Profile
from durak.storage.puzzle_progress import Practice
from durak.storage.reviews import Blunder
from durak.storage.statistics import GameSummary

RECENT_GAMES = 30  # so many are reviewed without being asked for


@dataclass(frozen=True)
class Mistake:
    game: GameSummary
    blunder: Blunder

    @property
    def id(self) -> str:
        return f"{self.game.id}:{self.blunder.index}"


class Exercise(NamedTuple):
    """A mistake, ready to be played. The session stands just before it, and saves nothing."""

    mistake: Mistake
    session: Session
    best: Move
    sequel: tuple[Move, ...]  # the blunder, and what followed in the game to the end of that bout


def find_mistakes(profile: Profile, reviewed_one: Callable[[], object]) -> Steps[None]:
    """Reviews the recent games that have had no review, the latest first."""
    reviewed = {review.game for review in profile.reviews.all()}
    for summary in reversed(profile.statistics.summaries()[-RECENT_GAMES:]):
        if summary.id not in reviewed and (saved := profile.saves.finished(summary.id)):
            yield from review_games(profile, [saved])
            reviewed_one()
            yield
            reviewed = {review.game for review in profile.reviews.all()}  # another screen may have done some meanwhile


def all_mistakes(profile: Profile) -> list[Mistake]:
    """The latest game first. Games of several people have no summary, and so are left out."""
    games = {summary.id: summary for summary in profile.statistics.summaries()}
    reviews = (review for review in reversed(profile.reviews.all()) if review.game in games)
    return [Mistake(games[review.game], blunder) for review in reviews for blunder in review.blunders]


def due_mistakes(mistakes: list[Mistake], practice: Practice) -> list[Mistake]:
    """The new ones, and then the failed ones, which come back until they are solved at the first try."""
    by_id = {mistake.id: mistake for mistake in mistakes}
    tried = {*practice.mended, *practice.failed}
    new = [mistake for mistake in by_id.values() if mistake.id not in tried]
    return new + [by_id[each] for each in practice.failed if each in by_id]


def exercise_for(profile: Profile, mistake: Mistake) -> Exercise | None:
    """None if the game's record is gone, or is no longer the one that was reviewed."""
    saved, blunder = profile.saves.finished(mistake.game.id), mistake.blunder
    if saved is None or not saved.details.solo:
        return None
    later = saved.game.moves[blunder.index :]
    session = Session(replace(saved.record, moves=saved.record.moves[: blunder.index]), saved.details)
    session.ask_again(saved.details.seat)
    view = session.view(saved.details.seat)
    try:
        best = Move.parse(blunder.best)
    except DurakError:
        return None
    if not (later and is_choice(view, later[0]) and is_choice(view, best)):
        return None
    game = session.game.copy()
    for move in later:
        game.play(move)
        if game.bouts > session.game.bouts:
            break
    return Exercise(mistake, session, best, game.moves[blunder.index :])
