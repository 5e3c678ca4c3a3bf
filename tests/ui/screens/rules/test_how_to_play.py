import random
import re

import pytest

from durak.engine import PRESETS, Card, Game, Move, Rules, Start, Suit
from durak.ui import routes
from durak.ui.screens.rules import topics
from durak.ui.screens.rules.basics import basics
from durak.ui.toolkit.widgets import Label
from tests.sample_games import random_rules

CARD = r"X[BR]|[2-9TJQKA][CDHS]"


def told(rules):
    return [*topics.split_house_rules(rules)[0], *basics(rules), *topics.tips(rules)]


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (Rules(), ("gets 6 cards", "at most 6 attack", "it is a draw", "everything on the table"), ("oker",)),
        (PRESETS["prostoy"], ("gets 5 cards", "two pairs", "Nobody throws in"), ("6 cards", "everything", "be added")),
        (Rules(trumps="none", jokers=True), ("No suit is trumps", "lowest card attacks"), ("a trump", "lowest trump")),
        (Rules(hidden_trump=True), ("face down",), ("face-up trump is the last",)),
        (Rules(early_throw_in=True), ("at any time",), ("Once all is beaten",)),
        (Rules(players=6, whole_deck=True), ("One dealt card is shown",), ("draws back up", "lies face up")),
        (Rules(players=4, teams=True, draws=False), ("last team", "defender loses"), ("a draw", "single winner")),
        (Rules(deck=24, six_card_limit=False, multi_card=False), ("from the 9",), ("at most", "several of one")),
        (Rules(epaulettes=True, rising_epaulettes=True), ("given aces",), ("Finish the durak off",)),
    ],
)
def test_the_help_tells_the_game_of_this_table(rules, said, unsaid):
    text = " ".join(topic.text for topic in told(rules))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def beats(rules, attack, defence):
    """As the engine has it, with the trumps of the sketches."""
    others = [card for card in rules.cards if card not in (attack, defence)]
    hands = ((attack,), (defence,), *((card,) for card in others[: rules.players - 2]))
    game = Game(rules, Start(hands=hands, talon=(), trump=None if rules.trumps == "none" else Suit.HEARTS, attacker=0))
    game.play(Move.parse(f"0 attack {attack}"))
    return Move.parse(f"1 beat {attack} {defence}") in game.legal_moves


@pytest.mark.parametrize("seed", range(60))
def test_the_sketches_show_cards_of_the_deck_and_the_engine_agrees_with_their_ticks(seed):
    rules = random_rules(random.Random(seed))
    for topic in told(rules):
        assert {Card.parse(name) for name in re.findall(CARD, topic.sketch)} <= set(rules.cards), topic
        for attack, defence, mark in re.findall(rf"({CARD})/({CARD})([+-]?)", topic.sketch):
            assert beats(rules, Card.parse(attack), Card.parse(defence)) == (mark != "-"), topic


def test_a_house_rule_is_told_once_either_as_played_here_or_as_played_elsewhere(game):
    game.app.push(routes.help_at_table(game.app, Rules(jokers=True, trumps="diamonds")))
    game.step()
    titles = {}
    for tab in ("game", "house_rules"):
        game.push("tab", tab)
        titles[tab] = {widget.text for widget in game.screen.widgets if isinstance(widget, Label)}
    assert "Jokers" in titles["game"] - titles["house_rules"]
    assert {"No trumps", "Hidden trump", "Pairs and one", "Rising epaulettes"} <= titles["house_rules"] - titles["game"]
