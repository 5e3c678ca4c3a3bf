import pytest

from durak.engine import OPTIONS, Rules
from durak.play import setups
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup

BOTH = {False, True}
NO_TRANSFERS = {"show_trump": BOTH, "first_bout_transfer": BOTH}


@pytest.mark.parametrize(
    ("rules", "barred"),
    [
        (Rules(), {"teams": {True}, **NO_TRANSFERS}),
        (Rules(deck=24, players=3, transfer=True), {"players": {5, 6}, "teams": {True}}),
        (Rules(deck=32, players=4, transfer=True), {"players": {6}}),
        (Rules(players=4, teams=True), {"players": {2, 3, 5}, **NO_TRANSFERS}),
        (Rules(deck=52, players=5, transfer=True), {"deck": {24}, "teams": {True}}),
        (Rules(deck=52, players=6, teams=True, transfer=True), {"deck": {24, 32}, "players": {2, 3, 5}}),
    ],
)
def test_the_barred_values_of_every_option(rules, barred):
    assert {key: values for key in OPTIONS if (values := setups.barred_values(rules, key))} == barred


def test_changed_rules_lose_the_name_and_what_has_no_meaning_but_keep_the_levels():
    setup = GameSetup("Dacha", {"transfer": True, "show_trump": True}, ("master", "beginner"))
    changed = setups.with_rules(setup, Rules(players=4, show_trump=True))
    assert (changed.name, changed.rules) == ("", {"players": 4})
    assert changed.opponents() == ("master", "beginner", "beginner")
    assert setups.with_rules(changed, setup.house_rules()).rules == setup.rules


def test_saving_and_forgetting_a_table(profile, tmp_path):
    for name, deck in (("Dacha", 24), ("Train", 52)):
        profile.settings.set(setup=GameSetup("", {"deck": deck}))
        setups.save_setup(profile.settings, name)
    setups.forget_setup(profile.settings, "Train")
    settings = Profile(tmp_path).settings.current
    assert settings.setup == GameSetup("", {"deck": 52}, faces=("vera",))
    assert settings.setups == (GameSetup("Dacha", {"deck": 24}, faces=("vera",)),)


@pytest.mark.parametrize(("before", "after"), [("any", "not_spades"), ("diamonds", "diamonds")])
def test_choosing_spades_only_rules_out_spades_as_trumps(before, after):
    chosen = setups.with_option(GameSetup(rules={"trumps": before}), "spades_only", True)
    assert chosen.rules == {"spades_only": True, "trumps": after}
    assert setups.with_option(chosen, "trumps", "any").rules == {"spades_only": True}
