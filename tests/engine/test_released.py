"""What the first release made public is still there. More may be added; the fixture is never rewritten."""

import dataclasses
import inspect
import json
from enum import Enum
from pathlib import Path

from durak import engine

RELEASED = Path(__file__).parents[1] / "fixtures" / "engine-1.json"


def parameters(function):
    """Each by its name, default and, if it can be given by position, its place."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"({'*' if each.kind is each.KEYWORD_ONLY else place}: {each.name}{default})"
    required = [each.name for each in inspect.signature(function).parameters.values() if each.default is each.empty]
    yield f" requires {required}"


def members(kind):
    yield from (f" is a {base.__name__}" for base in kind.__mro__[1:-1] if base.__name__ != "Roles")
    if issubclass(kind, Enum):
        yield from (f".{each.name} = {each.value!r}" for each in kind)
    elif dataclasses.is_dataclass(kind) or kind in (engine.Game, engine.IllegalMoveError):
        yield from parameters(kind)
    own = (base for base in kind.__mro__ if base.__module__.startswith("durak"))
    for name in {name for base in own for name in vars(base) if not name.startswith("_")}:
        member = getattr(kind, name)
        if inspect.isfunction(member) or inspect.ismethod(member):
            yield from (f".{name}{fact}" for fact in parameters(member))
        else:
            yield f".{name}"


def surface():
    """The public interface, a fact a line."""
    for name in engine.__all__:
        thing = getattr(engine, name)
        facts = members(thing) if inspect.isclass(thing) else parameters(thing) if inspect.isfunction(thing) else ()
        yield from (name + fact for fact in ("", *facts))
    game = engine.Game(engine.Rules(), engine.deal(engine.Rules(), 1))
    for each in (game, game.view(0)):
        yield from (f"{type(each).__name__}.{name}" for name in vars(each) if not name.startswith("_"))
    for key, option in engine.OPTIONS.items():
        yield f"OPTIONS[{key}] = {option.default!r}"
        values = [option.values] if isinstance(option.values, range) else option.values
        yield from (f"OPTIONS[{key}] takes {value!r}" for value in values)
    yield from (f"PRESETS[{name}] = {rules.to_dict()}" for name, rules in engine.PRESETS.items())


def test_nothing_of_the_first_release_has_gone_or_changed():
    assert sorted(set(json.loads(RELEASED.read_text(encoding="utf-8"))) - set(surface())) == []
