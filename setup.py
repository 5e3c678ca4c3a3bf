"""Compiles each module that has a .pxd beside it. Without a C compiler the same modules run as plain Python."""

import multiprocessing
import os
import runpy
import sys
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


def source_of(header):
    """A .pyx takes the place of its plain twin."""
    return next(path for path in map(header.with_suffix, (".pyx", ".py")) if path.exists()).as_posix()


class AllOrNothing(build_ext):
    """The compiled modules call each other in C, so some of them without the rest would not load."""

    def build_extensions(self):
        self.parallel = self.parallel or os.cpu_count()
        try:
            super().build_extensions()
        except (BaseError, CCompilerError) as error:
            print(f"Nothing is compiled, so the computer players will be slower: {error}", file=sys.stderr)
            for extension in self.extensions:
                extension.optional = True
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)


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
