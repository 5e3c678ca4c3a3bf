"""Play by ear alone: the real window runs in the background without a display, and only its speech is printed.

    python -m tests.benchmarks.listen FOLDER start [--language ru]
    python -m tests.benchmarks.listen FOLDER press tab tab enter f2 ctrl+down type:Anna wait
    python -m tests.benchmarks.listen FOLDER stop
    python -m tests.benchmarks.listen FOLDER once enter f2    (all three in one process)

After each key the game runs until it has been silent for a few seconds, and then stands still until the next.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

IDLE_SECONDS = 1800  # after which a forgotten window ends
ANSWER_SECONDS = 120


def take_letter(path: Path, seconds: float) -> str | None:
    """Waits for a file, and returns its text after deleting it."""
    deadline = time.monotonic() + seconds
    while not path.exists():
        if time.monotonic() > deadline:
            return None
        time.sleep(0.05)
    text = path.read_text(encoding="utf-8")
    path.unlink()
    return text


def post_letter(path: Path, text: str) -> None:
    path.with_suffix(".draft").write_text(text, encoding="utf-8")
    path.with_suffix(".draft").replace(path)


def answer(ears, keys: list[str]) -> str:
    lines = []
    for key in keys:
        lines.append(f"> {key}")
        try:
            if key.startswith("type:"):
                ears.game.type(key.removeprefix("type:"))
            elif key != "wait":
                ears.press(key)
        except (KeyError, ValueError):
            lines.append("(no such key)")
        lines += ears.listen()
    return "\n".join(lines)


def open_window(folder: Path, language: str):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tests.ui.driver import Driver
    from tests.ui.speech.ears import Ears

    Driver.loads_at_once = True
    game = Driver(folder / "home", language=language, window=(960, 600), muted=True, motion=False, speech=False)
    ears = Ears(game, setattr)
    ears.press("f8")
    return ears


def serve(folder: Path, language: str) -> None:
    ears = open_window(folder, language)
    game = ears.game
    post_letter(folder / "speech", "\n".join(ears.listen()))
    while game.app.running and (keys := take_letter(folder / "keys", IDLE_SECONDS)):
        post_letter(folder / "speech", answer(ears, keys.splitlines()))
    game.app.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="a scratch folder, which holds the player's data")
    parser.add_argument("command", choices=("start", "press", "stop", "once", "serve"))
    parser.add_argument("keys", nargs="*")
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    if args.command == "serve":
        serve(args.folder, args.language)
    elif args.command == "once":
        ears = open_window(args.folder, args.language)
        print(*ears.listen(), answer(ears, args.keys), sep="\n")
    elif args.command == "stop":
        post_letter(args.folder / "keys", "")
    else:
        if args.command == "start":
            args.folder.mkdir(parents=True, exist_ok=True)
            for stale in ("keys", "speech"):
                (args.folder / stale).unlink(missing_ok=True)
            command = [sys.executable, "-m", __spec__.name, args.folder, "serve", f"--language={args.language}"]
            with (args.folder / "log").open("w") as log:
                subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)
        else:
            post_letter(args.folder / "keys", "\n".join(args.keys or ["wait"]))
        speech = take_letter(args.folder / "speech", ANSWER_SECONDS)
        print(f"The game does not answer: see {args.folder / 'log'}" if speech is None else speech)
        return speech is None
    return 0


if __name__ == "__main__":
    sys.exit(main())
