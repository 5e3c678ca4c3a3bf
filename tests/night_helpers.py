"""Nights that have come so far, for the tests of the mode and of its screens."""

from durak.ai.arena import next_move
from durak.play.modes.night.mode import LevelScore, Nights
from durak.play.modes.night.run import Pocket, Run


def run_at(stage, carried="", seed=1, level=0, losses=0):
    """A night that has won so many tables and then lost so many games, and carries just these keepsakes."""
    run = Run(seed, level)
    for outcome in ["win"] * stage + ["loss"] * losses:
        run.sit_down(run.tables()[0])
        run.finish(outcome)
        run.pockets, run.offer = [], []
    run.pockets = [Pocket(keepsake, coins=4) for keepsake in carried.split()]
    run.taken += run.carried
    return run


def seated(carried="", wanted=lambda table: table.rules.players == 2, stage=0, level=0, first_seed=1):
    """A night that has sat down at the first wanted table that any seed offers."""
    for seed in range(first_seed, first_seed + 500):
        run = run_at(stage, carried, seed, level)
        for table in filter(wanted, run.tables()):
            run.sit_down(table)
            return run
    raise AssertionError("no such table")


def classic(table):
    return table.options == {"players": 2, "teams": False}


def store(profile, run):
    """Make this the player's present night, in place of any other and its game."""

    def edit(nights):
        nights.run, nights.begun = run, nights.begun + 1
        nights.scores.setdefault(run.level, LevelScore(played=1))

    for record in profile.records.unfinished(10, 0, "night"):
        profile.records.delete(record.id)
    Nights.edit(profile, edit)
    return run


def play_out(session, *, win):
    """Finish a game with the wanted result for the player, trying the players' seeds until it comes."""
    levels = [
        "skilled" if win == (0 in session.rules.team_of(seat)) else "random" for seat in range(len(session.seats))
    ]
    for seed in range(200):
        game = session.game.copy()
        while game.result is None:
            game.play(next_move(game, levels, [seed] * len(levels), 1))
        if game.result.durak and win != (0 in game.result.durak):
            return session.play(*game.moves[len(session.moves) :])
    raise AssertionError("it never happened")
