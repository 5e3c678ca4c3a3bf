"""Compiles each module that has a .pxd beside it. Without a C compiler the same modules run as plain Python."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# Its .pxd maps each function straight to a processor instruction, so there is nothing to compile.
HEADER_ONLY = {"_bits", "_kernel"}

extensions = cythonize(
    [
        Extension(
            ".".join(header.with_suffix("").parts),
            [header.with_suffix(".py").as_posix()],
            extra_compile_args=[] if sys.platform == "win32" else ["-O3", "-g0"],
        )
        for header in sorted(Path("durak").rglob("*.pxd"))
        if header.stem not in HEADER_ONLY
    ],
    build_dir="build/cython",
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,
        "boundscheck": False,
        "wraparound": False,
        "cdivision": True,
        "initializedcheck": False,
    },
)
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
