"""Each fact is checked against the true cards by the plainer code in `claims`, and some sentences word for word."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import islice, permutations

import pytest

from durak.ai.candidates import candidate_moves
from durak.ai.coach.advice import Advice, advice_for
from durak.ai.coach.reasons.alternatives import alternatives
from durak.ai.coach.reasons.changes import News
from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.explain import certainties, explain
from durak.ai.coach.reasons.facts import Fact, Reason
from durak.ai.coach.reasons.forecasts.causes import by_their_causes
from durak.ai.coach.reasons.forecasts.forecast import Forecast, forecast
from durak.ai.coach.reasons.forecasts.tendencies import tendencies
from durak.ai.steps import finish
from durak.engine import Card, Move
from durak.engine.bridge import mask_of
from durak.engine.core.build import COMPILED
from durak.text.advice import tell_advice
from durak.text.reasons import REASONS
from tests.ai.coach.claims.certain import ALONE, CERTAIN
from tests.ai.coach.claims.checking import CHANGES, CHECKS, check_advice, check_fresh_advice, fresh_choices
from tests.ai.coach.claims.forecasts import FORECASTS
from tests.ai.coach.claims.truth import Truth
from tests.sample_games import game_of

compiled_only = pytest.mark.skipif(not COMPILED, reason="uncompiled, a forecast has few deals and games are slow")


def test_every_fact_has_a_sentence_and_a_check():
    assert set(Fact) == REASONS.keys() == CHECKS.keys()
    assert set(News) == CHANGES.keys()


@compiled_only
def test_every_certain_fact_is_true_and_comes_up():
    """Also those that a weightier fact would hide, in 8,000 positions."""
    found, rng = Counter(), random.Random(0)
    for game, view in islice(fresh_choices(1), 8000):
        pairs = list(permutations(candidate_moves(view)[:12], 2))
        for move, other in rng.sample(pairs, min(4, len(pairs))):
            spent_later = mask_of(view.hand) & rng.choice([0, 0, -1, rng.getrandbits(64)])
            for _weight, reason in certainties(Contrast(view, move, other, spent_later)):
                if reason.fact is not Fact.NO_PLAIN_DIFFERENCE and found[reason.fact] < 300:
                    truth = Truth(game, move, other, reason)
                    assert CERTAIN[reason.fact](truth), (reason, move, other, game.hands, game.table)
                    found[reason.fact] += 1
    assert CERTAIN.keys() - found.keys() == {*ALONE, Fact.NO_PLAIN_DIFFERENCE}


@compiled_only
def test_every_claim_of_whole_advice_is_true():
    """`python -m tests.benchmarks.reasons 10000 --measure truth` does the same at length."""
    claims = check_fresh_advice(700, seed=2)
    assert len(claims.keys() & FORECASTS.keys()) >= 12 and len(claims.keys() & set(News)) >= 8
    assert claims[Fact.NO_PLAIN_DIFFERENCE] < 0.06 * 700


def test_a_forecast_counts_what_the_unseen_cards_allow():
    view = game_of("6H AS KC / 7H 8C 9D", talon="TH TD 6S").view(0)
    ace, six = (finish(forecast(view, Move.parse(move))) for move in ("0 attack AS", "0 attack 6H"))
    assert (ace.rival_takes, ace.rival_trumps, ace.mover_takes) == pytest.approx((1, 0, 0))
    assert six.rival_takes < 0.5


def told(game, move, other=None):
    move = Move.parse(move)
    return tell_advice(finish(advice_for(game.view(move.seat), move, other and Move.parse(other))), at_length=True)


@pytest.mark.parametrize(
    ("moves", "move", "other", "words"),
    [
        (
            "0 attack KH KD",
            "1 take",
            None,
            "Take the cards, though you could defend: defending would cost you Q♠ A♠, and",
        ),
        (
            "0 attack 9C",
            "1 beat 9C TC",
            "1 beat 9C QS",
            "Beat 9♣ with 10♣: a plain card is enough here",
        ),
        ("", "0 attack KH KD", None, "Attack with K♦ K♥, though 9♣ would be cheaper: "),
    ],
)
def test_advice_in_words(moves, move, other, words):
    assert told(game_of("9C KH KD / 8C TC QS AS", moves, talon="6C 6D 6H 7H 7D 7C 8D 8H 6S"), move, other).startswith(
        words
    )


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("0 attack 9C", "1 beat 9C 8C", "Beat 9♣ with 8♣: it is a false card, but one that is easily overlooked."),
        ("0 attack 9C / 1 beat 9C 8C", "0 report 8C", "Call cheat on 8♣: it was played against the rules."),
        ("0 attack 9C", "1 take", "Take the cards: nothing in your hand beats 9♣."),
        ("0 attack 9C / 1 take", "0 done", "Press Done: there is nothing that you may throw in."),
        ("0 attack 9C", "1 report 9C", "Call cheat on 9♣: it looks doubtful, though a wrong call costs a fine."),
    ],
)
def test_a_move_with_none_to_set_it_against(moves, move, words):
    game, move = game_of("9C KH / 8C 7D", moves, talon="6C 6S", cheating=True), Move.parse(move)
    advice = Advice(move, finish(explain(game.view(move.seat), move, None)))
    assert tell_advice(advice) == words and check_advice(game, advice)


def test_a_lead_is_not_set_against_its_neighbour_in_the_suit():
    view = game_of("TC JC KD / 7H 8C AD", talon="QC 9D 6D 7D 8D 6H 6S").view(0)
    assert str(finish(advice_for(view, Move.parse("0 attack TC"))).other) == "0 attack KD"


@pytest.mark.parametrize(
    ("defence", "harm"),
    [
        ("JH QH 6D", Fact.OTHER_INVITES_A_FATAL_CARD),
        ("JH QH 6S", Fact.OTHER_INVITES_A_DEAR_CARD),
        ("JH QH KC", Fact.OTHER_INVITES_A_KNOWN_CARD),
    ],
)
def test_a_known_throw_in_is_named_with_the_harm_that_it_does(defence, harm):
    view = game_of(f"8H QC 7D / {defence}", "0 attack 8H").view(1)
    found = certainties(Contrast(view, Move.parse("1 beat 8H JH"), Move.parse("1 beat 8H QH")))
    assert [reason.fact for _weight, reason in found if reason.cards == (Card.parse("QC"),)] == [harm]


def test_a_throw_in_that_would_put_the_defender_out_is_not_feared():
    view = game_of("8H AC 7D / TS AS", "0 attack 8H").view(1)
    found = certainties(Contrast(view, Move.parse("1 beat 8H TS"), Move.parse("1 beat 8H AS")))
    assert not any("INVITES" in reason.fact.name for _weight, reason in found)


def test_a_last_card_is_not_called_safety_while_a_partner_has_cards():
    view = game_of("8H / 9H 9C / 7D 7C / TD TC", teams=True).view(0)
    found = certainties(Contrast(view, Move.parse("0 attack 8H"), Move.parse("0 done")))
    assert max(found, key=lambda each: each[0])[1].fact is Fact.LAST_CARDS_IN_A_TEAM


def test_a_proof_is_told_by_a_fact_that_decides_it():
    assert told(game_of("6H AS / 7H"), "0 attack AS") == (
        "Attack with A♠, though 6♥ would be cheaper: the defender cannot beat it, but would beat 6♥ with 7♥."
        " With best play you win, but lose after 6♥."
    )


def test_a_proof_is_told_by_a_fact_where_the_replies_are_the_same():
    assert told(game_of("9D TC AH AS / JC JS KC KS", trump="H"), "0 attack 9D", "0 attack AH") == (
        "Attack with 9♦: nothing still in play beats A♥, so save it for the finish, where a sure card counts most."
        " With best play you win, but lose after A♥."
    )


def test_any_other_proof_is_told_by_the_replies_to_both_moves():
    view = game_of("9D QS JH / TS JC TC").view(0)
    advice = finish(advice_for(view, Move.parse("0 attack 9D"), Move.parse("0 attack QS")))
    loss = "After Q♠, your rival takes, and you lose, with nothing left for J♣."
    assert tell_advice(advice) == f"Attack with 9♦: that wins. {loss}"
    assert tell_advice(advice, at_length=True) == (
        "Attack with 9♦: nothing still in play beats Q♠, so save it for the finish, where a sure card counts most."
        f" With best play you win. {loss}"
    )
    assert tell_advice(replace(advice, reason=Reason(Fact.NO_PLAIN_DIFFERENCE)), at_length=True) == (
        f"Attack with 9♦: your rival beats 9♦ with 10♠, and you win, going out with J♥. {loss}"
    )


def test_cards_that_nothing_tells_apart_are_called_equal():
    beats = "1 beat 6H 8S", "1 beat 6H 9S"
    assert "9♠ would do just as well" in told(game_of("6H KC AH / 8S 9S 7D", "0 attack 6H"), *beats)
    assert "just as well" not in told(game_of("6H 9H AH / 8S 9S 7D", "0 attack 6H"), *beats)


def test_no_card_is_kept_for_an_attack_that_cannot_come():
    view = game_of("QH / AH 8S 9S", "0 attack QH").view(1)
    reason = finish(explain(view, Move.parse("1 beat QH AH"), Move.parse("1 beat QH 8S")))
    assert reason.fact is Fact.ALL_OTHERS_ARE_OUT
    view = game_of("QH QC KD / AH AC 8S 9S", "0 attack QH QC").view(1)
    reason = finish(explain(view, Move.parse("1 beat QH AH"), Move.parse("1 beat QH 8S")))
    assert reason.fact is Fact.PLAIN_CARDS_BEAT_ALL


def test_a_throw_in_that_would_hand_back_a_trump():
    game = game_of("9C QH AH / AS KD AD / 6D", "0 attack 9C / 1 beat 9C AS")
    reason = finish(explain(game.view(0), Move.parse("0 done"), Move.parse("0 attack AH")))
    assert (reason.fact, list(map(str, reason.cards))) == (Fact.WOULD_GIVE_THE_TABLES_TRUMPS, ["AS"])


def test_a_follow_up_counts_where_it_is_possible_whether_or_not_it_is_wise():
    view = game_of("AC AH 7D / 7H 8C 9D", talon="TH TD 6D 6H 6S").view(0)
    assert finish(forecast(view, Move.parse("0 attack AC"))).followed_up == pytest.approx(1)


@pytest.mark.parametrize(("share", "facts"), [(0.8, []), (0.9, [Fact.RIVAL_TRUMPS_MORE])])
def test_forecasts_that_lie_close_are_no_reason(share, facts):
    view = game_of("7H 9H / 8C 9D", talon="TH TD 6S").view(0)
    found = tendencies(Contrast(view, *view.legal_moves), Forecast(rival_trumps=share), Forecast(rival_trumps=0.6))
    assert [reason.fact for _weight, reason in found] == facts


def facts_for(game, move, other, spent_later=0):
    """The certain facts that are more than a last resort."""
    move = Move.parse(move)
    found = certainties(Contrast(game.view(move.seat), move, Move.parse(other), spent_later))
    return {reason.fact for weight, reason in found if weight > 1}


@pytest.mark.parametrize(("answer", "kept"), [("9C", True), ("KC", False)])
def test_the_top_of_a_suit_is_not_kept_at_the_cost_of_a_card_as_good(answer, kept):
    game = game_of(f"8C 7D / {answer} AC", "0 attack 8C", "QC 6D 6S")
    assert (Fact.KEEPS_THE_TOP_OF_A_SUIT in facts_for(game, f"1 beat 8C {answer}", "1 beat 8C AC")) == kept


@pytest.mark.parametrize(
    ("more", "spent_later", "named"), [("KH", "", True), ("KH KC", "", True), ("KH KC", "KC", False), ("KS", "", False)]
)
def test_only_a_whole_set_without_a_high_trump_is_kept_to_attack_with(more, spent_later, named):
    game = game_of(f"7D 8C / QD KD {more}", "0 attack 7D", "9C 6S")
    facts = facts_for(game, "1 beat 7D QD", "1 beat 7D KD", mask_of(map(Card.parse, spent_later.split())))
    assert (Fact.KEEPS_A_PAIR in facts) == named


@pytest.mark.parametrize(("card", "kept"), [("7D", True), ("7S", False)])
def test_a_trump_is_not_kept_for_what_a_lower_one_would_beat(card, kept):
    game = game_of(f"JD JS {card} / AD 6C", "0 attack JD / 1 beat JD AD", "8C 9C 6S")
    assert (Fact.KEEPS_A_TRUMP in facts_for(game, "0 done", "0 attack JS")) == kept


@pytest.mark.parametrize(
    ("move", "other", "mine", "others", "facts"),
    [
        ("7H 7D", "7H", (0, 1, 0), (0, 0, 1), {Fact.PARTNER_DRAWS_THE_FACE_UP, Fact.RIVAL_DRAWS_THE_FACE_UP_LESS}),
        ("7H 7D", "7H", (0, 1, 0), (1, 0, 0), set()),
        ("7H 7D", "7H", (0.4, 0, 0.6), (0, 0, 1), set()),
        ("7H 7D", "8S", (1, 0, 0), (0, 0, 1), set()),
        ("7H", "7D", (1, 0, 0), (0, 0, 1), set()),
    ],
)
def test_the_face_up_trump_weighs_only_where_more_or_fewer_cards_take_it_from_a_rival(move, other, mine, others, facts):
    view = game_of("7H 7D 8S / 8C 9D / 9C / TC", talon="TH 6S", teams=True).view(0)
    moves = Contrast(view, Move.parse(f"0 attack {move}"), Move.parse(f"0 attack {other}"))
    forecasts = (
        Forecast(draws_face_up=a, partner_draws_face_up=b, rival_draws_face_up=c) for a, b, c in (mine, others)
    )
    assert {reason.fact for weight, reason in tendencies(moves, *forecasts) if weight > 2} == facts


def test_a_card_is_kept_in_a_lost_game_only_in_hope_of_a_slip():
    assert told(game_of("7H KS AS / 8S 9C KH", "0 attack 7H"), "1 beat 7H KH").endswith(
        " to defend with. Only a rival's slip can save you: against best play you will have nothing left for K♠."
    )


def test_no_slip_is_hoped_for_from_a_rival_with_one_card():
    assert told(game_of("8C TH JS / TS"), "0 attack 8C") == (
        "Attack with 8♣, but against best play every move loses: your rival goes out first, with 10♠."
    )


def test_a_losing_move_is_not_excused_where_another_wins():
    assert not re.search("every move|slip", told(game_of("6H AS / 7H"), "0 attack 6H"))


def test_a_won_game_does_not_take_its_reason_back():
    assert told(game_of("AD AS / 6S 7S KH"), "0 attack AD") == (
        "Attack with A♦: whatever the answer, A♠ can follow it, and that empties your hand. With best play you win."
    )


@pytest.mark.parametrize(
    ("hand", "card", "other", "facts"),
    [
        ("6S 8S", "6S", "8S", set()),
        ("KC 6S 8S", "KC", "8S", {Fact.TRUMP_IS_NEEDED_ELSEWHERE}),
        ("KC KD 8S", "KC", "8S", {Fact.PLAIN_CARDS_BEAT_ALL}),
    ],
)
def test_a_trump_is_not_freed_for_an_attack_that_another_card_answers_as_well(hand, card, other, facts):
    game = game_of(f"9C 9D / {hand}", "0 attack 9C 9D", "7H 7S")
    assert facts_for(game, f"1 beat 9C {card}", f"1 beat 9C {other}", mask_of(game.hands[1])) == facts


@pytest.mark.parametrize(
    ("mine", "others", "fact", "cards"),
    [
        (Forecast(rival_takes=1, spent_later=1 << Card.parse("7D")), Forecast(), "TAKES_AFTER_FOLLOW_UPS", "7D"),
        (Forecast(rival_trumps=1), Forecast(rival_takes=0.8), "TRUMPS_RATHER_THAN_TAKES", ""),
        (Forecast(followed_up=1), Forecast(), "WITH_ITS_RANK", "7D"),
    ],
)
def test_a_forecast_names_its_cause(mine, others, fact, cards):
    view = game_of("7H 7D 9H / 8C 9D", talon="TH TD 6S").view(0)
    ((_weight, reason),) = tendencies(
        Contrast(view, Move.parse("0 attack 7H"), Move.parse("0 attack 9H")), mine, others
    )
    assert reason.fact.name.endswith(fact) and list(map(str, reason.cards)) == cards.split()


def test_no_comparison_quotes_the_same_figure_twice():
    view, quoted = game_of("7H 9H / 8C 9D", talon="TH TD 6S").view(0), 0
    for share, other in permutations(range(101), 2):
        forecasts = Forecast(rival_takes=share / 100), Forecast(rival_takes=other / 100)
        for _weight, reason in tendencies(Contrast(view, *view.legal_moves), *forecasts):
            assert reason.figures[0] - reason.figures[1] >= 20
            quoted += 1
    assert quoted


def fact_in(game, move, other):
    advice = finish(advice_for(game.view(game.to_act), Move.parse(move), Move.parse(other), provable=False))
    check_advice(game, advice)
    return advice.reason.fact.name


@pytest.mark.parametrize(
    ("hands", "moves", "move", "other", "fact"),
    [
        ("9C 9D 6H / TC TD / 7H 8H", "0 attack 9C 9D", "1 beat 9C TC", "1 take", "DEFENCE_EMPTIES_THE_HAND"),
        ("9C 9D 6H / TC AS / 7H 8H", "0 attack 9C", "1 beat 9C TC", "1 take", "LAST_CARD_IS_SAFE"),
        ("9C 9D 6H / TC KD / 7H 8H / 9H 6D", "0 attack 9C", "1 beat 9C TC", "1 take", "DOWN_TO_ONE_CARD"),
        ("9C 9D 6H / TC KD / 7H", "0 attack 9C / 1 beat 9C TC", "0 attack 9D", "0 done", "TESTS_THE_LAST_CARD"),
    ],
)
def test_who_is_about_to_go_out_comes_before_any_other_reason(hands, moves, move, other, fact):
    assert fact_in(game_of(hands, moves, teams=hands.count("/") == 3), move, other) == fact


@pytest.mark.parametrize(
    ("hand", "card", "fact"),
    [
        ("TC 7S 6D", "TC", Fact.AVOIDS_PICKING_UP),
        ("8S 7S 6D", "7S", Fact.TRUMPS_AVOID_A_TAKE),
        ("7S 7D 6D", "7S", Fact.LAST_TRUMP_AVOIDS_A_TAKE),
    ],
)
def test_a_defence_names_its_price_in_trumps(hand, card, fact):
    game = game_of(f"9C 9H / {hand}", "0 attack 9C", "QD KD 6S")
    assert facts_for(game, f"1 beat 9C {card}", "1 take") == {fact}


def test_a_forecast_gives_its_weight_to_its_cause():
    forecast, cause, other = (Reason(Fact[name]) for name in ("TAKES_LESS", "NO_NEW_RANK", "KEEPS_A_PAIR"))
    assert list(by_their_causes(iter([(7, forecast)]), [(3, other), (1, cause)])) == [(7, cause)]
    ((weight, bare),) = by_their_causes(iter([(7, forecast)]), [(3, other)])
    assert bare == forecast and weight < 3


@pytest.mark.parametrize(("answer", "counted"), [("KD", True), ("KS", False)])
def test_answers_are_not_counted_in_a_suit_that_the_defender_has_just_trumped(answer, counted):
    moves = f"0 attack 6H / 1 beat 6H 7H / 0 attack 7D / 1 beat 7D {answer}"
    game = game_of(f"6H 7D 6D KC / {answer} 7H 8H 9H", moves, "JD QD AC JH 6S")
    assert (Fact.FEWER_ANSWERS in facts_for(game, "0 attack KC", "0 attack 6D")) == counted


def test_a_plain_beat_is_set_against_the_lowest_trump():
    view = game_of("6D 7H / 9D 9S TS AS", "0 attack 6D", "JD QD 6S").view(1)
    ranked = [Move.parse(f"1 beat 6D {card}") for card in ("AS", "TS", "9S")]
    assert alternatives(view, Move.parse("1 beat 6D 9D"), ranked)[0] == ranked[2]
