"""What an endgame is about, read from its winning line."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from durak.ai.opponents import decide
from durak.engine import Action, Card, Game, Move


class Theme(StrEnum):
    """The idea that wins a puzzle. The members are in the order of the chapters."""

    ORDER = "order"
    ANSWER = "answer"
    PAIR = "pair"
    TRUMP = "trump"
    TAKE = "take"
    TRANSFER = "transfer"


class Idea(NamedTuple):
    """A theme, with the trump that is drawn out or else the cards that the first move keeps for later."""

    theme: Theme
    cards: tuple[Card, ...] = ()


def idea_of(game: Game, line: Sequence[Move]) -> Idea:
    """Name the idea of a winning line, which is best play from the game's position to its end."""
    first = line[0]
    spared = tuple(sorted({card for move in game.legal_moves for card in move.cards} - set(first.cards)))
    if first.action is Action.TRANSFER:
        return Idea(Theme.TRANSFER)
    if first.action is Action.TAKE:
        return Idea(Theme.TAKE, spared)
    bouts = _by_bout(game, line)
    if first.action is Action.ATTACK and (trump := _drawn_trump(game, bouts[0])):
        return Idea(Theme.TRUMP, (trump,))
    if pair := _kept_pair(game, bouts):
        return Idea(Theme.PAIR, pair)
    if first.action is Action.BEAT:
        return Idea(Theme.ANSWER, spared)
    later = [move.cards for move in line[1:] if move.seat == first.seat and move.cards and move.cards[0] in spared]
    return Idea(Theme.ORDER, tuple(card for card in later[-1] if card in spared) if later else ())


def _by_bout(game: Game, line: Sequence[Move]) -> list[list[Move]]:
    game = game.copy()
    bouts: dict[int, list[Move]] = {}
    for move in line:
        bouts.setdefault(game.bouts, []).append(move)
        game.play(move)
    return list(bouts.values())


def _drawn_trump(game: Game, bout: list[Move]) -> Card | None:
    """Return the trump that the defender spends in this bout and does not get back by taking."""
    if any(move.action in (Action.TAKE, Action.TRANSFER) for move in bout):
        return None
    covers = (move.cards[0] for move in bout if move.action is Action.BEAT)
    return next((card for card in covers if card.suit == game.start.trump), None)


def _kept_pair(game: Game, bouts: list[list[Move]]) -> tuple[Card, ...]:
    """Return two cards of a rank that attack together in a later bout, and that the cheapest move would spend now."""
    seat = bouts[0][0].seat
    held, cheapest = set(game.hands[seat]), decide(game.view(seat), "greedy", 0).cards
    for number, bout in enumerate(bouts):
        own = [move for move in bout if move.seat == seat]
        attacking = {card for move in own if move.action is not Action.BEAT for card in move.cards}
        for pair in combinations(sorted(attacking & held), 2):
            if number and pair[0].rank == pair[1].rank and not set(pair).isdisjoint(cheapest):
                return pair
        held -= {card for move in own for card in move.cards}
    return ()
