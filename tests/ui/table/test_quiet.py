"""What the table leaves out unless guides are asked for, and what it shows in their place."""

import pytest
from pygame import FRect

from durak.engine import Action, Game, Move, Rules, deal
from durak.storage.records import parse_record
from durak.ui.gfx import stage
from durak.ui.gfx.canvas import around
from durak.ui.table.config import LayoutOptions
from durak.ui.table.layout import Layout, Preferences
from durak.ui.table.paint import bout, piles, seats
from durak.ui.table.tableau import Tableau
from tests.ui.driver import record

DUEL = ["8H 8D KC AS", "7H 7D 9C"]


@pytest.fixture
def marks(monkeypatch):
    """Gives the names of the marks in a window's picture."""
    drawn = set()
    for name in ("draw_arrow", "draw_outline", "draw_owner", "draw_fullness"):
        monkeypatch.setattr(bout, name, lambda *_, name=name: drawn.add(name.removeprefix("draw_")))
    monkeypatch.setattr(piles, "draw_outline", bout.draw_outline)

    def of(game):
        game.wait(0.5)
        drawn.clear()
        game.screen.table._scene._ground_of = game.screen.table._scene._arrow_of = None
        game.app.draw()
        return drawn

    return of


@pytest.mark.parametrize(
    ("guides", "hands", "shown"),
    [(False, DUEL, set()), (True, DUEL, {"arrow", "outline", "owner"}), (False, [DUEL[0], "6C", DUEL[1]], {"owner"})],
)
def test_the_guides_are_off_unless_asked_for(window, marks, guides, hands, shown):
    game, attacker = window(guides=guides), len(hands) - 1
    game.open(record(hands, "", [f"{attacker} attack 7H"], attacker))
    assert marks(game) == shown


def test_outlines_come_with_a_drag_or_a_hint_and_go_with_it(game, marks):
    game.open(record(DUEL))
    game.until_asked()
    game.pick_up("KC", (480, 400))
    assert marks(game) == {"outline"}
    game.screen.interrupt()
    assert marks(game) == set()
    game.screen.table.give_hint(Move.parse("0 attack KC"))
    assert marks(game) == {"outline"}


@pytest.mark.parametrize(("defence", "warned"), [("8H", True), ("8H 9H", True), ("8H 9H TH", False)])
def test_a_nearly_full_bout_says_so(game, marks, defence, warned):
    game.open(record([defence, "7H 7D 9C"], "", ["1 attack 7H"], 1))
    assert ("fullness" in marks(game)) == warned


@pytest.mark.parametrize(
    ("defence", "moves", "role"),
    [("8H 9H", [], "Waiting"), ("8H 9H", ["0 attack 7H"], "May throw in"), ("8H", ["0 attack 7H"], "Waiting")],
)
def test_a_nameplate_offers_a_throw_in_only_while_there_is_room_for_one(defence, moves, role):
    view = parse_record(record(["7H 6C", defence, "7D 9C"], "", moves)).game().view(0)
    assert seats.role_of(Tableau(view), 2).text == role


WINDOWS = [(960, 600), (1067, 600), (1400, 600), (960, 720), (960, 1700)]


def layout_for(players, size, text_scale=1, **options):
    rules = Rules(deck=52, players=players)
    tableau = Tableau(Game(rules, deal(rules, 1)).view(0))
    return Layout(tableau, FRect((0, 0), size), Preferences(text_scale=text_scale), options=LayoutOptions(**options))


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("players", range(2, 7))
def test_the_line_of_words_lies_on_the_cloth_and_no_thing_is_in_the_way(players, size, text_scale):
    layout = layout_for(players, size, text_scale)
    assert stage.cloth_rect(FRect((0, 0), size), layout.drop).inflate(-20, -30).contains(layout.status)
    parts = [*(area.plate for area in layout.seats.values()), layout.action, layout.status, layout.below_talon]
    discard = around(layout.discard, 70, 76)
    assert layout.fullness.collidelist([*parts, layout.button(Action.REPORT), discard]) < 0
    things = [rect.inflate(-16, -16) for rect in layout.things if rect]
    assert len(things) >= (4 if players == 2 else 2)
    assert all(rect.collidelist(parts) < 0 for rect in things)
