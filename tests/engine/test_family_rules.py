"""What the named cases leave out: deals, events, results and impossible tables under the family rules."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from durak.engine import (
    PRESETS,
    Card,
    Drew,
    Game,
    HiddenTrumpDrawn,
    IllegalMoveError,
    Move,
    PickedUp,
    PositionError,
    Refusal,
    Rules,
    RulesError,
    Start,
    Suit,
    deal,
)
from durak.engine.bridge import concealed_position
from durak.storage.records import Record, parse_record
from tests.sample_games import cards, game_of, random_rules

SIMPLE = PRESETS["prostoy"].to_dict()
RISING = {"epaulettes": True, "rising_epaulettes": True}


@pytest.mark.parametrize(
    ("options", "conflict"),
    [
        ({"trumps": "none", "show_trump": True}, ("show_trump", "trumps")),
        ({"trumps": "none", "trump_swap": True}, ("trump_swap", "trumps")),
        ({"trumps": "none", "hidden_trump": True}, ("hidden_trump", "trumps")),
        ({"lead": "pairs_and_one"}, ("lead", "pick_up")),
        ({**SIMPLE, "transfer": True}, ("lead", "transfer")),
        ({**SIMPLE, "deck": 52}, ("lead", "deck")),
        ({"rising_epaulettes": True}, ("rising_epaulettes", "epaulettes")),
        ({"hand_size": 8, "players": 5}, ("deck", "players", "hand_size", "jokers")),
        (
            {"hidden_trump": True, "hand_size": 7, "players": 5},
            ("hidden_trump", "deck", "players", "hand_size", "jokers"),
        ),
    ],
)
def test_an_impossible_combination_is_refused_by_name(options, conflict):
    with pytest.raises(RulesError) as refused:
        Rules(**options)
    assert refused.value.conflict == conflict
    assert any(f"'{key}'" in str(refused.value) for key in conflict)


def test_the_jokers_count_towards_a_tables_cards():
    rules = Rules(players=6, jokers=True, hidden_trump=True)
    assert len(deal(rules, 1).talon) == 2


def test_jokers_are_one_rank_of_no_suit():
    black, red = Card.parse(" xb"), Card.parse("Xr")
    assert [(card.rank, card.suit, card.is_joker, card.is_red) for card in (black, red)] == [
        (15, None, True, False),
        (15, None, True, True),
    ]
    assert str(Move.parse("0 attack xr xb as")) == "0 attack AS XB XR"
    game = game_of("XB / XR", jokers=True, trump="H")
    assert (game.is_trump(black), game.is_trump(red)) == (False, True)
    assert (game.rules.trump_cards(Suit.HEARTS)[-2:], game.rules.trump_cards(None)) == (cards("AH XR"), ())


def test_a_deal_turns_up_only_what_the_rules_allow():
    hidden_aces = 0
    for number in range(1, 1500):
        rules = random_rules(random.Random(number))
        start = deal(rules, number)
        view = Game(rules, start).view(0)
        assert set(view.hand_sizes) == {rules.hand_size}
        if rules.trumps == "none":
            assert (start.trump, start.shown, view.face_up) == (None, None, None)
            continue
        turned_up = start.shown or view.face_up
        suits = {"any": "CDHS", "not_spades": "CDH", "diamonds": "D"}[rules.trumps]
        assert turned_up.suit is start.trump and start.trump.letter in suits
        assert rules.ace_may_turn_up or turned_up.rank != 14
        if rules.hidden_trump:
            assert start.talon[-2] == turned_up and start.talon[-1].suit.letter in suits
            hidden_aces += not rules.ace_may_turn_up and start.talon[-1].rank == 14
    assert hidden_aces


def test_deals_under_the_family_rules_are_pinned():
    start = deal(Rules(jokers=True, hidden_trump=True, hand_size=5, ace_may_turn_up=False), 7)
    assert (start.hands[0], start.talon[-2:]) == (cards("7D TH JH QC XR"), cards("8C 9H"))


@pytest.mark.parametrize(
    ("talon", "trump", "rules", "words"),
    [
        ("XB", "S", {}, "XB needs the rule 'jokers'"),
        ("XB", "S", {"jokers": True}, "is not of the trump suit"),
        ("6S XB", "S", {"jokers": True, "hidden_trump": True}, "cannot be a joker"),
        ("6H 6S", "S", {"hidden_trump": True}, "last but one, 6H"),
        ("6S", None, {}, "no trump suit"),
        ("6S", "S", {"trumps": "none"}, "'trumps' is none"),
    ],
)
def test_an_impossible_start_is_refused(talon, trump, rules, words):
    with pytest.raises(PositionError, match=words):
        game_of("7H / 8H", talon=talon, trump=trump, **rules)


def test_the_hidden_trump_is_in_no_view_until_it_is_drawn_and_shown():
    def views(hidden, other):
        game = game_of(f"6C 7C 8C 9C TC JC / QC 7D 8D 9D TD {other}", talon=f"6S {hidden}", hidden_trump=True)
        before = game.view(0)
        for move in ("0 attack 6C", "1 beat 6C QC", "0 done"):
            game.play(move)
        return before, game.view(0)

    (before, after), (twin, _) = views("6H", "JD"), views("JD", "6H")
    assert concealed_position(before).talon_cards() == concealed_position(twin).talon_cards()
    assert (before.trump, before.face_up, before.trumps_may_change) == (Suit.SPADES, Card.parse("6S"), True)
    assert (after.trump, after.face_up, after.trumps_may_change) == (Suit.HEARTS, None, False)
    assert after.events[-2:] == (Drew(1, cards("6H")), HiddenTrumpDrawn(1, Card.parse("6H"), Suit.SPADES))
    assert after.known_cards(1) == cards("6H")


def test_a_partial_pick_up_is_one_event_and_one_bout_that_is_not_idle():
    game = game_of("6H 6D 9C KD / 7H 8C TD", "0 attack 6H 6D 9C / 1 beat 6H 7H", **SIMPLE)
    assert game.view(0).pick_up == cards("6D 9C")
    game.play("1 take")
    assert game.view(0).events[-1] == PickedUp(1, cards("6D 9C"), cards("6H 7H"))
    assert (game.bouts, game.view(1).bouts, game._position.idle_bouts) == (1, 1, 0)


def is_pairs_and_one(chosen):
    return sum(count // 2 for count in Counter(card.rank for card in chosen).values()) == len(chosen) // 2


def test_thirty_cards_give_every_lead_of_pairs_and_one_once():
    rules = Rules(jokers=True, **SIMPLE)
    hand = rules.cards[8:]
    game = Game(rules, Start((hand, rules.cards[:8]), (), Suit.SPADES, 0))
    leads = [chosen for size in (1, 3, 5) for chosen in combinations(hand, size) if is_pairs_and_one(chosen)]
    assert len(leads) > 15_000
    assert sorted(move.cards for move in game.legal_moves) == sorted(leads)
    assert game.view(0).cards_beside(cards("8C 9C TC")) == cards("8D 8H 8S 9D 9H 9S TD TH TS")
    game.play("0 attack AC AH AS XB XR")
    assert len(game.table) == 5


def test_a_false_card_goes_in_early_and_is_taken_back():
    game = game_of("7H KD / 8H 9C AC / 6D QC", "0 attack 7H / 2 attack 6D", early_throw_in=True, cheating=True)
    assert [play.false for play in game.view(1).plays] == [False, True]
    game.play("1 report 6D")
    assert (game.table, game.to_act, game.fines) == (((Card.parse("7H"), None),), 1, (0, 0, 15))
    with pytest.raises(IllegalMoveError) as refused:
        game.play("2 attack 6D")
    assert refused.value.reason is Refusal.CAUGHT


def test_a_thrower_may_throw_in_after_his_own_done():
    game = game_of("7H 7C / 8H 9C AC / 6D QC", "0 attack 7H / 1 beat 7H 8H / 0 done", early_throw_in=True)
    view = game.view(0)
    assert (game.to_act, view.early_throwers, view.early_moves) == (2, (0,), (Move.parse("0 attack 7C"),))
    assert view.throw_in_refusal(cards("7C")) is None


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "chips"),
    [
        ("6H / 7H / 8C / 9C KD", "0 attack 6H / 1 beat 6H 7H / 2 attack 8C / 3 take", {}, (60, 60, -20, -100)),
        ("6H / 7H / 8C / 9C KD", "0 attack 6H / 1 beat 6H 7H / 2 attack 8C / 3 take", {"stake": 20}, (12, 12, -4, -20)),
        ("6H / 7H 8C / 9C", "0 attack 6H / 1 beat 6H 7H / 1 attack 8C / 2 beat 8C 9C", {}, (80, -40, -40)),
        ("6H / 7H KD / 8C / 9C", "0 attack 6H / 1 take / 2 attack 8C / 3 take", {"teams": True}, (100, -100) * 2),
    ],
)
def test_the_pot_is_shared_by_place(hands, moves, rules, chips):
    assert game_of(hands, moves, payout="by_place", throwers="none", **rules).result.chips == chips


def given(pair, ranks, **options):
    rules = Rules(players=len(ranks), **RISING, **options)
    hands = (cards(pair), cards("9C TC JC"), (), ())[: len(ranks)]
    game = Game(rules, Start(hands, (), Suit.SPADES, 0, epaulette_ranks=ranks))
    game.play(f"0 attack {pair}")
    game.play("1 take")
    return game


def test_epaulettes_rise_from_game_to_game_up_to_the_aces():
    sixes, sevens, aces = (given(pair, (6, rank)).result for pair, rank in (("6C 6D", 7), ("7C 7S", 7), ("AC AD", 14)))
    assert (sixes.epaulettes, sixes.next_epaulette_ranks, sixes.evening_lost) == (0, (6, 7), False)
    assert (sevens.epaulette_cards, sevens.next_epaulette_ranks, sevens.evening_lost) == (cards("7C"), (6, 8), False)
    assert (aces.epaulettes, aces.next_epaulette_ranks, aces.evening_lost) == (2, (6, 6), True)
    assert given("8C 8D", (6, 8, 6, 8), teams=True).result.next_epaulette_ranks == (6, 9, 6, 9)


def test_a_record_keeps_the_epaulette_ranks_and_the_lack_of_trumps():
    rules = Rules(trumps="none", jokers=True, **RISING)
    record = Record(rules, deal(rules, 3, epaulette_ranks=[9, 6]))
    assert (record.start.epaulette_ranks, record.start.trump) == ((9, 6), None)
    assert parse_record(record.to_bytes()) == record
    assert deal(Rules(), 3, epaulette_ranks=[9, 6]) == deal(Rules(), 3)


@pytest.mark.parametrize(
    ("rules", "ranks"),
    [
        ({}, (6, 6)),
        (RISING, (6,)),
        (RISING, (5, 6)),
        (RISING, (6, 15)),
        ({"players": 4, "teams": True, **RISING}, (6, 6, 7, 6)),
    ],
)
def test_impossible_epaulette_ranks_are_refused(rules, ranks):
    with pytest.raises(PositionError, match="epaulette rank"):
        Game(Rules(**rules), replace(deal(Rules(**rules), 1), epaulette_ranks=ranks))
