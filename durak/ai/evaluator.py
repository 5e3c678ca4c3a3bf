"""The trained network's quick opinion of a position."""

import zlib
from functools import cache

from durak._assets import asset
from durak.ai._network import Judge, Network
from durak.engine import View
from durak.engine._core import Position
from durak.engine._view import concealed_position

CERTAIN = 65536
"""A `Judge` counts chances in parts of this."""


@cache
def _network(name: str) -> Network:
    return Network(zlib.decompress(asset("model", f"{name}.bin").read_bytes()))


def judge_for(position: Position) -> Judge:
    duel = _network("duel")
    return Judge(duel, duel if position.law.players == 2 else _network("crowd"), position)


def chances(view: View) -> float:
    """The chance that the view's seat will not be the durak among strong players, a draw counting half."""
    position = concealed_position(view)
    return judge_for(position).chance(position, view.seat) / CERTAIN
