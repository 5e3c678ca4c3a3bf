"""Stored errors, set back into the positions in which they were made."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from durak.engine import DurakError, Move, View
from durak.play import library
from durak.play.choices import is_choice
from durak.play.game.saved import SavedGame
from durak.storage.profile import Profile
from durak.storage.reviews import GradedError


class Example(NamedTuple):
    saved: SavedGame
    error: GradedError
    view: View  # the player's, just before the move
    played: Move
    better: Move


def examples_of(profile: Profile, errors: Iterable[tuple[str, GradedError]]) -> Iterator[Example]:
    """Yield an example for each game's id and error, unless the record is gone or no longer fits the error."""
    for game_id, error in errors:
        saved = library.finished(profile, game_id)
        if saved is None or error.index >= len(saved.game.moves):
            continue
        view = next(islice(saved.record.positions(), error.index, None)).view(saved.details.seat)
        try:
            better = Move.parse(error.better)
        except DurakError:
            continue
        if is_choice(view, better):
            yield Example(saved, error, view, saved.game.moves[error.index], better)
