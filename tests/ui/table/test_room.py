"""Bubbles and notices cover nothing that matters, and large text gets its room."""

import pytest

from durak.engine import Card, Rules
from durak.play.puzzles.collection import all_puzzles
from durak.text import LANGUAGES, pgettext
from durak.text.advice import tell_advice
from durak.ui import routes
from durak.ui.gfx import theme, typesetting
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.table.paint.bubbles import face_rect
from durak.ui.toolkit.widgets import Button
from tests.ui.driver import record
from tests.ui.samples import MESSAGES, all_advice, played, reviewed, session_of
from tests.ui.tour import settle, sit

SIZES = [(960, 600), (1920, 1080), (960, 1100)]
HANDS = ["2S 7S 7D AH", "TC TD", "JC JD", "QC QD", "KC KD", "AC AD"]


def boxes(game, colour):
    """Of that colour, in the next frame."""
    found = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "box", lambda canvas, rect, fill, *more, **named: found.append((rect, fill)))
        game.screen.prepare()
        game.app.display.picture(game.app.screen)
    return [rect for rect, fill in found if fill == colour]


def sit_with_a_swap(game, players):
    hands = [*HANDS[: players - 1], "7H 9C"]
    rules = {"deck": 52, "trump_swap": True, "cheating": True}
    return sit(game, session_of(record(hands, "8C KS", [f"{players - 1} attack 7H"], players - 1, **rules)))


def open_review(game, players):
    whole = played(Rules(deck=52, players=players), 1)
    screen = ReviewScreen(game.app, session_of(whole).stamped())
    advice = max(all_advice(), key=lambda advice: len(tell_advice(advice, at_length=True)))
    screen.board.seek(min(reviewed(screen, ["blunder"]).decisions))
    screen.board.study.advice = advice
    game.app.go(screen)
    screen.prepare()
    return screen


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_open_hands_in_a_review_lie_below_the_chins(game, size, players):
    game.resize(size)
    layout = open_review(game, players).view.table.layout
    cards = [spot.rect for piece, spot in layout.spots.items() if isinstance(piece, Card)]
    for seat, area in layout.seats.items():
        assert not area.figure or face_rect(area).collidelist(cards) < 0, seat


def buttons(screen):
    return [widget.rect for widget in screen.widgets if isinstance(widget, Button)]


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_every_bubble_is_shown_and_covers_no_button(window, size, large_text):
    game = window(language="ru", large_text=large_text, large_text_percent=150, animation="none")
    game.resize(size)
    words = max((pgettext("speech", each.id) for each in MESSAGES if each.context == "speech"), key=len)

    def check(screen):
        silent = boxes(game, theme.CREAM)
        for seat in screen.table.layout.seats:
            screen.table._scene.effects.say(seat, words)
        bubbles = [rect for rect in boxes(game, theme.CREAM) if rect not in silent]
        assert len(bubbles) == len(screen.table.layout.seats)
        assert [rect for rect in bubbles if rect.collidelistall(buttons(screen))] == []

    for players in range(2, 7):
        screen = sit_with_a_swap(game, players)
        assert screen.control("swap")
        check(screen)
    game.app.go(routes.puzzle(game.app, all_puzzles()[0]))
    check(settle(game))


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_covers_nobody_who_waits_for_a_game(window, size):
    game = window(large_text=True, large_text_percent=150, animation="none")
    game.resize(size)
    for screen, person in ((routes.next_game(game.app), "seat:0"), (routes.next_goal(game.app), "person:misha")):
        game.app.go(screen)
        screen.prepare()
        game.app.toast("You have resigned. The game is kept under My games.")
        [notice] = boxes(game, theme.NOTICE)
        assert notice.top > game.widget(person).rect.bottom and not game.app.canvas.cut_texts


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_a_notice_covers_no_face_no_card_in_a_hand_and_no_move(window, size, large_text):
    game = window(large_text=large_text, large_text_percent=150, animation="none")
    game.resize(size)

    def check(controls, table=None, in_window=lambda rect: rect):
        game.app.toast("Your unfinished game has been set aside. You will find it under My games.")
        [notice], table = boxes(game, theme.NOTICE), table or game.screen.table
        heads = [around(area.face, area.face_width, 1.4 * area.face_width) for area in table.layout.seats.values()]
        cards = [table.layout.spots[card].rect for hand in table._scene.tableau.hands for card in hand]
        assert notice.collidelistall([*map(in_window, heads + cards), *controls]) == []
        assert not game.app.canvas.cut_texts

    for players in range(2, 7):
        screen = sit_with_a_swap(game, players)
        status = screen.table.layout.status
        check([*buttons(screen), status.clip(status.move(0, -0.42 * status.h))])
        view = open_review(game, players).view
        check([game.widget("hands").rect, game.widget("all").rect], view.table, view.viewport.in_window)
        game.app.go(ResultScreen(game.app, session_of(played(Rules(deck=52, players=players), 1)), 0))
        game.screen.prepare()
        check([*buttons(game.screen), game.screen.table.layout.seats[0].plate])


def type_sizes(game, monkeypatch, percent):
    """The size that a text gets, and asks for: on six nameplates, in a review's words, and on its nameplates."""
    sizes, fit = {}, typesetting.fit

    def noting(text, name, size, *more):
        setting = fit(text, name, size, *more)
        sizes[text] = min((setting.size, size), sizes.get(text, (size, size)))
        return setting

    game.app.set(large_text=percent > 100, large_text_percent=150)
    with monkeypatch.context() as patch:
        patch.setattr(typesetting, "fit", noting)
        sit(game, session_of(record(HANDS, "8C KS", ["2 attack JC"], 2, deck=52)))
        game.app.draw()
        roles = [pgettext("own role", "May throw in"), pgettext("role", "May throw in")]
        in_a_game = [sizes[role] for role in roles]
        screen = open_review(game, 6)
        game.app.draw()
    assert not game.app.canvas.cut_texts
    advice = typesetting.room_for_chips(tell_advice(screen.board.study.advice, at_length=True))
    texts = [typesetting.room_for_chips(screen.verdict().heading), next(text for text in sizes if advice in text)]
    return in_a_game + [sizes[text] for text in texts + roles]


@pytest.mark.parametrize(("size", "least_share"), [((960, 600), 0.7), ((1920, 1080), 0.9)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_large_text_is_large_on_nameplates_and_in_a_review(window, monkeypatch, language, size, least_share):
    game = window(language=language, animation="none")
    game.resize(size)
    usual, large = type_sizes(game, monkeypatch, 100), type_sizes(game, monkeypatch, 150)
    assert all(got >= asked for (got, _), (_, asked) in zip(large, usual, strict=True)), (usual, large)
    assert all(got >= least_share * asked for got, asked in large), large


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_nameplates_leave_the_deck_clear_in_a_review(window, size, large_text):
    game = window(large_text=large_text, large_text_percent=150, animation="none")
    game.resize(size)
    table = open_review(game, 6).view.table
    deck = [table.layout.spots[piece].rect for piece in table._scene.tableau.talon[1:]]
    assert [seat for seat, area in table.layout.seats.items() if area.plate.collidelistall(deck)] == []
    plates = [area.plate for area in table.layout.seats.values()]
    assert all(len(plate.collidelistall(plates)) == 1 for plate in plates)
