"""Reasons that must not be given where a house rule or a third seat makes them false."""

import pytest

from durak.ai.coach.advice import advise
from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.explain import certainties
from durak.ai.coach.reasons.facts import Fact
from durak.ai.steps import finish
from durak.engine import Move
from durak.text.advice import tell_advice
from tests.ai.coach.claims.checking import check_advice
from tests.sample_games import game_of

TALON = "AH AD KH KD QH 7S"
FALSE_REASONS = {
    "an empty hand loses without draws": (
        Fact.LAST_CARDS,
        game_of("6H/7H", "0 attack 6H", draws=False),
        "1 beat 6H 7H",
        "1 take",
    ),
    "a last card may meet the rival's last": (
        Fact.LAST_CARD_IS_SAFE,
        game_of("6H 6D/7H 7D", "0 attack 6H", draws=False),
        "1 beat 6H 7H",
        "1 take",
    ),
    "a card that is picked up can beat its twin": (
        Fact.JUST_AS_GOOD,
        game_of("9C JS 6C JC/8H", "0 attack JS/1 take"),
        "0 attack 9C",
        "0 attack 6C",
    ),
    "the taker's pile stays in play": (
        Fact.DUMPS_A_USELESS_CARD,
        game_of("6H 8H 6C AS/8C 7D 9D TD", "0 attack 6C/1 beat 6C 8C/0 attack 6H/1 take"),
        "0 attack 8H",
        "0 done",
    ),
    "no trump beats a spade": (
        Fact.NEEDS_TWO_TRUMPS,
        game_of("7H 7S 8C AC/9C 6D 8D TD", trump="D", spades_only=True, multi_card=False),
        "0 attack 7H",
        "0 attack 8C",
    ),
    "a pair cannot be played together": (
        Fact.KEEPS_A_PAIR,
        game_of(
            "6H 7C TC JC QC KC/8H 8D 9H AD KD QD", "0 attack 6H", "AH AC KH TD QH 7S", multi_card=False, throwers="none"
        ),
        "1 beat 6H 9H",
        "1 beat 6H 8H",
    ),
    "a seat goes out though the talon has a card": (
        Fact.NEEDED_NEXT_ROUND,
        game_of("KH KD AD AS/7C 8C 9D TD JD QD 6D 7D/KC", "0 attack KH/1 take/0 done/2 attack KC", "7S"),
        "0 done",
        "0 attack KD",
    ),
    "a taker gives no answer": (
        Fact.CHEAPER_GOES_FIRST,
        game_of("6H 6D 9D 9C KS/9H 7C 8C TC JC QC", "0 attack 6H/1 beat 6H 9H/0 attack 9C/1 take", TALON),
        "0 attack 6D",
        "0 attack 9D",
    ),
    "another attacker keeps the defender in": (
        Fact.SHEDS_BEFORE_HE_GOES,
        game_of(
            "6H 6D KC 8D TH/7H/6C 9C KS 8C",
            "0 attack 8D/1 take/2 attack 9C/0 beat 9C KC/2 done/1 done/0 attack 6H/1 beat 6H 7H",
        ),
        "0 attack 6D",
        "0 done",
    ),
    "another attacker is asked first": (
        Fact.FOLLOW_UP_EMPTIES_THE_HAND,
        game_of("6H 6C 7C AS/7H 8D 9C/6D 7D", "0 attack 6H/1 beat 6H 7H/0 done"),
        "2 attack 6D",
        "2 attack 7D",
    ),
    "the defender can transfer either card": (
        Fact.NEEDS_A_TRUMP_UNLIKE_KNOWN,
        game_of("7H 8C AS KD/7D 8D 9C 6S", transfer=True),
        "0 attack 7H",
        "0 attack 8C",
    ),
    "a cheat is no trump": (
        Fact.TRUMPED_THAT_SUIT,
        game_of(
            "7H 9H 9D KS QS AS/8C 6C TC JC QC KC",
            "0 attack 7H/1 beat 7H 8C/0 done/1 done/1 attack 6C/0 beat 6C QS/1 done/0 done",
            "AH AC KH TD QH JH JD QD KD AD 7S",
            cheating=True,
        ),
        "0 attack 9H",
        "0 attack 9D",
    ),
    "one card is not several": (
        Fact.SHEDS_MORE,
        game_of("6H 7C 8C 9C/6S 7D 9D TD", "0 attack 6H", TALON, transfer=True, show_trump=True),
        "1 transfer 6S",
        "1 show 6S",
    ),
}


@pytest.mark.parametrize("case", FALSE_REASONS)
def test_a_false_reason_is_not_given(case):
    fact, game, *texts = FALSE_REASONS[case]
    move, other = map(Move.parse, texts)
    view = game.view(move.seat)
    assert view.is_legal(move) and view.is_legal(other)
    found = certainties(Contrast(view, move, other, spent_later=-1 * (fact is Fact.NEEDS_TWO_TRUMPS)))
    assert fact not in [reason.fact for _weight, reason in found]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (game_of("8S JC JH/9C 6S", talon="JS", trump_swap=True), "After"),
        (game_of("6S 7C/TC 6H", draws=False, transfer=True), "you both run out, and you lose as the defender"),
    ],
)
def test_a_proof_is_told_through_a_swap_and_to_an_end_without_draws(game, words):
    advice = finish(advise(game.view(0)))
    assert check_advice(game, advice) and words in tell_advice(advice, at_length=True)
