"""A model is a folder of weights: three networks for the phases of a duel, and three for more than two live seats.

A network's file holds `DURAKNET`, the hash of its shape in four little-endian bytes, and a zlib stream of its 16-bit
weights in the order of `shape`: all their low bytes, then all their high ones.
"""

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

NETWORKS = ("early", "late", "open", "crowd", "ending", "team_ending")  # by phase

_MAGIC = b"DURAKNET"
_HEADER = struct.Struct("<8sI")


class ModelError(Exception):
    """A file that does not hold a network of this program's shape."""


def network_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.bin"


def write_weights(path: Path, weights: bytes) -> None:
    """Writes a network's file. All low bytes come before all high ones, which compresses a seventh smaller."""
    path.write_bytes(_HEADER.pack(_MAGIC, shape.HASH) + zlib.compress(weights[::2] + weights[1::2]))


def read_weights(path: Path) -> bytes:
    try:
        data = path.read_bytes()
        magic, shape_hash = _HEADER.unpack_from(data)
        if magic != _MAGIC:
            raise ModelError(f"{path} is not a network of this game")
        if shape_hash != shape.HASH:
            raise ModelError(f"{path} was trained for shape {shape_hash:08x}, but this program has {shape.HASH:08x}")
        planes = zlib.decompress(data[_HEADER.size :])
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}") from None
    except (struct.error, zlib.error) as error:
        raise ModelError(f"{path} is damaged: {error}") from None
    if len(planes) != 2 * shape.LENGTH:
        raise ModelError(f"{path} is damaged: it holds {len(planes)} bytes of weights, not {2 * shape.LENGTH}")
    weights = bytearray(len(planes))
    weights[::2], weights[1::2] = planes[: shape.LENGTH], planes[shape.LENGTH :]
    return bytes(weights)


class Model:
    """The networks in a folder. Each is read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.loaded: dict[str, Network] = {}

    def network(self, name: str) -> Network:
        if name not in self.loaded:
            self.loaded[name] = Network(read_weights(network_file(self._folder, name)))
        return self.loaded[name]

    def evaluator(self, position: Position) -> Evaluator:
        names = NETWORKS[: shape.CROWD] if position.rules.players == 2 else NETWORKS
        return Evaluator([*map(self.network, names)], position)


load_model = cache(Model)


def shipped_model() -> Model:
    return load_model(asset("model"))


def evaluator_for(position: Position) -> Evaluator:
    return shipped_model().evaluator(position)


def chances(view: View) -> float:
    """The chance that the view's seat will not be the durak among strong players, a draw counting half."""
    position = concealed_position(view)
    return evaluator_for(position).chance(position, view.seat) / CERTAIN
