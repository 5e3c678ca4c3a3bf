"""How long the start, each screen and saving a move take with very many games stored, beside a folder with none.

A screen's time runs from the click to the end of its first frame, when it is first opened in a 1920x1080 window whose
main menu has come to rest. "Whole" is when the last of its pictures is there too. Each figure is a median over fresh
processes, in milliseconds of processor time and then on the clock.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import pygame
from msgspec.structs import replace

from durak.ai.arena import play_to_the_end
from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.engine import PRESETS, Game, deal
from durak.play.game.saved import SavedGame
from durak.play.modes import free
from durak.play.modes.free import Free
from durak.play.modes.friends.mode import Friends
from durak.play.modes.ranked import Ranked, Rating
from durak.play.progress import saving
from durak.play.progress.statistics import Statistics
from durak.play.progress.weakness import store_errors
from durak.storage.games import StoredRecord
from durak.storage.profile import open_profile
from durak.storage.reviews import Blunder, GradedError
from durak.ui import loop, routes
from tests.game_helpers import details_for, move, summaries, to_the_brink

SCREENS = (
    *("main_menu", "next_game", "ranked", "career", "shop", "achievements", "friends", "friends_tally"),
    *("games", "statistics", "puzzles", "mistakes", "settings", "daily", "night", "new_game", "ranked_game"),
    "editor",
)
OPENED_FROM = {"new_game": "next_game", "ranked_game": "ranked"}  # the others, from the main menu
BLUNDERS, ERRORS = 3, 10  # in each reviewed game
UNFINISHED_SHARE = 0.01
FIRST_FRAME = """
import os, resource
from durak.cli import main
from durak.ui.app import App
def draw(app, draw=App.draw):
    draw(app)
    os.write(1, b"%f" % sum(resource.getrusage(resource.RUSAGE_SELF)[:2]))
    os._exit(0)
App.draw = draw
main([])
"""


def sample_games():
    """Yield finished games of each mode and preset."""
    for number, rules in enumerate(PRESETS.values(), 1):
        game = Game(rules, deal(rules, number))
        play_to_the_end(game, ["greedy"] * rules.players, number, 1)
        people = ["Ann", "Bob", *[None] * (rules.players - 2)]
        for index, (mode, keys) in enumerate(((Free(), {}), (Ranked(900, 20), {}), (Friends(), {"people": people}))):
            yield SavedGame.of(game, details_for(rules, id=f"{number:08}{index:08}", played=1.7e9, **keys), mode)


def fill(profile, games, reviews):
    """A few games are saved as the window saves them. The others are copies, each with an id and a time of its own."""
    rng, saved = random.Random(1), {each.id: each for each in sample_games()}
    for each in saved.values():
        saving.save(profile, each)
    models, sums, rating = summaries(profile), Statistics.of(profile), Rating.of(profile)
    for number in range(games):
        model, game_id = rng.choice(models), f"{rng.getrandbits(64):016x}"
        whole, summary = saved[model.id], replace(model, id=game_id, played=time.time() - 600 * (games - number))
        profile.records.put(
            StoredRecord(game_id, model.mode, True, whole.data.replace(model.id.encode(), game_id.encode()))
        )
        profile.results.add(summary)
        sums.add(summary)
        if model.mode == Ranked.key:
            rating.add(model.outcome, 900, 20)
        if games - number <= reviews:
            moves = whole.record.moves
            found = [
                Blunder(game_id, at, moves[at], moves[at], 0.4, False, moves[at : at + 1]) for at in range(BLUNDERS)
            ]
            profile.reviews.add(game_id, rng.uniform(50, 100), 0, found)
            errors = [
                GradedError(at, rng.choice(list(ErrorKind)), Phase.MIDDLE, 0.1, 0.4, moves[at]) for at in range(ERRORS)
            ]
            store_errors(profile, game_id, errors)
    sums.store(profile)
    rating.store(profile)
    for _ in range(round(UNFINISHED_SHARE * games)):
        free.new_game(profile, number=1)


def timed(action):
    began = time.process_time(), time.perf_counter()
    action()
    return time.process_time() - began[0], time.perf_counter() - began[1]


def first_frame(folder):
    began, environment = time.perf_counter(), {**os.environ, "DURAK_HOME": str(folder)}
    used = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], env=environment)
    return float(used.split()[-1]), time.perf_counter() - began


def weakness_tab(app):
    screen = routes.statistics(app)
    screen._show("weakness")
    return screen


def open_everything(folder):
    app, clock, times = loop.open_window(open_profile(folder)), pygame.Clock(), {}

    def frames_while(condition):
        while condition():
            loop.step(app, pygame.event.get(), clock.tick(loop.FRAMES_A_SECOND) / 1000)

    def show(route):
        app.go(route(app))
        app.frame([], 0)
        frames_while(lambda: app.arriving)

    def time_screen(name, route):
        app.go(*([getattr(routes, OPENED_FROM[name])(app)] if name in OPENED_FROM else []))
        frames_while(lambda: app.busy)
        clock.tick()
        times[name] = first = timed(partial(show, route))
        rest = timed(partial(frames_while, lambda: app.screen.moving and not app.screen.has_table))
        times[f"{name}, whole"] = first[0] + rest[0], first[1] + rest[1]

    for name in SCREENS:
        time_screen(name, getattr(routes, name))
    time_screen("weakness", weakness_tab)
    time_screen("players", lambda app: routes.players(app, None))
    session = free.new_game(app.profile, number=2)
    times["saving a move"] = sorted(timed(partial(move, session)) for _ in range(9))[4]
    time_screen("continuing", lambda app: routes.resume(app, session.details.id))
    session = app.screen.session
    times["saving a last move"] = timed(partial(move, to_the_brink(session)))
    times["the result"] = timed(partial(show, lambda app: routes.result(app, session, 0)))
    app.close()
    times["a backup, after closing"] = timed(app.profile.database.back_up)
    return {"the start": first_frame(folder), **times}


def measure(folder, runs):
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        taken = list(pool.map(open_everything, [folder] * runs))
    return {name: [1000 * statistics.median(run[name][kind] for run in taken) for kind in (0, 1)] for name in taken[0]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--reviews", type=int, default=2000)
    parser.add_argument("--runs", type=int, default=3)
    args, columns = parser.parse_args(), []
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for games in (0, args.games):
        with tempfile.TemporaryDirectory() as scratch:
            profile = open_profile(Path(scratch))
            with closing(profile.database) as database:
                profile.settings.set(tutorial_offered=True, language="en", window=(1920, 1080))
                if games:
                    database.write(partial(fill, profile, games, args.reviews))
                database.back_up()
                megabytes = database.path.stat().st_size / 1e6
            columns.append(measure(Path(scratch), args.runs))
    print(f"{'':24}{'no games':>18}{args.games:>12} games, {args.reviews} reviews, {megabytes:.0f} MB")
    for name in columns[0]:
        print(f"{name:24}" + "".join(f"{figure:9.1f}" for column in columns for figure in column[name]))


if __name__ == "__main__":
    main()
