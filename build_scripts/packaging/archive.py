"""The archive to hand out: the program, the notices of all that is in it, and a checksum."""

import hashlib
import platform
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from build_scripts.dev import ROOT
from durak import __version__

FROZEN = ROOT / "build_scripts/packaging/frozen"
SYSTEM = platform.system().lower().replace("darwin", "macos")
# pygame-ce's wheel holds no licence files: its texts are in frozen/.
SPEECH_PACKAGES = ("prismatoid", "cffi")
PACKAGES = ("msgspec", "platformdirs", "tqdm", "pyinstaller", *(() if SYSTEM == "linux" else SPEECH_PACKAGES))


def make_archive(program: Path) -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    name = f"durak-{__version__}-{SYSTEM}-{machine}"
    folder = ROOT / "build/archive" / name
    shutil.rmtree(folder, ignore_errors=True)
    _gather_notices(folder / "notices")
    if SYSTEM == "macos":  # only ditto keeps an app's links and signature whole
        archive = program.with_name(f"{name}.zip")
        subprocess.run(["ditto", program, folder / program.name], check=True)
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        linux_extras = (FROZEN / "durak.desktop", FROZEN / "add-to-menu.sh", ROOT / "assets/icons/durak.png")
        for path in (program, *(linux_extras if SYSTEM == "linux" else ())):
            shutil.copy(path, folder)
        kind = "gztar" if SYSTEM == "linux" else "zip"
        archive = Path(shutil.make_archive(str(program.with_name(name)), kind, folder.parent, name))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    archive.with_name(f"{archive.name}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive


def _is_a_licence(file: metadata.PackagePath) -> bool:
    """Older wheels hold theirs beside their metadata, and not in a folder."""
    return "licenses" in file.parts or file.match("*.dist-info/LICEN*") or file.match("*.dist-info/COPYING*")


def _gather_notices(folder: Path) -> None:
    shutil.copytree(ROOT / "assets/licences", folder / "art/licences")
    shutil.copy(ROOT / "assets/NOTICES.md", folder / "art")
    shutil.copytree(ROOT / "assets/cards/atlas", folder / "art/cards/atlas")
    shutil.copytree(FROZEN / "licences", folder / "software")
    for package in PACKAGES:
        texts = [file.read_binary() for file in metadata.files(package) or () if _is_a_licence(file)]
        if not texts:
            raise FileNotFoundError(f"{package} has no licence file to hand on")
        (folder / f"software/{package}.txt").write_bytes(b"\n\n".join(texts))  # not all are UTF-8
    versions = [f"{package} {metadata.version(package)}" for package in ("pygame-ce", *PACKAGES)]
    held = ", ".join([f"Python {sys.version.split()[0]}", *versions])
    notices = (FROZEN / "NOTICES.md").read_text(encoding="utf-8")
    (folder / "NOTICES.md").write_text(f"{notices}\nThis build was made with {held}.\n", encoding="utf-8")
