import gc
import itertools
import subprocess
import sys
import weakref
from types import SimpleNamespace

import pygame
import pytest

from durak.engine import Card, Suit
from durak.paths import asset, packed_module
from durak.ui.gfx import art, theme
from durak.ui.gfx.art import CardStyle, _images
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Canvas
from tests.ui.gfx.colours import CREAM, GOLD, SIGHTS, contrast, difference, luminance, pixels

DECK = [Card.of(rank, suit) for rank in range(2, 15) for suit in Suit]
JOKERS = [Card.parse("XB"), Card.parse("XR")]


def bare(card, width, style):
    """The card alone, without its padding."""
    sprite = art.card_sprite(card, width, style, shadow=False)
    return sprite.subsurface(sprite.get_bounding_rect())


def inked(surface, ink):
    opaque = pygame.mask.from_surface(surface, 254)
    return pygame.mask.from_threshold(surface, ink, (24, 24, 24, 255)).overlap_mask(opaque, (0, 0))


def test_load_everything_covers_every_picture_and_font():
    assert art.load_everything() == len([*asset().rglob("*.webp"), *asset().rglob("*.ttf")])


def test_load_everything_raises_for_a_missing_picture(monkeypatch):
    monkeypatch.setattr("durak.ui.gfx.art._inventory.PEOPLE", ("nobody",))
    with pytest.raises(FileNotFoundError):
        art.load_everything()


def test_art_and_sound_keep_to_their_budget():
    folders = ("avatars", "cards", "emblems", "felt", "fonts", "icons", "licences", "sounds")
    sizes = {file: file.stat().st_size for name in folders for file in asset(name).rglob("*") if file.is_file()}
    sold_faces = sum(size for file, size in sizes.items() if file.parent.name in art.PATTERNS[2:])
    assert sold_faces < 1_200_000 and sum(sizes.values()) - sold_faces < 5_000_000


def test_rooms_tables_figures_and_illustrations_keep_to_their_budget():
    folders = ("rooms", "tables", "figures", "choices")
    assert sum(file.stat().st_size for name in folders for file in asset(name).rglob("*.webp")) < 4_800_000


def test_the_kinds_of_game_keep_to_their_budget():
    assert sum(file.stat().st_size for file in asset("kinds").iterdir()) < 200_000


@pytest.mark.parametrize("name", ["Joker(red)", "Джокер(black)"])
def test_a_joker_in_a_sentence_is_a_chip_with_its_cap(name):
    canvas, joker = Canvas((960, 600), CardStyle(), "green"), JOKERS["red" in name]
    canvas.text(f"7♠, {name}.", pygame.FRect(0, 0, 400, 30))
    cap = art.joker_sign(joker, round(0.8 * theme.BODY.size), art.card_colour(joker, False))
    ground, word, last = canvas.blits[-3:]
    assert last.image is cap
    assert ground.image.width >= word.image.width + cap.width + 6


