import re
import tomllib

import pytest

from build_scripts.dev import ROOT
from build_scripts.packaging import archive, contents


@pytest.mark.parametrize(
    "file",
    [
        "pygame/freesansbold.ttf",
        "durak/assets/fonts/Other.otf",
        "libreadline.so.8",
        "libzstd.so.1",
        "numpy/random.pyc",
        "pygame/libmodplug-1.dll",
        "pygame_ce.libs/libglib-2-1a2b.0.so.0",
    ],
)
def test_a_file_with_no_notice_is_found_among_those_that_have_one(file):
    covered = [
        *("durak.pyc", "durak/ui/app.pyc", "durak/assets/fonts/SourceSans3-Bold.ttf", "json/decoder.pyc", "select.pyd"),
        *("python3.11/lib-dynload/math.cpython-311-x86_64-linux-gnu.so", "pygame/base.cp311-win_amd64.pyd"),
        *("pygame_ce.libs/libFLAC-e7027ec5.so.14.0.0", "pygame/__dot__dylibs/libSDL2-2.0.0.dylib", "tqdm/std.pyc"),
    ]
    assert contents.without_notice([*covered, file]) == [file]


def test_every_dependency_and_every_licence_text_is_in_the_notices():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert {re.match(r"[\w-]+", each)[0] for each in needed} <= {
        "pygame-ce",
        *archive.PACKAGES,
        *archive.SPEECH_PACKAGES,
    }
    named = set(re.findall(r"`([^`]+\.txt)`", contents.SOFTWARE_NOTICES.read_text(encoding="utf-8")))
    texts = {
        name: set((archive.FROZEN / "licences").glob(name))
        for name in named - {f"{each}.txt" for each in ("pyinstaller", *archive.SPEECH_PACKAGES)}
    }
    assert all(texts.values())
    assert set().union(*texts.values()) == set((archive.FROZEN / "licences").iterdir())
