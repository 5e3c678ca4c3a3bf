"""Builds `_loops.pyx` for this very processor, and imports it."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from filelock import FileLock
from setuptools import Distribution, Extension

from durak.ai.network import shape

_HERE = Path(__file__).resolve().parent
_ROOT = _HERE.parent.parent
_BUILD = _ROOT / "build" / "training"


def _build() -> ModuleType:
    flags = ["-O3", "-g0", "-march=native", "-mprefer-vector-width=512", "-ffast-math"]
    extension = Extension(
        "_loops",
        [str(_HERE / "_loops.pyx")],
        include_dirs=[str(_HERE), str(_ROOT)],
        define_macros=[*shape.C_MACROS],
        depends=[str(_HERE / "gradient.h"), shape.__file__],
        extra_compile_args=flags,
    )
    directives = {"language_level": 3, "boundscheck": False, "wraparound": False, "cdivision": True}
    extensions = cythonize(  # type: ignore[no-untyped-call]
        [extension], build_dir=str(_BUILD), include_path=[str(_ROOT)], compiler_directives=directives, quiet=True
    )
    arguments = ["-q", "build_ext", "--build-lib", str(_BUILD), "--build-temp", str(_BUILD)]
    distribution = Distribution({"ext_modules": extensions, "script_args": arguments})
    distribution.parse_command_line()  # type: ignore[no-untyped-call]
    distribution.run_commands()
    sys.path.append(str(_BUILD))
    return importlib.import_module("_loops")


with FileLock(_BUILD / "lock"):
    loops = _build()
