"""A disk that fails under SQLite, whose system calls are replaced through its own `xSetSystemCall`.

SQLite meets the same error numbers as on a real disk. Permission bits would not stop root, and mounting needs root.
"""

import _sqlite3
import ctypes
import errno
import gc
import os
import signal
from ctypes import CFUNCTYPE, c_char_p, c_int, c_int64, c_size_t, c_ssize_t, c_void_p
from pathlib import Path

_SET_SYSTEM_CALL, _GET_SYSTEM_CALL = 18, 19  # in `sqlite3_vfs`, counted in pointers
_LOCKING = (5, 6, 7)  # F_GETLK, F_SETLK, F_SETLKW
_CALLS = {
    "open": (c_int, c_char_p, c_int, c_int),
    "write": (c_ssize_t, c_int, c_void_p, c_size_t),
    "pwrite": (c_ssize_t, c_int, c_void_p, c_size_t, c_int64),
    "pwrite64": (c_ssize_t, c_int, c_void_p, c_size_t, c_int64),
    "ftruncate": (c_int, c_int, c_int64),
    "fcntl": (c_int, c_int, c_int, c_void_p),
}


def _lies_in(folder, file):
    """`file` is a name or a descriptor."""
    path = os.fsdecode(file) if isinstance(file, bytes) else f"/proc/self/fd/{file}"
    return folder is not None and Path(path).resolve().is_relative_to(folder)


class Disk:
    """Use it in a `with` block. A fault begins once `writes_left` more writes have been let through."""

    def __init__(self):
        self.fault = None  # "full", "read-only", "broken", "kill", or "hiccup": one write fails
        self.writes_left = 0
        self.writes = 0
        self.lockless = None  # a folder
        self.spared = None  # a folder on another disk, in which no write fails
        find = ctypes.CDLL(getattr(_sqlite3, "__file__", None)).sqlite3_vfs_find
        find.restype, find.argtypes = ctypes.POINTER(c_void_p), [c_char_p]
        self._vfs = find(None)
        self._set = CFUNCTYPE(c_int, c_void_p, c_char_p, c_void_p)(self._vfs[_SET_SYSTEM_CALL])
        self._get = CFUNCTYPE(c_void_p, c_void_p, c_char_p)(self._vfs[_GET_SYSTEM_CALL])
        self._replacements = []

    def __enter__(self):
        # SQLite holds a lock during these calls. Collecting a stray connection inside one would wait for it for ever.
        gc.disable()
        for name, types in _CALLS.items():
            if address := self._get(self._vfs, name.encode()):
                kind = CFUNCTYPE(*types, use_errno=True)
                self._replacements.append(kind(self._guarded(name, kind(address))))
                self._set(self._vfs, name.encode(), self._replacements[-1])
        return self

    def __exit__(self, *_error):
        self._set(self._vfs, None, None)
        gc.enable()

    def _guarded(self, name, call):
        def guarded(*arguments):
            if number := self._error(name, *arguments):
                ctypes.set_errno(number)
                return -1
            return call(*arguments)

        return guarded

    def _error(self, name, file, second, *rest):
        if name == "fcntl":
            return errno.ENOLCK if second in _LOCKING and _lies_in(self.lockless, file) else 0
        if _lies_in(self.spared, file):
            return 0
        if name == "open":
            return errno.EROFS if self.fault == "read-only" and second & os.O_RDWR else 0
        self.writes += 1
        if self.writes_left:
            self.writes_left -= 1
            return 0
        if self.fault == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.fault == "hiccup":
            self.fault = None
            return errno.EIO
        grows = name == "write" or (name != "ftruncate" and sum(rest) > os.fstat(file).st_size)
        return {"read-only": errno.EROFS, "broken": errno.EIO, "full": errno.ENOSPC * grows}.get(self.fault, 0)
