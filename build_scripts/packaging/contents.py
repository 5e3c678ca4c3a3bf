"""What a built program holds, checked against the notices that are handed out with it."""

import re
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from build_scripts.dev import ROOT
from durak.paths import packed_module

SOFTWARE_NOTICES = ROOT / "build_scripts/packaging/frozen/NOTICES.md"
ART_NOTICES = ROOT / "assets/NOTICES.md"
OWN = ("durak/*", "durak.icns", "main.pyc", "late_modules.pyc", "windows_terminal.pyc")
FONTS = (".ttf", ".otf")


def packed_files(program: Path) -> Iterator[str]:
    """List the paths inside the program, with each module as a .pyc file."""
    from PyInstaller.archive.readers import CArchiveReader

    if program.is_dir():
        for folder in (program / "Contents/Frameworks", program / "Contents/Resources"):
            files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
            yield from (path.relative_to(folder).as_posix() for path in files)
    archive = CArchiveReader(str(program / "Contents/MacOS/Durak" if program.is_dir() else program))
    for name, (*_place, kind) in archive.toc.items():
        if kind == "z":
            yield from (f"{module.replace('.', '/')}.pyc" for module in archive.open_embedded_archive(name).toc)
            yield from late_files(archive.open_embedded_archive(name))
        else:
            yield f"{name}.pyc" if kind in "msM" else name.replace("\\", "/")


def late_files(modules: Any) -> dict[str, bytes]:
    """Return the files that the program unpacks only when they are wanted, from its archive of modules."""
    files = {}
    for name in modules.toc:
        if name.startswith(packed_module("")):
            held: dict[str, Any] = {}
            exec(modules.extract(name), held)
            if isinstance(held["DATA"], dict):
                files.update(held["DATA"])
    return files


def _patterns(notices: Path) -> list[str]:
    """Return the file patterns in the first column of the notices' table."""
    cells = re.findall(r"^\|([^|]*)\|", notices.read_text(encoding="utf-8"), re.MULTILINE)
    return re.findall(r"`([^`]+)`", " ".join(cells))


def without_notice(files: Iterable[str]) -> list[str]:
    software = [*OWN, *_patterns(SOFTWARE_NOTICES)]
    art = [f"durak/assets/{pattern}" for pattern in _patterns(ART_NOTICES)]

    def is_covered(path: PurePosixPath) -> bool:
        if path.suffix in FONTS:  # the project has none of its own
            return any(fnmatchcase(str(path), pattern) for pattern in art)
        if path.suffix in (".pyc", ".so", ".pyd"):
            package = (path.name if "lib-dynload" in path.parts else path.parts[0]).partition(".")[0]
            if package == "durak" or package in sys.stdlib_module_names:
                return True
        return any(fnmatchcase(name, pattern) for name in (str(path), path.name) for pattern in software)

    return sorted(file for file in files if not is_covered(PurePosixPath(file)))
