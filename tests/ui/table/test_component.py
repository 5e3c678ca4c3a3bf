"""The table does what its configuration says, and is never subclassed."""

import gc
import pkgutil
import re
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pygame
import pytest

import durak.ui
from durak.engine import Card, Game, Move
from durak.play.session import Session
from durak.storage.records import parse_record
from durak.ui.input import Press, Release
from durak.ui.table.config import Nameplate, TableConfig, Tool, ToolPlace
from durak.ui.table.table import Table
from tests.ui.driver import record

PLATES = (Nameplate("A", "vera"), Nameplate("B", "boris"))
VIEW = parse_record(record(["7H 9C KD", "8H 8D TC"])).game().view(0)
PROMPTING = TableConfig(PLATES, interactive=True, legal_moves=VIEW.legal_moves, prompting=True)


def table_with(game, config):
    made = []
    table = Table(game.app, VIEW, config, lambda move: made.append(str(move)))
    table.configure(config)
    return table, made


def click(game, table, card):
    game.app.input.pointer = pygame.Vector2(table.layout.spots[Card.parse(card)][:2])
    for kind in (Press, Release):
        table.take_pointer(kind(game.app.pointer))


def test_nothing_subclasses_the_table_or_any_part_of_it():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(durak.ui.__path__, "durak.ui.")]
    classes = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    parts = {each for each in classes if each.__module__.startswith("durak.ui.table.")}
    assert {"Table", "Layout", "Tableau", "Scene"} <= {each.__name__ for each in parts}
    assert [each for each in parts if each.__subclasses__()] == []


def test_only_the_moves_that_it_is_handed_are_offered_and_accepted(game):
    table, made = table_with(game, replace(PROMPTING, legal_moves=(Move.parse("0 attack 9C"),)))
    assert set(map(str, table._scene.highlights.dimmed)) == {"7H", "KD"}
    for card in ("7H", "9C"):
        click(game, table, card)
    assert made == ["0 attack 9C"]


def test_a_table_that_is_not_interactive_takes_no_move(game):
    table, made = table_with(game, TableConfig(PLATES, legal_moves=VIEW.legal_moves))
    click(game, table, "9C")
    assert (made, table.widgets()) == ([], [])


@pytest.mark.parametrize(("place", "names"), [(ToolPlace.ACTION, ["own"]), (ToolPlace.CORNER_1, ["done", "own"])])
def test_a_tool_in_the_action_place_stands_in_for_done(game, place, names):
    table, _made = table_with(game, replace(PROMPTING, tools=(Tool("own", place, "Own", print),)))
    assert [button.name for button in table.widgets()] == names


def held_by(table, app):
    """Every object that the table holds, but for its host and the screen's callbacks."""
    seen, waiting = {}, [table]
    while waiting:
        value = waiting.pop()
        if id(value) not in seen and value is not app and not (callable(value) or isinstance(value, ModuleType)):
            seen[id(value)] = value
            waiting += gc.get_referents(value)
    return list(seen.values())


@pytest.mark.parametrize("people", [[], ["Anna", "Ivan"]])
def test_a_table_in_play_holds_no_game_and_no_view_of_another_seat(game, people):
    game.open(record(["7H 9C KD", "8H 8D TC"], "6C 6S", extras={"people": people} if people else None))
    if people:
        game.push("lift")
    game.key(pygame.K_h)
    game.until(lambda: game.screen.table.suggested_move)
    held = held_by(game.screen.table, game.app)
    assert {value.seat for value in held if isinstance(value, type(VIEW))} == {0}
    assert [value for value in held if isinstance(value, Game | Session)] == []


def test_no_screen_asks_a_session_for_its_whole_game():
    sources = Path(durak.ui.__file__).parent.rglob("*.py")
    reading = re.compile(r"session\.(game|stamped)\b")
    assert [path.name for path in sources if reading.search(path.read_text(encoding="utf-8"))] == []
