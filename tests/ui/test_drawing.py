"""Drawing lists a picture and changes nothing."""

import pytest
from msgspec import Struct
from msgspec.structs import asdict
from pygame import FRect, Vector2

from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.widgets import Picture
from tests.ui import tour
from tests.ui.monkey import Monkey


def state_of(value, seen):
    """A deep copy of the window's and the session's data, as plain values. Anything else counts by its identity."""
    if isinstance(value, FRect | Vector2):
        return tuple(value)
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, dict):
        return [state_of(item, seen) for pair in value.items() for item in pair]
    if isinstance(value, list | tuple | set | frozenset):
        return [state_of(item, seen) for item in value]
    ours = type(value).__module__.startswith(("durak.ui", "durak.play")) and not isinstance(value, Canvas)
    if not ours or id(value) in seen:
        return id(value)
    seen.add(id(value))
    return state_of(asdict(value) if isinstance(value, Struct) else vars(value), seen)


def drawing_is_pure(app):
    app.screen.prepare()
    app.screen.render(app.canvas)
    before = state_of(app, set())
    first, second = app.display.picture(app.screen), app.display.picture(app.screen)
    return state_of(app, set()) == before and first == second


@pytest.mark.parametrize("leg", tour.LEGS, ids=lambda leg: leg.__name__)
def test_drawing_any_screen_twice_changes_nothing(game, leg):
    for sight in leg(game):
        assert drawing_is_pure(game.app), sight


def test_nor_does_it_while_cards_fly_and_are_dragged(game):
    monkey, frames = Monkey(game, 3), []
    monkey.new_game()
    game.app.draw = lambda: frames.append((game.screen.moving, drawing_is_pure(game.app)))
    monkey.run(400)
    assert sum(moving for moving, _pure in frames) > 30
    assert all(pure for _moving, pure in frames)


def test_a_widget_that_changes_its_screen_is_noticed(game):
    game.screen.add(Picture(FRect(), lambda canvas, rect: setattr(game.screen, "focus", "quit")))
    assert not drawing_is_pure(game.app)
