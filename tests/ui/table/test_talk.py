"""Faces and remarks at the table and in the result, and the places of their bubbles."""

import itertools

import pygame
import pytest

from durak.engine import Card, Move, Rules
from durak.play.talk import Remark
from durak.text.voices import voices
from durak.ui.gfx import art, theme, typesetting
from durak.ui.screens.game.result import ResultScreen
from durak.ui.table.paint import bubbles
from tests.ui.driver import record
from tests.ui.gfx.colours import pixels
from tests.ui.samples import played, session_of
from tests.ui.table.test_room import boxes, buttons
from tests.ui.tour import sit

LYUBA = voices("en")["lyuba"]
BOUTS = ("0 attack 7H", "1 beat 7H 6S", "0 attack 7D", "1 beat 7D 8D", "0 attack 7C", "1 take", "0 done")


def watch(game, hands, talon, moves, **rules):
    """The opponent's face and remark, a moment after each move."""
    screen, seen = sit(game, session_of(record(hands, talon, **rules))), []
    screen.pacer.paused = True
    for move in moves:
        screen.session.play(Move.parse(move))
        game.wait(0.3)
        effects = screen.table._scene.effects
        seen.append((screen.table._scene.moods().get(1), effects.remark and effects.remark[0]))
    return seen


def test_rearranging_the_hidden_cards_changes_no_face_and_no_remark(window):
    def played_with(hand, talon):
        game = window(animation="none", language="en")
        game.app.profile.notes.set("talk:lyuba", {})  # or she would not repeat her line
        return watch(game, ["7H 7D 7C 8H TH JH", f"6S 8D {hand}"], f"{talon} 7S", BOUTS)

    seen = played_with("AS KS QS JS", "6C 6D 6H 9H")
    assert seen == played_with("6C 6D 6H 9H", "AS KS QS JS")
    assert [face for face, _remark in seen[-3:]] == ["stern", "glum", "glum"]
    assert seen[-1][1].text in LYUBA["pick_up"]


@pytest.mark.parametrize(("talk", "remarks", "shown"), [("all", True, 2), ("calls", False, 2), ("none", False, 0)])
def test_talk_can_be_switched_off(window, talk, remarks, shown):
    game = window(animation="none", talk=talk)
    seen = watch(game, ["7H 7D 7C 8H TH JH", "6S 8D 6C 6D 6H 9H"], "AS KS QS JS 7S", BOUTS)
    assert bool(seen[-1][1]) == remarks
    assert len(boxes(game, theme.CREAM)) == shown


@pytest.mark.parametrize(
    ("hands", "moves", "face", "occasion"),
    [
        (["7H", "8D 9D"], ["0 attack 7H", "1 take"], "disgraced", "loss"),
        (["7H 9C", "8H"], ["0 attack 7H", "1 beat 7H 8H"], "pleased", "win"),
    ],
)
def test_the_result_has_a_face_and_a_last_word(window, hands, moves, face, occasion):
    game = window(animation="none", language="en")
    sit(game, session_of(record(hands, "", moves)))
    game.until_result()
    scene = game.screen.table._scene
    assert scene.postures()[1].expression == face and scene.effects.remark[0].text in LYUBA[occasion]
    assert len(boxes(game, theme.CREAM)) == 1


def test_a_round_portrait_has_every_expression():
    assert len({pixels(art.close_up("grisha", 60, each)) for each in art.EXPRESSIONS}) == len(art.EXPRESSIONS)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(("language", "percent"), [("en", 100), ("ru", 150), ("uk", 135), ("de", 150)])
