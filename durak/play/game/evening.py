"""An evening: games in a row, with a tally of who was the durak."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from durak.play.game.details import Details, Played
from durak.storage.games import GameSummary

EVENING_GAP = 6 * 3600  # seconds between two finished games, from which the later begins another evening
MOST_GAMES = 200  # so many are looked at for one evening


def since_last_gap(latest_first: Iterable[GameSummary]) -> list[GameSummary]:
    """Return the games back to the last long gap, the latest first. A jump of the clock either way is a gap too."""
    games, later = [], time.time()
    for game in latest_first:
        if abs(later - game.played) >= EVENING_GAP:
            break
        games.append(game)
        later = game.played
    return games


def tally_after(finished: Played) -> tuple[int, tuple[int, ...]]:
    """Return the evening's number of games, and how often each seat was the durak, with this game counted."""
    result, details = finished.game.result, finished.details
    durak, before = result.durak if result else (), (*details.evening_duraks, *[0] * len(details.seats))
    return details.evening_games + 1, tuple(before[seat] + (seat in durak) for seat in range(len(details.seats)))


def follows_on(details: Details, previous: Played) -> bool:
    """Whether a game was begun as the next of the evening, after this finished one."""
    same_company = details.seats == previous.details.seats
    return same_company and (details.evening_games, details.evening_duraks) == tally_after(previous)


def continued(details: Details, previous: Played | None) -> tuple[Details, int | None]:
    """Return the details with the evening's tally carried on from `previous`, and that game's durak.

    The tally begins anew with other players, or after aces were given as epaulettes.
    """
    result = previous.game.result if previous and previous.details.seats == details.seats else None
    if not previous or not result or result.evening_lost:
        return details, None
    games, duraks = tally_after(previous)
    return replace(details, evening_games=games, evening_duraks=duraks), result.last_durak
