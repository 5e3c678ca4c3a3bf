"""What the table shows of a bout, and that it shows nothing that it may not."""

import random
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from durak.engine import Action, Card, Game, Move, Rules, deal
from durak.play.puzzles.collection import all_puzzles
from durak.storage.records import parse_record
from durak.text import prompts
from durak.ui import routes
from durak.ui.gfx import art, stage, typesetting
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import paint
from durak.ui.screens.tutorial.lesson import LessonScreen
from durak.ui.table.layout import Layout, Preferences, sorted_hand
from durak.ui.table.paint import bout, panels
from durak.ui.table.tableau import Tableau, last_bout
from durak.ui.toolkit.room import BACK_CORNER
from tests.ui.driver import record

WINDOW = FRect(0, 0, 960, 600)
NAMES = ("Me", "Vera", "Boris")


def view_of(*arguments, **named):
    return parse_record(record(*arguments, **named)).game().view(0)


@pytest.mark.parametrize("six_card_limit", [True, False])
@pytest.mark.parametrize("transfer", [True, False])
def test_a_card_keeps_its_place_for_the_whole_bout(transfer, six_card_limit):
    rules = Rules(players=3, transfer=transfer, show_trump=transfer, six_card_limit=six_card_limit, cheating=True)
    game, rng, places, longest = Game(rules, deal(rules, 4)), random.Random(4), {}, 0
    while game.result is None:
        view = game.view(0)
        layout = Layout(Tableau(view), WINDOW, slots=(Action.TRANSFER,) * (view.to_act == 0))
        places = {card: places.get(card, layout.spots[card]) for pair in view.table for card in pair if card}
        assert places == {card: layout.spots[card] for card in places}
        attackers_cards = sum(view.hand_sizes) - view.hand_sizes[view.defender]
        unfillable = 0 if six_card_limit else max(0, view.room - attackers_cards)
        assert view.room - unfillable <= len(layout.free_places) <= view.room
        longest = max(longest, len(view.table))
        laying = [move for move in game.legal_moves if move.cards]
        game.play(rng.choice(laying or game.legal_moves))
    assert longest >= 4


@pytest.mark.parametrize(
    ("defence", "rules", "room"),
    [("8H 9C TC", {}, 2), ("8H 9C TC JC QC KC AC", {}, 5), ("8H 9C TC", {"throwers": "none"}, 0)],
)
def test_the_free_places_are_the_cards_that_can_still_come(defence, rules, room):
    view = view_of(["7H 7D", defence], moves=["0 attack 7H"], **rules)
    assert len(Layout(Tableau(view), WINDOW).free_places) == room


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("size", [(960, 600), (1067, 600), (1800, 600), (960, 720), (960, 1700)])
@pytest.mark.parametrize("players", range(2, 7))
def test_no_part_of_the_table_lies_on_another(players, size, plain, text_scale):
    rules, window = Rules(deck=52, players=players), FRect((0, 0), size)
    tableau = Tableau(Game(rules, deal(rules, 1)).view(0))
    layout = Layout(tableau, window, Preferences(plain=plain, text_scale=text_scale))
    hand = [layout.spots[card].rect for card in layout.hand]
    parts = [area.plate for area in layout.seats.values()]
    parts += [layout.button(action) for action in (Action.TAKE, Action.DONE, Action.REPORT, Action.SWAP)]
    parts += [*(place.rect for place in layout.free_places), hand[0].unionall(hand), layout.status]
    parts += [layout.beside_hand, layout.spots[tableau.talon[1]].rect]
    assert all(map(window.contains, parts))
    assert [(a, b) for a, b in combinations(parts, 2) if a.colliderect(b)] == []


@pytest.mark.parametrize("players", [4, 6])
def test_a_partner_sits_opposite_or_the_partners_to_either_side_alike(players):
    rules = Rules(deck=52, players=players, teams=True)
    view = Game(rules, deal(rules, 1)).view(1)
    seats = Layout(Tableau(view), WINDOW).seats
    offsets = [seats[seat].face.x - WINDOW.centerx for seat in view.team if seat != 1]
    assert sum(offsets) == pytest.approx(0, abs=2)


