"""Ranked games with a chosen outcome."""

from functools import cache

from durak.ai.arena import play_to_the_end
from durak.ai.outcome import outcome_of
from durak.ai.ratings import RATINGS
from durak.engine import Game, Rules, deal
from durak.play import starting
from durak.play.game.details import Details
from durak.play.game.mode import Deal
from durak.play.modes.ranked import FIRST_RATING, Ranked, Rating
from durak.play.seats import seats_against
from durak.storage.records import Record


@cache
def _game_with(outcome):
    for number in range(1, 200):
        game = Game(Rules(), deal(Rules(), number))
        play_to_the_end(game, ["casual", "casual"], number, 1)
        if outcome_of(game.result, game.rules, 0) == outcome:
            return game
    raise AssertionError(f"no deal ends in a {outcome}")


def rated(profile, value, games=80, **fields):
    """Give the player a rating, with K at 20 unless there are fewer games."""
    fields = {"samples": [FIRST_RATING, *[value] * games], **fields}
    profile.database.write(lambda: Rating(value, games, **fields).store(profile))


def play_ranked(profile, outcome):
    game, rating = _game_with(outcome), Rating.of(profile)
    record = Record(game.rules, game.start, tuple(map(str, game.moves[:-1])))
    mode = Ranked(RATINGS[rating.opponent], rating.step)
    session = starting.begin(profile, Deal(record, Details(seats_against([rating.opponent])), mode))
    session.play(game.moves[-1])
    return session
