"""The longest things that a sentence can be filled with, and the games that the tour shows."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path

from build_scripts.make_locale import source_messages
from durak.ai.coach.advice import Advice
from durak.ai.coach.grades import LEAST_COSTS, Decision
from durak.ai.coach.lines import Line
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.reasons.facts import Fact, Reason
from durak.ai.coach.reasons.gist import Ending, Gist
from durak.engine import Action, Card, Game, Move, Rules, deal
from durak.play.game.saved import SavedGame
from durak.play.modes.free import Free
from durak.play.session import Session
from durak.storage.records import Record
from durak.text import _, names
from durak.text.advice import _REASONS
from durak.text.narration import card_names
from tests.game_helpers import details_for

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


def filled(english, **more):
    longest = max(map(_, names.FACES.values()), key=len)
    people = {"name": longest, "names": ", ".join([longest] * 3)}
    cards = {"card": "10♠", "target": "10♠", "cards": card_names(TENS)}
    return _(english).format_map(
        defaultdict(lambda: 1500, **people, **cards, **more, file="settings.json", cause=CAUSE)
    )


def move_to(action):
    """With as many cards as it can have."""
    cards = dict.fromkeys((Action.BEAT, Action.SHOW, Action.REPORT), TENS[:1])
    cards |= {Action.ATTACK: TENS, Action.TRANSFER: TENS[:3]}
    return Move(0, action, cards.get(action, ()), TENS[1] if action is Action.BEAT else None)


def all_advice():
    """Each reason and each gist of a proof, with the widest cards and, in turn, each kind of move."""
    beat, other = move_to(Action.BEAT), Move(0, Action.BEAT, TENS[2:3], TENS[1])
    for fact in Fact:
        endings = (None,) if "Master" in _REASONS[fact] else (None, "loss")  # a forecast is never made with a proof
        for outcome in endings:
            yield Advice(beat, Reason(fact, TENS, (100, 100)), other, not outcome, outcome and Line(outcome, ()))
    plain = Reason(Fact.KEEPS_THE_HIGHER, TENS[:1])
    for outcome in ("win", "draw"):
        yield Advice(beat, plain, other, line=Line(outcome, ()))
    for action in Action:
        yield Advice(move_to(action), plain, other, action in (Action.TAKE, Action.DONE))
        yield Advice(move_to(Action.ATTACK), Reason(Fact.SHEDS_MORE), move_to(action), action is Action.DONE)
    yield Advice(beat, Reason(Fact.SHEDS_MORE), Move(0, Action.TRANSFER, beat.cards))
    throw, wait = Move(0, Action.ATTACK, TENS[:1]), move_to(Action.DONE)
    yield Advice(throw, Reason(Fact.LAST_CARDS), wait, early=True)
    yield Advice(wait, plain, throw, early=True)
    replies = (None, beat, Move(1, Action.ATTACK, TENS[:2]), Move(1, Action.TRANSFER, TENS[:2]))
    for (taken, reply), ending in product([(TENS, None), *(((), reply) for reply in replies)], tuple(Ending)[1:]):
        gists = Gist(taken, reply, Ending.GOES_OUT, TENS[:2]), Gist(taken, reply, ending, TENS)
        yield Advice(beat, plain, other, True, Line("win", ()), Line("loss", ()), gists)
    yield Advice(beat, plain, other, True, Line("draw", ()), Line("loss", ()), (gists[1], gists[1]))


def reviewed(screen, grades=()):
    """Gives a review screen a finished review at once. The seat's first decisions get these grades."""
    board = screen.board
    found, choices = board.review, zip(board.saved.record.positions(), board.saved.game.moves, strict=False)
    costs = iter([LEAST_COSTS.get(grade, 0) for grade in grades])
    for index, (game, move) in enumerate(choices):
        if move.seat == board.seat and len(game.legal_moves) > 1 and (cost := next(costs, None)) is not None:
            best = next(each for each in game.legal_moves if each != move)
            found.decisions[index] = Decision(index, move, (ScoredMove(best, 1.0), ScoredMove(move, 1 - cost)))
    found.chances, found.progress = [1.0] * (len(board.saved.game.moves) + 1), 1.0
    screen.refresh()
    return found


@cache
def played(rules, number):
    rng, game = random.Random(number), Game(rules, deal(rules, number))
    while game.result is None:
        game.play(rng.choice(game.legal_moves))
    return Record.of(game, {})


def seated(rules, **details):
    faces = ("lyuba", "timur", "grisha", "pavel", "arkady")[: rules.players - 1] if not rules.teams else ()
    return details_for(rules, levels=LEVELS[: rules.players - 1], faces=faces, **details)


def session_of(data, mode=None, **details):
    kept = data if isinstance(data, Record) else SavedGame.parse(data).record
    return Session(kept, seated(kept.rules, **details), mode or Free())
