import subprocess
import sys

import pytest

from build_scripts import dev


def test_a_script_run_by_its_path_gets_the_packaging_library():
    code = "import sys; sys.path.insert(0, sys.argv[1]); import packaging.version"
    subprocess.run([sys.executable, "-c", code, dev.ROOT / "build_scripts"], check=True)


@pytest.mark.parametrize(("left_over", "builds"), [("__pycache__/moved.cpython-311.pyc", 1), ("moved.abi3.so", 2)])
def test_dev_compiles_again_only_if_a_moved_module_is_still_compiled(tmp_path, monkeypatch, left_over, builds):
    (tmp_path / "durak/__pycache__").mkdir(parents=True)
    for name in ("hot.py", "hot.pxd"):
        (tmp_path / "durak" / name).touch()
    compiled, runs = tmp_path / "durak/hot.abi3.so", []
    monkeypatch.setattr(dev, "ROOT", tmp_path)
    monkeypatch.setattr(dev, "STAMPS", tmp_path / "done")
    monkeypatch.setattr(subprocess, "run", lambda *arguments, **options: runs.append(compiled.touch()))
    dev.compile_engine()
    (tmp_path / "durak" / left_over).touch()
    dev.compile_engine()
    assert len(runs) == builds
    assert dev.compiled_modules() == [compiled]


def test_without_a_compiler_dev_tries_once_and_then_only_after_a_change_or_when_asked(tmp_path, monkeypatch):
    (tmp_path / "durak").mkdir()
    tries = []
    monkeypatch.setattr(dev, "ROOT", tmp_path)
    monkeypatch.setattr(dev, "STAMPS", tmp_path / "done")
    monkeypatch.setattr(dev, "compile_in_place", tries.append)
    for source, again, expected in (("1", False, 1), ("1", False, 1), ("2", False, 2), ("2", True, 3)):
        (tmp_path / "durak/hot.pxd").write_text(source)
        dev.compile_engine(again=again)
        assert len(tries) == expected
