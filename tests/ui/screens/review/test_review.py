import random
import re

import pygame
import pytest

from durak.engine import PRESETS, Card, Game, deal
from durak.play import library
from durak.play.game.saved import SavedGame
from durak.play.modes import ranked
from durak.storage.records import Record
from durak.storage.reviews import Blunder
from durak.ui import routes
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.widgets import Picture
from tests.game_helpers import file_record, stored_rows, summaries
from tests.sample_positions import set_up
from tests.ui.driver import record
from tests.ui.samples import reviewed


def random_game(preset, number):
    rules, rng = PRESETS[preset], random.Random(number)
    game = Game(rules, deal(rules, number))
    while game.result is None:
        game.play(rng.choice(game.legal_moves))
    return SavedGame.parse(Record.of(game, {"deal": number}).to_bytes())


def open_review(game, saved):
    game.app.push(routes.review(game.app, saved))
    game.step()
    return game.screen


def lose_and_review(game):
    """The ace first would have won; the seven first loses."""
    game.open(record(["7D AD", "KD 6C"], moves=["0 attack 7D", "1 beat 7D KD", "0 done", "1 attack 6C"]))
    game.until_asked()
    game.push("take")
    game.until_result()
    game.push("review")
    game.until(lambda: not (game.screen.working or game.screen.moving))
    return game.screen


def texts(game):
    return " | ".join(getattr(widget, "text", "") for widget in game.screen.widgets)


def stored(game):
    return stored_rows(game.app.profile, "records", "results", "notes", "reviews", "errors", "blunders")


def settle(game):
    game.step()
    game.until(lambda: not (game.screen.working or game.screen.moving))
    game.app.clock += 1
    board = game.screen.board
    return [str(move) for move in board.playback.moves[: board.made]]


def click_card(game, card):
    view = game.screen.view
    rect = view.viewport.in_window(view.table.layout.spots[Card.parse(card)].rect)
    game.click((rect.x + 8, rect.centery))


def test_the_result_screen_leads_to_the_costliest_decision_and_the_better_move(game):
    screen = lose_and_review(game)
    assert screen.board.made == 0
    assert "Played: 7♦\xa0 · Blunder: 100% → 0%" in texts(game) and "Chances: 100%" in texts(game)
    assert "Attack with A♦, though 7♦ would be cheaper" in texts(game) and "and 100% at most" in texts(game)
    assert list(screen.view.table._scene.highlights.tags) == [Card.parse("AD")]
    game.key(pygame.K_END)
    assert "Chances: 0%" in texts(game)
    game.key(pygame.K_n)
    assert screen.board.made == 0
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, ResultScreen)


@pytest.mark.parametrize("how", ["card", "option", "key", "list"])
def test_the_better_move_is_played_and_answered_and_one_key_returns(game, how):
    screen = lose_and_review(game)
    game.app.clock += 1
    if how == "card":
        click_card(game, "AD")
    elif how == "option":
        game.push("option:1")
    elif how == "key":
        game.key(pygame.K_1)
    else:
        game.key(pygame.K_m)
        game.push("0 attack AD")
    assert settle(game) == ["0 attack AD", "1 take", "0 done"]
    assert "Chances: 100%" in texts(game)
    game.key(pygame.K_ESCAPE)
    assert game.screen is screen and (screen.board.branch, screen.board.made) == (None, 0)


def test_the_other_sides_cards_and_buttons_are_played_too(game):
    lose_and_review(game)
    game.key(pygame.K_RIGHT)
    settle(game)
    click_card(game, "6C")
    assert settle(game) == ["0 attack 7D"]
    click_card(game, "KD")
    assert settle(game)[:2] == ["0 attack 7D", "1 beat 7D KD"]
    game.click(game.widget("moves").row_rect(game.screen.board.path[2]).center)
    game.key(pygame.K_LEFT)
    game.key(pygame.K_t)
    assert settle(game)[:2] == ["0 attack 7D", "1 take"]


@pytest.mark.parametrize(("button", "durak"), [("line", (1,)), ("refutation", (0,))])
def test_a_proved_line_is_played_out_on_the_board(game, button, durak):
    screen = lose_and_review(game)
    game.push(button)
    settle(game)
    assert screen.board.playback.game().result.durak == durak


def test_another_seat_is_reviewed_from_its_side_and_is_not_kept(game):
    screen = lose_and_review(game)
    game.push("seat")
    settle(game)
    assert screen.view.table.view.seat == screen.board.review.seat == 1
    assert "The cards fell very badly (−50%). No move gave any chances away." in texts(game)
    assert game.app.profile.reviews.accuracies(True, 9) == [0]


