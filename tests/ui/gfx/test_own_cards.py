"""A folder of the player's own card pictures."""

import pygame
import pytest

from durak.engine import Card
from durak.ui.gfx import art, own_cards
from durak.ui.gfx.art import _faces, _images, _sprites
from durak.ui.gfx.own_cards._names import card_named
from durak.ui.toolkit.dialog import Dialog

GREEN = (0, 200, 0, 255)
NAMES = {
    "QH": [
        "queen_of_hearts",
        "Queen Hearts (1)",
        "QH",
        "hq",
        "cardHeartsQ",
        "дама червей",
        "Herz-Dame",
        "Q♥",
        "h12",
    ],
    "10S": ["10_of_spades", "10S", "TS", "ten-of-spades", "spade_10", "English_pattern_10_of_spades.svg", "10 пик"],
    "AS": ["AS", "ace_of_spades2", "s01", "Pik As", "туз пік", "spades_ace@2x"],
    "6D": ["6d", "card_diamonds_06", "6_of_diamonds2", "Karo 6"],
    "KC": ["KC", "Kreuz Ko\u0308nig", "король треф"],
    "XR": ["red_joker", "Joker2", "джокер красный"],
    "XB": ["joker", "JOKER_BLACK"],
    "back": ["back", "cardBack_blue2", "рубашка"],
    None: ["IMG_2031", "hearts", "queen", "15_of_hearts", "hearts and spades 6", "", "000"],
}


@pytest.mark.parametrize("meaning", NAMES)
def test_names_are_read_as_people_save_them(meaning):
    spelt = meaning if meaning in (None, "back") else str(Card.parse(meaning))
    assert {name: card_named(name) for name in NAMES[meaning]} == dict.fromkeys(NAMES[meaning], spelt)


@pytest.fixture
def cards(tmp_path):
    def forget_pictures():
        for cached in (_images.original, _images.picture, _images.glyph, _faces.card_face, _sprites._sprite):
            cached.forget(lambda arguments: True)
        _images._decoding.clear()

    forget_pictures()
    yield tmp_path / "cards"
    own_cards.look_in(tmp_path / "nowhere")
    forget_pictures()


def save(path, size=(50, 70)):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface(size)
    picture.fill(GREEN)
    pygame.image.save(picture, path, "own.png")


def face(card):
    return _faces.card_face(card and Card.parse(card), 100, art.CardStyle(), 1)


def is_green(colour):
    return colour.r < 10 and colour.g > 170 and colour.a > 250


def test_whole_cards_and_parts_of_the_atlas_take_the_place_of_the_shipped_ones(cards):
    save(cards / "My deck/Queen of Hearts.PNG", (1400, 1000))
    save(cards / "back.png")
    save(cards / "atlas/king_of_clubs.png")
    own_cards.look_in(cards.parent)
    for whole in (face("QH"), face(None)):
        assert is_green(whole.get_at((50, 70))) and is_green(whole.get_at((4, 70))) and not whole.get_at((0, 0)).a
    assert is_green(face("KC").get_at((50, 70))) and not is_green(face("KC").get_at((4, 70)))
    assert not is_green(face("QS").get_at((50, 70)))
    assert own_cards.picture("QH").size == (400, 580)


def test_a_bad_picture_is_named_once_and_costs_only_itself(cards, window):
    save(cards / "7h.png")
    save(cards / "IMG_1.png")
    for name, content in (("8h.png", b""), ("9h.jpg", b"<html>"), ("6h.svg", b"<svg"), ("._7h.png", b"?")):
        (cards / name).write_bytes(content)
    (cards / "readme.txt").touch()
    game = window()
    assert is_green(face("7H").get_at((4, 70))) and not is_green(face("8H").get_at((4, 70)))
    game.step()
    listed = [line for line in game.screen.text.splitlines() if line.startswith("cards/")]
    assert listed == ["cards/6h.svg", "cards/8h.png", "cards/9h.jpg", "cards/IMG_1.png"]
    game = window()
    face("6S")
    game.step()
    assert not isinstance(game.screen, Dialog)
