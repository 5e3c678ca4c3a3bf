"""The player's stored games, of whatever mode: listing, resuming, replaying, resigning and deleting them."""

import dataclasses
import time
from typing import NamedTuple

from msgspec.structs import replace

from durak.engine import Rules
from durak.play import starting
from durak.play.game import evening
from durak.play.game.details import Details, Played
from durak.play.game.epaulettes import ranks_after
from durak.play.game.mode import Deal, Mode
from durak.play.game.saved import SavedGame
from durak.play.modes.daily.mode import try_instead_of
from durak.play.modes.free import Free
from durak.play.modes.friends.mode import Friends
from durak.play.modes.registry import MODES, mode_named
from durak.play.progress import saving
from durak.play.session import Session
from durak.storage.profile import Profile
from durak.storage.records import Record


class Unfinished(NamedTuple):
    """What a screen may know of an unfinished game: no card."""

    mode: Mode
    rules: Rules
    details: Details
    already_out: bool  # the player's side can no longer lose it

    @property
    def id(self) -> str:
        return self.details.id

    @staticmethod
    def of(saved: SavedGame) -> "Unfinished":
        view = saved.game.view(saved.details.seat)
        return Unfinished(
            saved.mode, view.rules, replace(saved.details, deal=None), set(view.team).isdisjoint(view.live)
        )


def _find(profile: Profile, game_id: str) -> SavedGame | None:
    stored = profile.records.get(game_id)
    return SavedGame.from_stored(stored, mode_named(stored.mode)) if stored else None


def finished(profile: Profile, game_id: str) -> SavedGame | None:
    """Return one of the player's games, or None if it is not over or its record is gone."""
    saved = _find(profile, game_id)
    return saved if saved and saved.finished else None


def unfinished(profile: Profile, most: int, skip: int = 0, mode: type[Mode] | None = None) -> list[Unfinished]:
    """List the unfinished games, the last saved first."""
    stored = profile.records.unfinished(most, skip, mode.key if mode else None)
    games = (SavedGame.from_stored(each, mode_named(each.mode)) for each in stored)
    return [Unfinished.of(saved) for saved in games if saved]


def find_unfinished(profile: Profile, game_id: str) -> Unfinished:
    return Unfinished.of(_unfinished_game(profile, game_id))


def _unfinished_game(profile: Profile, game_id: str) -> SavedGame:
    saved = _find(profile, game_id)
    if saved is None or saved.finished:
        raise ValueError(f"there is no unfinished game {game_id!r}")
    return saved


def resume(profile: Profile, game_id: str) -> Session:
    return starting.resume(profile, _unfinished_game(profile, game_id))


def next_game(profile: Profile, last: Session, previous: Played | None) -> Session:
    """Begin the game that follows `last`, as its mode deals it."""
    return starting.begin(profile, last.mode.next_deal(profile, last, previous))


def play_on(profile: Profile, saved: SavedGame, moves: int | None = None, previous: Played | None = None) -> Session:
    """Begin a new, assisted game from a record's first `moves` moves, or from all of them.

    One of the player's own saves is just resumed. So is an unfinished competitive game, whatever copy of it is
    opened: playing it on the side, with undo and hints, would show its cards. The cards of an untried deal of the
    day begin the first try at it.
    """
    if first_try := try_instead_of(profile, saved):
        return first_try
    for mode in MODES.values():
        pending = starting.pending(profile, mode) if mode.competitive else None
        if pending and pending.record.start == saved.record.start:
            return starting.resume(profile, pending)
    own, old, rules = _find(profile, saved.id), saved.details, saved.record.rules
    same = own and (own.record.start, own.game.moves) == (saved.record.start, saved.game.moves)
    if own and same and moves is None and not own.finished:
        return starting.resume(profile, own)
    record = Record(rules, saved.record.start, saved.record.moves[:moves])
    details = Details(old.seats, seat=old.seat, open_hands=old.open_hands, deal=old.deal, setup_name=old.setup_name)
    details, opened = replace(details, assists=("known_deal",)), Free() if old.solo else Friends()
    if record.game().result:  # nothing is left to play, or to count
        return Session(record, details, opened)
    if previous and same and old.solo and previous.details.seats == old.seats:
        details = evening.continued(details, previous)[0]
        if not record.moves and (ranks := ranks_after(previous.game, rules)):
            record = Record(rules, dataclasses.replace(record.start, epaulette_ranks=ranks))  # a replay takes none off
    return starting.begin(profile, Deal(record, details, opened))


def resign(profile: Profile, game_id: str) -> None:
    saved = _unfinished_game(profile, game_id)
    details = replace(saved.details, abandoned=True, played=round(time.time(), 3))
    saving.save(profile, SavedGame.of(saved.game, details, saved.mode, saved.record))


def delete(profile: Profile, game_id: str) -> None:
    if _unfinished_game(profile, game_id).mode.competitive:
        raise ValueError("a competitive game can only be finished or resigned")
    profile.records.delete(game_id)
