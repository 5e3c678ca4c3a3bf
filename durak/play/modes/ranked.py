"""Ranked games: the same rules for everyone, against the character whose rating is nearest to the player's."""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from durak.ai.cast import WEAKEST_FIRST
from durak.ai.outcome import SCORES, Outcome
from durak.ai.ratings import RATINGS
from durak.engine import Rules
from durak.play import starting
from durak.play.game.dealing import deal_after
from durak.play.game.details import Details, Played
from durak.play.game.mode import Deal, Mode, Payout
from durak.play.modes.leagues import LEAGUES, league_of
from durak.play.progress.achievements import BEST_LEAGUE, RANKED_GAMES
from durak.play.progress.purse import Purse
from durak.play.progress.stored import Stored
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.translatable import N_

FIRST_RATING = 850
LOWEST_RATING = 100
PLACEMENT_GAMES = 10  # until so many are played the rating swings widely, and the player is in no league
LEAST_STEP = 20
MOST_CHART_POINTS = 400


class RatingChange(Struct, frozen=True):
    """What a ranked game has changed."""

    before: int
    after: int
    chips: int = 0  # for the purse, without the prize
    prize: int = 0  # of the leagues that were reached for the first time
    honoured: int | None = None  # the highest of those, or the league in which the player has just been placed
    leagues: tuple[int | None, int | None] = (None, None)  # before and after


class Rating(Stored):
    """The player's Elo rating."""

    note = "rating"
    value: int = FIRST_RATING
    games: int = 0
    samples: list[int] = field(default_factory=lambda: [FIRST_RATING])  # the rating after every `stride` games
    stride: int = 1
    best_league: int = 0  # the highest whose prize has been paid

    @property
    def league(self) -> int | None:
        """The player's place in `LEAGUES`, or None during the placement games."""
        return league_of(self.value) if self.games >= PLACEMENT_GAMES else None

    @property
    def peak_league(self) -> int:
        """The highest league since the placement games. In an imported history it is above `best_league`."""
        placed = (rating for index, rating in enumerate(self.samples) if index * self.stride >= PLACEMENT_GAMES)
        return max(self.best_league, self.league or 0, *map(league_of, placed))

    @property
    def step(self) -> int:
        """Elo's K for the next game. It shrinks as the weight of one more result in an average does."""
        return max(LEAST_STEP, round(1600 / (self.games + 4)))

    @property
    def chart(self) -> list[int]:
        """The ratings from the first to the present one, thinned out evenly once there are many."""
        return self.samples + [self.value] * bool(self.games % self.stride)

    @property
    def opponent(self) -> str:
        """The character whose rating is nearest."""
        return min(WEAKEST_FIRST, key=lambda face: abs(RATINGS[face] - self.value))

    def add(self, outcome: Outcome, opponent_rating: int, step: int) -> RatingChange:
        before, expected = self.value, 1 / (1 + 10 ** ((opponent_rating - self.value) / 400))
        self.value = max(LOWEST_RATING, before + round(step * (SCORES[outcome] - expected)))
        self.games += 1
        if self.games % self.stride == 0:
            self.samples.append(self.value)
        if len(self.samples) > MOST_CHART_POINTS:
            self.samples, self.stride = self.samples[::2], 2 * self.stride
        return RatingChange(before, self.value)


class Ranked(Mode, frozen=True):
    """A ranked game. Its terms are fixed at the deal, so that a later release's ratings do not change them."""

    opponent_rating: Annotated[int, Meta(ge=0, le=10_000)]
    rating_step: Annotated[int, Meta(ge=1, le=1000)]

    key = "ranked"
    title = N_("Ranked game")
    resign_warning = N_(
        "It counts as a loss, and lowers your rating. You can also just leave the game, and finish it later."
    )
    lists_every_round = False
    competitive = True
    needs_compiled_engine = True

    def pay(self, profile: Profile, played: Played, summary: GameSummary) -> Payout:
        """The club pays the stake, so the purse gets the winnings and loses nothing."""
        rating = Rating.of(profile)
        league, paid, peak = rating.league, rating.best_league, rating.peak_league
        change = rating.add(summary.outcome, self.opponent_rating, self.rating_step)
        best = rating.best_league = max(peak, rating.peak_league)
        chips, prize = max(0, summary.chips), sum(each.prize for each in LEAGUES[paid + 1 : best + 1])
        honoured = best if prize else rating.league if league is None else None
        rating.store(profile)
        Purse.edit(profile, lambda purse: purse.add(chips + prize))
        facts = replace(change, chips=chips, prize=prize, honoured=honoured, leagues=(league, rating.league))
        return Payout(facts, {BEST_LEAGUE: best, RANKED_GAMES: rating.games}, chips)

    def next_deal(self, profile: Profile, finished: Played, previous: Played | None) -> Deal:
        return _deal(profile, previous)


def new_game(profile: Profile, previous: Played | None = None) -> Session:
    """Begin a ranked game, or resume the unfinished one."""
    return starting.begin(profile, _deal(profile, previous))


def _deal(profile: Profile, previous: Played | None) -> Deal:
    rating = Rating.of(profile)
    face = rating.opponent
    return deal_after(previous, Ranked(RATINGS[face], rating.step), Rules(), Details(seats_against([face])))
