import random
from dataclasses import replace

import pytest

from durak.engine import OPTIONS, PRESETS, Rules
from durak.play import setups
from durak.play.game.kinds import KINDS, preset_of
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup

BOTH = {False, True}
NO_TRANSFERS = {"show_trump": BOTH, "first_bout_transfer": BOTH, "first_to_draw": {"attacker", "leader"}}
NO_PAIRS = {"lead": {"pairs_and_one"}}
NO_PAYOUT = {"payout": {"equal", "by_place"}}


@pytest.mark.parametrize(
    ("rules", "barred"),
    [
        (Rules(), {"teams": {True}, **NO_TRANSFERS}),
        (Rules(deck=24, players=3, transfer=True), {"players": {5, 6}, "teams": {True}, **NO_PAIRS}),
        (Rules(deck=32, players=4, transfer=True), {"players": {6}, **NO_PAIRS}),
        (Rules(players=4, teams=True), {"players": {2, 3, 5}, **NO_TRANSFERS, **NO_PAYOUT}),
        (Rules(deck=52, players=5, transfer=True), {"deck": {24}, "teams": {True}, **NO_PAIRS}),
        (
            Rules(deck=52, players=6, teams=True, transfer=True),
            {"deck": {24, 32}, "players": {2, 3, 5}, **NO_PAIRS, **NO_PAYOUT},
        ),
        (
            PRESETS["prostoy"],
            {"teams": {True}, "deck": {52}, "transfer": {True}, "pick_up": {"all"}, **NO_TRANSFERS}
            | dict.fromkeys(("multi_card", "early_throw_in", "add_after_take"), BOTH),
        ),
        (
            Rules(trumps="none", transfer=True),
            dict.fromkeys(("teams", "show_trump", "trump_swap", "hidden_trump"), frozenset({True}))
            | {"ace_may_turn_up": BOTH, "spades_only": BOTH, **NO_PAIRS},
        ),
    ],
)
def test_the_barred_values_of_every_option(rules, barred):
    assert {key: values for key in OPTIONS if (values := setups.barred_values(rules, key))} == barred


def test_changed_rules_lose_the_name_but_keep_the_levels():
    setup = GameSetup("Dacha", {"transfer": True}, ("master", "beginner"))
    changed = setups.with_rules(setup, Rules(players=4))
    assert (changed.name, changed.rules) == ("", {"players": 4})
    assert changed.opponents() == ("master", "beginner", "beginner")


@pytest.mark.parametrize(
    ("chosen", "key", "voiding"),
    [
        ({"early_throw_in": True, "add_after_take": False}, "throwers", "none"),
        ({"show_trump": True, "first_to_draw": "leader"}, "transfer", False),
        ({"ace_may_turn_up": False}, "trumps", "none"),
        ({"payout": "by_place"}, "teams", True),
    ],
)
def test_a_rule_without_meaning_is_not_played_and_comes_back_with_its_meaning(chosen, key, voiding):
    family = Rules(players=4, transfer=True, **chosen)
    voided = setups.with_option(GameSetup(rules=family.to_dict()), key, voiding)
    voided = setups.with_option(voided, "jokers", True)
    assert not chosen.keys() & setups.rules_of(voided).to_dict().keys()
    back = setups.with_option(voided, key, getattr(family, key))
    assert setups.rules_of(back) == replace(family, jokers=True)


def test_a_remembered_rule_locks_nothing():
    setup = setups.with_option(GameSetup(rules={"transfer": True, "show_trump": True}), "transfer", False)
    assert setups.with_option(setup, "trumps", "none").rules == {"trumps": "none"}


def test_saving_and_forgetting_a_table(profile, tmp_path):
    for name, deck in (("Dacha", 24), ("Train", 52)):
        profile.settings.set(setup=GameSetup("", {"deck": deck}))
        setups.save_setup(profile.settings, name)
    setups.forget_setup(profile.settings, "Train")
    settings = open_profile(tmp_path).settings.current
    assert settings.setup == GameSetup("", {"deck": 52}, faces=("vera",))
    assert settings.setups == (GameSetup("Dacha", {"deck": 24}, faces=("vera",)),)


@pytest.mark.parametrize(("before", "after"), [("any", "not_spades"), ("diamonds", "diamonds")])
def test_choosing_spades_only_rules_out_spades_as_trumps(before, after):
    chosen = setups.with_option(GameSetup(rules={"trumps": before}), "spades_only", True)
    assert chosen.rules == {"spades_only": True, "trumps": after}
    assert setups.with_option(chosen, "trumps", "any").rules == {"spades_only": True}


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ({}, "lead", "pairs_and_one", {"lead": "pairs_and_one", "pick_up": "unbeaten"}),
        ({}, "rising_epaulettes", True, {"epaulettes": True, "rising_epaulettes": True}),
        ({"epaulettes": True, "rising_epaulettes": True}, "epaulettes", False, {}),
        ({"players": 4, "deck": 32}, "hand_size", 8, {"players": 4, "deck": 32, "hand_size": 8, "whole_deck": True}),
        ({"players": 6, "whole_deck": True}, "jokers", True, {"players": 6, "jokers": True}),
        ({"ace_may_turn_up": False}, "trumps", "none", {"trumps": "none"}),
    ],
)
def test_a_choice_brings_along_what_it_needs_and_drops_what_it_voids(before, key, value, after):
    assert setups.rules_of(setups.with_option(GameSetup(rules=before), key, value)).to_dict() == after


def open_values(setup, key):
    barred = setups.barred_values(setups.rules_of(setup), key)
    return [value for value in OPTIONS[key].values if value not in barred]


@pytest.mark.parametrize("seed", range(40))
def test_whatever_has_been_chosen_can_be_undone_one_option_at_a_time(seed):
    rng, setup = random.Random(seed), GameSetup()
    for key in rng.choices(list(OPTIONS), k=150):
        if values := open_values(setup, key):
            setup = setups.with_option(setup, key, rng.choice(values))
    assert all(preset_of(setups.with_preset(setup, kind).house_rules()) == kind for kind in KINDS)
    for key in list(OPTIONS) * 4:
        if OPTIONS[key].default in open_values(setup, key):
            setup = setups.with_option(setup, key, OPTIONS[key].default)
    assert setups.rules_of(setup) == Rules()


@pytest.mark.parametrize(("kind", "players"), [("jokers", 6), ("hidden-trump", 5), ("prostoy", 6), ("teams", 4)])
def test_a_kind_of_game_keeps_as_many_players_as_it_has_room_for(kind, players):
    rules = setups.with_preset(GameSetup(rules={"players": 6, "whole_deck": True}), kind).house_rules()
    assert (rules.players, rules.whole_deck) == (players, False)


def test_the_players_and_the_stake_do_not_differ_from_the_classic_game():
    assert setups.differences(Rules(players=6, whole_deck=True, stake=20, show_trump=True)) == []
    assert setups.differences(Rules(whole_deck=True, draws=False)) == ["draws", "whole_deck"]


def test_spades_only_that_comes_back_rules_out_spades_as_trumps_again():
    setup = setups.with_option(setups.with_option(GameSetup(), "spades_only", True), "trumps", "none")
    rules = setups.rules_of(setups.with_kind(setup, "hidden-trump"))
    assert (rules.spades_only, rules.trumps) == (True, "not_spades")
