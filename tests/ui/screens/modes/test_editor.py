import json

import pygame
import pytest

from durak.engine import Card
from durak.play.modes.position.draft import Area, Place
from durak.storage.settings import GameSetup
from durak.ui import routes
from durak.ui.screens.menu.open_file import show_file
from durak.ui.screens.modes.position.editor import EditorScreen
from durak.ui.toolkit.tips import tip_rect
from tests.sample_games import cards, game_of

KITCHEN = {"hands": [["7H", "KD", "QD", "9S", "9C", "AS"], ["?"] * 6], "talon": ["?", "?", "?", "6S"], "trump": "S"}


def opened(game, typed=""):
    game.push("editor")
    game.until(lambda: not game.app.arriving)
    game.type(typed)
    return game.screen.editing


def drag(game, start, end):
    game.app.clock += 1
    game.press(start)
    game.step()
    game.hover(end)
    game.release(end)
    game.step()


def middle(game, name):
    return game.widget(name).rect.center


def on_zone(game, name, card):
    return next(at for each, at in game.widget(name).cards if each == Card.parse(card))


def test_cards_are_picked_from_the_grid_and_taken_back(game):
    editing = opened(game)
    for name in ("card:6S", "card:7H", "card:KD", "card:QD", "card:KD", "hand:1", "card:AH", "fewer"):
        game.push(name)
    assert (editing.draft.face_up, *editing.draft.hands[:2]) == (*cards("6S"), cards("7H QD"), cards("AH"))
    assert editing.checked.counts.hands == (2, 5)
    game.push("clear")
    assert editing.draft.places == {}
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    assert len(editing.draft.places) == 4


def test_cards_are_dragged_between_the_grid_and_every_place(game):
    editing = opened(game, "6s 7h kd")
    for card, zone in (("AH", "hand:1"), ("JD", "talon"), ("6C", "discard"), ("9H", "hand:1")):
        drag(game, middle(game, f"card:{card}"), middle(game, zone))
        assert editing.draft.places[Card.parse(card)] == game.widget(zone).place
    drag(game, on_zone(game, "hand:0", "7H"), middle(game, "table"))
    drag(game, on_zone(game, "hand:1", "9H"), middle(game, "pair:0"))
    assert editing.checked.position.record.moves == ("0 attack 7H", "1 beat 7H 9H")
    drag(game, on_zone(game, "discard", "6C"), middle(game, "card:AS"))
    assert not editing.draft.discard


def test_a_position_is_entered_with_arrows_and_confirm_alone(game):
    editing = opened(game)
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_PAGEDOWN, pygame.K_UP, pygame.K_RETURN):
        game.app.clock += 1
        game.key(key)
    assert (editing.draft.face_up, editing.draft.hands[0]) == (Card.parse("6C"), cards("7C"))
    assert editing.draft.places[Card.parse("7H")] == Place(Area.TABLE, 0)


def test_the_best_moves_come_with_reasons_and_go_with_the_next_change(game):
    opened(game, "6s 7h kd qd 9s 9c as")
    game.push("best")
    game.until(lambda: not game.screen.working)
    best = game.screen.best
    assert len(best.options) == len(best.reasons) == 3
    assert all(best.reasons)
    assert not best.caveat
    game.push("option:1")
    assert set(game.screen.marks.outlines) == set(best.options[1].move.cards)
    game.type("8d")
    assert game.screen.best is None


def test_an_impossible_position_is_not_played(game):
    editing = opened(game, "6s 7h kd")
    game.push("table")
    game.type("8h 6h")
    game.push("hand:0")
    game.push("play")
    assert (game.screen.editing, editing.place) == (editing, Place(Area.TABLE))
    assert game.screen.marks.outlines.keys() == set(cards("6H"))


def test_the_draft_is_there_after_leaving(game):
    draft = opened(game, "6s 7h kd").draft
    game.push("back")
    assert opened(game).draft == draft


def test_playing_on_is_against_whoever_was_chosen(game):
    before = game.app.settings.setup
    opened(game, "6s 7h kd qd 9s 9c as")
    for name in ("hand:1", "opponent", "face:nina", "done", "play"):
        game.push(name)
    session = game.screen.session
    assert (session.details.faces, session.view(0).hand) == (("nina",), tuple(sorted(cards("7H KD QD 9S 9C AS"))))
    assert game.app.settings.setup == before


def test_the_analysis_board_opens_at_the_position_and_leads_back(game):
    editing = opened(game, "6s 7h kd qd 9s 9c as")
    game.push("table")
    game.type("8h")
    game.push("analyse")
    assert game.screen.board.mover_view.table == ((Card.parse("8H"), None),)
    game.push("back")
    assert game.screen.editing is editing


def test_a_code_and_a_file_bring_the_position_to_a_friend(game):
    editing = opened(game, "6s 7h kd qd 9s 9c as")
    game.push("send")
    code, path, places = game.screen.code, game.screen.path, editing.draft.places
    assert len(code) < 70
    for send in (lambda: game.type(f"Look at this: {code}"), lambda: show_file(game.app, path)):
        editing.clear()
        editing.save()
        game.app.go()
        send()
        assert game.screen.editing.draft.places == places
        game.screen.editing.undo()
        assert game.screen.editing.draft.places == {}


def test_a_record_with_unknown_cards_opens_in_the_editor(game):
    game.type(json.dumps({"format": 1, "start": {**KITCHEN, "attacker": 0}}))
    counts = game.screen.editing.checked.counts
    assert (counts.hands, counts.talon, counts.discard, game.screen.editing.draft.discard) == ((6, 6), 4, 20, ())


def test_a_seats_view_of_a_game_opens_in_the_editor(game):
    view = game_of("7H 8C / 9H AD", "0 attack 7H", "6C 6S").view(1)
    game.app.push(routes.position_from(game.app, view, ("misha",)))
    assert isinstance(game.screen, EditorScreen)
    assert game.screen.editing.draft.hands[:2] == (cards("9H AD"), ())
    assert game.screen.editing.checked.position.record.moves == ("1 attack 7H",)


def test_the_tips_of_the_count_leave_its_figure_in_sight(game):
    opened(game, "6s ")
    game.push("talon")
    (count,) = (widget for widget in game.screen.widgets if getattr(widget, "text", "").startswith("Deck · "))
    assert not any(tip_rect(game.app.canvas, game.widget(name)).colliderect(count.rect) for name in ("fewer", "more"))


@pytest.mark.parametrize(
    ("keys", "levels"),
    [
        ({}, ["casual", "casual"]),
        ({"seat": 1, "levels": ["master", "beginner"]}, ["master", "beginner"]),
        ({"seat": 2, "levels": ["master", "beginner"]}, ["skilled", "master"]),  # the player gets the known hand
    ],
)
def test_a_record_with_unknown_cards_is_played_on_against_its_own_opponents(game, tmp_path, keys, levels):
    start = {**KITCHEN, "hands": [["?"] * 6, *KITCHEN["hands"]], "attacker": 1}
    path = tmp_path / "kitchen.json"
    path.write_text(json.dumps({"format": 1, "rules": {"players": 3}, "start": start, "moves": [], **keys}))
    game.app.set(setup=GameSetup(levels=("casual",)))
    show_file(game.app, path)
    game.until(lambda: not game.app.arriving)
    game.push("play")
    assert [each.level for each in game.screen.session.details.computers] == levels
