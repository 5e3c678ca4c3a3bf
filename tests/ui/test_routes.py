import ast
import inspect
import subprocess
import sys
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from durak.ai.network.model import NETWORKS, load_model, shipped_model
from durak.storage.profile import open_profile
from durak.ui import routes
from durak.ui.toolkit.screen import Host, Screen

ROUTES = {name: route for name, route in vars(routes).items() if isinstance(route, routes.Route)}


def declared_arguments(name):
    """The routes import their arguments' types for the type checker only, so those imports are run here."""
    source, names = ast.parse(inspect.getsource(routes)), dict(vars(routes))
    (typing_only,) = (node for node in source.body if isinstance(node, ast.If))
    exec(ast.unparse(typing_only.body), names)
    return get_args(get_type_hints(routes, names)[name])[0]


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_declares_the_arguments_of_its_screen(name):
    declared = declared_arguments(name)
    factory = ROUTES[name].load()
    is_class = inspect.isclass(factory)
    hints = get_type_hints(factory.__init__ if is_class else factory)
    assert issubclass(factory if is_class else hints["return"], Screen)
    for parameter, kind in inspect.signature(factory).bind(Host, *declared).arguments.items():
        assert hints[parameter] in (kind, kind | None)


def test_no_screen_imports_a_screen_that_has_a_route():
    """Within a folder too; only a function that a route names may make a screen of another module."""
    routed = {(factory.__module__, factory.__name__) for factory in (route.load() for route in ROUTES.values())}
    imported = {
        (node.module, alias.name)
        for path in Path(routes.__file__).with_name("screens").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    assert imported & routed == set()


@pytest.mark.parametrize("first_start", [False, True])
def test_the_first_frame_loads_only_the_main_menu(tmp_path, monkeypatch, first_start):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    program = """
import pathlib, sys
from durak.storage.profile import open_profile
from durak.ui import loop
loop.open_window(open_profile(pathlib.Path(sys.argv[1]))).draw()
slow = ("durak.ai.search", "durak.ai.network", "durak.ai.coach", "logging", "tqdm", "multiprocessing")
slow += ("durak.ai.cast", "durak.ai.heuristic", "durak.engine._game", "durak.engine._events", "unicodedata", "ctypes")
print(*(name for name in sys.modules if name.startswith(("durak.ui.screens.", "durak.ui.table", "durak.play", *slow))))
"""
    open_profile(tmp_path).settings.set(tutorial_offered=not first_start)
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", program, tmp_path], cwd=root, text=True).split()
    screens = [
        "menu",
        "menu.boards",
        "menu.main_menu",
        "notices",
        "players",
        "players.entry",
        "shared",
        "shared.dates",
        "shared.player_name",
        *["tutorial", "tutorial.welcome"] * first_start,
    ]
    kinds = ["durak.play", "durak.play.game", "durak.play.game.compiled", "durak.play.game.kinds"]
    assert sorted(loaded) == [*kinds, *(f"durak.ui.screens.{name}" for name in screens)]


def test_a_menu_that_stands_still_loads_what_a_table_needs(game):
    load_model.cache_clear()
    game.until(lambda: not game.app.busy)
    assert shipped_model().loaded.keys() == set(NETWORKS)
