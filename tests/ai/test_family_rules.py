"""Every level makes sense of the family rules, and so does the coach."""

import random
from itertools import permutations

import pytest

from durak.ai.budget import Budget
from durak.ai.candidates import candidate_moves, view_of_choice
from durak.ai.coach.advice import advice_for, advise
from durak.ai.coach.reasons.facts import Fact
from durak.ai.coach.review import review
from durak.ai.endgame.solver import solve
from durak.ai.heuristic.cheating import obviousness
from durak.ai.heuristic.counting import can_cover, chance_that_trumps_stay
from durak.ai.network.model import chances, evaluator_for
from durak.ai.opponents import LEVELS, decide, think_early
from durak.ai.search.beliefs import infer_beliefs
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.steps import finish
from durak.engine import PRESETS, Action, Card, Game, Move, Rules, Start, Suit, deal
from durak.engine.bridge import concealed_position, mask_of, to_code
from durak.engine.core.rng import Rng
from durak.text.advice import tell_advice
from tests.sample_games import game_of, positions_of_play, random_rules, with_unseen_rearranged

EFFORT = 0.05
SIMPLE = PRESETS["prostoy"].to_dict()
TALON = "6D 8D TD JD QD KD 8C TC JC QC 8H JH 7S"


def usual_move(game, level):
    moves = [str(decide(game.view(game.to_act), level, seed, EFFORT)) for seed in range(9)]
    return max(moves, key=moves.count)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_joker_is_kept_where_a_plain_card_will_do(level):
    hands = "6H 9C AC KS QS TS / 7H XR XB 9D 6C KC"
    assert usual_move(game_of(hands, "0 attack 6H", TALON, jokers=True), level) == "1 beat 6H 7H"
    assert "X" not in usual_move(game_of(hands, talon=TALON, attacker=1, jokers=True), level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_cheap_card_is_beaten_before_the_rest_is_taken(level):
    game = game_of("6H 6C AS KH QH / 7H 9D AD 7D TH", "0 attack 6H 6C AS", TALON, **SIMPLE)
    assert usual_move(game, level) == "1 beat 6H 7H"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_low_cards_are_led_as_pairs_and_one(level):
    game = game_of("6H 6C 7C AS KS / 7H 9D AD 7D TH", talon=TALON, **SIMPLE)
    assert usual_move(game, level) == "0 attack 6C 6H 7C"


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_of_thirty_gets_a_move_from_a_few_hundred_leads(level):
    rules = Rules(**SIMPLE)
    game = Game(rules, Start((rules.cards[:30], rules.cards[30:]), (), Suit.SPADES, 0))
    view = game.view(0)
    assert 100 < len(candidate_moves(view)) < 300
    assert view.is_legal(decide(view, level, 1, EFFORT))


def test_nothing_is_proved_from_only_some_of_the_leads():
    rules = Rules(**SIMPLE)
    game = Game(rules, Start((rules.cards[:11], rules.cards[-3:]), (), Suit.SPADES, 0))
    assert finish(solve(game._position, 50_000)) is None
    assert finish(advise(game.view(0), effort=EFFORT)).outcome is None


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_throws_in_early_without_peeking(level):
    rng, thrown, waited = random.Random(1), 0, 0
    for game in positions_of_play(["casual"], range(6), early_throw_in=True, throwers="all"):
        for seat in game.view(0).early_throwers if len(game.moves) < 60 else ():
            view = game.view(seat)
            if view.early_moves:
                move = finish(think_early(view, level, 3, EFFORT))
                assert move == finish(think_early(with_unseen_rearranged(game, seat, rng).view(seat), level, 3, EFFORT))
                assert move is None or view.refusal(move) is None
                thrown, waited = thrown + bool(move), waited + (not move)
    assert thrown > 10 and waited > 3


def test_a_hint_out_of_turn_says_whether_to_wait():
    def hint(hand):
        game = game_of(f"{hand} 9C KS QS TS / 9H 7C AD 9D 6C KC", f"0 attack {hand[:2]}", TALON, early_throw_in=True)
        return tell_advice(finish(advise(game.view(0), effort=EFFORT)))

    assert hint("7H 7D").startswith("Attack with 7♦")
    assert hint("AH AS").startswith("Wait: ")


def test_the_review_grades_an_early_throw_in_against_waiting():
    game = game_of("AH AS 9C KS QS TS / 9H 7C AD 9D 6C KC", "0 attack AH / 0 attack AS", TALON, early_throw_in=True)
    decision = finish(review(game, 0)).decisions[1]
    assert decision.faulty and decision.best.action is Action.DONE


def test_the_hidden_trump_is_imagined_as_any_card_that_the_rules_allow():
    rules = Rules(hidden_trump=True, jokers=True, trumps="not_spades")
    game = Game(rules, deal(rules, 4))
    view = game.view(game.to_act)
    position, seen = concealed_position(view), set()
    sampler = DealSampler(position, finish(infer_beliefs(view, Budget(evaluator_for(position)), Rng(1))), Rng(1))
    for _ in range(1000):
        sampler.deal(position)
        seen.add(Card(position.talon_cards()[0]))
    unseen = set(rules.cards) - {*view.hand, view.face_up, view.events[0].shown}
    assert seen == {card for card in unseen if card.suit not in (None, Suit.SPADES)}


def test_without_trumps_the_network_treats_all_four_suits_alike():
    def chance(order):
        hands = "6C 7C AD KH QH 9S / 8C 9D TD JH JS AS".translate(str.maketrans("CDHS", order))
        return chances(game_of(hands, trump=None, trumps="none").view(0))

    assert len({chance("".join(order)) for order in permutations("CDHS")}) == 1


def test_the_cheapest_defence_is_found_wherever_there_is_one():
    rng, answers = random.Random(1), set()
    for _ in range(3000):
        rules = random_rules(rng, jokers=True, deck=24, players=2)
        position = Game(rules, deal(rules, rng.randrange(1, 999)))._position
        *targets, joker = rng.sample(rules.cards[:-2], 3) + rng.sample(rules.cards[-2:], 1)
        hand = [joker, *rng.sample([card for card in rules.cards if card not in (*targets, joker)], 4)]
        orders = permutations(hand, len(targets))
        truth = any(all(position.beaters_of(t) >> c & 1 for t, c in zip(targets, o, strict=True)) for o in orders)
        assert can_cover(position, mask_of(targets), mask_of(hand)) == truth
        answers.add(truth)
    assert answers == {True, False}


def test_a_false_joker_leaps_out_and_a_former_trump_does_not():
    table = [Card.parse("9H")]
    assert obviousness(Move.parse("1 beat 9H XB"), table, Suit.DIAMONDS) == 1
    old_trump = Move.parse("1 beat 9H 6S")
    assert obviousness(old_trump, table, Suit.DIAMONDS, Suit.SPADES) < obviousness(old_trump, table, Suit.DIAMONDS)


def test_a_lead_that_wins_only_with_an_early_card_is_no_mistake_and_nothing_is_called_proved():
    moves = "0 attack 7H / 0 attack 7D / 1 take / 0 attack 6C / 1 take"
    found = finish(review(game_of("7H 7D 6C / 7C 8S", moves, early_throw_in=True, transfer=True), 0))
    assert found.mistakes == []
    assert not any(option.outcome for option in found.decisions[0].options)


@pytest.mark.parametrize(
    ("moves", "rules", "seat", "promised"),
    [
        ("0 attack 7H", {}, 2, True),
        ("0 attack 7H / 1 beat 7H 8H", {}, 2, True),
        ("0 attack 7H / 1 beat 7H 8H / 0 done", {}, 0, False),
        ("0 attack 7H", {"add_after_take": False}, 2, False),
        ("0 attack 7H", {"transfer": True}, 2, False),
    ],
)
def test_a_thrower_who_waits_is_promised_a_turn_only_if_one_must_come(moves, rules, seat, promised):
    view = game_of("7H 7C KH / 8H 9C AC / 7D QH KC", moves, "6D 8D 7S", early_throw_in=True, **rules).view(seat)
    advice = finish(advice_for(view, Move(seat, Action.DONE), view.early_moves[0]))
    assert (advice.reason.fact is Fact.ASKED_LATER) == promised


def test_a_thrower_who_waits_is_still_asked_in_the_search():
    game = game_of("7H KD / 8H 9C AC / 7D QC", "0 attack 7H / 1 beat 7H 8H", early_throw_in=True)
    position = concealed_position(view_of_choice(game.view(2)))
    for seat in (2, 0):
        position.apply(to_code(Move(seat, Action.DONE)))
    assert position.to_act == 2


@pytest.mark.parametrize(("trumps", "stays"), [("diamonds", True), ("any", False)])
def test_a_hidden_trump_of_the_only_suit_allowed_changes_nothing(trumps, stays):
    game = game_of("7C KH / 8C TD", "0 attack 7C", "9D JD", trump="D", hidden_trump=True, trumps=trumps)
    advice = finish(advice_for(game.view(1), Move.parse("1 beat 7C TD"), Move.parse("1 beat 7C 8C")))
    assert (chance_that_trumps_stay(concealed_position(game.view(1))) == 1) == stays
    assert (advice.reason.fact is Fact.TRUMPS_MAY_CHANGE) != stays