def test_a_review_keeps_its_findings_and_nothing_on_the_board_counts(game):
    lose_and_review(game)
    [kept] = game.app.profile.reviews.blunders("new", 9)
    assert kept == Blunder(kept.game, 0, "0 attack 7D", "0 attack AD", 1, True, ("0 attack AD",))
    game.open(record(["7H 8H", "9C TC"]))
    game.app.go()
    before = stored(game)
    game.push("games")
    game.push(f"review:{kept.game}")
    settle(game)
    game.push("line")
    settle(game)
    for key in (pygame.K_h, pygame.K_g, pygame.K_END, pygame.K_ESCAPE):
        game.key(key)
    assert stored(game) == before


def test_the_statistics_grade_the_latest_games_and_show_the_trend(game):
    for number, lead in enumerate(["6H / 1 beat 6H 7H", "AS / 1 take / 0 attack 6H / 1 beat 6H 7H"]):
        data = record(["6H AS", "7H"], moves=f"0 attack {lead}".split(" / "), extras={"id": f"game-{number}"})
        file_record(game.app.profile, data)
    game.push("statistics")
    game.until(lambda: not game.screen.working)
    assert sorted(game.app.profile.reviews.accuracies(False, 9)) == [0, 100]
    assert "Accuracy: 50%" in texts(game)


def test_export_writes_the_reviewed_game(game, tmp_path):
    saved = random_game("quick", 1)
    open_review(game, saved)
    game.key(pygame.K_e)
    assert [path.read_bytes() for path in tmp_path.glob("exported/*")] == [saved.data]


@pytest.mark.parametrize("preset", ["perevodnoy", "big-table"])
def test_stepping_shows_every_card_played_and_the_true_hands(window, preset):
    game, saved = window(large_text=True, animation="none"), random_game(preset, 3)
    screen = open_review(game, saved)
    reviewed(screen)
    tableau = screen.view.table._scene.tableau
    game.key(pygame.K_h)
    assert not any(isinstance(key, Card) for hand in tableau.hands[1:] for key in hand)
    game.key(pygame.K_h)
    positions = [each.hands for each in saved.record.positions()]
    shown = set()
    while screen.board.playback.snapshot.moves < 60 and not screen.board.playback.at_end:
        game.key(pygame.K_RIGHT)
        snapshot = screen.board.playback.snapshot
        if set(saved.game.moves[snapshot.moves - 1].cards) <= {*tableau.attacks, *tableau.covers.values()}:
            shown.add(snapshot.moves)
        assert snapshot.uncleared or tuple(map(tuple, tableau.hands)) == positions[snapshot.moves]
    assert shown >= {number for number, move in enumerate(saved.game.moves[:60], 1) if move.cards}
    assert not game.app.canvas.cut_texts


def test_the_chart_scrubs_and_the_review_can_be_left_while_it_works(game):
    saved = random_game("podkidnoy", 2)
    screen = open_review(game, saved)
    game.press(game.widget("timeline").point(5))
    game.hover(game.widget("timeline").point(30))
    assert screen.board.playback.snapshot.moves == 30
    game.resize((1400, 700))
    game.app.set(language="ru")
    game.key(pygame.K_PAGEUP)
    assert screen.board.playback.snapshot.moves < 30 and not screen.view.table._scene.tableau.attacks
    game.key(pygame.K_k)
    assert game.screen.talon == saved.record.start.talon
    game.key(pygame.K_ESCAPE)
    assert screen.working
    game.key(pygame.K_ESCAPE)
    assert not isinstance(game.screen, ReviewScreen)


def test_an_abandoned_ranked_game_can_be_reviewed(game):
    profile = game.app.profile
    library.resign(profile, ranked.new_game(profile).details.id)
    game.push("games")
    game.push(f"review:{summaries(profile)[0].id}")
    game.until(lambda: not game.screen.working)
    game.key(pygame.K_END)
    assert "resigned" in texts(game)


def test_the_board_stands_in_the_players_own_room(window):
    game = window(room="train")
    assert open_review(game, random_game("podkidnoy", 1)).view.viewport.canvas.room == "train"


def test_a_click_on_the_accuracy_explains_the_figures(game):
    lose_and_review(game)
    game.push("accuracy")
    assert isinstance(game.screen, Dialog) and "from 60% to 50% gives away 10%" in game.screen.text


def test_only_another_seats_take_has_a_face_on_it(game):
    screen = lose_and_review(game)
    for made, mover in ((1, 1), (4, 0)):
        screen.board.seek(made)
        game.step()
        take = game.widget("take").rect
        faces = [each for each in screen.widgets if isinstance(each, Picture) and each.rect.colliderect(take)]
        assert (screen.board.mover, len(faces)) == (mover, mover)