def test_importing_loads_nothing_and_drawing_needs_no_display():
    program = """
import sys, pygame
load, pygame.image.load = pygame.image.load, None
from durak.ui.gfx import art
from durak.ui.toolkit import sound
sound.Sounds()
assert not pygame.font.get_init() and not pygame.mixer.get_init()
pygame.image.load = load
from durak.engine import Card
art.card_sprite(Card.parse("QS"), 80, art.CardStyle(), 5), art.felt("green", (50, 50))
assert not pygame.display.get_init()
for _ in range(2):
    art.font("bold", 20).render("Дурак", True, "white")
    pygame.quit()
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=asset().parent)


@pytest.mark.parametrize("language", ["en", "ru", "de"])
@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("pattern", art.PATTERNS)
def test_the_corner_of_a_crowded_card_tells_it_from_every_other(pattern, large_index, language):
    style = CardStyle(pattern, large_index=large_index, language=language)
    corners = set()
    for card in DECK:
        corner = bare(card, 84, style).subsurface(0, 0, 24, 58 if large_index else 41)
        ink = inked(corner, art.suit_colour(card.suit, False))
        rows = {y for y in range(corner.height) for x in range(21) if ink.get_at((x, y))}
        split = 36 if large_index else 24
        assert len({y for y in rows if y < split}) >= (24 if large_index else 14), card
        assert len({y for y in rows if y >= split}) >= (16 if large_index else 10), card
        corners.add(pixels(corner))
    assert len(corners) == 52


@pytest.mark.parametrize("width", [44, 84, 200])
@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("pattern", art.PATTERNS)
def test_the_corner_of_a_joker_tells_it_from_every_card_by_shape_alone(pattern, large_index, four_colour, width):
    style = CardStyle(pattern, four_colour=four_colour, large_index=large_index)
    area = [0, 0, *(round(width * share) for share in ((0.29, 0.68) if large_index else (0.22, 0.5)))]

    def shape(card):
        corner = bare(card, width, style).subsurface(area)
        mask = pygame.mask.from_threshold(corner, (255, 255, 255), (110, 110, 110, 255))
        mask.invert()
        return mask

    shapes = {card: shape(card) for card in (*DECK, *JOKERS)}
    for joker, other in itertools.product(JOKERS, shapes):
        one, two = shapes[joker], shapes[other]
        differing = one.count() + two.count() - 2 * one.overlap_area(two, (0, 0))
        assert other == joker or differing > 0.15 * one.count(), (joker, other)


@pytest.mark.parametrize("pattern", art.PATTERNS)
def test_only_the_red_joker_is_printed_in_colour(pattern):
    def coloured(card):
        figure = bare(card, 100, CardStyle(pattern)).subsurface(30, 20, 40, 100)
        return sum(figure.get_at((x, y)).r - figure.get_at((x, y)).b > 80 for x in range(40) for y in range(100))

    black, red = map(coloured, JOKERS)
    assert black == 0 and red > 400


def test_a_joker_shows_the_suits_of_its_colour_in_their_four_inks():
    for joker in JOKERS:
        corner = bare(joker, 200, CardStyle(four_colour=True)).subsurface(0, 52, 44, 50)
        shown = {suit for suit in Suit if inked(corner, art.suit_colour(suit, True)).count() > 100}
        assert shown == {suit for suit in Suit if suit.is_red == joker.is_red}


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("pattern", art.PATTERNS)
def test_nothing_collides_with_an_index(pattern, large_index):
    # Whatever else is on a card, its rank looks the same in both red suits, and its suit the same in every rank.
    style = CardStyle(pattern, large_index=large_index)
    rank_area, suit_area = ((0, 0, 58, 82), (0, 86, 58, 52)) if large_index else ((0, 0, 46, 57), (0, 59, 46, 32))

    def part(card, area):
        return pixels(bare(card, 200, style).subsurface(area))

    for rank in range(2, 15):
        assert part(Card.of(rank, Suit.HEARTS), rank_area) == part(Card.of(rank, Suit.DIAMONDS), rank_area), rank
    for card in DECK:
        assert part(card, suit_area) == part(Card.of(2, card.suit), suit_area), card


@pytest.mark.parametrize("pattern", art.PATTERNS)
def test_a_card_has_as_many_separate_pips_as_its_rank(pattern):
    for card in DECK[:36]:
        middle = bare(card, 200, CardStyle(pattern)).subsurface(52, 0, 96, 290)
        assert len(inked(middle, art.suit_colour(card.suit, False)).connected_components(150)) == card.rank, card


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("pattern", art.PATTERNS)
def test_the_sign_of_an_index_is_about_half_a_pip_and_clear_of_the_pips(pattern, large_index):
    for card in DECK[:36]:
        face = bare(card, 200, CardStyle(pattern, large_index=large_index))
        marks = [
            mark for mark in inked(face, art.suit_colour(card.suit, False)).get_bounding_rects() if mark.height > 9
        ]
        sign = max((mark for mark in marks if mark.centerx < 50 and mark.top < 120), key=lambda mark: mark.top)
        pips = [mark for mark in marks if 55 < mark.centerx < 145]
        assert len(pips) == (1 if large_index else card.rank), card
        assert all(0.4 < max(sign.size) / max(pip.size) < 0.65 for pip in pips), (card, sign, pips)
        assert sign.inflate(12, 12).collidelist(pips) == -1, card


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_four_inks_differ_to_every_eye(sight):
    for one, other in itertools.combinations(Suit, 2):
        assert difference(art.suit_colour(one, True), art.suit_colour(other, True), sight) >= 35, (one, other)


@pytest.mark.parametrize("sight", ["protanopia", "deuteranopia"])
def test_the_simulation_confuses_a_plain_red_and_green(sight):
    red, green = (198, 32, 38), (16, 118, 54)
    assert difference(red, green, sight) < 25 and difference(red, green, "normal") > 90


def test_court_letters_follow_the_language():
    labels = {
        language: [art.rank_label(rank, language) for rank in range(10, 15)] for language in ("en", "ru", "uk", "de")
    }
    assert labels["en"] == ["10", "J", "Q", "K", "A"]
    assert labels["ru"] == labels["uk"] == ["10", "В", "Д", "К", "Т"]
    assert labels["de"] == ["10", "B", "D", "K", "A"]
    queens = {pixels(bare(Card.parse("QH"), 84, CardStyle(language=language))) for language in labels}
    assert len(queens) == 3


@pytest.mark.parametrize("name", ["7D", "KD", "7C", "KC"])
def test_four_colours_change_the_ink(name):
    card = Card.parse(name)
    ink = art.suit_colour(card.suit, True)
    assert inked(bare(card, 120, CardStyle(four_colour=True)), ink).count() > 400
    assert inked(bare(card, 120, CardStyle()).subsurface(0, 0, 30, 58), ink).count() == 0


def test_every_ink_is_legible_on_the_paper():
    paper = bare(Card.parse("2C"), 100, CardStyle()).get_at((50, 72))
    for suit, four_colour in itertools.product(Suit, (False, True)):
        assert contrast(paper, art.suit_colour(suit, four_colour)) >= 4.5


@pytest.mark.parametrize("width", [36, 101, 260])
@pytest.mark.parametrize("angle", [0, 1, -8, 45, 90, 200])
def test_a_sprite_is_centred_whole_and_opaque(width, angle):
    sprite = art.card_sprite(Card.parse("KS"), width, CardStyle(), angle)
    card = sprite.get_bounding_rect(200)
    assert card.left + card.width / 2 == pytest.approx(sprite.width / 2, abs=1)
    assert card.top + card.height / 2 == pytest.approx(sprite.height / 2, abs=1)
    assert pygame.mask.from_surface(sprite, 200).count() == pytest.approx(width**2 * art.CARD_RATIO, rel=0.05)
    assert sprite.get_at(card.center).a == 255
    assert sprite.get_rect().inflate(-2, -2).contains(sprite.get_bounding_rect(8))


def test_a_positive_angle_turns_anticlockwise():
    sprite = art.card_sprite(None, 100, CardStyle(), 20, shadow=False)
    top = sprite.subsurface(0, sprite.get_bounding_rect(200).top, sprite.width, 3).get_bounding_rect(200)
    assert top.centerx > sprite.width / 2  # the right corner is the highest


def test_surfaces_are_premultiplied():
    for surface in (
        art.card_sprite(Card.parse("JH"), 50, CardStyle(), 12),
        art.card_glow(50, (255, 220, 120, 128), 12),
        art.card_shadow(50, 12),
        art.avatar(art.PLAYER_AVATAR, 40),
        art.emblem("fools_cap", 40),
        art.card_table("club", "green", (90, 50)),
        art.table_cloth("dacha", "green", (90, 50)),
        art.thing_picture("tea", 2, 50),
        art.figure("vera", 70, "glum"),
        art.figure_bone("vera", 70, "forearm", 20),
        art.figure_hand("vera", 70, "open")[0],
        art.choice_picture("play", 40),
        art.icon("hint", 40, pygame.Color(255, 255, 255, 100)),
        art.suit_icon(Suit.CLUBS, 40, "white"),
    ):
        data = pixels(surface)
        assert any(0 < alpha < 250 for alpha in data[3::4])
        assert all(max(data[at : at + 3]) <= data[at + 3] + 1 for at in range(0, len(data), 4))


def test_pictures_of_one_kind_all_differ():
    for names, draw in (
        (art.BACKS, lambda name: art.card_sprite(None, 40, CardStyle(back=name))),
        (art.FELTS, lambda name: art.felt(name, (40, 40))),
        (art.PEOPLE, lambda name: art.avatar(name, 40)),
        (art.FELTS, lambda name: art.card_table("club", name, (40, 40))),
        (art.FELTS, lambda name: art.table_cloth("train", name, (40, 40))),
        (art.ROOMS, lambda name: art.card_table(name, "green", (40, 40))),
        (art.ROOMS, lambda name: art.room(name, (40, 40))),
        (art.ROOMS, lambda name: art.room_picture(name, (40, 40), 6)),
        (art.CHOICES, lambda name: art.choice_picture(name, 40)),
        (art.EMBLEMS, lambda name: art.emblem(name, 40)),
        (art.ICONS, lambda name: art.icon(name, 20, "white")),
    ):
        assert len({pixels(draw(name)) for name in names}) == len(names) >= 4


@pytest.mark.parametrize("name", art.FELTS)
def test_text_is_legible_on_the_lightest_fibre_of_a_felt(name):
    table = art.felt(name, (960, 600))
    data = pixels(table)
    lightest = [max(data[channel::4]) for channel in range(3)]
    assert min(contrast(CREAM, lightest), contrast(GOLD, lightest)) >= 4.5
    assert table.size == (960, 600) and min(data[3::4]) == 255
    assert luminance(table.get_at((480, 280))) > 2 * luminance(table.get_at((0, 0)))


def test_a_cache_drops_the_least_recently_used_surface():
    square = surface_cache(megabytes=2.5)(lambda name: _images.blank((512, 512)))
    first, second = weakref.ref(square("first")), weakref.ref(square("second"))
    assert square("first") is first()
    square("third")
    gc.collect()
    assert first() is not None and second() is None


def test_sprites_are_cached_by_whole_degrees():
    assert art.card_sprite(None, 60, CardStyle(), 4.8) is art.card_sprite(None, 60, CardStyle(), 365.2)


def test_an_executable_takes_its_pictures_from_a_module(monkeypatch):
    module = SimpleNamespace(DATA=asset("rooms", "small", "club.webp").read_bytes())
    monkeypatch.setitem(sys.modules, packed_module("rooms/only_packed.webp"), module)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert _images.original("rooms/only_packed").size == (512, 320)
