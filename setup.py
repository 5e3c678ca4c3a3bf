"""Compiles each module that has a .pxd beside it.

Where the system's C compiler fails, that of the `ziglang` package is used if it is installed. Without either, the same
modules run as plain Python.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# Their .pxd files declare the C that stands in for them, so there is nothing to compile.
HEADER_ONLY = {"bits", "card_sets", "move_codes"}
SHAPE = "durak/ai/network/shape.py"
FLAGS = [] if sys.platform == "win32" else ["-O3", "-g0"]
if sys.platform == "linux":
    FLAGS.append("-fno-asynchronous-unwind-tables")  # only debuggers read them, and the executable has a size limit
ZIG_FLAGS = ["-shared", "-O3", "-s", "-fwrapv", "-DNDEBUG", "-mcpu=baseline"]
if sys.platform == "darwin":
    ZIG_FLAGS += ["-undefined", "dynamic_lookup"]
elif sys.platform == "win32":  # unlike GCC, Zig's compiler aligns the stack for wide vectors: see vectors.h
    PYTHON_LIBRARY = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
    ZIG_FLAGS += ["-DMS_WIN64", "-DDURAK_UNALIGNED_MOVES", str(PYTHON_LIBRARY)]


def source_of(header):
    """A .pyx takes the place of its plain twin."""
    return next(path for path in map(header.with_suffix, (".pyx", ".py")) if path.exists()).as_posix()


class AllOrNothing(build_ext):
    """The compiled modules call each other in C, so some of them without the rest would not load."""

    def build_extensions(self):
        self.parallel = self.parallel or os.cpu_count()
        try:
            self.build_with_any_compiler()
        except (BaseError, CCompilerError, subprocess.CalledProcessError) as error:
            print(f"Nothing is compiled: {error}", file=sys.stderr)
            for extension in self.extensions:
                extension.optional = True
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def build_with_any_compiler(self):
        try:
            super().build_extensions()
        except (BaseError, CCompilerError):
            if not find_spec("ziglang"):
                raise
            self.build_extension = self.build_with_zig
            super().build_extensions()

    def build_with_zig(self, extension):
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        options = [f"-I{folder}" for folder in (*extension.include_dirs, *self.include_dirs)]
        options += [f"-D{name}={value}" for name, value in extension.define_macros]
        command = [sys.executable, "-m", "ziglang", "cc", *options, *extension.sources, *ZIG_FLAGS, "-o", module]
        subprocess.run(command, check=True)


extensions = cythonize(
    [
        Extension(
            ".".join(header.with_suffix("").parts),
            [source_of(header)],
            include_dirs=["."],
            define_macros=runpy.run_path(SHAPE)["C_MACROS"],
            depends=["setup.py", SHAPE, *sorted(path.as_posix() for path in Path("durak").rglob("*.h"))],
            extra_compile_args=FLAGS,
        )
        for header in sorted(Path("durak").rglob("*.pxd"))
        if header.stem not in HEADER_ONLY
    ],
    build_dir="build/cython",
    cache="CYTHON_CACHE_DIR" in os.environ,
    nthreads=os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0,  # others would run this file again
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,
        "boundscheck": False,
        "wraparound": False,
        "cdivision": True,
        "initializedcheck": False,
    },
)

setup(
    packages=[*find_packages(include=["durak*"]), "durak.assets"],
    package_dir={"durak": "durak", "durak.assets": "assets"},
    ext_modules=extensions,
    cmdclass={"build_ext": AllOrNothing},
)