def test_a_variation_is_graded_listed_kept_entered_and_deleted(game):
    screen = lose_and_review(game)
    saved = screen.board.saved
    game.push("option:1")
    settle(game)
    game.app.go()
    screen = open_review(game, saved)
    settle(game)
    [row] = [row for row in game.widget("moves").rows if row.depth]
    assert (row.folded, str(row.node.move), screen.board.grade_of(row.node).grade) == (True, "0 attack AD", "best")
    game.click(game.widget("moves").row_rect(row.node).center)
    settle(game)
    assert "Tried: A♦\xa0 · Best move" in texts(game)
    assert [str(row.node.move) for row in game.widget("moves").rows if row.depth] == ["0 attack AD", "1 take"]
    game.key(pygame.K_g)
    assert "Played: 7♦" in texts(game) and "Variations: 1" in texts(game)
    game.key(pygame.K_v)
    game.key(pygame.K_x)
    assert not (screen.board.root.variations or stored_rows(game.app.profile, "variations")[0])


def card_widths(screen):
    """In the window's units: a card of the viewer's, one of a rival's, and one on the table."""
    view, hands = screen.view, screen.board.playback.game().hands
    cards = hands[0][0], hands[1][0], screen.board.playback.game().table[0][0]
    return [view.viewport.in_window(pygame.FRect(0, 0, view.table.layout.spots[card].width, 0)).w for card in cards]


@pytest.mark.parametrize(("players", "size"), [(2, (960, 600)), (6, (960, 600)), (4, (1280, 720))])
def test_the_cards_grow_with_large_text(window, players, size):
    game, widths = window(animation="none"), []
    game.resize(size)
    hands = [f"{rank}C {rank}D {rank}H {rank}S" for rank in "6789TJ"[:players]]
    for percent in (100, 118, 150):
        game.app.set(large_text=percent > 100, large_text_percent=percent)
        screen = open_review(game, SavedGame.parse(record(hands, moves=["0 attack 6C"], deck=52)))
        screen.stay_at(1)
        game.step()
        widths.append(card_widths(screen))
    for usual, larger, largest in zip(*widths, strict=True):
        assert larger > 1.05 * usual and largest > 1.15 * usual, widths
    assert widths[2][0] > 1.2 * widths[0][0]


def test_a_tip_covers_nothing(game):
    screen = lose_and_review(game)
    canvas = game.app.canvas
    for widget in [widget for widget in screen.widgets if widget.tip]:
        game.hover(widget.rect.center)
        with canvas.recording() as blits:
            screen.draw_tip(canvas)
        taken = [canvas.pixels(each.rect) for each in screen.widgets]
        assert blits and all(pygame.Rect(blit.area).collidelist(taken) < 0 for blit in blits)


def test_unknown_cards_stay_face_down_until_they_are_played(game):
    game.app.push(routes.analysis(game.app, *set_up(["7H KD", "9C ? ?"], "? ? 6S")))
    game.step()

    def faces():
        return {str(each) for each in game.screen.view.table._scene.tableau.pieces() if isinstance(each, Card)}

    assert faces() == {"7H", "KD", "9C", "6S"}
    assert not any(game.screen.control(name) for name in ("talon", "export", "seat"))
    game.app.clock += 1
    click_card(game, "7H")
    settle(game)
    game.push("choose")
    game.push("1 beat 7H QH")
    settle(game)
    assert settle(game) == ["0 attack 7H", "1 beat 7H QH", "0 done"]
    game.key(pygame.K_END)
    assert faces() == {"KD", "9C", "6S"}


def test_an_error_is_named_as_in_the_statistics_and_a_continuation_is_told_in_words(game):
    screen = lose_and_review(game)
    assert screen.verdict().body.startswith("Misplayed the ending. ")
    assert screen.verdict().sequels[-1] == "A♦ → likely next: Vera takes."
    game.hover(game.widget("option:2").rect.center)
    game.step()
    assert screen.verdict().sequels[0].startswith("7♦ → likely next: Vera beats with K♦; Vera leads 6♣")
    built = game.widget("option:2")
    game.step()
    assert game.widget("option:2") is built


def test_the_best_move_has_a_reason_though_discards_are_unknown(game):
    game.app.go(routes.analysis(game.app, *set_up(["7H 8C", "? ?"], "? 6S")))
    settle(game)
    assert re.match(r"Best: \S+ It gets rid of \S+ and keeps \S+ With unknown discards", game.screen.verdict().body)
    assert " → likely next: " in texts(game)
