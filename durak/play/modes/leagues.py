"""The leagues of ranked play, named after the ranks of cards."""

from typing import NamedTuple

from durak.translatable import N_


class League(NamedTuple):
    name: str  # in English until it is shown
    rank: int  # of the card that is its badge
    floor: int  # the lowest rating in it
    prize: int  # paid once, on first reaching it


# A league's place in this list is stored, in `Rating.best_league` and with the achievements.
LEAGUES = (
    League(N_("League of Sixes"), 6, 0, 0),
    League(N_("League of Tens"), 10, 900, 200),
    League(N_("League of Jacks"), 11, 1000, 400),
    League(N_("League of Queens"), 12, 1100, 700),
    League(N_("League of Kings"), 13, 1200, 1200),
    League(N_("League of Aces"), 14, 1300, 2000),
)


def league_of(rating: int) -> int:
    """Return the place in `LEAGUES` of the league that holds this rating."""
    return max(number for number, league in enumerate(LEAGUES) if rating >= league.floor)
