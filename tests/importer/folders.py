"""The frozen folders of the old releases. Add others, and never edit these."""

import json
import shutil
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD = FIXTURES / "old-folders"


def old_folder(name, folder):
    return shutil.copytree(OLD / name, folder, dirs_exist_ok=True)


def shown(name):
    """The figures that the release's own code gave for the folder."""
    return read(OLD / f"{name}.json")


def read(path):
    return json.loads(path.read_bytes())


def edit(path, change):
    document = read(path)
    change(document)
    path.write_text(json.dumps(document))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
