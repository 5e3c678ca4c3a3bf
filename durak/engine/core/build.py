"""Whether the compiled build is running. The modules are compiled all or none, so checking one is enough."""

from importlib.machinery import EXTENSION_SUFFIXES

from durak.engine.core import position

COMPILED = position.__file__.endswith(tuple(EXTENSION_SUFFIXES))
