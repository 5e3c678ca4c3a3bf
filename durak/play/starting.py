"""Beginning a game that has been dealt, and resuming a saved one."""

import secrets

from msgspec.structs import replace

from durak.play.game.compiled import NotCompiledError, is_compiled
from durak.play.game.mode import Deal, Mode
from durak.play.game.saved import SavedGame
from durak.play.progress import saving
from durak.play.session import Session
from durak.storage.profile import Profile
from durak.storage.settings import NAME_LENGTH

MOST_PENDING = 10  # so many of a mode's unfinished games are tried, in case the latest cannot be read


class CannotSaveError(Exception):
    """A competitive game is not played while nothing can be saved: lost, it would come back with its cards known."""


def pending(profile: Profile, mode: type[Mode]) -> SavedGame | None:
    """Return the unfinished game of this mode that was saved last."""
    games = (SavedGame.from_stored(each, mode) for each in profile.records.unfinished(MOST_PENDING, 0, mode.key))
    return next(filter(None, games), None)


def begin(profile: Profile, deal: Deal) -> Session:
    """Give the game an id and save it. An unfinished game of a competitive mode is resumed instead."""
    profile.database.retry()  # a copy in memory may show an unfinished game that the file does not have
    if deal.mode.competitive and deal.mode.one_at_a_time and (unfinished := pending(profile, type(deal.mode))):
        return resume(profile, unfinished)
    name, seed = deal.details.setup_name[:NAME_LENGTH], deal.details.seed or secrets.randbits(48)
    details = replace(deal.details, id=secrets.token_hex(8), seed=seed, setup_name=name)
    return _saved_at_once(profile, Session(deal.record, details, deal.mode, profile))


def resume(profile: Profile, saved: SavedGame) -> Session:
    return _saved_at_once(profile, Session(saved.record, saved.details, saved.mode, profile))


def _saved_at_once(profile: Profile, session: Session) -> Session:
    if session.mode.needs_compiled_engine and not is_compiled():
        raise NotCompiledError
    saved, competitive = session.stamped(), session.mode.competitive
    if not profile.database.write(lambda: saving.store(profile, saved), now_or_never=competitive) and competitive:
        raise CannotSaveError
    return session
