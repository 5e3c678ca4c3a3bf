import pytest

from durak.cli.replay import describe
from durak.engine import IllegalMoveError, Move, Refusal
from tests.sample_games import cards, game_of

HANDS = "7H 7D 9S KC / 6H 7C 7S 9H AD"
LED = "0 attack 7H"
BEATEN = "0 attack 7H / 1 beat 7H 9H"
TRANSFER, CHEATING, JOKERS = {"transfer": True}, {"cheating": True}, {"jokers": True}
SHOWING = {"transfer": True, "show_trump": True}
FULL_BOUT = "0 attack 6C 6D 6H 6S / 1 beat 6C 7C / 1 beat 6D 7D / 1 beat 6H 9H / 1 beat 6S 9S / 0 attack 7H / 1 take"

# Hands, the moves so far, the refused move, and the rules or talon.
CASES = {
    Refusal.GAME_OVER: ("7H / 6H", "0 attack 7H / 1 take", "1 attack 6H", {}),
    Refusal.NOT_PLAYING: ("7H / / 6H", "", "1 take", {}),
    Refusal.OUT_OF_TURN: (HANDS, "", "1 attack 6H", {}),
    Refusal.NOT_HELD: (HANDS, "", "0 attack 6H", {}),
    Refusal.CARD_TWICE: (HANDS, "", "0 attack 7H 7H", {}),
    Refusal.MUST_LEAD: (HANDS, "", "0 done", {}),
    Refusal.MUST_DEFEND: (HANDS, LED, "1 done", {}),
    Refusal.NOT_DEFENDING: (HANDS, BEATEN, "0 take", {}),
    Refusal.ONE_AT_A_TIME: (HANDS, "", "0 attack 7H 7D", {"multi_card": False}),
    Refusal.MIXED_RANKS: (HANDS, "", "0 attack 7H KC", CHEATING),
    Refusal.BOUT_FULL: (
        "6C 6D 6H 6S 7H 7S 9C / 7C 7D 9H 9S AC AD AH",
        FULL_BOUT + " / 0 attack 7S",
        "0 attack 9C",
        CHEATING,
    ),
    Refusal.DEFENDER_SHORT: ("7H 7D / 6H", "", "0 attack 7H 7D", {}),
    Refusal.MAY_NOT_THROW: (HANDS, BEATEN, "0 attack 7D", {"throwers": "none", **CHEATING}),
    Refusal.RANK_NOT_ON_TABLE: (HANDS, BEATEN, "0 attack KC", {}),
    Refusal.NOTHING_TO_BEAT: (HANDS, LED, "1 beat 7D AD", {}),
    Refusal.TOO_LOW: (HANDS, LED, "1 beat 7H 6H", {}),
    Refusal.WRONG_SUIT: (HANDS, LED, "1 beat 7H AD", {}),
    Refusal.NEEDS_TRUMP: (HANDS, "0 attack 9S", "1 beat 9S AD", {}),
    Refusal.NEEDS_SPADE: (HANDS, "0 attack 9S", "1 beat 9S AD", {"trump": "D", "spades_only": True}),
    Refusal.NEEDS_LOWEST: ("AH KC / 6H KH", "0 attack AH", "1 beat AH KH", {"lowest_beats_ace": True}),
    Refusal.NOT_PAIRS_AND_ONE: (HANDS, "", "0 attack 7H 7D", {"lead": "pairs_and_one", "pick_up": "unbeaten"}),
    Refusal.NEEDS_SUIT: (HANDS, LED, "1 beat 7H 7S", {"trumps": "none", "trump": None}),
    Refusal.NEEDS_SPADE_OR_JOKER: (
        "9S / XR",
        "0 attack 9S",
        "1 beat 9S XR",
        {"trump": "D", "spades_only": True, **JOKERS},
    ),
    Refusal.JOKER_NEEDS_TRUMP: ("XR / AH", "0 attack XR", "1 beat XR AH", JOKERS),
    Refusal.UNBEATABLE_JOKER: ("XB / AS", "0 attack XB", "1 beat XB AS", JOKERS),
    Refusal.WRONG_COLOUR: ("7C / XR", "0 attack 7C", "1 beat 7C XR", JOKERS),
    Refusal.NO_TRANSFERS: (HANDS, LED, "1 transfer 7C", CHEATING),
    Refusal.FIRST_BOUT: (
        "9C 9D TC TD JC JD QC QD KC KD AC AD / 9H 9S TH TS JH JS QH QS KH KS AH AS",
        "0 attack 9C",
        "1 transfer 9H",
        {"deck": 24, "first_bout_transfer": False, **TRANSFER},
    ),
    Refusal.ALREADY_BEATING: (HANDS, BEATEN + " / 0 attack 7D", "1 transfer 7C", TRANSFER),
    Refusal.NEXT_SHORT: ("7H KC / 7C 9H", LED, "1 transfer 7C", TRANSFER),
    Refusal.WRONG_RANK: (HANDS, LED, "1 transfer 9H", TRANSFER),
    Refusal.NO_SHOWING: (HANDS, LED, "1 show 7S", TRANSFER),
    Refusal.NOT_THE_TRUMP: (HANDS, LED, "1 show 7C", SHOWING),
    Refusal.ALREADY_SHOWN: (HANDS, LED + " / 1 show 7S / 0 transfer 7D", "1 show 7S", SHOWING),
    Refusal.NO_SWAPPING: ("6S 7H / 9H", "", "0 swap", {"talon": "AS"}),
    Refusal.TALON_EMPTY: ("6S 7H / 9H", "", "0 swap", {"trump_swap": True}),
    Refusal.NOT_LOWEST_TRUMP: (HANDS, "", "0 swap", {"trump_swap": True, "talon": "AS"}),
    Refusal.NO_REPORTS: (HANDS, LED, "1 report 7H", {}),
    Refusal.NOT_ON_TABLE: (HANDS, LED, "1 report 7D", CHEATING),
    Refusal.OWN_CARD: (HANDS, LED, "0 report 7H", CHEATING),
    Refusal.ALREADY_JUDGED: (HANDS, LED + " / 1 report 7H", "1 report 7H", CHEATING),
    Refusal.CAUGHT: (HANDS, LED + " / 1 beat 7H 6H / 0 report 6H", "1 beat 7H AD", CHEATING),
}