@pytest.mark.parametrize("drop", [-48, stage.MOST_DROP])
@pytest.mark.parametrize("size", [(960, 600), (1175, 600), (1250, 600), (1900, 600), (960, 800), (960, 1700)])
def test_the_room_and_the_table_cover_the_window(size, drop):
    canvas = Canvas(size, art.CardStyle(), "green")
    stage.draw_stage(canvas, drop)

    def painted_over(colour):
        surface = pygame.Surface(size, depth=32)
        surface.fill(colour)
        paint(surface, canvas.blits, [surface.get_rect()])
        return pygame.image.tobytes(surface, "RGB")

    assert hash(painted_over("black")) == hash(painted_over("white"))


def test_the_arrow_swings_on_a_transfer_and_each_card_shows_who_threw_it(game):
    game.app.set(guides=True)
    game.open(record(["8D KC", "9C TC JC", "8H 7D"], "", ["2 attack 8H"], 2, transfer=True))
    game.screen.pacer.paused = True
    scene, tips = game.screen.table._scene, []
    assert scene.effects.arrow == scene.layout.arrow(2, 0)
    game.click(game.at("8D"))
    for _ in range(40):
        game.step()
        tips.append(tuple(scene.effects.arrow[-1]))
    assert scene.effects.arrow == scene.layout.arrow(0, 1) and len(set(tips)) > 5
    assert {str(card): seat for card, seat in scene.tableau.thrown_by.items()} == {"8H": 2, "8D": 0}


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        (["2 attack 7H"], "Boris leads 7♥. Beat or take"),
        (["2 attack 7H", "0 beat 7H 8H", "2 done", "1 attack 8C"], "Vera throws in 8♣. You have to take"),
        (["2 attack 7H", "0 beat 7H 8H", "2 done"], "You beat 7♥ with 8♥"),
        (["2 attack 7H", "0 beat 7H 8H", "2 done", "1 done"], "You defended! Your lead"),
        (["2 attack 7H", "0 take", "2 done", "1 done"], "You pick up 1 card. Vera is to lead"),
    ],
)
def test_the_line_tells_the_event(moves, line):
    view = view_of(["8H 6D", "8C KD", "7H 9D"], "", moves, 2)
    assert (prompts.ask_player if view.to_act == 0 else prompts.tell_waiting)(view, NAMES) == line


def test_the_last_bout_is_as_it_was_cleared():
    moves = ["0 attack 7H", "1 beat 7H 6C", "0 report 6C", "1 beat 7H 8H", "0 attack 8D", "1 take", "0 done", "1 done"]
    view = view_of(["7H 8D KC", "6C 8H 9C"], "", [*moves, "0 attack KC"], cheating=True)
    assert last_bout(view) == (1, True, ((Card.parse("7H"), Card.parse("8H")), (Card.parse("8D"), None)))
    assert last_bout(view_of(["7H 8D KC", "6C 8H 9C"], "", moves[:2], cheating=True)) is None


def test_a_bubble_goes_with_its_bout(game):
    game.app.set(pace="fast")
    game.open(record(["7H KD", "8H 9C TC"], "", ["0 attack 7H", "1 beat 7H 8H"]))
    effects, said = game.screen.table._scene.effects, set()
    while game.screen.table._scene.tableau.attacks:
        said |= {text for text, _left in effects.bubbles.values()}
        game.step()
    game.until(lambda: not game.screen.table.animating)
    assert (len(said), effects.bubbles) == (1, {})


def test_faces_follow_the_moves_and_not_the_hidden_cards(game):
    game.app.set(talk="calls")  # a greeting has a face, and comes only in the first game

    def faces(hidden):
        game.open(record(["7H 8C", f"6S {hidden}"], "9D AS"))
        screen, seen = game.screen, []
        screen.pacer.paused = True
        for move in ("0 attack 7H", "1 take", "0 done"):
            screen.session.play(Move.parse(move))
            game.wait(0.5)
            seen.append({seat: mood for seat, (mood, _left) in screen.table._scene.effects.moods.items()})
        return seen

    assert faces("KS QS") == faces("6C 6D") == [{}, {1: "glum"}, {1: "glum"}]


