"""Plays or tests this checkout, with nothing installed but Python 3.11 or newer.

    python3 build_scripts/dev.py play [FILE]
    python3 build_scripts/dev.py test [PYTEST ARGUMENTS]
    python3 build_scripts/dev.py compile

It makes `.venv`, installs the dependencies there and compiles the engine, each only when something has changed.
Where it finds no C compiler, it installs Zig's there. `compile` tries again after a failure.
"""

import hashlib
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMPS = VENV / "done"
PIP_INSTALL = ("-m", "pip", "install", "-q", "--disable-pip-version-check")
ZIG = "ziglang>=0.17,<0.18"  # its command line still changes between minor releases


def is_done(step: str, state: str) -> bool:
    stamp = STAMPS / step
    return stamp.exists() and stamp.read_text(encoding="utf-8") == state


@contextmanager
def doing(step: str, state: Callable[[], str], message: str) -> Iterator[None]:
    """Note a step as done only once it has succeeded, so that an interrupted one is done again."""
    print(message, flush=True)
    (STAMPS / step).unlink(missing_ok=True)
    yield
    STAMPS.mkdir(exist_ok=True)
    (STAMPS / step).write_text(state(), encoding="utf-8")


def make_environment() -> None:
    if not (PYTHON.exists() and is_done("environment", str(VENV))):
        with doing("environment", lambda: str(VENV), f"Making {VENV}"):
            subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)


def install(command: str) -> None:
    import tomllib  # only after the version check

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    if command == "test":
        wanted += settings["project"]["optional-dependencies"]["dev"]
    if not is_done(command, str(wanted)):
        with doing(command, lambda: str(wanted), "Installing the dependencies"):
            subprocess.run([PYTHON, *PIP_INSTALL, *wanted], check=True)


def compiled_modules() -> list[Path]:
    return sorted(path for path in (ROOT / "durak").rglob("*") if path.suffix in (".so", ".pyd"))


def engine_state() -> str:
    """Return a digest of the compiled modules' sources, and of the list of modules that have been built."""
    headers = sorted((ROOT / "durak").rglob("*.pxd"))
    sources = [ROOT / "setup.py", ROOT / "durak/ai/network/shape.py", *sorted((ROOT / "durak").rglob("*.h"))]
    sources += [header.with_suffix(suffix) for header in headers for suffix in (".pxd", ".py", ".pyx")]
    names = str([path.relative_to(ROOT).as_posix() for path in (*headers, *compiled_modules())]).encode()
    return hashlib.sha256(names + b"".join(path.read_bytes() for path in sources if path.exists())).hexdigest()


def compile_in_place(python: Path) -> None:
    for module in compiled_modules():
        module.unlink()  # a stale one would hide its source
    subprocess.run([python, "setup.py", "-q", "build_ext", "--inplace"], cwd=ROOT, check=True)


def has_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").exists()


def install_zig() -> bool:
    """Return whether it worked. The game starts in either case."""
    print("No C compiler has worked. Fetching Zig's, about 100 MB, and compiling with that", flush=True)
    return subprocess.run([PYTHON, *PIP_INSTALL, "--only-binary=:all:", ZIG]).returncode == 0


def compile_engine(*, again: bool = False) -> None:
    if again or not is_done("engine", engine_state()):
        with doing("engine", engine_state, "Compiling the engine, which can take a few minutes"):
            compile_in_place(PYTHON)
            if not compiled_modules() and has_headers() and install_zig():
                compile_in_place(PYTHON)
        if not compiled_modules():
            missing = "a C compiler" if has_headers() else "Python's headers (python3-dev on Debian and Ubuntu)"
            print("The game will run without reviews, ranked games and the deals of the day, and with a weaker Master.")
            print(f"For those, install {missing} and run this script with `compile`.")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Durak needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] not in ("play", "test", "compile"):
        print(__doc__, file=sys.stderr)
        return 2
    command, *rest = arguments
    try:
        make_environment()
        install("test" if command == "test" else "play")
        compile_engine(again=command == "compile")
        if command == "compile":
            return 0 if compiled_modules() else 1
        if command == "play":
            return subprocess.call([PYTHON, ROOT / "main.py", "play", *rest])
        return subprocess.call([PYTHON, "-m", "pytest", *rest], cwd=ROOT)
    except subprocess.CalledProcessError:
        sys.exit("The set-up has failed, for the reason above. Run this again once that is mended.")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
