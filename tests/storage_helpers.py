"""Short games and a disk that fails, for the tests of saving."""

import errno
import io
import json
import os
from pathlib import Path

from durak.play import starting
from durak.storage import data_folder
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame

# Seat 0 wins this in two moves.
SHORT = {"format": 1, "start": {"hands": [["7H"], ["6H", "8H", "9C"]], "trump": "S", "attacker": 0}}
WINNING = ("0 attack 7H", "1 take")


def short_record(**keys):
    return json.dumps({**SHORT, **keys}).encode()


def short_game(profile, previous=None, **keys):
    return starting.play_on(profile, SavedGame.parse(short_record(**keys)), previous=previous)


def move(session, times=1, choice=0):
    for _ in range(times):
        session.play(session.game.legal_moves[choice])
    return session


def to_the_brink(session):
    """Plays until the next `move` ends the game."""
    while True:
        ahead = session.game.copy()
        ahead.play(ahead.legal_moves[0])
        if ahead.result:
            return session
        move(session)


def finish(session):
    return move(to_the_brink(session))


def unfinished(folder):
    """What a new start of the program would offer: the number of moves in each game, by id, latest first."""
    return {saved.id: len(saved.record.moves) for saved in Profile(folder).saves.unfinished()}


def counted(folder):
    return [summary.id for summary in Profile(folder).statistics.summaries()]


def told(profile):
    """The kinds of notice since the last call."""
    kinds = [type(notice).__name__ for notice in profile.folder.notices]
    profile.folder.notices.clear()
    return kinds


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name[0] != "."}


class Killed(BaseException):
    pass


class Disk:
    """Stands between the game and every call that changes a file. Permission bits would not stop root."""

    def __init__(self, monkeypatch):
        self.fault = None  # "full" or "read-only"
        self.steps_left = None  # until `Killed` is raised, or `error` if that is set
        self.error = None
        self.shut = set()  # folders in which nothing can be changed
        self.unreadable = set()  # files
        self.now = 0.0  # the folder's clock, which only its waiting moves
        monkeypatch.setattr(data_folder, "time", self)
        monkeypatch.setattr(os, "fsync", self._guard(lambda descriptor: None, needs_room=True))
        for name in ("replace", "rename", "unlink"):
            monkeypatch.setattr(os, name, self._guard(getattr(os, name)))
        monkeypatch.setattr(io, "open", self._guard(io.open, lambda file, mode="r", *rest: "r" not in mode))
        monkeypatch.setattr(os, "open", self._guard(os.open, lambda path, flags, *rest: flags & os.O_RDWR))

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def _guard(self, call, writes=lambda *arguments: True, needs_room=False):
        def guarded(*arguments, **named):
            if writes(*arguments):
                self._step(needs_room)
                if any(isinstance(path, Path) and path.parent in self.shut for path in arguments):
                    raise PermissionError(errno.EACCES, "Permission denied")
            elif arguments[0] in self.unreadable:
                raise PermissionError(errno.EACCES, "Permission denied")
            return call(*arguments, **named)

        return guarded

    def _step(self, needs_room):
        if self.fault == "read-only":
            raise OSError(errno.EROFS, "Read-only file system")
        if self.fault == "full" and needs_room:
            raise OSError(errno.ENOSPC, "No space left on device")
        if self.steps_left == 0:
            self.steps_left = None
            raise self.error or Killed
        if self.steps_left:
            self.steps_left -= 1
