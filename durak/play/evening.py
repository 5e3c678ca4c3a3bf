"""Which of the finished games belong to this evening."""

from collections.abc import Sequence
from typing import TypeVar

from durak.storage.friends_games import FriendsGame
from durak.storage.statistics import GameSummary

EVENING_GAP = 6 * 3600  # seconds without a finished game, after which the next one begins another evening

Finished = TypeVar("Finished", GameSummary, FriendsGame)


def since_last_gap(games: Sequence[Finished], now: float) -> Sequence[Finished]:
    """`games` are in the order in which they ended."""
    first = len(games)
    while first and now - games[first - 1].played < EVENING_GAP:
        first -= 1
        now = games[first].played
    return games[first:]
