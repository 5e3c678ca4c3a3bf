"""The longest things that a sentence can be filled with, and the games that the tour shows."""

import random
from collections import defaultdict
from functools import cache
from pathlib import Path

from build_scripts.make_locale import source_messages
from durak.ai.coach.advice import Advice
from durak.ai.coach.reasons import Fact, Reason
from durak.engine import Action, Card, Game, Move, Rules, deal
from durak.play.session import Session
from durak.storage.details import Details
from durak.storage.records import Record
from durak.storage.saves import SavedGame
from durak.text import _, names
from durak.text.narration import card_names

TENS = tuple(map(Card.parse, ("TC", "TD", "TH", "TS")))  # the widest names
SIX = (*TENS, Card.parse("QC"), Card.parse("QH"))
LEVELS = tuple(names.LEVELS)
CROWD = Rules(deck=52, players=6, transfer=True, show_trump=True, trump_swap=True, cheating=True, stake=10_000)
TEAMS = Rules(deck=52, players=6, teams=True, throwers="neighbours")
CAUSE = "No space left on device"
MESSAGES = source_messages()


def written_in(*files):
    """The plain sentences of these source files."""
    return [
        message.id
        for message in MESSAGES
        if not (message.context or message.pluralizable)
        and any(Path(file).name in files for file, _line in message.locations)
    ]


def filled(english):
    longest = max(map(_, names.FACES.values()), key=len)
    people = {"name": longest, "names": ", ".join([longest] * 3)}
    cards = {"card": "10♠", "target": "10♠", "cards": card_names(TENS)}
    return _(english).format_map(defaultdict(lambda: 1500, **people, **cards, file="settings.json", cause=CAUSE))


def move_to(action):
    """With as many cards as it can have."""
    cards = {Action.ATTACK: TENS, Action.TRANSFER: TENS[:3], Action.BEAT: TENS[:1], Action.SHOW: TENS[:1]}
    return Move(0, action, cards.get(action, ()), TENS[1] if action is Action.BEAT else None)


def all_advice():
    """Each reason with the longest of the endings, and the other endings."""
    for fact in Fact:
        move = move_to(Action.ATTACK if fact is Fact.SHEDS_A_SET else Action.BEAT)
        for cards in (move.cards, SIX):
            yield Advice(move, Reason(fact, cards), "loss")
    for outcome in ("win", "draw"):
        yield Advice(move_to(Action.BEAT), Reason(Fact.AVOIDS_A_KNOWN_RANK, SIX), outcome)


@cache
def played(rules, number):
    rng, game = random.Random(number), Game(rules, deal(rules, number))
    while game.result is None:
        game.play(rng.choice(game.legal_moves))
    return Record.of(game, {})


def seated(rules, **details):
    faces = ("lyuba", "stepan", "grisha", "pavel", "arkady")[: rules.players - 1] if not rules.teams else ()
    return Details(levels=LEVELS[: rules.players - 1], faces=faces, **details)


def session_of(data, **details):
    kept = data if isinstance(data, Record) else SavedGame.parse(data).record
    return Session(kept, seated(kept.rules, **details))
