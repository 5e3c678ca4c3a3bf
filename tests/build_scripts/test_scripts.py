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
    monkeypatch.setattr(dev, "install_zig", lambda: False)
    for source, again, expected in (("1", False, 1), ("1", False, 1), ("2", False, 2), ("2", True, 3)):
        (tmp_path / "durak/hot.pxd").write_text(source)
        dev.compile_engine(again=again)
        assert len(tries) == expected


@pytest.mark.parametrize(
    ("compiler", "headers", "online", "steps", "advice"),
    [
        (True, True, True, ["compile"], ""),
        (False, True, True, ["compile", "fetch", "compile"], ""),
        (False, True, False, ["compile", "fetch"], "a C compiler and"),
        (False, False, True, ["compile"], "python3-dev"),
    ],
)
def test_dev_fetches_zig_only_where_that_can_help(
    tmp_path, monkeypatch, capsys, compiler, headers, online, steps, advice
):
    (tmp_path / "durak").mkdir()
    taken = []

    def run(command, **options):
        taken.append("fetch" if dev.ZIG in command else "compile")
        if taken[-1] == "compile" and (compiler or "fetch" in taken):
            (tmp_path / "durak/hot.abi3.so").touch()
        return subprocess.CompletedProcess(command, 0 if online else 1)

    monkeypatch.setattr(dev, "ROOT", tmp_path)
    monkeypatch.setattr(dev, "STAMPS", tmp_path / "done")
    monkeypatch.setattr(dev, "has_headers", lambda: headers)
    monkeypatch.setattr(subprocess, "run", run)
    dev.compile_engine()
    said = capsys.readouterr().out
    assert taken == steps
    assert advice in said and ("weaker Master" in said) == bool(advice)
