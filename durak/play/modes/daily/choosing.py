"""Choosing a slot's cards: the first of its candidate deals that plain play wins about as often as it loses.

Never change any of it. It uses only whole numbers and the engine's rules, and no computer player, so a date gives
the same cards on every computer and in every release.
"""

from collections.abc import Iterator
from hashlib import shake_128
from itertools import count

from durak.ai.outcome import outcome_of
from durak.ai.steps import Steps
from durak.engine import Action, Game, Move, Rules, View, deal
from durak.play.modes.daily.shared_work import shared
from durak.play.modes.daily.tables import Slot
from durak.storage.records import Record

_TRIALS = 24
_WINS_WANTED = (range(7, 15), range(10, 16), range(13, 20))  # of the trials, for each deal of a day
_SLIP = 32  # of 256: how often the second cheapest move is made instead
_TRUMP, _GIVING_UP, _TAKING = 20, 13, 100  # costs, beside a card's rank
_LONGEST_TRIAL = 1000  # moves


def _cost(view: View, move: Move) -> int:
    if move.action is Action.TAKE:
        return _TAKING
    if move.action is Action.DONE:
        return _GIVING_UP if view.talon_size else _TAKING
    if move.action in (Action.SWAP, Action.SHOW):
        return 0
    dearest = max(card.rank + _TRUMP * view.is_trump(card) for card in move.cards)
    return dearest + 1 - len(move.cards) - _GIVING_UP * (move.action is Action.TRANSFER)


def _plain_move(view: View, chance: int) -> Move:
    """Return the cheapest move, or now and then the next. Nobody takes while they can beat."""
    moves = sorted(view.legal_moves, key=lambda move: (_cost(view, move), str(move)))
    slips = chance < _SLIP and len(moves) > 1 and moves[1].action is not Action.TAKE
    return moves[slips]


def trial_wins(rules: Rules, number: int) -> Iterator[bool]:
    """Yield for each trial of a deal whether seat 0 won it, with plain play in every seat."""
    opening = Game(rules, deal(rules, number))
    for trial in range(_TRIALS):
        game = opening.copy()
        for chance in shake_128(f"{number} {trial}".encode()).digest(_LONGEST_TRIAL):
            if game.to_act is None:
                break
            game.play(_plain_move(game.view(game.to_act), chance))
        yield game.result is not None and outcome_of(game.result, rules, 0) == "win"


def _is_even(slot: Slot, number: int) -> Steps[bool]:
    wanted, wins = _WINS_WANTED[slot.index], 0
    for played, won in enumerate(trial_wins(slot.table.rules, number), 1):
        wins += won
        if wins >= wanted.stop or wins + _TRIALS - played < wanted.start:
            return False
        yield
    return True


@shared
def chosen_deal(slot: Slot) -> Steps[Record]:
    numbers = (1 + slot.number(f"deal {attempt}") % (10**12 - 1) for attempt in count())
    while not (yield from _is_even(slot, number := next(numbers))):
        yield
    return Record(slot.table.rules, deal(slot.table.rules, number))
