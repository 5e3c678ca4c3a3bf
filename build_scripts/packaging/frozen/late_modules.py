"""Runs as an executable starts, and lets it import the compiled modules that are unpacked only when wanted."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location

from durak.paths import LATE_MODULES, unpack


class LateModules:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        files = unpack(name) if name.startswith(LATE_MODULES) else []
        return spec_from_file_location(name, files[0]) if files else None


sys.meta_path.insert(0, LateModules())
