from itertools import combinations, pairwise

import pygame
import pytest
from pygame import FRect

from durak.engine import Card, Game, Move, Rules, deal
from durak.storage.records import parse_record
from durak.ui.gfx import art, theme
from durak.ui.table.config import LayoutOptions
from durak.ui.table.controls.gestures import SELECTED_LIFT
from durak.ui.table.layout import Layout, Preferences
from durak.ui.table.paint.bout import points_of
from durak.ui.table.tableau import Tableau
from tests.ui.driver import record

WINDOW = FRect(0, 0, 960, 600)
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
INDEX = 0.23  # of a card's width, from its left edge
LIGHT_INKS = [theme.CREAM, theme.MUTED, theme.GOLD, theme.BRIGHT_GOLD, theme.AMBER, theme.CORAL, theme.MINT, theme.SKY]


def luminance(colour):
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in tuple(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def over(ground, *layers):
    for layer in layers:
        ground = pygame.Color(ground).lerp(layer[:3], layer[3] / 255)
    return ground


@pytest.mark.parametrize("felt", art.FELTS)
def test_every_ink_has_enough_contrast_on_its_grounds(felt):
    cloth = art.felt(felt, (96, 60))
    lightest = max((cloth.get_at((x, y)) for x in range(96) for y in range(60)), key=luminance)
    grounds = [[theme.PLATE], [theme.PANEL], [theme.PANEL, theme.CONTROL], [theme.SOLID_PANEL], [theme.ALARM]]
    pairs = [(ink, over(lightest, *layers)) for ink in (*LIGHT_INKS, theme.RED_SUIT, theme.FADED) for layers in grounds]
    pairs += [(ink, over(lightest, theme.PANEL, theme.HOVER)) for ink in (theme.CREAM, theme.MUTED, theme.GOLD)]
    pairs += [(theme.CREAM, over(lightest, theme.PLATE, theme.HOVER)), (theme.CREAM, lightest), (theme.GOLD, lightest)]
    pairs += [(theme.INK, ground) for ground in (theme.GOLD, theme.BRIGHT_GOLD, theme.CREAM, theme.MINT)]
    assert [(ink, ground) for ink, ground in pairs if contrast(ink, ground) < 4.5] == []


def test_every_ink_has_enough_contrast_on_paper_and_wood():
    papers = [over(theme.PAPER, theme.FILLS_ON_PAPER[fill]) for fill in (theme.CONTROL, theme.PLATE)]
    pairs = [(ink, paper) for ink in theme.INKS_ON_PAPER.values() for paper in (theme.PAPER, *papers)]
    grounds = (theme.WOOD, theme.LIT_WOOD, theme.WINE, theme.NOTICE)
    pairs += [(ink, ground) for ink in (theme.LETTERING, theme.CREAM, theme.BRIGHT_GOLD) for ground in grounds]
    pairs += [(theme.NOTICE, "white"), (theme.NOTICE, theme.PAPER)]
    assert [pair for pair in pairs if contrast(*map(pygame.Color, pair)) < 4.5] == []


def layout_of(hands, moves=(), sort="suit", plain=False, **rules):
    view = parse_record(record(hands, "", moves, 1, deck=52, **rules)).game().view(0)
    return Layout(Tableau(view), WINDOW, Preferences(sort, plain=plain))


def test_every_index_of_a_hand_of_thirty_is_in_sight():
    layout = layout_of([" ".join(DECK[:30]), *DECK[30:35]])
    spots = [layout.spots[card] for card in layout.hand]
    assert min(right.x - left.x for left, right in pairwise(spots)) >= INDEX * spots[0].width
    assert spots[0].rect.left > 56 and spots[-1].rect.right < WINDOW.w - 56
    assert not any(a.plate.colliderect(b.plate) for a, b in combinations(layout.seats.values(), 2))


@pytest.mark.parametrize(
    ("pairs", "plain", "least_width"),
    [(6, True, 72), (12, True, 64), (20, True, 44), (6, False, 72), (20, False, 40)],
)
def test_beaten_pairs_lie_clear_of_each_other(pairs, plain, least_width):
    attacks = [rank + suit for rank in "2468T" for suit in "CDHS"][:pairs]
    covers = [DECK[DECK.index(card) + 4] for card in attacks]
    moves = [move for a, c in zip(attacks, covers, strict=True) for move in (f"1 attack {a}", f"0 beat {a} {c}")]
    layout = layout_of([" ".join(covers), " ".join(attacks)], moves, plain=plain, six_card_limit=False, cheating=True)
    spot = {name: layout.spots[Card.parse(name)] for name in attacks + covers}
    piles = [spot[a].rect.union(spot[c].rect) for a, c in zip(attacks, covers, strict=True)]
    assert min(each.width for each in spot.values()) >= least_width
    assert all(layout.field.inflate(2, 8).contains(pile) for pile in piles)
    assert not any(a.colliderect(b) for a, b in combinations(piles, 2))


@pytest.mark.parametrize(("sort", "order"), [("suit", "7D KD 6C 8H 6S AS"), ("rank", "6C 7D 8H KD 6S AS")])
def test_the_hand_is_sorted_with_the_trumps_apart(sort, order):
    assert " ".join(map(str, layout_of(["AS 6S KD 7D 8H 6C", "9C"], sort=sort).hand)) == order


@pytest.mark.parametrize(("transfer", "places"), [(False, 6), (True, 13)])
def test_a_long_hand_gets_no_places_that_its_attacker_could_not_fill(transfer, places):
    hands = [" ".join(DECK[10:30]), " ".join(DECK[:6])]
    layout = layout_of(hands, ["1 attack 2C"], six_card_limit=False, transfer=transfer)
    assert (1 + layout.room, 1 + len(layout.free_places)) == (places, min(places, 7))


@pytest.mark.parametrize("sizes", [(9, 5), (1, 1, 1), (14, 12, 10)])
def test_a_losing_teams_hands_lie_apart_with_their_owners_faces(sizes):
    cards = map(Card.parse, DECK)
    hands = [[next(cards) for _ in range(size)] for size in sizes]
    seats = [(), *hands, *[()] * (5 - len(hands))]
    view = parse_record(record([" ".join(map(str, hand)) for hand in seats], deck=52, attacker=1)).game().view(0)
    tableau = Tableau(view, seats)
    layout = Layout(tableau, WINDOW, options=LayoutOptions(ending=1, showdown=True))
    rows = [sorted((layout.spots[card].rect for card in hand), key=lambda rect: rect.x) for hand in hands]
    assert all(right[0].left - left[-1].right > 20 for left, right in pairwise(rows))
    assert all(right.x - left.x >= INDEX * left.w for row in rows for left, right in pairwise(row))
    assert all(layout.showdown.inflate(2, 2).contains(rect) for row in rows for rect in row)
    assert {seat: layout.spots[card].rect for card, seat in layout.owners.items()} == {
        seat: row[0] for seat, row in enumerate(rows, 1)
    }


def test_without_the_limit_six_pairs_are_large_and_keep_their_places():
    hands = ["4C 4D 4H 4S " + " ".join(DECK[12:28]), "2C 2D 2H 2S 3C 3D 3H 3S " + " ".join(DECK[28:40])]
    view = parse_record(record(hands, "", ["1 attack 2C"], 1, deck=52, six_card_limit=False)).game().view(0)
    tableau, firsts = Tableau(view), []
    for card in DECK[1:8]:
        firsts.append(Layout(tableau, WINDOW).spots[Card.parse("2C")])
        tableau.apply(Move.parse(f"1 attack {card}"))
    assert set(firsts[:6]) == {firsts[0]} and firsts[0].width >= 64 > firsts[6].width


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_a_raised_card_stays_below_the_line_of_words(text_scale):
    view = parse_record(record(["6S 7S 8S", "9C"])).game().view(0)
    layout = Layout(Tableau(view), WINDOW, Preferences(text_scale=text_scale))
    assert min(layout.spots[card].rect.top for card in layout.hand) - SELECTED_LIFT >= layout.status.bottom - 1


@pytest.mark.parametrize("width", [960, 1067])
@pytest.mark.parametrize("players", range(2, 7))
def test_in_a_review_the_arrow_goes_round_the_places(players, width):
    rules = Rules(deck=52, players=players)
    tableau = Tableau(Game(rules, deal(rules, 1)).view(0))
    layout = Layout(tableau, FRect(0, 0, width, 600), options=LayoutOptions(docked=True))
    for attacker in range(1, players):
        dots = points_of(layout.arrow(attacker, 0))
        assert not any(place.rect.inflate(6, 6).collidepoint(dot) for place in layout.free_places for dot in dots)
