import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from build_scripts.training.install import install
from durak.ai.network import shape
from durak.ai.network.model import NETWORKS, ModelError, network_file, read_weights, write_weights
from durak.engine.core.build import COMPILED
from durak.paths import asset

ROOT = Path(__file__).parents[2]
needs_trainer = pytest.mark.skipif(
    not COMPILED or sys.platform != "linux", reason="the trainer needs GCC and the compiled modules"
)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(asset("model"), tmp_path / "model")


@needs_trainer
def test_a_short_run_learns_but_does_not_replace_the_games_model(tmp_path, model):
    before, work = contents(asset("model")), tmp_path / "work"
    command = [sys.executable, "-m", "build_scripts.training", "--games", "20000", "--work", work]
    subprocess.run(command, cwd=ROOT, check=True)
    duel_score = float((work / "learning-curve.csv").read_text().split()[-1].split(",")[2])
    assert duel_score > 0.05  # an untrained network scores about 0.01 against `skilled`
    assert not install(work, model, deals=10, effort=0)
    assert contents(asset("model")) == contents(model) == before


@needs_trainer
@pytest.mark.parametrize(("beyond", "bound"), [(1.05, 1), (-0.05, 0)])
def test_a_return_beyond_certainty_teaches_a_decided_position_no_more_than_certainty(beyond, bound):
    from build_scripts.training.learner import Learner
    from build_scripts.training.loops import loops

    def step_towards(target):
        learner = Learner(shape.OPEN, np.random.default_rng(1))
        learner.state[0, shape.OUTPUT_BIAS_AT] = 10 if bound else -10
        learner.refresh()
        samples = loops.Samples(np.zeros((1, shape.SLOTS), np.int16), np.array([target], np.float32))
        batches = np.zeros((1, 1), np.int32)
        loops.learn(samples, batches, learner.links, learner.state, learner.weights, learner.gradient, 1e-3, 0)
        return learner.weights

    assert np.array_equal(step_towards(beyond), step_towards(bound))
    assert not np.array_equal(step_towards(0.5), step_towards(bound))


@pytest.mark.skipif(not COMPILED, reason="its matches would take minutes")
def test_a_model_that_wins_its_matches_is_installed(model):
    for name in NETWORKS:
        write_weights(network_file(model, name), bytes(2 * shape.LENGTH))
    assert install(asset("model"), model, deals=10, effort=0)
    assert all(
        read_weights(network_file(model, name)) == read_weights(network_file(asset("model"), name)) for name in NETWORKS
    )


@pytest.mark.skipif(not COMPILED, reason="its matches would take minutes")
def test_winning_duels_does_not_install_the_network_for_a_crowd(tmp_path, model):
    work, blank = shutil.copytree(model, tmp_path / "work"), bytes(2 * shape.LENGTH)
    write_weights(network_file(work, "crowd"), blank)
    for name in ("early", "late", "open"):
        write_weights(network_file(model, name), blank)
    assert install(work, model, deals=10, effort=0) == ["early", "late", "open"]
    assert read_weights(network_file(model, "crowd")) != blank


def test_nothing_is_installed_from_a_folder_with_a_network_missing(tmp_path, model):
    work, before = shutil.copytree(model, tmp_path / "work"), contents(model)
    network_file(work, "crowd").unlink()
    with pytest.raises(ModelError, match=r"crowd\.bin cannot be read"):
        install(work, model, deals=10, effort=0)
    assert contents(model) == before
