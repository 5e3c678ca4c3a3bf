"""Where the game's own files are."""

import io
import sys
from importlib import import_module
from pathlib import Path

PACKED_SUFFIXES = (".webp", ".ogg", ".opus")  # an executable holds each such asset as a module

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable holds the assets inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)


def packed_module(name: str) -> str:
    """Name the module that holds an asset such as "music/menu.opus". The executables' spec writes it."""
    return f"durak._packed_{name.encode().hex()}"


def packed_file(name: str) -> Path | io.BytesIO:
    """Open a picture or a sound. An executable reads it only when wanted, but unpacks other assets at each start."""
    if getattr(sys, "frozen", False):
        return io.BytesIO(import_module(packed_module(name)).DATA)
    return asset(name)


def picture_file(name: str) -> Path | io.BytesIO:
    return packed_file(f"{name}.webp")
