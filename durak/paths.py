"""Where the game's own files are."""

import io
import sys
from importlib import import_module
from pathlib import Path

PICTURES_MODULE = "durak._pictures"  # written by the executables' spec

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable holds the assets inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)


def picture_file(name: str) -> Path | io.BytesIO:
    """An executable holds the .webp files in a module, since it unpacks every other file at each start."""
    if getattr(sys, "frozen", False):
        return io.BytesIO(import_module(PICTURES_MODULE).FILES[f"{name}.webp"])
    return asset(f"{name}.webp")
