"""The longest things that a sentence can be filled with, and the games that the tour shows."""

import random
import re
from collections import defaultdict
from functools import cache
from itertools import combinations, product
from pathlib import Path

from build_scripts.make_locale import source_messages
from durak.ai.coach.advice import Advice
from durak.ai.coach.grades import LEAST_COSTS, Decision
from durak.ai.coach.lines import Line
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.reasons.changes import Change, News
from durak.ai.coach.reasons.facts import SLIGHT, Fact, Reason
from durak.ai.coach.reasons.gist import Defeat, Ending, Gist
from durak.engine import Action, Card, Game, Move, Rules, deal
from durak.play.game.saved import SavedGame
from durak.play.modes.free import Free
from durak.play.session import Session
from durak.storage.records import Record
from durak.text import _, names
from durak.text.narration import card_names
from durak.text.reasons import REASONS
from tests.ai.coach.claims.certain import ALIKE, DEFENDING, KEEPING
from tests.ai.coach.claims.forecasts import FORECASTS, LESS_OFTEN
from tests.game_helpers import details_for

TENS = tuple(map(Card.parse, ("TC", "TD", "TH", "TS")))  # the widest names
SIX = (*TENS, Card.parse("QC"), Card.parse("QH"))
LEVELS = tuple(names.LEVELS)
CROWD = Rules(deck=52, players=6, transfer=True, show_trump=True, trump_swap=True, cheating=True, stake=10_000)
TEAMS = Rules(deck=52, players=6, teams=True, throwers="neighbours")
CAUSE = "No space left on device"
MESSAGES = source_messages()
OF_A_BEAT = {
    *KEEPING.keys()
    - {
        Fact.TOO_EARLY_FOR_A_TRUMP,
        Fact.TRUMP_IS_FOR_DEFENCE,
        Fact.SHEDS_THE_WEAKEST,
        Fact.NEEDED_NEXT_ROUND,
        Fact.WORTH_KEEPING,
    },
    *(fact for fact in DEFENDING if not re.match("DEFENCE_(IS|CO)|GAINS|PASSES|TRANSFER|TAKES|WORSE", fact.name)),
    *(fact for fact in FORECASTS if not re.match("RIVAL_T|PARTNER_[AT]|FOLLOWS|TRANSFER|THROW_|A_", fact.name)),
    *(Fact.LAST_CARDS, Fact.LAST_CARDS_IN_A_TEAM, Fact.TRUMPS_MAY_CHANGE, Fact.TAKE_EXPOSES_THE_PARTNER, *ALIKE),
}
# The facts that can name more than one card, with how many.
MOST_CARDS = {
    fact: 3 if re.match("KEEPS|OTHER|TAKE_I|H|FOLLOW|RANK|FEW", fact.name) else 4
    for fact in Fact
    if re.search(
        "NO_ANSWER|PICKING|AVOIDS?_A_TAKE|FORCE_A_TAKE|_SPARE$|INVITES_KNOWN|A_GAP|ANY_ORDER|HOPELESS|COSTS_(TR|BE|THE_L)|GAINS|PASSES|SAVES_A_TRUMP"
        "|A_PAIR|HOLDS_BACK|A_FOLLOW_UP|GIVE_A_SET|TABLES_TRUMPS|JOINS|EXPOSES|EMPTIES|FOLLOW_UPS|ITS_RANK|USED_UP|FITS_TOO|FEW_PLAIN",
        fact.name,
    )
}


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


def advice_with(fact, move, other):
    """The fact with the longest words that can stand before it and after it."""
    figures = (60, 90) if fact in LESS_OFTEN else (90, 60)
    reason = Reason(fact, TENS[: MOST_CARDS.get(fact, 2 if "{second}" in REASONS[fact] else 1)], figures)
    change = Change(News.TRUMP_IS_NEEDED) if move.target else Change(News.DEFENDER_SPENT, TENS[:1])
    yield Advice(move, reason, other, True, equal=other)
    yield Advice(move, reason, other, change=change, equal=other)
    if fact not in FORECASTS:  # a forecast is never made with a proof
        yield Advice(move, reason, other, line=Line("loss", ()), change=change)
        for unanswered in (True, False):
            defeat = Defeat(unanswered, SIX[-2:], allows_a_slip=True)
            yield Advice(move, reason, other, line=Line("loss", ()), change=change, defeat=defeat)
    if fact not in FORECASTS.keys() | SLIGHT:
        for each in (None, change):
            yield Advice(move, reason, other, True, Line("win", ()), Line("draw", ()), change=each)
        gists = Gist(None, Ending.WINS, ()), Gist(other, Ending.HAS_TO_TAKE, TENS[:2])
        yield Advice(move, reason, other, True, Line("win", ()), Line("loss", ()), gists)


def all_advice():
    """Each reason and each gist of a proof, with the widest cards and, in turn, each kind of move."""
    beat, other = move_to(Action.BEAT), Move(0, Action.BEAT, TENS[2:3], TENS[1])
    attack = Move(0, Action.ATTACK, TENS[:1])
    for fact in Fact:
        yield from advice_with(
            fact, *((beat, other) if fact in OF_A_BEAT else (attack, Move(0, attack.action, TENS[1:2])))
        )
    yield Advice(beat, Reason(Fact.RIVAL_TAKES_MORE, (), (100, 0)), other)
    plain = Reason(Fact.KEEPS_THE_HIGHER, TENS[:1])
    for outcome in ("win", "draw"):
        yield Advice(beat, plain, other, line=Line(outcome, ()))
    for unanswered in (True, False):
        lost, change = Line("loss", ()), Change(News.TRANSFERRED)
        yield Advice(beat, plain, other, line=lost, change=change, defeat=Defeat(unanswered, TENS))
    for outcome, worse in combinations(("win", "draw", "loss"), 2):
        yield Advice(beat, plain, other, line=Line(outcome, ()), refutation=Line(worse, ()))
    for news in News:
        yield Advice(attack, Reason(Fact.DUMPS_A_USELESS_CARD), other, equal=other, change=Change(news, TENS[:1]))
    for action in Action:
        yield Advice(move_to(action), plain, other, action in (Action.TAKE, Action.DONE))
        yield Advice(move_to(Action.ATTACK), Reason(Fact.LAST_CARDS), move_to(action), action is Action.DONE)
    yield Advice(beat, Reason(Fact.SHEDS_MORE), Move(0, Action.TRANSFER, beat.cards))
    throw, wait = Move(0, Action.ATTACK, TENS[:1]), move_to(Action.DONE)
    yield Advice(throw, Reason(Fact.LAST_CARDS), wait, early=True)
    yield Advice(wait, plain, throw, early=True)
    yield Advice(throw, Reason(Fact.LAST_CARDS), wait, taking=True)
    replies = (None, beat, Move(1, Action.TAKE), Move(1, Action.ATTACK, TENS[:2]), Move(1, Action.TRANSFER, TENS[:2]))
    lines = Line("win", ()), Line("loss", ())
    for reply, ending, change in product(replies, Ending, (None, Change(News.NO_LOWER_ANSWER))):
        gists = Gist(reply, Ending.GOES_OUT, TENS[:2]), Gist(reply, ending, TENS)
        yield Advice(beat, plain, other, True, *lines, gists, change=change)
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
