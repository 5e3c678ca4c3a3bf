"""The player's Elo rating, which follows from the ranked games alone, and the opponent who matches it."""

from collections.abc import Iterable

from durak.ai.cast import WEAKEST_FIRST
from durak.ai.outcome import SCORES
from durak.ai.ratings import RATINGS
from durak.storage.statistics import GameSummary

FIRST_RATING = 850
LOWEST_RATING = 100
PLACEMENT_GAMES = 10  # so many are announced as finding the player's level
LEAST_STEP = 20


def rating_step(earlier_games: int) -> int:
    """Elo's K. It shrinks as one over the games played, as the weight of one more result in an average does."""
    return max(LEAST_STEP, round(1600 / (earlier_games + 4)))


def _unrecorded_step(earlier_games: int) -> int:
    """For a game whose record names no step: the one that the first release used."""
    return 40 if earlier_games < 15 else 20


def rating_history(summaries: Iterable[GameSummary]) -> list[int]:
    """The first rating, and the one after each ranked game."""
    history = [FIRST_RATING]
    for summary in summaries:
        if summary.opponent_rating is not None:
            expected = 1 / (1 + 10 ** ((summary.opponent_rating - history[-1]) / 400))
            step = summary.rating_step or _unrecorded_step(len(history) - 1)
            history.append(max(LOWEST_RATING, history[-1] + round(step * (SCORES[summary.outcome] - expected))))
    return history


def match_opponent(rating: int) -> str:
    """The character whose rating is nearest."""
    return min(WEAKEST_FIRST, key=lambda face: abs(RATINGS[face] - rating))
