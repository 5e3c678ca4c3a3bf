"""Builds the standalone program for the system that this runs on, tries it, and makes the archive to hand out.

pip install -e '.[build]'
python build_scripts/build.py
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.dev import ROOT, compile_in_place
from build_scripts.packaging.archive import SYSTEM, make_archive
from build_scripts.packaging.contents import late_files, packed_files, without_notice

DIST = ROOT / "dist"
PROGRAM = DIST / {"windows": "Durak.exe", "macos": "Durak.app"}.get(SYSTEM, "durak")
MIB = 2**20
MOST_MIB = 45
MOST_SECONDS = 600


def freeze(*yardstick: str) -> None:
    work = ROOT / "build" / f"{SYSTEM}-{'bare' if yardstick else 'durak'}"
    shutil.rmtree(work / "durak", ignore_errors=True)
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={work}"]
    spec = ROOT / "build_scripts/packaging/durak.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec, "--", *yardstick], check=True)


def try_out(program: Path) -> None:
    """Run the self-test and the arena in a copy of the program, in a folder with spaces and Cyrillic in its name."""
    with tempfile.TemporaryDirectory(prefix="Дурак and spaces ", ignore_cleanup_errors=True) as folder:
        copy = Path(folder, program.name)
        if program.is_dir():
            copy = shutil.copytree(program, copy, symlinks=True) / "Contents/MacOS/Durak"
        else:
            shutil.copy(program, copy)

        def answer(*arguments: str) -> str:
            command = [str(copy), *arguments]
            run = subprocess.run(command, cwd=folder, input="", capture_output=True, text=True, timeout=MOST_SECONDS)
            if run.returncode:
                sys.exit(f"{run.stdout}{run.stderr}'{' '.join(arguments)}' has failed in the built program.")
            return run.stdout

        report = answer("self-test")
        print(report, end="")
        if "engine: compiled" not in report:
            sys.exit("The built program lacks the compiled engine. Is there a C compiler?")
        games = json.loads(answer("arena", "expert", "casual", "--deals", "4", "--jobs", "2", "--json"))["games"]
        print(f"arena --jobs 2: {games} games")


def glibc_floor(program: Path) -> tuple[int, ...]:
    """Return the oldest glibc that the launcher and every library in it can run on."""
    from PyInstaller.archive.readers import CArchiveReader

    packed = CArchiveReader(str(program))
    libraries = [program.read_bytes(), *(packed.extract(name) for name in packed.toc if ".so" in name)]
    libraries += late_files(packed.open_embedded_archive("PYZ.pyz")).values()
    versions = (version for library in libraries for version in re.findall(rb"\0GLIBC_([\d.]+)(?=\0)", library))
    return max(tuple(map(int, version.split(b"."))) for version in versions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--precompiled", action="store_true", help="take the compiled modules that lie in durak/")
    parser.add_argument("--glibc", metavar="X.Y", help="fail if the program needs a newer glibc than this")
    parser.add_argument("--bare", action="store_true", help="also pack the start-up benchmark's bare program")
    args = parser.parse_args()
    if not args.precompiled:
        compile_in_place(Path(sys.executable))
    freeze()
    if strangers := without_notice(packed_files(PROGRAM)):
        sys.exit(f"The program holds files that no notice covers: {', '.join(strangers)}")
    try_out(PROGRAM)
    if SYSTEM == "linux":
        floor = glibc_floor(PROGRAM)
        print(f"It needs glibc {'.'.join(map(str, floor))} or newer.")
        if args.glibc and floor > tuple(map(int, args.glibc.split("."))):
            sys.exit(f"It must run on glibc {args.glibc}.")
    archive = make_archive(PROGRAM)
    download = PROGRAM if PROGRAM.is_file() else archive
    size = download.stat().st_size / MIB
    print(f"{download.name}: {size:.1f} MiB. To hand out: {archive.name}")
    if size > MOST_MIB:
        sys.exit(f"That is over the limit of {MOST_MIB} MiB.")
    if args.bare:
        freeze(str(ROOT / "tests/benchmarks/bare_window.py"))


if __name__ == "__main__":
    main()
