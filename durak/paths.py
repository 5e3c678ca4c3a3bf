"""Where the game's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable holds the assets inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
