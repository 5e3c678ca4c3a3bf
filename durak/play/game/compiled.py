"""What the game leaves out where its engine is not compiled.

In plain Python the searches are hundreds of times slower, so a grade or a rating would not mean what it says.
"""

from durak.engine.core import build
from durak.translatable import N_

WHAT_IS_MISSING = N_(
    "This copy of the game has no compiled engine, so Master and the hints are weaker. "
    "Reviews, ranked games and the deals of the day are off, since their figures would be wrong."
)
HOW_TO_GET_IT = N_("Download the ready-made game, or run this in the folder of its source:")
COMMAND = "python build_scripts/dev.py compile"


class NotCompiledError(Exception):
    pass


def is_compiled() -> bool:
    return build.COMPILED
