"""Makes the assets again: `python -m build_scripts.art [PART ...]`, with the `art` extra installed."""

import argparse
import importlib

PARTS = (
    "atlas",
    "english",
    "jester",
    "faces",
    "suits",
    "backs",
    "felt",
    "tables",
    "rooms",
    "people",
    "emblems",
    "choices",
    "kinds",
    "menus",
    "medals",
    "night",
    "icons",
    "sounds",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.art", description="Make the art and the sounds.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"one of {', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in parts:
        importlib.import_module(f".{part}", __package__).make()


if __name__ == "__main__":
    main()