def test_trumps_can_stay_with_their_ranks():
    hand = [Card.parse(card) for card in ("AS", "6S", "KD", "7D", "6C")]
    assert " ".join(map(str, sorted_hand(hand, hand[0].suit, hand[:2], "rank", trumps_apart=False))) == "6C 6S 7D KD AS"


def test_cards_in_a_sentence_are_chips_and_a_lone_name_is_not():
    def chips(text):
        return [chip.name for chip in typesetting.chips_in(typesetting.room_for_chips(text), "regular", 17)]

    assert (chips("Вера бьёт 10♥ картой Д♠."), chips("10♥"), chips("Trumps are ♥")) == (["10♥", "Д♠"], [], [])
    assert chips("Вера кроет даму\xa0♠ шестёркой\xa0♦.") == ["♠", "♦"]


def test_the_button_to_call_a_cheat_takes_one_click_on_the_card(game):
    game.open(record(["7H 7D KC", "6C 8D 9C"], "", ["0 attack 7H 7D", "1 beat 7H 6C", "1 beat 7D 8D"], cheating=True))
    game.push("report")
    game.hover(game.screen.table.layout.status.center)
    assert game.screen.table.reporting
    false_card = game.screen.table.layout.spots[Card.parse("6C")][:2]
    game.hover(false_card)
    game.click(false_card)
    assert game.moves[-1] == "0 report 6C"


def test_the_arrow_leaves_a_gap_for_long_words(game, monkeypatch):
    game.app.set(guides=True)
    dots = []
    monkeypatch.setattr(
        Canvas, "disc", lambda _, centre, size, fill, *rest: dots.extend([centre] * (fill == bout.ATTACK))
    )
    game.open(record(["8H 8D KC", "6C 7D 9C"]))
    game.until_asked()
    table = game.screen.table
    assert any(map(table.layout.status.collidepoint, dots))
    dots.clear()
    table.refuse("very long words " * 10)
    game.step()
    game.app.draw()
    assert dots and not any(map(table.layout.status.collidepoint, dots))


def test_the_buttons_for_a_pair_take_the_place_of_the_line(game, monkeypatch):
    game.open(record(["8H 8D KC", "6C 7D 9C"]))
    lines = []
    monkeypatch.setattr(panels, "draw_status", lambda canvas, rect, status: lines.append(status.text))

    def lines_with_the_pointer_on(card):
        game.hover(game.at(card))
        game.wait(0.5)
        lines.clear()
        game.app.draw()
        return lines

    assert lines_with_the_pointer_on("8D") == []
    assert lines_with_the_pointer_on("KC") == ["Your lead"]


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", ["en", "ru", "uk", "de"])
def test_back_is_in_its_corner_at_a_puzzle_and_a_lesson(game, language, large_text):
    app = game.app
    app.set(language=language, large_text=large_text, large_text_percent=150)
    for screen in (routes.puzzle(app, all_puzzles()[0]), LessonScreen(app)):
        app.go(screen)
        game.step()
        back = game.widget("back").rect
        assert back.topleft == BACK_CORNER and back.right < screen.table.layout.signboard.left
        game.push("back")
        assert game.screen is not screen


@pytest.mark.parametrize("large_text", [False, True])
def test_a_notice_leaves_a_lone_opponents_head_in_sight(window, large_text):
    game = window(large_text=large_text, large_text_percent=150, animation="none")
    game.open(record(["7H 8C", "6S 9C"]))
    area, frames = game.screen.table.layout.seats[1], []
    head = pygame.Rect(area.face.x - area.face_width / 2, 0, area.face_width, area.face.y)
    for text in ("", "Your unfinished game has been set aside. You will find it under My games."):
        if text:
            game.app.toast(text)
        game.app.draw()
        frames.append(
            [hash(pygame.image.tobytes(game.app.display.surface.subsurface(part), "RGB")) for part in (head, WINDOW)]
        )
    assert [before == after for before, after in zip(*frames, strict=True)] == [True, False]
