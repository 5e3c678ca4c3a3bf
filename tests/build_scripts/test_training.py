import subprocess
import sys
from pathlib import Path

import pytest

from build_scripts.training.install import install
from durak.ai.network.model import NETWORKS, ModelError, network_file, read_weights
from durak.engine.core.build import COMPILED
from durak.paths import asset

ROOT = Path(__file__).parents[2]


def shipped():
    return {path.name: path.read_bytes() for path in asset("model").iterdir()}


@pytest.mark.skipif(not COMPILED or sys.platform != "linux", reason="the trainer needs GCC and the compiled modules")
def test_a_short_run_learns_and_its_model_goes_nowhere_until_it_is_installed(tmp_path):
    before, work, model = shipped(), tmp_path / "work", tmp_path / "model"
    command = [sys.executable, "-m", "build_scripts.training", "--games", "20000", "--work", work]
    subprocess.run(command, cwd=ROOT, check=True)
    duel_score = float((work / "learning-curve.csv").read_text().split()[-1].split(",")[2])
    assert duel_score > 0.05  # an untrained network scores about 0.01 against `skilled`
    assert shipped() == before
    model.mkdir()
    install(work, model)
    assert all(read_weights(network_file(model, name)) == read_weights(network_file(work, name)) for name in NETWORKS)


def test_nothing_is_installed_from_a_folder_with_a_bad_network(tmp_path):
    work, model = tmp_path / "work", tmp_path / "model"
    work.mkdir()
    model.mkdir()
    network_file(work, "duel").write_bytes(shipped()["duel.bin"])
    with pytest.raises(ModelError, match=r"crowd\.bin cannot be read"):
        install(work, model)
    assert list(model.iterdir()) == []
