"""Positions with unknown cards, as the analysis board gets them."""

import json

from durak.play.game.mode import Mode
from durak.play.game.saved import SavedGame
from durak.storage.records import parse_partial_record
from tests.game_helpers import details_for


def set_up(hands, talon="", moves=(), discard="", **rules):
    """Returns a game with stand-ins for each "?", and the start that has none. Spades are trumps, and seat 0 leads."""
    piles = {"hands": [hand.split() for hand in hands], "talon": talon.split(), "discard": discard.split()}
    start = {**piles, "trump": "S", "attacker": 0}
    document = {"format": 1, "rules": {"players": len(hands), **rules}, "start": start, "moves": list(moves)}
    record = parse_partial_record(json.dumps(document).encode())
    return SavedGame.of(record.game().game, details_for(record.rules), Mode()), record.start
