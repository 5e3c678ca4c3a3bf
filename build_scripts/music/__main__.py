"""Records the tunes and the ambience: `python -m build_scripts.music [PLACE ...]`.

It needs the `art` extra, and Debian's fluidsynth, musescore-general-soundfont-small and opus-tools.
"""

import argparse

from durak.paths import asset

from .ambience import ROOMS, make_loop
from .mastering import opus, opus_pieces
from .recording import record
from .tunes import TUNES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.music", description="Record music and ambience.")
    parser.add_argument("places", nargs="*", metavar="PLACE", help=f"one of {', '.join(TUNES)} (default: all)")
    parser.add_argument("--only", choices=("music", "ambience"))
    arguments = parser.parse_args()
    if unknown := set(arguments.places) - set(TUNES):
        parser.error(f"no such place: {', '.join(sorted(unknown))}")
    for place in arguments.places or TUNES:
        if arguments.only != "ambience":
            tune = TUNES[place]
            asset("music", f"{place}.opus").write_bytes(opus(record(tune), 38, "--serial=1", f"--title={tune.title}"))
        if arguments.only != "music" and place in ROOMS:
            asset("ambience", f"{place}.opus").write_bytes(opus_pieces(make_loop(place), 28))


if __name__ == "__main__":
    main()
