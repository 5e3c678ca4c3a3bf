"""Loads all that a table needs, and then the other screens' code, while a menu stands still."""

import time
from collections.abc import Iterator
from importlib import import_module

from durak.ui import routes
from durak.ui.gfx import art, stage
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.screen import Screen

# Each needs those before it, so that no step is long enough to be felt.
_MODULES = (
    "durak.play.session",
    "durak.play.library",
    "durak.ai.search.analysis",
    "durak.play.pace.pacer",
    "durak.ai.coach.advice",
    "durak.ui.table.scene",
    "durak.ui.table.table",
)


class Preloader:
    """Loads in short steps. A table that is opened before they have ended waits for the rest."""

    def __init__(self, canvas: Canvas) -> None:
        self.done = self._table_is_ready = False
        self._canvas = canvas
        self._steps = self._load_all()
        self._steps_for_screen: Iterator[None] | None = None

    @property
    def screen_waits(self) -> bool:
        return self._steps_for_screen is not None

    def step(self) -> None:
        self.done = next(self._steps, True)

    def load_for(self, screen: Screen) -> None:
        """Makes a table wait until it can be drawn quickly. Drawn at once, it could take half a second."""
        self._steps_for_screen = self._load_screen(screen) if screen.has_table else None

    def load_until(self, deadline: float) -> None:
        """Works for the waiting screen, and begins no step after the deadline."""
        for _step in self._steps_for_screen or ():
            if time.perf_counter() > deadline:
                return
        self._steps_for_screen = None

    def _load_all(self) -> Iterator[bool]:
        art.read_ahead(self._canvas.style)
        yield from _load_game()
        yield from stage.warm_up(self._canvas)
        while art.still_decoding():
            yield False
        self._table_is_ready = True
        for route in vars(routes).values():
            if isinstance(route, routes.Route) and not route.is_loaded:
                route.load()
                yield False

    def _load_screen(self, screen: Screen) -> Iterator[None]:
        while not (self._table_is_ready or self.done):  # the steps end early if one has raised an error
            self.step()
            yield
        while art.still_decoding():
            yield
        if screen.place in art.ROOMS:  # a career's table is not in the player's own room
            yield from (None for _step in stage.warm_up(self._canvas, screen.place))
        yield from (None for _step in screen.loading_steps())
        screen.render(self._canvas)
        yield


def _load_game() -> Iterator[bool]:
    for module in _MODULES:
        import_module(module)
        yield False
    routes.new_game.load()
    yield False
    from durak.ai.network.model import NETWORKS, shipped_model

    for name in NETWORKS:
        shipped_model().network(name)
        yield False
