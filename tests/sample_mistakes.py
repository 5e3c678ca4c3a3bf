"""Finished games in which the player went wrong."""

from durak.ai.opponents import decide
from durak.engine import Game, Rules, deal
from durak.storage.details import Details
from durak.storage.reviews import Blunder, StoredReview
from durak.storage.saves import SavedGame
from tests.ui.driver import record


def throw_an_endgame(profile, game_id="thrown", **extras):
    """Leading the ace first would have won."""
    moves = ["0 attack 7D", "1 beat 7D KD", "0 done", "1 attack QC", "0 take"]
    profile.saves.save(SavedGame.parse(record(["7D AS", "KD QC"], moves=moves, extras={"id": game_id, **extras})))


def blunder_with_a_full_deck(profile, players=2):
    """A whole game, and a stored review that blames the player's first take where a beat was possible."""
    rules = Rules(players=players, deck=52 if players > 4 else 36)
    game, blunder = Game(rules, deal(rules, 1)), None
    while (seat := game.to_act) is not None:
        move = decide(game.view(seat), "greedy", 0)
        if seat == 0 and move.target and not blunder:
            blunder, move = Blunder(len(game.moves), "0 take", str(move), 0.25, False, (str(move),)), "0 take"
        game.play(move)
    profile.saves.save(SavedGame.of(game, Details(id=f"table-for-{players}", played=1e9)))
    profile.reviews.add(StoredReview(f"table-for-{players}", 0, 1e9, 50, 0, (blunder,)))
