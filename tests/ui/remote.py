"""Plays the real program, in a real window under Xvfb, with xdotool. It reads the position from the saved game."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from pygame import Vector2

from durak.ai.opponents import decide
from durak.engine import Action
from durak.play.game.saved import SavedGame
from durak.play.modes.registry import mode_named
from durak.play.session import Session
from durak.storage.database import Database
from durak.ui.gfx.art import CardStyle
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.controls import candidates
from durak.ui.table.layout import Layout
from durak.ui.table.tableau import Tableau

MAIN = Path(__file__).resolve().parents[2] / "main.py"
# On Linux, CI must not skip such a test.
needs_xvfb = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not (os.environ.get("CI") and sys.platform == "linux"),
    reason="needs Xvfb and xdotool",
)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display():
    with running(
        "Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", stdout=subprocess.PIPE, text=True
    ) as server:
        yield f":{server.stdout.readline().strip()}"


@contextmanager
def program(screen, home, size, *arguments):
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("SDL_", "WAYLAND"))}
    environment.update(DISPLAY=screen, DURAK_HOME=str(home), SDL_AUDIODRIVER="dummy")
    with running(sys.executable, MAIN, *arguments, env=environment) as process:
        yield Remote(process, environment, home, size)


class Remote:
    def __init__(self, process, environment, home, size):
        self.process, self.environment, self.home = process, environment, home
        self.canvas = Canvas(size, CardStyle(), "green")
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        self.xdotool("windowfocus", self.window)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True, timeout=60
        ).stdout

    def to(self, point):
        return "mousemove", "--window", self.window, *(round(value * self.canvas.scale) for value in point)

    def click(self, point, button=1):
        self.xdotool(*self.to(point), "click", button)

    def drag(self, start, end):
        self.xdotool(
            *self.to(start), "mousedown", 1, *self.to(start.lerp(end, 0.5)), *self.to(end), "sleep", 0.05, "mouseup", 1
        )

    def session(self):
        database = Database(self.home)
        rows = database.read("SELECT mode, record FROM records ORDER BY turn DESC LIMIT 1")
        database.close()
        saved = next((SavedGame.parse(data, mode_named(mode)) for mode, data in rows), None)
        return saved and Session(saved.record, saved.details, saved.mode)

    def make(self, view, move):
        layout = Layout(Tableau(view), self.canvas.rect, slots=candidates.slots_for(view))
        if not move.cards:
            self.click(layout.button(move.action).center)
            return
        grips = [
            Vector2(spot[:2]) + Vector2(10 - spot.width / 2, -spot.width / 2).rotate(-spot.angle)
            for spot in map(layout.spots.get, move.cards)
        ]
        for grip in grips if len(grips) > 1 else ():
            self.click(grip, 3)
        if move.action is Action.REPORT:
            self.click(grips[0])
            self.click(grips[0])
        else:
            self.drag(grips[0], grips[0] - layout.spots[move.cards[0]][:2] + layout.target(move).center)

    def play_to_the_end(self, choose=lambda view: decide(view, "greedy", 1), pause=0.4, seconds=240):
        """A gesture that comes while the table is still busy does nothing, and is made again."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and self.process.poll() is None:
            session = self.session()
            if session and session.game.result:
                return session
            time.sleep(pause)
            if session and session.awaited_seat == 0 and self.session().game.moves == session.game.moves:
                self.make(session.view(0), choose(session.view(0)))
        raise AssertionError("the game did not reach its end")
