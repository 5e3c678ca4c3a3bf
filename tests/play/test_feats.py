import pytest

from durak.play.progress.feats import feats_of
from tests.sample_games import game_of

SIX_BEATEN = "/".join(
    f"0 attack {attack}/1 beat {attack} {cover}"
    for attack, cover in (("6C", "7C"), ("6D", "7D"), ("6H", "8H"), ("7H", "9H"), ("8C", "9C"), ("8D", "9D"))
)


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "seat", "feats"),
    [
        ("6C 6D 6H 7H 8C 8D AH/7C 7D 8H 9H 9C 9D KH", SIX_BEATEN, {}, 1, {"defences": 1, "longest_defence": 6}),
        ("6C 6D 6H 7H 8C 8D AH/7C 7D 8H 9H 9C 9D KH", SIX_BEATEN, {}, 0, {"throw_ins": 5, "longest_set": 3}),
        ("AH 7C/6S 8C", "0 attack AH/1 beat AH 6S", {}, 1, {"aces_felled": 1}),
        ("AH 7C/7S 8C", "0 attack AH/1 beat AH 7S", {}, 1, {}),
        ("AH 7C/6S 8C", "0 attack AH/1 beat AH 6S", {}, 0, {"longest_set": 1, "trumps_drawn": 1}),
        (
            "7H 7D 7C 7S AH/8C 9C TC JC QC",
            "0 attack 7H 7D/1 take/0 attack 7C/0 attack 7S/0 done",
            {},
            0,
            {"forced_takes": 1, "biggest_load": 4, "sets_led": 1, "longest_set": 4, "throw_ins": 2},
        ),
        (
            "7H AH KH QH/7D 8C/7C 9C TC",
            "0 attack 7H/1 transfer 7D/2 transfer 7C",
            {"transfer": True},
            2,
            {"transfers": 1, "round_trips": 1, "longest_set": 1},
        ),
        ("7H AH KH/7D 8C", "0 attack 7H/1 transfer 7D", {"transfer": True}, 1, {"transfers": 1, "longest_set": 1}),
        (
            "7H AH/7S 8C",
            "0 attack 7H/1 show 7S",
            {"transfer": True, "show_trump": True},
            1,
            {"transfers": 1, "shows": 1},
        ),
        (
            "6S 7H/8C 9C",
            "0 swap/0 attack 7H",
            {"trump_swap": True, "talon": "TD AS"},
            0,
            {"swaps": 1, "longest_set": 1},
        ),
        # A cheat that is caught is undone, and counts for nothing.
        ("7H AH KH/8D 8C", "0 attack 7H/1 transfer 8D/0 report 8D", {"transfer": True, "cheating": True}, 1, {}),
        (
            "7H AH/6H 8C",
            "0 attack 7H/1 beat 7H 6H/0 report 6H",
            {"cheating": True},
            0,
            {"catches": 1, "longest_set": 1},
        ),
        ("7H AH/8H 8C", "0 attack 7H/1 beat 7H 8H/0 report 8H", {"cheating": True}, 0, {"longest_set": 1}),
    ],
)
def test_the_feats_of_a_game_in_progress(hands, moves, rules, seat, feats):
    assert feats_of(game_of(hands, moves, **rules).view(seat)) == feats


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "feat", "counts"),
    [
        ("6H 6D/8C 9C TC", "0 attack 6H 6D/1 take", {"epaulettes": True}, "epaulettes_given", [2, 0]),
        ("6H 6S/8C 9C TC", "0 attack 6H 6S/1 take", {"epaulettes": True}, "epaulettes_given", [1, 0]),
        ("6H 6D/8C 9C TC", "0 attack 6H 6D/1 take", {}, "epaulettes_given", [0, 0]),
        ("6H/8C 9C TC/6D", "0 attack 6H/1 take/2 attack 6D", {"epaulettes": True}, "epaulettes_given", [1, 0, 1]),
        ("6H 6D/8C 9C TC", "0 attack 6H 6D/1 take", {}, "cards_left", [5, 0]),
        ("6H/8C 9C", "0 attack 6H/1 take", {}, "no_trump", [1, 0]),
        ("6S/8C 9C", "0 attack 6S/1 take", {}, "no_trump", [0, 0]),
        ("6S/8C 9C", "0 attack 6S/1 take", {}, "trump_finish", [1, 0]),
        ("6S/8C 9C", "0 attack 6S/1 take", {}, "ace_finish", [0, 0]),
        ("AS/8C 9C", "0 attack AS/1 take", {}, "ace_finish", [1, 0]),
        ("6H/8C 9C", "0 attack 6H/1 take", {}, "no_take", [1, 0]),
        ("6H/8C 9C/7D", "0 attack 6H/1 take/2 done/2 attack 7D/1 take", {}, "first_out", [1, 0, 0]),
        ("7H/6H", "0 attack 7H/1 beat 7H 6H/0 done/1 done", {"cheating": True}, "false_cards", [0, 1]),
        ("7H/8H", "0 attack 7H/1 beat 7H 8H", {}, "no_take", [0, 0]),  # a draw is no win
    ],
)
def test_the_feats_that_only_the_end_can_tell(hands, moves, rules, feat, counts):
    game = game_of(hands, moves, **rules)
    assert game.result
    assert [feats_of(game.view(seat)).get(feat, 0) for seat in range(len(counts))] == counts


def test_a_card_is_a_trump_by_the_trumps_of_its_own_bout():
    first = "0 attack AH/1 beat AH 6S/"
    game = game_of("AH/6S 7C", first + "1 attack 7C/0 beat 7C 9D", talon="9D", hidden_trump=True, draws=False)
    assert feats_of(game.view(1))["aces_felled"] == 1
    assert feats_of(game.view(0))["trumps_drawn"] == feats_of(game.view(1))["trumps_drawn"] == 1


@pytest.mark.parametrize(
    ("card", "rules", "feats"),
    [
        ("XB", {}, {"trump_finish"}),
        ("XR", {}, {"no_trump"}),
        ("XR", {"trumps": "none", "trump": None}, set()),
        ("7H", {"epaulettes": True}, {"no_trump"}),
    ],
)
def test_the_feats_of_trumps_know_the_jokers_and_need_trumps(card, rules, feats):
    game = game_of(f"{card}/7C 8C", f"0 attack {card}/1 take", jokers=True, **rules)
    assert feats_of(game.view(0)).keys() & {"trump_finish", "ace_finish", "no_trump", "epaulettes_given"} == feats
