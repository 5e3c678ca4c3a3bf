"""The folders that are offered for a copy of the player's data."""

import shutil
import tempfile
from contextlib import suppress
from getpass import getuser
from pathlib import Path
from string import ascii_uppercase

import platformdirs

MOST_OFFERED = 4


def likely_folders() -> dict[Path, int]:
    """Return folders with their free bytes. The temporary one comes last, since the system may empty it."""
    free, candidates = {}, [Path(platformdirs.user_documents_dir()), Path.home()]
    with suppress(OSError, KeyError):
        for mounts in ("/Volumes", f"/media/{getuser()}", f"/run/media/{getuser()}"):
            candidates += sorted(Path(mounts).glob("*"))
        candidates += filter(Path.is_absolute, (Path(f"{drive}:/") for drive in ascii_uppercase[3:]))
        candidates.append(Path(tempfile.gettempdir()))
    for folder in candidates:
        with suppress(OSError):
            free[folder] = shutil.disk_usage(folder).free
    roomy = sorted(free, key=lambda folder: free[folder] < 10**7)  # a full disk is of no use
    return {folder: free[folder] for folder in roomy[:MOST_OFFERED]}
