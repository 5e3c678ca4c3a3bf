"""The table does what its configuration says, and is never subclassed."""

import pkgutil
from dataclasses import replace
from importlib import import_module

import pygame
import pytest

import durak.ui
from durak.engine import Card, Move
from durak.storage.records import parse_record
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
    game.app.pointer = pygame.Vector2(table.layout.spots[Card.parse(card)][:2])
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        table.take_mouse(pygame.Event(kind, button=pygame.BUTTON_LEFT))


def test_nothing_subclasses_the_table_or_any_part_of_it():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(durak.ui.__path__, "durak.ui.")]
    classes = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    parts = {each for each in classes if each.__module__.startswith("durak.ui.table.")}
    assert {"Table", "Layout", "Tableau", "Scene"} <= {each.__name__ for each in parts}
    assert [each for each in parts if each.__subclasses__()] == []


def test_only_the_moves_that_it_is_handed_are_offered_and_accepted(game):
    table, made = table_with(game, replace(PROMPTING, legal_moves=(Move.parse("0 attack 9C"),)))
    assert set(map(str, table.scene.highlights.dimmed)) == {"7H", "KD"}
    for card in ("7H", "9C"):
        click(game, table, card)
    assert made == ["0 attack 9C"]


def test_a_table_that_is_not_interactive_takes_no_move(game):
    table, made = table_with(game, TableConfig(PLATES, legal_moves=VIEW.legal_moves))
    click(game, table, "9C")
    assert (made, table.buttons()) == ([], [])


@pytest.mark.parametrize(("place", "names"), [(ToolPlace.ACTION, ["own"]), (ToolPlace.CORNER_1, ["done", "own"])])
def test_a_tool_in_the_action_place_stands_in_for_done(game, place, names):
    table, _made = table_with(game, replace(PROMPTING, tools=(Tool("own", place, "Own", print),)))
    assert [button.name for button in table.buttons()] == names
