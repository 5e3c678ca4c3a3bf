import runpy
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


@pytest.fixture(autouse=True)
def generous_pace(monkeypatch):
    """Without a search, as in these matches, duels last longer than Master's."""
    monkeypatch.setattr("build_scripts.training.install.MOST_BOUTS", {24: 30})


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
def test_training_the_family_rows_changes_no_other_weight(tmp_path):
    command = [
        sys.executable,
        "-m",
        "build_scripts.training",
        "--plan",
        "family",
        "--games",
        "20000",
        "--work",
        tmp_path,
    ]
    subprocess.run(command, cwd=ROOT, check=True)
    before, after = (
        np.frombuffer(read_weights(network_file(folder, "early")), "<i2") for folder in (asset("model"), tmp_path)
    )
    changed = np.flatnonzero(before != after)
    suit_jokers = (changed >= shape.NARROW_AT + shape.SUIT_JOKER * shape.NARROW) & (changed < shape.WIDE_AT)
    wide_rows = changed >= shape.WIDE_AT + (shape.RULE + shape.FIRST_FAMILY_FLAG) * shape.WIDE
    assert suit_jokers.any() and wide_rows.any() and (suit_jokers | wide_rows).all()


@needs_trainer
@pytest.mark.parametrize("offset", [-0.05, 0.05])
def test_the_game_computes_the_chance_that_the_trainer_does(offset):
    """The output's bias rises towards a target above the game's chance, and falls towards one below."""
    from build_scripts.training.learner import Learner
    from build_scripts.training.loops import loops

    random, plain = np.random.default_rng(2), runpy.run_path(ROOT / "durak/ai/network/kernel.py")
    learner = Learner(shape.LATE, random)
    learner.state[0, shape.OUTPUT_AT : shape.OUTPUT_BIAS_AT] *= 10
    learner.refresh()
    network, start = plain["Network"](learner.export()), learner.state.copy()
    for rows in random.integers(shape.NARROW_ROWS, size=(5, 1, shape.SLOTS), dtype=np.int16):
        learner.state[:] = start
        learner.refresh()
        learner.weights[shape.NARROW_AT :] = np.rint(256 * learner.weights[shape.NARROW_AT :]) / 256  # as exported
        logit = plain["Accumulator"]().forward(network, rows[0].tolist()) / (1 << shape.LOGIT_BITS)
        samples = loops.Samples(rows, np.array([1 / (1 + np.exp(-logit - offset))], np.float32))
        batches = np.zeros((1, 1), np.int32)
        loops.learn(samples, batches, learner.links, learner.state, learner.weights, learner.gradient, 1, 0)
        assert np.sign(learner.weights[shape.OUTPUT_BIAS_AT] - start[0, shape.OUTPUT_BIAS_AT]) == np.sign(offset)


@needs_trainer
def test_a_lesson_fits_a_few_positions_with_the_rows_alone():
    """So the gradient passes rightly through both dense layers, to either kind of row."""
    from build_scripts.training.learner import Learner
    from build_scripts.training.loops import loops

    random, plain = np.random.default_rng(3), runpy.run_path(ROOT / "durak/ai/network/kernel.py")
    rows = random.integers(shape.NARROW_ROWS, size=(8, shape.SLOTS), dtype=np.int16)
    targets = np.array([0.2, 0.8] * 4, np.float32)
    for width in (shape.NARROW, shape.WIDE):
        learner = Learner(shape.LATE, random)
        learner.state[3] = 0
        links = learner.links[learner.links[:, 2] == width]
        batches = np.tile(np.arange(8, dtype=np.int32), (150, 1))
        loops.learn(
            loops.Samples(rows, targets), batches, links, learner.state, learner.weights, learner.gradient, 3e-3, 0
        )
        learner.average = learner.weights
        network = plain["Network"](learner.export())
        logits = np.array([plain["Accumulator"]().forward(network, each.tolist()) for each in rows])
        assert 1 / (1 + np.exp(-logits / (1 << shape.LOGIT_BITS))) == pytest.approx(targets, abs=0.05)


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


@pytest.mark.skipif(not COMPILED, reason="its matches would take minutes")
def test_networks_whose_duels_drag_are_not_installed_though_they_would_win(model, monkeypatch):
    for name in NETWORKS:
        write_weights(network_file(model, name), bytes(2 * shape.LENGTH))
    monkeypatch.setattr("build_scripts.training.install.MOST_BOUTS", {36: 10})
    assert install(asset("model"), model, deals=10, effort=0) == ["crowd", "team_ending", "ending"]


def test_nothing_is_installed_from_a_folder_with_a_network_missing(tmp_path, model):
    work, before = shutil.copytree(model, tmp_path / "work"), contents(model)
    network_file(work, "crowd").unlink()
    with pytest.raises(ModelError, match=r"crowd\.bin cannot be read"):
        install(work, model, deals=10, effort=0)
    assert contents(model) == before
