"""How long a position takes to enter, from the first screen to the press of Best moves, and the editor's frames.

python -m tests.benchmarks.position_entry [--positions NAME ...]

Each position is entered by mouse and by keys in the real window under Xvfb, and the stored draft is then checked.
The presses are priced by the keystroke-level model of Card, Moran and Newell: 1.1 s to point, 0.2 s to click, 0.28 s
for a key, 0.4 s to move the hand between mouse and keys, and 1.35 s of thought. That is charged here before every
card, every place and every other control, which is more often than the model asks. It is a model: no person was timed.
The frames are those of the same clicks at 1920x1080, in processor time of the window's thread.
"""

import argparse
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from pygame import Vector2

from durak.play.modes.position.code import KeptDraft
from durak.storage.profile import open_profile
from tests.ui import remote
from tests.ui.driver import Driver

POINT, CLICK, KEY, HOMING, THOUGHT = 1.1, 0.2, 0.28, 0.4, 1.35
SIZE, REHEARSED_SIZE = (1280, 720), (1920, 1080)  # of one shape, so that the controls lie alike
SETTINGS = {"language": "en", "window": SIZE, "tutorial_offered": True, "music_volume": 0, "ambience_volume": 0}
# A word is a control, a card, or a number of cards. By keys, ">" goes to the next place and "@" marks a click.
POSITIONS = {
    "duel": (
        "editor 6S 7H KD QD 9S JC table 8H TH TC hand:1 AH 7C discard 7S TS KS talon 10 best",
        "@editor 6S 7H KD QD 9S JC > 8H TH TC > AH 7C > 7S TS KS > 10 @best",
    ),
    "four": (
        "editor players players 6S 7H KD QD 9S JC table 8H TH TC by:2 hand:1 AH discard 7S TS talon 4 best",
        "@editor @players @players 6S 7H KD QD 9S JC > 8H TH TC @by:2 > AH > > > 7S TS > 4 @best",
    ),
}


def point_of(game, word):
    if word.isdecimal():
        track = (slider := game.widget("count"))._track()
        return Vector2(track.x + track.w * int(word) / (len(slider.labels) - 1), track.centery)
    rect = game.widget(f"card:{word}" if word.isupper() else word).rect
    return Vector2(rect.right - 18, rect.y + 12) if word == "table" or word == "players" else Vector2(rect.center)


def rehearse(words, folder):
    """Click through the words without a display. Return each one's point, the draft, and every frame's time."""
    game, points, frames = Driver(folder, **SETTINGS), {}, []
    game.resize(REHEARSED_SIZE)

    def settle(frames):
        game.app.clock += 1
        while game.app.busy:
            began = time.thread_time()
            game.step()
            frames.append(1000 * (time.thread_time() - began))

    settle([])
    for word in words:
        points[word] = point = point_of(game, word)
        game.press(point)
        game.release(point)
        game.app.dirty = True
        settle(frames)
    assert game.screen.best.reasons
    draft = game.screen.editing.draft
    game.app.close()
    return points, draft, frames


def until_idle(window, seconds):
    """Wait until the program has been found asleep for so long, however busy the machine is."""
    while seconds > 0:
        time.sleep(0.05)
        state = Path(f"/proc/{window.process.pid}/stat").read_text(encoding="ascii").rpartition(")")[2].split()[0]
        assert state != "Z", "the program has ended"
        seconds -= 0.05 * (state == "S")


def enter(words, points, wanted, folder, display, *, by_keys):
    """Enter the words in the real window. Return the clicks, the keys and the modelled seconds."""
    profile = open_profile(folder)
    profile.settings.set(**SETTINGS)
    clicks = keys = seconds = 0
    on_keys = False
    with closing(profile.database), remote.program(display, folder, SIZE) as window:
        until_idle(window, 1.5)
        for word in words:
            typed = by_keys and not word.startswith("@")
            seconds += THOUGHT + HOMING * (typed != on_keys)
            on_keys = typed
            if typed:
                window.xdotool(*(("key", "Next") if word == ">" else ("type", word.lower())))
                keys, seconds = keys + len(word), seconds + KEY * len(word)
            else:
                window.click(points[word.removeprefix("@")])
                clicks, seconds = clicks + 1, seconds + POINT + CLICK
            until_idle(window, 1 if word.endswith(("editor", "players")) else 0.15)
        deadline = time.monotonic() + 20
        while KeptDraft.of(profile).draft() != wanted:
            assert time.monotonic() < deadline, f"the window holds {KeptDraft.of(profile).draft()}"
            time.sleep(0.2)
    return clicks, keys, seconds


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--positions", nargs="+", choices=POSITIONS, default=list(POSITIONS))
    time.perf_counter = time.thread_time  # so that a busy machine gives each frame as much work as a quiet one
    with tempfile.TemporaryDirectory() as folder, remote.display() as display:
        for name in parser.parse_args().positions:
            by_mouse, by_keys = (script.split() for script in POSITIONS[name])
            points, draft, frames = rehearse(by_mouse, Path(folder, name))
            print(f"{name}: {len(draft.places)} named cards; {len(frames)} frames, the worst {max(frames):.1f} ms")
            for way, words in (("mouse", by_mouse), ("keys", by_keys)):
                home = Path(folder, f"{name}-{way}")
                clicks, keys, seconds = enter(words, points, draft, home, display, by_keys=way == "keys")
                print(f"  by {way}: {clicks} clicks and {keys} keys, {seconds:.0f} s")


if __name__ == "__main__":
    main()
