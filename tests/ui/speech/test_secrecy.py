"""Speech names only what the listener may see, over whole games."""

import random
import re

import pytest

from durak.engine import Action, Card, Drew, Game, Move, Rules, deal
from durak.storage.records import Record
from durak.text.narration import card_name
from durak.text.spoken.words import in_words
from durak.ui import routes
from tests.sample_positions import set_up
from tests.ui.speech.ears import Ears

TABLES = [
    (None, Rules(deck=24, hidden_trump=True, cheating=True, trump_swap=True)),
    (None, Rules(deck=24, players=4, teams=True, whole_deck=True, early_throw_in=True)),
    (("Anna", "Ivan"), Rules(deck=24, transfer=True, show_trump=True, hidden_trump=True, jokers=True)),
    (("Anna", None, "Ivan"), Rules(deck=24, players=3, cheating=True, hidden_trump=True)),
]
KEYS = ("f2", "f3", "f4", "f6", "f7", "f9", "f9", "f9", "left", "right", "ctrl+down", "v")


def cards_in(value):
    """Every card in an event, however deep."""
    if isinstance(value, Card):
        return {value}
    fields = getattr(value, "__match_args__", ())
    parts = value if isinstance(value, tuple) else [getattr(value, name) for name in fields]
    return set().union(*map(cards_in, parts))


@pytest.mark.parametrize(("people", "rules"), TABLES)
def test_no_card_is_named_that_the_listener_may_not_see(ears, monkeypatch, people, rules):
    game, rng, named = ears.game, random.Random(3), set()
    by_name = {in_words(card_name(card)): card for card in rules.cards}
    keys = {"levels": ["casual"], **({"people": people} if people else {})}
    game.open(Record.of(Game(rules, deal(rules, 3)), keys).to_bytes())
    screen, session = game.screen, game.screen.session
    face_up, looking = screen.view.face_up, None

    def check(_ears, text):
        alone = not session.needs_curtain(screen.view)  # the other people are out, so the hand lies open
        seat = screen.viewer if alone else looking
        view = session.view(seat or 0)
        public = {face_up}.union(*(cards_in(event) for event in view.events if not isinstance(event, Drew)))
        cards = {by_name[name] for name in re.findall("|".join(by_name), text)}
        assert view.result or cards <= public | set(view.hand if seat is not None else ()), text
        assert not re.search(r"\bis done", text)  # who was asked to throw in would tell of their hand
        named.update(cards - public)

    monkeypatch.setattr(Ears, "say", check)
    while not session.game.result:
        seat = session.awaited_seat
        if people and screen.table.covered and seat is not None and screen.control("lift") and rng.random() < 0.4:
            game.wait(0.5)
            looking = seat
            ears.press("m")
        elif screen.awaited and rng.random() < 0.4:
            view = screen.view
            throws = [Move(view.seat, Action.ATTACK, (card,)) for card in view.hand]
            screen.make(rng.choice([*view.legal_moves, *[move for move in throws if not view.refusal(move)][:1]]))
        elif screen.control("fine") or screen.control("skip"):
            ears.press("k")
        elif seat is not None or rng.random() < 0.1:
            ears.press(rng.choice(KEYS))
        if people and screen.table.covered:
            looking = None
        game.step(0.1)
        game.app.clock += 0.5
        if people and screen.table.covered:
            looking = None
    assert len(named) >= 6  # the listeners did hear their own cards


def test_the_analysis_board_names_no_stand_in_for_an_unknown_card(ears):
    game = ears.game
    game.app.push(routes.analysis(game.app, *set_up(["7H KD", "9C ? ?"], "? ? ? ? ? ? 6S")))
    heard = ears.listen(1)
    for move in ("0 attack 7H", "1 take"):
        game.screen.board.play(Move.parse(move))
        heard += ears.listen(1)
    hand = ears.ask("f2")
    heard += [ears.ask(key) for key in ("f3", "f6", "home", "end")]
    assert hand.startswith("Your hand: 6 cards. ") and "5 unknown" in hand
    named = {str(card) for card in Rules().cards if in_words(card_name(card)) in " ".join((*heard, hand))}
    assert named == {"7H", "KD", "9C", "6S"}
