import random
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from durak.ai.network import shape
from durak.ai.network.model import ModelError, read_weights, write_weights
from durak.engine.core.build import COMPILED

WEIGHTS = random.Random(1).randbytes(2 * shape.LENGTH)


def hash_with(old, new):
    source, names = Path(shape.__file__).read_text(), {}
    assert old in source
    exec(source.replace(old, new), names)
    return names["HASH"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"talon": (', '"talon": (2, '),
        ('"room": (7, 4', '"room": (4, 7'),
        ('"bout": ', '"bout": 1 + '),
        ("N = ", "N = 9"),
    ],
)
def test_any_change_of_shape_changes_the_hash(old, new):
    assert hash_with(old, old) == shape.HASH != hash_with(old, new)


def test_a_model_of_another_shape_is_refused_by_name(tmp_path, monkeypatch):
    write_weights(tmp_path / "early.bin", WEIGHTS)
    assert read_weights(tmp_path / "early.bin") == WEIGHTS
    monkeypatch.setattr(shape, "HASH", 0xABC)
    with pytest.raises(ModelError, match=r"early.bin was trained for shape \w{8}, but this program has 00000abc"):
        read_weights(tmp_path / "early.bin")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "is damaged"),
        (lambda data: data[:-9], "is damaged"),
        (lambda data: data[12:], "is not a network"),
        (lambda data: data[:12] + zlib.compress(WEIGHTS + b"00"), "bytes of weights"),
    ],
)
def test_a_damaged_model_gets_a_clear_error(tmp_path, damage, cause):
    path = tmp_path / "early.bin"
    write_weights(path, WEIGHTS)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ModelError, match=cause):
        read_weights(path)


@pytest.mark.skipif(not COMPILED, reason="only a compiled kernel can be stale")
def test_a_kernel_compiled_for_another_shape_does_not_load():
    program = "from durak.ai.network import shape; shape.HASH += 1; import durak.ai.network.kernel"
    run = subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert "compiled for another shape" in run.stderr
