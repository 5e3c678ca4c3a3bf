"""Why saving fails, in the player's words."""

import errno
import sqlite3

from durak.storage.connections import code_of
from durak.storage.schema import NewerFormatError
from durak.text import _


def tell_cause(error: Exception | None) -> str:
    code, number = code_of(error) if error else 0, getattr(error, "errno", 0)
    if isinstance(error, NewerFormatError):
        return _("Your games were saved by a newer version of Durak. This version leaves them untouched.")
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return _("The disk is full.")
    if code == sqlite3.SQLITE_BUSY or isinstance(error, TimeoutError):
        return _("Another program is using the file.")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
        return _("The folder is read-only, or out of reach.")
    return _("The disk gave an error.")
