"""The player's Elo rating, which follows from the ranked games alone."""

from collections.abc import Iterable

from durak.ai.opponents import LEVELS
from durak.ai.outcome import SCORES
from durak.ai.ratings import RATINGS
from durak.storage.details import Level
from durak.storage.statistics import GameSummary

FIRST_RATING = 850
LOWEST_RATING = 100
PROVISIONAL_GAMES = 15  # these move the rating twice as fast
STEP = 20


def rating_history(summaries: Iterable[GameSummary]) -> list[int]:
    """The first rating, and the one after each ranked game."""
    history = [FIRST_RATING]
    for summary in summaries:
        if summary.opponent_rating is not None:
            expected = 1 / (1 + 10 ** ((summary.opponent_rating - history[-1]) / 400))
            step = STEP * (2 if len(history) <= PROVISIONAL_GAMES else 1)
            history.append(max(LOWEST_RATING, history[-1] + round(step * (SCORES[summary.outcome] - expected))))
    return history


def match_opponent(rating: int) -> tuple[Level, int]:
    level = min((level for level in LEVELS if level in RATINGS), key=lambda level: abs(RATINGS[level] - rating))
    return level, RATINGS[level]
