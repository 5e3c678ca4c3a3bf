"""The code and the networks that a table needs, loaded while a menu stands still."""

from collections.abc import Iterator
from importlib import import_module

from durak.ui import routes

# Each needs those before it, so that no step is long enough to be felt.
_MODULES = (
    "durak.play.session",
    "durak.ai.search.analysis",
    "durak.play.pace.pacer",
    "durak.ai.coach.advice",
    "durak.ui.table.scene",
    "durak.ui.table.table",
)


def preload_game() -> Iterator[bool]:
    """A part at each step."""
    for module in _MODULES:
        import_module(module)
        yield False
    routes.new_game.load()
    yield False
    from durak.ai.network.model import NETWORKS, shipped_model

    for name in NETWORKS:
        shipped_model().network(name)
        yield False
