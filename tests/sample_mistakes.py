"""Finished games in which the player went wrong."""

from durak.ai.coach.errors.kinds import Phase
from durak.ai.opponents import decide
from durak.engine import Game, Rules, deal
from durak.play.progress.weakness import store_errors
from durak.storage.reviews import Blunder, GradedError
from tests.game_helpers import file_game, file_record
from tests.ui.driver import record


def throw_an_endgame(profile, game_id="thrown", **extras):
    """Leading the ace first would have won."""
    moves = ["0 attack 7D", "1 beat 7D KD", "0 done", "1 attack QC", "0 take"]
    file_record(profile, record(["7D AS", "KD QC"], moves=moves, extras={"id": game_id, **extras}))


def blunder_with_a_full_deck(profile, players=2):
    """A whole game, and a stored review that blames the player's first take where a beat was possible."""
    rules = Rules(players=players, deck=52 if players > 4 else 36)
    game, game_id, blunder = Game(rules, deal(rules, 1)), f"table-for-{players}", None
    while (seat := game.to_act) is not None:
        move = decide(game.view(seat), "greedy", 0)
        if seat == 0 and move.target and not blunder:
            blunder, move = Blunder(game_id, len(game.moves), "0 take", str(move), 0.25, False, (str(move),)), "0 take"
        game.play(move)
    file_game(profile, game, id=game_id, played=1e9)
    profile.reviews.add(game_id, 50, 0, [blunder])


def game_with_errors(profile, *errors, phase=Phase.MIDDLE):
    """File one more thrown endgame, and store these pairs of a kind and a cost as errors of its first move."""
    throw_an_endgame(profile, game_id := f"errors-{profile.results.count()}", played=1.7e9)
    store_errors(
        profile, game_id, [GradedError(0, kind, phase, cost, 1 - cost, "0 attack AS") for kind, cost in errors]
    )
    return game_id