@pytest.mark.parametrize("reason", Refusal, ids=lambda reason: reason.name)
def test_every_refusal_is_reached_and_changes_nothing(reason):
    hands, moves, text, setting = CASES[reason]
    game, move = game_of(hands, moves, **setting), Move.parse(text)
    before = describe(game), game.moves, game.view(0).events
    assert game.view(move.seat).refusal(move) is reason
    with pytest.raises(IllegalMoveError) as refused:
        game.play(move)
    assert (refused.value.move, refused.value.reason) == (move, reason)
    assert (describe(game), game.moves, game.view(0).events) == before


def test_a_view_judges_no_move_of_another_seat():
    with pytest.raises(ValueError, match="cannot know"):
        game_of(HANDS).view(1).refusal(Move.parse("0 attack 7H"))


@pytest.mark.parametrize(
    ("hands", "moves", "seat", "wanted", "reason"),
    [
        (HANDS, LED, 0, "7D", None),
        (HANDS, LED, 0, "7D KC", Refusal.RANK_NOT_ON_TABLE),
        (HANDS, LED, 1, "7C", Refusal.MAY_NOT_THROW),
        ("7H 7D 7C / 8H 8D", LED, 0, "7D 7C", Refusal.DEFENDER_SHORT),
        ("7H 7D / 9H 8D / 7C KC", BEATEN + " / 0 done", 0, "7D", Refusal.OUT_OF_TURN),
        ("6C 6D 6H 6S 7H 7S 9C / 7C 7D 9H 9S AC AD AH", FULL_BOUT, 0, "7S 9C", Refusal.BOUT_FULL),
    ],
)
def test_a_view_says_ahead_why_cards_could_not_be_thrown_in(hands, moves, seat, wanted, reason):
    assert game_of(hands, moves).view(seat).throw_in_refusal(cards(wanted)) is reason


@pytest.mark.parametrize(("ace", "card"), [("AH", "KH"), ("AH", "7C"), ("AS", "KS"), ("AS", "7C")])
def test_nobody_is_asked_for_a_card_higher_than_an_ace_that_the_lowest_beats(ace, card):
    game = game_of("AH AS / KH KS 7C", f"0 attack {ace}", lowest_beats_ace=True, cheating=True)
    beat = Move.parse(f"1 beat {ace} {card}")
    assert (game.view(1).honest_refusal(beat), game.view(1).refusal(beat)) == (Refusal.NEEDS_LOWEST, None)