def test_the_longest_remarks_are_whole_and_cover_no_face_card_or_trump_label(window, language, percent, plain):
    game = window(language=language, large_text=True, large_text_percent=percent, plain_felt=plain, animation="none")
    game.resize((960, 600))
    canvas = game.app.canvas
    lines = [line for voice in voices(language).values() for each in voice.values() for line in each]
    assert all(typesetting.printable(line, theme.STRONG.font) == line for line in lines)
    longest = max(lines, key=canvas.text_width), max(lines, key=lambda line: max(map(len, line.split())))
    others = ["TC TD", "JC JD", "QC QD", "KC KD"]
    moves = ["0 attack 7H 7D 7C 7S", "1 beat 7H 8H", "1 beat 7D 8D"]
    for players in (2, 4, 6):
        hands = ["7H 7D 7C 7S 8C 8S AH", "8H 8D 2C 3C 4C 5C", *others[: players - 2]]
        screen = sit(game, session_of(record(hands, "AC KS", moves, deck=52, multi_card=True)))
        layout = screen.table.layout
        in_sight = [spot.rect for piece, spot in layout.spots.items() if isinstance(piece, Card)]
        in_sight += [layout.below_talon, *map(bubbles.face_rect, layout.seats.values()), *buttons(screen)]
        for seat, line in itertools.product(range(1, players), longest):
            screen.table._scene.effects.voice(Remark(seat, line))
            (bubble,) = boxes(game, theme.CREAM)
            assert canvas.rect.contains(bubble) and not bubble.collidelistall(in_sight), (players, seat, line)
    assert not canvas.cut_texts


@pytest.mark.parametrize("plain", [False, True])
def test_anyone_has_room_for_the_last_word_at_a_full_table(window, plain):
    game = window(language="de", large_text=True, large_text_percent=150, plain_felt=plain, animation="none")
    game.resize((960, 600))
    game.app.go(ResultScreen(game.app, session_of(played(Rules(deck=52, players=6), 1)), 0))
    scene = game.screen.table._scene
    last_words = (line for voice in voices("de").values() for each in ("win", "loss") for line in voice.get(each, ()))
    longest = max(last_words, key=game.app.canvas.text_width)
    for seat in range(1, 6):
        scene.effects.voice(Remark(seat, longest))
        (bubble,) = boxes(game, theme.CREAM)
        assert not bubble.collidelistall([*map(bubbles.face_rect, scene.layout.seats.values()), *buttons(game.screen)])


def test_a_short_remark_covers_nobodys_hat(game):
    hands = ["7H 9C", "TC TD", "JC JD", "QC QD", "KC KD", "AC AD"]
    scene = sit(game, session_of(record(hands, deck=52))).table._scene
    for seat in range(1, 6):
        scene.effects.voice(Remark(seat, "An octopus taught me that in Lisbon."))
        (bubble,) = boxes(game, theme.CREAM)
        assert not bubble.collidelistall([*map(bubbles.hair_rect, scene.layout.seats.values())]), seat


def said(screen):
    remark = screen.table._scene.effects.remark
    return remark and remark[0]


@pytest.mark.parametrize("by_key", [False, True])
def test_the_player_speaks_and_is_answered_in_character(window, by_key):
    game = window(animation="none")
    screen = sit(game, session_of(record(["7H 9C", "8D 9D"])))
    if by_key:
        game.key(pygame.K_3)
    else:
        game.push("talk")
        game.push("say:3")
    assert said(screen) == Remark(0, "Get the cap ready!") and len(boxes(game, theme.CREAM)) == 1
    game.wait(1.5)
    assert said(screen).seat == 1 and said(screen).text in LYUBA["tease"]
    assert screen.table._scene.postures()[1].expression == "sly" and game.moves == []
    game.wait(5)
    assert said(screen) is None


@pytest.mark.parametrize(("talk", "people"), [("calls", []), ("all", ["Anna", "Ivan"])])
def test_there_is_nothing_to_say_with_talk_off_or_among_friends(window, talk, people):
    game = window(animation="none", talk=talk)
    game.open(record(["7H 9C", "8D 9D"], extras={"people": people}))
    game.key(pygame.K_5)
    assert game.screen.control("talk") is None and said(game.screen) is None
