import pygame
import pytest

from durak.engine import OPTIONS, PRESETS, Rules
from durak.play.game.kinds import KINDS
from durak.play.modes.friends import company
from durak.storage.settings import Company, GameSetup
from durak.text import LANGUAGES, names
from durak.ui import routes
from durak.ui.screens.rules.groups import GROUP_OF, GROUPS
from durak.ui.screens.rules.locks import lock_notes

PAIRS = PRESETS["prostoy"]


def texts(game):
    return [widget.text for widget in game.screen.widgets if hasattr(widget, "text")]


def open_book(window, rules=None, **settings):
    game = window(setup=GameSetup(rules=(rules or Rules()).to_dict()), **settings)
    game.push("play")
    game.push("house_rules")
    return game


def set_rule(game, key, value=None):
    game.push("group", GROUP_OF[key])
    game.push(key, value)


def chosen(game):
    return game.app.settings.setup.house_rules()


def counts(game):
    return {name: mark.changed for name, mark in game.widget("group").marks.items() if mark.changed}


def test_every_option_of_the_engine_is_in_one_group():
    assert sorted(key for group in GROUPS.values() for key in group.sketches) == sorted(OPTIONS)


def test_the_first_page_offers_every_kind_of_game(window):
    game = open_book(window)
    for kind, rules in KINDS.items():
        game.push("preset:duel")
        game.push("preset:podkidnoy")
        game.push(f"preset:{kind}")
        assert game.widget(f"preset:{kind}").chosen
        assert chosen(game).to_dict() | {"players": 0} == rules.to_dict() | {"players": 0}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_needs_scrolling_in_the_smallest_window(window, language):
    game = open_book(window, language=language)
    for group in game.widget("group").labels:
        game.push("group", group)
        assert not game.screen.most_scroll, group


def test_a_family_sets_its_rules_sees_them_marked_and_goes_back(window):
    game = open_book(window, Rules(players=3, stake=200))
    assert counts(game) == {} and not game.screen.control("classic")
    for key, value in (("jokers", None), ("hand_size", 7), ("transfer", None), ("rising_epaulettes", None)):
        set_rule(game, key, value)
    family = {"jokers": True, "hand_size": 7, "transfer": True, "epaulettes": True, "rising_epaulettes": True}
    assert chosen(game) == Rules(players=3, stake=200, **family)
    assert counts(game) == {"deal": 2, "transfers": 1, "end": 2}
    assert (game.widget("epaulettes").tip, game.widget("draws").tip) == ("In the classic game: No", "")
    game.push("done")
    assert "Own rules · 3 players · 38 cards · Cards in a hand: 7 · Rising epaulettes · Transfers · Jokers" in texts(
        game
    )
    game.push("house_rules")
    game.push("classic")
    assert chosen(game) == Rules(players=3, stake=200) and counts(game) == {}


@pytest.mark.parametrize(
    ("rules", "key", "notes"),
    [
        (Rules(), "players", ""),
        (Rules(players=3), "teams", "Needs four or six players, not 3."),
        (Rules(), "show_trump", "Turn on Transfers first."),
        (Rules(), "first_to_draw", "Turn on Transfers first."),
        (Rules(players=5), "deck", "5 players need a deck of at least 32 cards."),
        (Rules(players=6, whole_deck=True), "whole_deck", "6 players cannot share 36 cards without it."),
        (
            Rules(players=4, deck=32, teams=True),
            "players",
            "Teams play with four or six.\nA deck of 32 cards serves at most 5 players.",
        ),
        (Rules(hand_size=8, jokers=True), "players", "A deck of 38 cards serves at most 4 players."),
        (Rules(players=5), "hand_size", "With 5 players and 36 cards, a hand holds at most 7."),
        (Rules(deck=24, players=5, hand_size=5, jokers=True), "jokers", "5 players cannot share 24 cards without it."),
        (Rules(hidden_trump=True), "players", "The hidden trump needs two cards left after the deal."),
        (Rules(players=5, hand_size=7), "hidden_trump", "The hidden trump needs two cards left after the deal."),
        (
            Rules(players=6, jokers=True, hidden_trump=True),
            "jokers",
            "The jokers supply the two cards that the hidden trump needs.",
        ),
        (Rules(trump_swap=True), "trumps", "“No trumps” does not go with “Swapping the lowest trump”."),
        (Rules(trumps="none"), "hidden_trump", "Does not go with “No trumps”."),
        (Rules(trumps="none"), "ace_may_turn_up", "Makes no difference with “No trumps”."),
        (Rules(transfer=True), "lead", "“Pairs and one” does not go with “Transfers”."),
        (PAIRS, "deck", "“52” does not go with “What is led: Pairs and one”."),
        (PAIRS, "pick_up", "“The whole table” does not go with “What is led: Pairs and one”."),
        (PAIRS, "early_throw_in", "Makes no difference with “Who throws in: Nobody”."),
    ],
)
def test_a_lock_is_named(rules, key, notes):
    assert lock_notes(rules, key) == notes


def test_a_locked_switch_stays_and_its_reason_leads_to_the_rule_in_the_way(window):
    game = open_book(window, PAIRS)
    set_rule(game, "transfer")
    assert chosen(game) == PAIRS
    game.push("why:transfer")
    assert (game.widget("group").value, game.screen.focus) == ("attack", "lead")
    game.push("lead", "one_rank")
    set_rule(game, "transfer")
    assert chosen(game).transfer


def test_the_keyboard_alone_turns_the_pages_and_sets_a_rule(window):
    game = open_book(window)
    for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_TAB, pygame.K_DOWN, pygame.K_SPACE):
        game.wait(1)
        game.key(key)
    assert chosen(game) == Rules(jokers=True)


def test_titles_count_with_the_hand():
    titles = [names.option_title(key, Rules(hand_size=8)) for key in ("six_card_limit", "opening_five")]
    assert titles == ["At most 8 cards a round", "Only 7 cards at first"]


def test_the_rules_of_a_table_begin_with_what_is_special_and_leave_out_what_has_no_meaning(game):
    game.app.push(routes.rules_in_force(game.app, Rules(trumps="none", draws=False, players=3)))
    game.step()
    shown = texts(game)
    special = shown[shown.index("Special here") : shown.index("As usual")]
    assert {"Trump suit", "No trumps", "Draws"} <= set(special) and "Players" not in special
    assert "Lowest card" in shown and not {"An ace may turn up", "Who draws first", "Lowest trump"} & set(shown)


def test_friends_choose_their_own_rules_from_the_same_book(game):
    for control in ("friends", "house_rules", "preset:prostoy"):
        game.push(control)
    set_rule(game, "jokers")
    assert chosen(game) == Rules()
    assert company.company_in(game.app.settings).rules == PAIRS.to_dict() | {"jokers": True}
    game.push("done")
    assert "Jokers" in game.widget("kind").about


def test_friends_can_step_back_to_the_rules_that_they_stepped_away_from(window):
    family = {"epaulettes": True, "hand_size": 7}
    game = window(company=Company(family))
    game.push("friends")
    for key, kept in ((pygame.K_LEFT, False), (pygame.K_RIGHT, True)):
        game.screen.set_focus("kind")
        game.wait(1)
        game.key(key)
        assert (game.app.settings.company.rules == family) == kept
