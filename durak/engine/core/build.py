"""Which build is running. The hot modules are compiled all together or not at all, so one of them tells."""

from importlib.machinery import EXTENSION_SUFFIXES

from durak.engine.core import position

COMPILED = position.__file__.endswith(tuple(EXTENSION_SUFFIXES))
