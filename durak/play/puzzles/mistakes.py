"""The blunders that the reviews have found in the player's own games, as puzzles."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from durak.engine import DurakError, Move
from durak.play import library
from durak.play.choices import is_choice
from durak.play.session import Session
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.storage.reviews import Blunder, State

MOST_LISTED = 20  # of each state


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


def mistakes_in(profile: Profile, state: State) -> list[Mistake]:
    """List the first mistakes in this state."""
    found = ((profile.results.get(each.game), each) for each in profile.reviews.blunders(state, MOST_LISTED))
    return [Mistake(game, blunder) for game, blunder in found if game]


def due_mistakes(profile: Profile) -> list[Mistake]:
    """List the first new ones, and then the failed ones, which come back until they are solved at the first try."""
    return mistakes_in(profile, "new") + mistakes_in(profile, "failed")


def due_count(profile: Profile) -> int:
    return profile.reviews.blunder_count("new") + profile.reviews.blunder_count("failed")


def exercise_for(profile: Profile, mistake: Mistake) -> Exercise | None:
    """Set a mistake up to be played. Return None if the game's record is gone, or no longer fits the review."""
    saved, blunder = library.finished(profile, mistake.game.id), mistake.blunder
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
