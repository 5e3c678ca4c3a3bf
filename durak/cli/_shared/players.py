"""The `--player` flag, and reading a player's data without a window."""

import argparse
import os
import reprlib
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from durak import importer
from durak.storage import backups
from durak.storage.database import FILE_NAME, Database, user_folder
from durak.storage.documents import printable
from durak.storage.players import all_players, find_player
from durak.storage.profile import Profile
from durak.storage.schema import NewerFormatError
from durak.storage.settings import NAME_LENGTH
from durak.storage.untold import keep_untold


def add_player_flag(parser: argparse.ArgumentParser, more_help: str = "") -> None:
    parser.add_argument("--player", type=_name, metavar="NAME", help=f"by default whoever played last{more_help}")


def _name(text: str) -> str:
    name = " ".join(text.split())
    if not name:
        raise argparse.ArgumentTypeError("a name must not be blank")
    if len(name) > NAME_LENGTH:
        raise argparse.ArgumentTypeError(f"a name has at most {NAME_LENGTH} letters, not {len(name)}")
    if any("\ud800" <= letter <= "\udfff" or letter < " " for letter in name):
        raise argparse.ArgumentTypeError(f"{reprlib.repr(name)} holds a character that is no text")
    return name


@contextmanager
def stored_profile(name: str | None) -> Iterator[Profile | None]:
    """Open the profile of this name, or of whoever played last. It is None, and no file is made, if nobody has played.

    An old folder is imported first. A folder that cannot be read, or an unknown name, is an `OSError`.
    """
    folder = user_folder()
    names = os.listdir(folder) if os.path.lexists(folder) else []  # noqa: PTH208 - a shut folder must raise
    if not (FILE_NAME in names or backups.newest_first(folder / FILE_NAME) or importer.has_old_files(folder)):
        _refuse_unknown(name, [])
        yield None
        return
    with closing(Database(folder)) as database:
        if database.failure and database.path.is_file():
            _refuse_or_warn(database)
        importer.begin(database)
        if importer.is_unfinished(database):
            _import_games(database)
        try:
            if not (player := find_player(database, name)):
                if database.failure and not all_players(database):
                    raise OSError(f"{database.path}: {database.failure}")
                _refuse_unknown(name, [each.name for each in all_players(database)])
            yield Profile(database, player.id) if player else None
        finally:
            _warn_of_restoring(database)


def _refuse_or_warn(database: Database) -> None:
    """Raise if the unusable file has left nothing to answer from, and else warn that a copy is used."""
    trouble = f"{database.path}: {database.failure}"
    is_new = not database.path.stat().st_size  # as on a full disk
    if isinstance(database.failure, NewerFormatError) or not (is_new or all_players(database)):
        raise OSError(trouble)
    _warn(trouble if is_new else f"{trouble}; this answer may come from a backup")


def _refuse_unknown(name: str | None, known: list[str]) -> None:
    if name is not None:
        others = f"the players are {', '.join(map(repr, known))}" if known else "nobody has played yet"
        raise OSError(f"there is no player {name!r}: {others}")


def _import_games(database: Database) -> None:
    from tqdm import tqdm  # slow to import, and needed once

    with tqdm(total=1, desc="Importing", bar_format="{l_bar}{bar}", leave=False, disable=None, delay=1) as bar:
        for share in importer.steps(database):
            bar.update(share - bar.n)
    database.back_up()
    if state := importer.untold(database):
        for each in state.left_out:
            _warn(f"left out of the import: {each.file}: {each.detail}")
        if state.unlisted:
            _warn(f"left out of the import: {state.unlisted} more")


def _warn_of_restoring(database: Database) -> None:
    for notice in database.notices:
        if isinstance(notice, backups.Restored):
            trouble = f"was damaged, and is kept as {notice.damaged}" if notice.damaged else "was missing"
            remedy = "the latest backup has been restored" if notice.backup_time else "there is no backup"
            _warn(f"the database {trouble}; {remedy}")
            keep_untold(database, notice)


def _warn(message: str) -> None:
    print(f"durak: warning: {printable(message)}", file=sys.stderr)
