"""How long the screens take to open, and a move to save, with 10,000 games stored and 1,000 set aside.

python tests/benchmarks/statistics_speed.py

A screen's time runs to the end of its first frame, at 1280x800, with nothing of the folder read before.
"""

import dataclasses
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from msgspec import to_builtins
from msgspec.structs import replace

from durak.ai.opponents import decide
from durak.engine import PRESETS, Game, deal
from durak.play import starting
from durak.storage.details import Details
from durak.storage.documents import document_bytes
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame
from durak.storage.statistics import summary_of
from durak.ui import loop
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.menu.games import GameList
from durak.ui.screens.menu.main_menu import MainMenu
from durak.ui.screens.menu.ranked import RankedScreen
from durak.ui.screens.menu.statistics import StatisticsScreen
from tests.storage_helpers import move, to_the_brink

FINISHED, UNCOUNTED, SET_ASIDE, RUNS = 10_000, 100, 1000, 5


def games():
    """Each whole, and as it stood one move before its end."""
    for rules in PRESETS.values():
        for number in range(1, 4):
            game = Game(rules, deal(rules, number))
            while game.to_act is not None:
                before = game.copy()
                game.play(decide(game.view(game.to_act), "greedy", 0))
            yield SavedGame.of(game, Details()), SavedGame.of(before, Details())


def fill(folder):
    """The last few games get no line in the statistics."""
    rng, played, lines = random.Random(1), list(games()), []
    for place, count, stage in (("games", FINISHED, 0), ("set-aside", SET_ASIDE, 1)):
        (folder / place).mkdir()
        for number in range(count):
            saved = rng.choice(played)[stage]
            details = Details(id=f"{stage}{number:015x}", played=1.7e9 + 600.5 * number, levels=("casual",))
            if saved.game.rules == PRESETS["podkidnoy"] and not stage:
                details = replace(details, opponent_rating=930)
            record = dataclasses.replace(saved.record, extras=to_builtins(details))
            (folder / place / f"{details.id}.json").write_bytes(record.to_bytes())
            if not stage and number < FINISHED - UNCOUNTED:
                lines.append(summary_of(SavedGame(b"", record, details, saved.game)))
    (folder / "statistics.json").write_bytes(document_bytes(1, {"games": to_builtins(lines)}))


def timed(action, *arguments):
    began = time.process_time(), time.perf_counter()
    action(*arguments)
    return 1000 * (time.process_time() - began[0]), 1000 * (time.perf_counter() - began[1])


def show(title, times):
    processor, clock = map(statistics.median, zip(*times, strict=True))
    print(f"{title:38}{processor:9.1f} ms of processor time{clock:9.1f} ms on the clock")


def main(folder):
    fill(folder)
    show(f"Counting {UNCOUNTED} records anew", [timed(Profile(folder).statistics.summaries)])
    Profile(folder).settings.set(tutorial_offered=True, animation="none", language="en")
    app = loop.open_window(Profile(folder))
    app.window.size = (1280, 800)

    def open_screen(screen, *arguments):
        app.profile = Profile(folder)
        app.screens = [screen(app, *arguments)]
        app.draw()

    for title, screen in (
        ("Main menu", MainMenu),
        ("Statistics", StatisticsScreen),
        ("My games", GameList),
        ("Ranked game", RankedScreen),
    ):
        show(title, [timed(open_screen, screen) for _ in range(RUNS)])
    moves, last_moves, results = [], [], []
    for _ in range(RUNS):
        session = starting.new_game(Profile(folder))
        moves += [timed(move, session) for _ in range(10)]
        last_moves.append(timed(move, to_the_brink(session)))
        results.append(timed(open_screen, ResultScreen, session, 0))
    show("Saving a move", moves)
    show("Saving a game's last move", last_moves)
    show("The result, with counting the game", results)
    assert len(Profile(folder).statistics.summaries()) == FINISHED + RUNS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
