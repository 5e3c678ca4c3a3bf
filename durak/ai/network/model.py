"""The model: its files, and the evaluator made from the shipped ones."""

import struct
import zlib
from functools import cache
from pathlib import Path

from durak.ai.network import shape
from durak.ai.network.evaluator import CERTAIN, Evaluator
from durak.ai.network.kernel import Network
from durak.engine import View
from durak.engine.bridge import concealed_position
from durak.engine.core.position import Position
from durak.paths import asset

NETWORKS = ("duel", "crowd")

_MAGIC = b"DURAKNET"
_HEADER = struct.Struct("<8sI")  # the magic, and the hash of the shape; a zlib stream of the weights follows


class ModelError(Exception):
    """A file that does not hold a network of this program's shape."""


def network_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.bin"


def write_weights(path: Path, weights: bytes) -> None:
    path.write_bytes(_HEADER.pack(_MAGIC, shape.HASH) + zlib.compress(weights))


def read_weights(path: Path) -> bytes:
    try:
        data = path.read_bytes()
        magic, shape_hash = _HEADER.unpack_from(data)
        if magic != _MAGIC:
            raise ModelError(f"{path} is not a network of this game")
        if shape_hash != shape.HASH:
            raise ModelError(f"{path} was trained for shape {shape_hash:08x}, but this program has {shape.HASH:08x}")
        weights = zlib.decompress(data[_HEADER.size :])
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}") from None
    except (struct.error, zlib.error) as error:
        raise ModelError(f"{path} is damaged: {error}") from None
    if len(weights) != 2 * shape.LENGTH:
        raise ModelError(f"{path} is damaged: it holds {len(weights)} bytes of weights, not {2 * shape.LENGTH}")
    return weights


@cache
def shipped_network(name: str) -> Network:
    return Network(read_weights(network_file(asset("model"), name)))


def evaluator_for(position: Position) -> Evaluator:
    duel = shipped_network("duel")
    return Evaluator(duel, duel if position.rules.players == 2 else shipped_network("crowd"), position)


def chances(view: View) -> float:
    """The chance that the view's seat will not be the durak among strong players, a draw counting half."""
    position = concealed_position(view)
    return evaluator_for(position).chance(position, view.seat) / CERTAIN
