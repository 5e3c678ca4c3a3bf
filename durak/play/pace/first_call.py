"""At a cheaters' table the people get the first chance to call a false card.

A computer player sees a false card at once, and would win every race. So it leaves a card alone until a person has
been asked to move with that card on the table, or until the time to look has run out at the end of the bout.
"""

from collections.abc import Collection
from copy import copy
from dataclasses import replace

from durak.ai.heuristic.cheating import report
from durak.ai.opponents import OPPONENTS
from durak.engine import Action, Game, Move, Play, View
from durak.play.game.details import Details
from durak.play.seats import Computer


def _reserved(view: View, play: Play, people: Collection[int]) -> bool:
    """Whether a person who is still in the game could want to call this card."""
    owners = view.rules.team_of(play.move.seat)
    return any(person in view.live and person not in owners for person in people)


def without_reserved_cards(view: View, people: Collection[int], looked_at: Collection[Move]) -> View:
    """Return a computer player's view in which the cards that it must leave alone count as already judged."""
    if not view.rules.cheating:
        return view
    held = copy(view)
    held.plays = tuple(
        replace(play, judged=True) if play.move not in looked_at and _reserved(view, play, people) else play
        for play in view.plays
    )
    return held


def last_call(game: Game, move: Move, details: Details) -> Move | None:
    """Return the report that a computer player has held back, if this move is a `done` that would clear the table.

    The report is made in place of that move, be it a person's too, so that no wait before it tells of a false card.
    """
    if not (game.rules.cheating and move.action is Action.DONE and game.view(move.seat).is_legal(move)):
        return None
    trial = game.copy()
    trial.play(move)
    if trial.bouts == game.bouts:
        return None
    for seat, sitter in enumerate(details.seats):
        view, habits = game.view(seat), OPPONENTS[sitter.opponent].cheating if isinstance(sitter, Computer) else None
        if habits and seat in view.live and (call := report(view, habits, details.seed + seat)):
            return call
    return None
