"""Career games with a chosen ending."""

from functools import cache

from durak.ai.arena import play_to_the_end
from durak.ai.outcome import outcome_of
from durak.engine import Game, deal
from durak.play import starting
from durak.play.game.details import Details
from durak.play.game.mode import Deal
from durak.play.modes.career.mode import CareerMode
from durak.play.modes.career.places import PLACES, TABLES
from durak.play.modes.career.progress import Career
from durak.play.progress.feats import feats_of
from durak.play.progress.purse import Purse
from durak.play.seats import seats_against
from durak.storage.records import Record


def _ending_of(table, game):
    if (outcome := outcome_of(game.result, game.rules, 0)) != "win":
        return outcome
    return "met" if not table.goal or feats_of(game.view(0)).get(table.goal.feat, 0) >= table.goal.times else "win"


@cache
def game_with(table_id, ending):
    """`ending` is loss, draw, met, or win for a win that misses the goal."""
    table = TABLES[table_id]
    for number in range(1, 500):
        game = Game(table.rules, deal(table.rules, number))
        play_to_the_end(game, ["skilled", *["beginner"] * len(table.opponents)], number, 1)
        if _ending_of(table, game) == ending:
            return game
    raise AssertionError(f"no deal at {table_id} ends in {ending}")


def seated(profile, table_id, ending="met", moves=-1):
    """A saved session that lacks the last move of such a game, and that game."""
    table, game = TABLES[table_id], game_with(table_id, ending)
    mode = CareerMode(Career.of(profile).seat_at(table, Purse.of(profile).chips))
    record = Record(game.rules, game.start, tuple(map(str, game.moves[:moves])))
    session = starting.begin(profile, Deal(record, Details(seats_against(table.opponents)), mode))
    return session, game


def play(profile, table_id, *endings):
    for ending in endings:
        session, game = seated(profile, table_id, ending)
        session.play(game.moves[-1])
    return session


def beat_hosts(profile, count):
    for place in PLACES[:count]:
        session = play(profile, place.match.id, "met", "met", "met")
    return session
