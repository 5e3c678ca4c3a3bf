"""Makes the networks in a work folder the game's: python -m build_scripts.training.install FOLDER"""

import argparse
import sys
from pathlib import Path

from durak.ai.network.model import NETWORKS, ModelError, network_file, read_weights, write_weights
from durak.paths import asset


def install(work: Path, model: Path) -> None:
    """Nothing is replaced unless every network is whole and of the game's shape."""
    weights = {name: read_weights(network_file(work, name)) for name in NETWORKS}
    for name, data in weights.items():
        write_weights(network_file(model, name), data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    try:
        install(parser.parse_args().folder, asset("model"))
    except ModelError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
