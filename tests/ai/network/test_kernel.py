"""The processor at hand runs only one of the kernel's variants, so each is built here and held to the plain twin."""

import platform
import random
import runpy
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

from durak.ai.network import shape
from durak.ai.network.model import read_weights
from durak.paths import asset

ROOT = Path(__file__).parents[3]
plain = runpy.run_path(ROOT / "durak/ai/network/kernel.py")


def shipped_weights():
    return read_weights(asset("model", "early.bin"))


def weights_that_overflow_every_layer():
    rng = random.Random(2)
    weights = [rng.randint(-200, 200) for _ in range(shape.LENGTH)]
    weights[shape.FIRST_BIAS_AT] = weights[shape.SECOND_BIAS_AT] = 32767
    weights[shape.NARROW_AT + shape.NARROW : shape.WIDE_AT : shape.NARROW] = [2500] * (shape.NARROW_ROWS - 1)
    weights[shape.NARROW_AT : shape.NARROW_AT + shape.NARROW] = [0] * shape.NARROW
    weights[shape.WIDE_AT : shape.WIDE_AT + shape.WIDE] = [0] * shape.WIDE
    return struct.pack(f"<{shape.LENGTH}h", *weights)


# For each build, its compiler and what runs it.
BUILDS = {
    "DURAK_PORTABLE": (["cc"], []),
    "DURAK_NATIVE": (["cc"], []),
    "DURAK_ARM": (["aarch64-linux-gnu-gcc", "-static"], ["qemu-aarch64"]),
}


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("weights", [shipped_weights, weights_that_overflow_every_layer])
def test_every_variant_gives_the_plain_twins_answers(build, weights, tmp_path):
    compiler, emulator = BUILDS[build]
    if platform.system() == "Windows" or not all(map(shutil.which, [compiler[0], *emulator])):
        pytest.skip(f"needs {' and '.join([compiler[0], *emulator])} on Unix")
    flags = ["-O1", f"-I{ROOT}", f"-D{build}", *(f"-D{name}={value}" for name, value in shape.C_MACROS)]
    subprocess.run(
        [*compiler, *flags, Path(__file__).with_name("variants.c"), "-o", "kernel"], cwd=tmp_path, check=True
    )
    feed = weights()
    network, accumulator = plain["Network"](feed), plain["Accumulator"]()
    rows, expected, rng = [0] * shape.SLOTS, [], random.Random(1)
    for _ in range(100):
        for slot in rng.sample(range(shape.SLOTS), 12):
            row = rng.randrange(shape.NARROW_ROWS if slot < shape.NARROW_SLOTS else shape.WIDE_ROWS)
            rows[slot] = rng.choice([0, 0, row])
        feed += struct.pack(f"<{shape.SLOTS}h", *rows)
        expected.append(accumulator.forward(network, rows))
    ran = subprocess.run([*emulator, tmp_path / "kernel"], input=feed, capture_output=True, check=True)
    assert {tuple(map(int, line.split())) for line in ran.stdout.splitlines()} == {tuple(expected)}
    assert len(set(expected)) > 50
