"""The processor at hand runs only one of the kernel's variants, so each is built here and held to the plain twin."""

import platform
import random
import re
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

from durak._assets import asset
from durak.ai import _kernel, _layout

PACKAGE = Path(__file__).parents[2] / "durak"
MAIN = """
#include <stdio.h>
static short weights[LENGTH], store[LENGTH + 32], sums[800], summed[112], rows[100][112];
static void report(int (*forward)(short *, short *, short *, short *)) {
    net_clear(sums, summed);
    NET_EACH(i, 100) printf("%d ", forward(NET_ALIGNED(store), NET_ALIGNED(sums), summed, rows[i]));
    puts("");
}
int main(void) {
    if (!fread(weights, sizeof weights, 1, stdin) || !fread(rows, sizeof rows, 1, stdin)) return 1;
    net_load(store, weights, LENGTH);
    report(net_baseline);
#ifdef NET_WIDER
    if (__builtin_cpu_supports("avx2")) report(net_avx2);
    if (__builtin_cpu_supports("avx512bw")) report(net_avx512);
#endif
    return 0;
}
"""


def c_in(header):
    return re.search(r'"""(.*?)"""', (PACKAGE / header).read_text(), re.DOTALL)[1].replace("\\\\", "\\")


@pytest.mark.skipif(not shutil.which("cc") or platform.system() == "Windows", reason="needs a Unix C compiler")
@pytest.mark.parametrize("build", ["DURAK_PORTABLE", "VECTORS"])
def test_every_variant_gives_the_plain_twins_answers(build, tmp_path):
    (tmp_path / "kernel.c").write_text(c_in("engine/_bits.pxd") + c_in("ai/_kernel.pxd") + MAIN)
    flags = ["-O1", f"-DLENGTH={_layout.LENGTH}", f"-D{build}"]
    subprocess.run(["cc", *flags, "kernel.c", "-o", "kernel"], cwd=tmp_path, check=True)
    data = feed = zlib.decompress(asset("model", "duel.bin").read_bytes())
    store, sums, summed, rows, expected, rng = [], [], [], [0] * _layout.SLOTS, [], random.Random(1)
    _kernel.load(store, data, _layout.LENGTH)
    _kernel.clear(sums, summed)
    for _ in range(100):
        for slot in rng.sample(range(_layout.SLOTS), 12):
            row = rng.randrange(_layout.NARROW_ROWS if slot < _layout.NARROW_SLOTS else _layout.WIDE_ROWS)
            rows[slot] = rng.choice([0, 0, row])
        feed += struct.pack(f"<{_layout.SLOTS}h", *rows)
        expected.append(_kernel.forward(store, sums, summed, rows))
    ran = subprocess.run([tmp_path / "kernel"], input=feed, capture_output=True, check=True)
    assert {tuple(map(int, line.split())) for line in ran.stdout.splitlines()} == {tuple(expected)}
    assert len(set(expected)) > 50
