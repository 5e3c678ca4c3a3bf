"""On Linux, builds a release into dist/: for Linux with an old glibc, or for Windows under wine.

    python build_scripts/packaging/release.py linux
    python build_scripts/packaging/release.py windows

It needs micromamba and gcc, and for Windows also Debian's wine, wine64, gcc-mingw-w64-x86-64, xvfb and xauth.
"""

import argparse
import fcntl
import filecmp
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(os.environ.get("DURAK_TOOLCHAINS") or ROOT / "build/toolchains").resolve()
# A copy of the sources to build in, which keeps what was compiled before and leaves the checkout alone.
TREE = TOOLS / "tree"
SOURCES = ("durak", "assets", "build_scripts", "tests/benchmarks", "main.py", "setup.py", "pyproject.toml", "README.md")
PYTHON = "3.11"  # 3.12 aborts under wine 8
OLDEST_GLIBC = "2.28"
LINUX_PYTHON = TOOLS / "linux/bin/python"
WINDOWS = TOOLS / "windows"
# pip reads the markers of the system that it runs on, so it would miss these.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes", "prismatoid>=0.18.3")
MINGW_OPTIONS = (
    *("-shared", "-O3", "-s", "-fwrapv", "-static-libgcc", "-DMS_WIN64", "-DNDEBUG"),
    *("-Wa,-muse-unaligned-vector-move", "-DDURAK_UNALIGNED_MOVES"),  # for AVX2: see vectors.h
)


def run(*command: str | Path, environment: dict[str, str] | None = None) -> None:
    subprocess.run(command, cwd=TREE, env=environment, stdin=subprocess.DEVNULL, check=True)


def files_of(root: Path) -> set[Path]:
    paths = (path for source in SOURCES for path in (root / source, *(root / source).rglob("*")))
    return {path.relative_to(root) for path in paths if path.is_file() and path.suffix not in (".pyc", ".so", ".pyd")}


def copy_sources() -> None:
    """Copy the changed files into the build tree. The others keep their times, and are not compiled again."""
    wanted = files_of(ROOT)
    for stale in files_of(TREE) - wanted:
        (TREE / stale).unlink()
    for path in wanted:
        if not ((TREE / path).exists() and filecmp.cmp(ROOT / path, TREE / path, shallow=False)):
            (TREE / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / path, TREE / path)
    shutil.rmtree(TREE / "dist", ignore_errors=True)


def provide_python(folder: Path, platform: str, *pip_options: str) -> None:
    """Install conda-forge's Python, which needs only glibc 2.17, with the project's dependencies."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["build"], *pip_options]
    stamp = folder / "installed"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == str(wanted):
        return
    shutil.rmtree(folder, ignore_errors=True)
    run("micromamba", "create", "-qy", "-p", folder, "--platform", platform, "-c", "conda-forge", f"python={PYTHON}")
    run(LINUX_PYTHON, "-m", "pip", "install", "-q", "--root-user-action=ignore", "--only-binary=:all:", *wanted)
    stamp.write_text(str(wanted), encoding="utf-8")


def cross_compile() -> None:
    """Cython's C is the same for every system, so the Linux Python writes it and MinGW compiles it."""
    run(LINUX_PYTHON, "setup.py", "-q", "--version")
    for module in (TREE / "durak").rglob("*.pyd"):
        module.unlink()
    translated, shape = TREE / "build/cython", TREE / "durak/ai/network/shape.py"
    macros = [f"-D{name}={value}" for name, value in runpy.run_path(str(shape))["C_MACROS"]]
    headers_changed = max(path.stat().st_mtime for path in (shape, *(TREE / "durak").rglob("*.h")))
    for source in translated.rglob("*.c"):
        place, module = TREE / source.relative_to(translated), source.with_suffix(".pyd")
        if not place.with_suffix(".pxd").exists():
            continue
        if not module.exists() or module.stat().st_mtime < max(source.stat().st_mtime, headers_changed):
            python = [f"-I{WINDOWS / 'include'}", str(WINDOWS / f"python{PYTHON.replace('.', '')}.dll")]
            run("x86_64-w64-mingw32-gcc", *MINGW_OPTIONS, *macros, f"-I{TREE}", source, *python, "-o", module)
        shutil.copy(module, place.with_suffix(".pyd"))


def wine_environment() -> dict[str, str]:
    return {
        **os.environ,
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(TOOLS / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
    }


def build_for_windows(options: list[str]) -> None:
    target = [f"--target={WINDOWS / 'Lib/site-packages'}", "--upgrade", "--platform=win_amd64"]
    provide_python(WINDOWS, "win-64", *target, *WINDOWS_ONLY)
    shutil.rmtree(WINDOWS / "lib", ignore_errors=True)  # a stray twin of Lib, which wine would confuse with it
    cross_compile()
    wine = {**wine_environment(), "WINEPATH": f"Z:{WINDOWS};Z:{WINDOWS}/Library/bin".replace("/", "\\")}
    if not (TOOLS / "wine/system.reg").exists():
        run("xvfb-run", "-a", "sh", "-c", "wine wineboot -i && wine winecfg -v win10; wineserver -w", environment=wine)
    build = ["wine", str(WINDOWS / "python.exe"), "build_scripts/build.py", "--precompiled", *options]
    # Under wine, Python cannot start with its output sent to a file, but takes a pipe.
    run("xvfb-run", "-a", "bash", "-c", 'set -o pipefail; "$@" 2>&1 | cat', "-", *build, environment=wine)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("system", choices=("linux", "windows"))
    parser.add_argument("--bare", action="store_true", help="also pack the start-up benchmark's bare program")
    args = parser.parse_args()
    options = ["--bare"] if args.bare else []
    try:
        TOOLS.mkdir(parents=True, exist_ok=True)
        fcntl.flock(os.open(TOOLS, os.O_RDONLY), fcntl.LOCK_EX)  # builds share the tree, so they take turns
        copy_sources()
        provide_python(LINUX_PYTHON.parents[1], "linux-64")
        if args.system == "linux":
            run(LINUX_PYTHON, "build_scripts/build.py", f"--glibc={OLDEST_GLIBC}", *options)
        else:
            build_for_windows(options)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The build has failed: {error}")
    shutil.copytree(TREE / "dist", ROOT / "dist", dirs_exist_ok=True)


if __name__ == "__main__":
    main()
