from collections import Counter

import pytest

from durak.engine import (
    Card,
    Game,
    PositionError,
    Rules,
    RulesError,
    Start,
    Started,
    Suit,
    TrumpShown,
    deal,
    new_deal_number,
)
from tests.sample_games import cards

PINNED = [
    (
        1,
        36,
        "6C 7D 7S 8C 9S QD / 6D 8H 9H TS JC KD",
        "QS JH KC 8S AC KH 6H AD 7H 8D QC TH 6S QH AH TD KS TC 7C JS 9C AS 9D JD",
    ),
    (2024, 24, "9H 9S JH JS QD KS / TD JD QC KC KH AS / 9C 9D TS QS AD AH", "QH TC TH AC KD JC"),
    (
        77,
        32,
        "7D 7S 8D 9D KS AS / 9H JC QS KD AC AD / 7H 8H 9C TD TH KH / 8C 8S 9S JD JS AH",
        "KC QC TC JH QD 7C QH TS",
    ),
    (
        999999999999,
        52,
        "2C 2D 3D 4D KH AC / 3C 4H 8S 9C QC QD / 2H 2S 3H 6C 6H KC / "
        "5C 5H 7S TC TH JC / 5D 7D 9S JS KD AS / 3S 6S 7C 8D TS AD",
        "QH TD 9D 5S QS 7H JD KS 4C 4S 8C AH 9H 8H JH 6D",
    ),
]


@pytest.mark.parametrize(("number", "deck", "hands", "talon"), PINNED)
def test_a_deal_number_always_means_the_same_deal(number, deck, hands, talon):
    dealt = tuple(map(cards, hands.split("/")))
    assert deal(Rules(deck=deck, players=len(dealt)), number) == Start(dealt, cards(talon), cards(talon)[-1].suit)


@pytest.mark.parametrize("number", [0, -1, 10**12, 0.5])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(PositionError, match="runs from 1 to"):
        deal(Rules(), number)


def test_new_deal_numbers_give_new_deals():
    assert len({deal(Rules(), new_deal_number()) for _ in range(5)}) == 5


def test_redeal_replaces_exactly_the_deals_with_five_of_a_suit():
    def lopsided(start):
        return any(max(Counter(card.suit for card in hand).values()) >= 5 for hand in start.hands)

    pairs = [(deal(Rules(players=4), n), deal(Rules(players=4, redeal=True), n)) for n in range(1, 300)]
    assert any(lopsided(first) for first, _ in pairs)
    assert all(not lopsided(again) and (again != first) == lopsided(first) for first, again in pairs)


@pytest.mark.parametrize(
    ("rule", "durak", "starter"),
    [
        ("before_durak", 2, 1),
        ("before_durak", 0, 3),
        ("after_durak", 1, 2),
        ("after_durak", 3, 0),
        ("after_durak", None, None),
        ("lowest_trump", 2, None),
    ],
)
def test_next_starter(rule, durak, starter):
    start = deal(Rules(players=4, next_starter=rule), 5, durak)
    assert start.attacker == starter
    assert start.hands == deal(Rules(players=4), 5).hands


@pytest.mark.parametrize(
    ("hands", "starter", "shown"),
    [(("6C AS", "9S KD"), 1, "9S"), (("7H 9C", "7D AC"), 1, "7D"), (("6H", "7C"), 0, "6H")],
)
def test_the_lowest_trump_starts_or_else_the_lowest_card(hands, starter, shown):
    view = Game(Rules(), Start(tuple(map(cards, hands)), (), Suit.SPADES)).view(1 - starter)
    assert view.events == (Started(starter, Card.parse(shown)),)
    assert view.known_cards(starter) == cards(shown)


@pytest.mark.parametrize(("rule", "suits"), [("any", "CDHS"), ("not_spades", "CDH"), ("diamonds", "D")])
def test_trumps_replaces_exactly_the_deals_of_another_suit(rule, suits):
    pairs = [(deal(Rules(), n), deal(Rules(trumps=rule), n)) for n in range(1, 100)]
    assert {again.talon[-1].suit.letter for _, again in pairs} == set(suits)
    assert all((again == first) == (first.trump.letter in suits) for first, again in pairs)


def test_a_records_own_trump_is_taken_as_given():
    game = Game(Rules(trumps="diamonds"), Start((cards("6S"), cards("AH")), (), Suit.SPADES))
    assert game.view(0).trump is Suit.SPADES


@pytest.mark.parametrize(("deck", "players"), [(24, 4), (36, 6)])
def test_a_whole_deal_shows_one_card_of_any_seat_to_everyone(deck, players):
    with pytest.raises(RulesError, match="whole_deck"):
        Rules(deck=deck, players=players)
    rules, holders = Rules(deck=deck, players=players, whole_deck=True, trumps="not_spades"), set()
    for number in range(1, 60):
        start = deal(rules, number)
        holder = next(seat for seat, hand in enumerate(start.hands) if start.shown in hand)
        view = Game(rules, start).view((holder + 1) % players)
        assert (start.talon, view.hand_sizes) == ((), (6,) * players)
        assert start.shown.suit is start.trump is not Suit.SPADES
        assert view.events[0] == TrumpShown(holder, start.shown)
        assert start.shown in view.known_cards(holder)
        holders.add(holder)
    assert holders == set(range(players))


def test_a_whole_deal_is_pinned_too():
    start = deal(Rules(players=6, whole_deck=True), 1)
    assert (start.hands[0], start.shown) == (cards("6H 6S 7C 7D 9S QS"), Card.parse("8S"))


def test_at_other_tables_the_whole_deck_changes_nothing():
    assert deal(Rules(players=5, whole_deck=True), 7) == deal(Rules(players=5), 7)
    with pytest.raises(RulesError, match="at most 5"):
        Rules(deck=32, players=6, whole_deck=True)


@pytest.mark.parametrize(
    ("shown", "talon", "cause"),
    [("7H", "", "not of the trump suit"), ("AS", "", "nobody's hand"), ("6S", "AS", "talon")],
)
def test_an_impossible_shown_card_is_refused(shown, talon, cause):
    with pytest.raises(PositionError, match=cause):
        Game(Rules(), Start((cards("6S"), cards("7H")), cards(talon), Suit.SPADES, shown=Card.parse(shown)))
