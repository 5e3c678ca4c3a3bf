"""Where the game's own files are.

An executable unpacks itself at each start. To shorten that, it holds as modules whatever the first frame can do
without: pictures and sounds, which are read from there, and late files, which are unpacked when they are first wanted.
"""

import io
import os
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

PACKED_SUFFIXES = (".webp", ".ogg", ".opus")
LATE_FOLDERS = ("model", "puzzles", "voices", "licences")  # of the assets
# How the names of the late compiled modules begin.
LATE_MODULES = (
    *("durak.ai.", "durak.engine._history", "durak.engine.core.dealer", "durak.engine.core.rng"),
    *("unicodedata", "pygame._sdl2."),
)

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable holds the assets inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def _is_executable() -> bool:
    return getattr(sys, "frozen", False)


def asset(*parts: str) -> Path:
    if _is_executable() and parts and parts[0] in LATE_FOLDERS:
        unpack(parts[0])
    return _ROOT.joinpath(*parts)


def packed_module(name: str) -> str:
    """Name the module that holds an asset such as "music/menu.opus", or late files. The executables' spec writes it."""
    return f"durak._packed_{name.encode().hex()}"


def packed_file(name: str) -> Path | io.BytesIO:
    """Open a picture or a sound."""
    return io.BytesIO(import_module(packed_module(name)).DATA) if _is_executable() else asset(name)


def picture_file(name: str) -> Path | io.BytesIO:
    return packed_file(f"{name}.webp")


@cache
def unpack(name: str) -> list[Path]:
    """Write the files of a late folder or module beside the executable's others, and list them. It may have none."""
    module = packed_module(name)
    if not find_spec(module):
        return []
    files = {_PACKAGE.parent / place: content for place, content in import_module(module).DATA.items()}
    del sys.modules[module], vars(sys.modules["durak"])[module.removeprefix("durak.")]  # frees the contents
    for path, content in files.items():
        if not path.exists():  # the arena's processes share the folder
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f"{path.name}.{os.getpid()}")
            draft.write_bytes(content)
            with suppress(FileExistsError):  # on Windows, if another process was quicker
                draft.rename(path)
    return list(files)
