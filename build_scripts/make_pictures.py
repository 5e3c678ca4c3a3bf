"""Makes the README's pictures from the real screens: python -m build_scripts.make_pictures (needs the art extra)."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame
from PIL import Image
from pygame import Vector2

from durak.ai.opponents import decide
from durak.engine import PRESETS, Action, Game, Move, Rules, deal
from durak.play.game.details import Details
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.profile import open_profile
from durak.storage.records import Record
from durak.storage.settings import GameSetup
from durak.ui import loop, routes
from durak.ui.gfx import art
from durak.ui.screens.game import ceremony
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.rules.house_rules import HouseRules

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
FRAME = 0.04
FACES = ("grisha", "vera", "boris", "katya", "misha")


def find_game(rules: Rules, wanted: Callable[[Game], object]) -> Game:
    """The first position, in the first deal, that is as wanted."""
    for number in range(1, 1000):
        game = Game(rules, deal(rules, number))
        while not wanted(game) and game.to_act is not None:
            game.play(decide(game.view(game.to_act), "skilled", number))
        if wanted(game):
            return game
    raise LookupError("no deal has such a position")


def is_busy_defence(game: Game) -> object:
    can_beat = game.to_act == 0 and any(move.action is Action.BEAT for move in game.legal_moves)
    covered = [cover is not None for _attack, cover in game.table] == [True, True, False]
    return can_beat and covered and 4 <= len(game.hands[0]) <= 6 and len(game.talon) > 2 and game.view(0).discard


def begins_a_long_defence(game: Game) -> bool:
    if game.table or game.attacker != 0 or not game.talon:
        return False
    ahead, cards = game.copy(), 0
    while ahead.to_act is not None and (ahead.table or not cards):
        move = decide(ahead.view(ahead.to_act), "skilled", ahead.to_act)
        if move.action is Action.TAKE or len(move.cards) > 1:
            return False
        cards += len(move.cards)
        ahead.play(move)
    return cards == 6


class Studio:
    def __init__(self, folder: Path) -> None:
        self.app = loop.open_window(open_profile(folder))
        self.app.set(language="en", tutorial_offered=True, muted=True, talk="calls")
        self.app.input.by_keyboard = False
        self.film: list[Image.Image] | None = None

    def wait(self, seconds: float, *events: pygame.Event) -> None:
        while self.app.arriving:  # a table's pictures are read in real time, however fast this clock runs
            self.app.frame((), 0)
        for frame in range(max(1, round(seconds / FRAME))):
            self.app.frame(() if frame else events, FRAME)
            if self.film is not None:
                self.film.append(self.image())

    def image(self) -> Image.Image:
        return Image.frombytes(
            "RGB", self.app.display.surface.size, pygame.image.tobytes(self.app.display.surface, "RGB")
        )

    def photograph(self, name: str) -> None:
        self.wait(0)
        while art.still_decoding():  # in real time, however fast this clock runs
            pass
        self.wait(2)
        self.image().save(FOLDER / f"{name}.jpg", quality=88, subsampling=0)

    def press(self, name: str) -> None:
        self.wait(0.2)
        control = self.app.screen.control(name)
        assert control
        control.activate()
        self.app.screen.refresh()

    def session(self, game: Game) -> Session:
        return Session(Record.of(game), Details(seats_against(FACES)))

    def sit_down(self, game: Game) -> GameScreen:
        screen = GameScreen(self.app, self.session(game))
        self.app.go(screen)
        screen.jump()
        self.wait(1)
        return screen

    def drag(self, screen: GameScreen, move: Move) -> None:
        layout, scale = screen.table.layout, self.app.canvas.scale
        grip = Vector2(-30, -30)
        start = Vector2(layout.spots[move.cards[0]][:2]) + grip
        end = Vector2(layout.target(move).center) + grip + Vector2(0, 20)
        self.wait(0.4, pygame.Event(pygame.MOUSEMOTION, pos=start * scale))
        self.wait(0, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start * scale, button=1))
        for step in range(1, 13):
            self.wait(0, pygame.Event(pygame.MOUSEMOTION, pos=start.smoothstep(end, step / 12) * scale))
        self.wait(0, pygame.Event(pygame.MOUSEBUTTONUP, pos=end * scale, button=1))

    def film_a_bout(self) -> None:
        screen = self.sit_down(find_game(Rules(), begins_a_long_defence))
        discards, self.film = screen.view.discard, []
        while screen.view.discard == discards or screen.table.animating:
            self.wait(0.2)
            if screen.awaited:
                move = decide(screen.view, "skilled", 0)
                if move.cards:
                    self.drag(screen, move)
                else:
                    screen.make(move)
        self.wait(0.5)
        palette = Image.fromarray(np.vstack([np.asarray(frame) for frame in self.film[::20]])).quantize(255)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.film)
        first.save(FOLDER / "bout.gif", save_all=True, append_images=rest, duration=round(1000 * FRAME), loop=0)
        self.film = None


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(Path(folder))
        app = studio.app
        app.window.size = (1440, 860)
        studio.sit_down(find_game(Rules(players=4, transfer=True), is_busy_defence))
        studio.photograph("table")
        app.window.size = (960, 600)
        app.input.pointer = Vector2(-1, -1)
        usual = app.settings.setup
        app.set(setup=GameSetup(rules={"jokers": True, "transfer": True, "epaulettes": True}))
        app.go(HouseRules(app))
        studio.press("group")
        studio.press("group")
        studio.photograph("house-rules")
        app.set(setup=usual)
        app.go(routes.career(app))
        studio.photograph("career")
        app.go(routes.next_game(app))
        studio.press("seat:0")
        studio.photograph("opponents")
        app.set(room="dacha")
        won = find_game(PRESETS["big-table"], lambda game: game.result and game.result.order[0] == (0,))
        app.go(ResultScreen(app, studio.session(won), 0))
        studio.wait(ceremony.END + 2)
        studio.photograph("result")
        app.set(room="harbour")
        studio.film_a_bout()


if __name__ == "__main__":
    main()
