import random

import pytest

from durak.engine import OPTIONS, PRESETS, Rules
from durak.play import setups
from durak.storage.settings import GameSetup, Settings

FAMILY = {"epaulettes": True, "early_throw_in": True, "stake": 200}


def clicked(rules, *clicks):
    setup = GameSetup(rules=rules)
    for kind in clicks:
        setup = setups.with_kind(setup, kind)
    return setup


@pytest.mark.parametrize(
    ("before", "clicks", "after"),
    [
        ({}, ("teams", "perevodnoy"), {"players": 4, "teams": True, "transfer": True}),
        (FAMILY, ("jokers", "hidden-trump"), {**FAMILY, "jokers": True, "hidden_trump": True}),
        (FAMILY, ("jokers", "prostoy", "jokers", "prostoy"), FAMILY),
        ({"jokers": True}, ("prostoy", "perevodnoy"), {"jokers": True, "transfer": True}),
        ({}, ("perevodnoy", "prostoy"), PRESETS["prostoy"].to_dict()),
        ({"players": 6, "whole_deck": True}, ("hidden-trump",), {"players": 5, "hidden_trump": True}),
        ({"deck": 24}, ("teams", "hidden-trump"), {"players": 4, "teams": True, "hidden_trump": True}),
        (FAMILY, ("podkidnoy",), {"stake": 200}),
    ],
)
def test_the_switches_add_up_and_only_what_is_in_the_way_goes(before, clicks, after):
    assert setups.rules_of(clicked(before, *clicks)) == Rules(**after)


@pytest.mark.parametrize("seed", range(20))
def test_every_switch_flips_at_any_table(seed):
    rng, setup = random.Random(seed), GameSetup()
    for key in rng.choices(list(OPTIONS), k=80):
        value = rng.choice(OPTIONS[key].values)
        if value not in setups.barred_values(setups.rules_of(setup), key):
            setup = setups.with_option(setup, key, value)
        for kind in setups.SWITCHES:
            flipped = setups.with_kind(setup, kind)
            assert setups.is_on(setups.rules_of(flipped), kind) != setups.is_on(setups.rules_of(setup), kind)


@pytest.mark.parametrize(
    ("before", "kind", "lost"),
    [
        (FAMILY, "podkidnoy", True),
        (FAMILY, "prostoy", False),
        ({"trumps": "none"}, "hidden-trump", True),
        ({"jokers": True, "transfer": True}, "podkidnoy", False),
        ({"deck": 24}, "duel", False),
    ],
)
def test_which_clicks_lose_own_rules(before, kind, lost):
    setup, after = GameSetup(rules=before), clicked(before, kind)
    assert setups.loses_own_rules(Settings(), setup, after) == lost
    assert not setups.loses_own_rules(Settings(setups=(GameSetup("Dacha", before),)), setup, after)
