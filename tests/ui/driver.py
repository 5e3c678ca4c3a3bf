"""Plays the real window through real pygame events, on a clock of its own."""

import itertools
import json
import math
import random
import webbrowser

import pygame
from pygame import Vector2

from durak.engine import Action, Card
from durak.play import starting
from durak.play.game import dealing
from durak.play.game.saved import SavedGame
from durak.storage.profile import open_profile
from durak.ui import loop
from durak.ui.input._gamepad import _AXES, _BUTTON_NAMES, FULL_WAY
from durak.ui.input._strays import ECHO_SECONDS
from durak.ui.screens.game.result import ResultScreen
from durak.ui.screens.play import PlayScreen
from durak.ui.speech import _announcer
from tests.ui.speech.ears import SilentVoice

FRAME = 1 / 30
PAD_BUTTONS = {name: button for button, name in _BUTTON_NAMES.items()}
PAD_AXES = {
    name: (axis, way) for axis, (_stick, *names) in _AXES.items() for name, way in zip(names, (-1, 1), strict=True)
}


def record(hands, talon="", moves=(), attacker=0, extras=None, trump="S", ranks=(), **rules):
    """With `ranks`, epaulettes rise."""
    start = {"hands": [hand.split() for hand in hands], "talon": talon.split(), "trump": trump, "attacker": attacker}
    if ranks:
        start["epaulette_ranks"], rules = ranks, {"epaulettes": True, "rising_epaulettes": True, **rules}
    document = {"format": 1, "rules": {"players": len(hands), **rules}, "start": start, "moves": list(moves)}
    return json.dumps({**document, **(extras or {})}).encode()


def seed_new_games(patch, seed):
    rng, ids = random.Random(seed), itertools.count()
    patch(dealing, "new_deal_number", lambda: rng.randrange(1, 10**12))
    patch(starting.secrets, "randbits", rng.getrandbits)
    patch(starting.secrets, "token_hex", lambda size: f"{next(ids):016x}")
    patch(webbrowser, "open", bool)  # a stray click on "Show the file" must start no other program
    patch(_announcer, "Voice", SilentVoice)  # nor must a stray press that switches speech on


class Driver:
    loads_at_once = False  # if true, the game's clock does not depend on how fast the machine loads a table

    def __init__(self, folder, **settings):
        profile = open_profile(folder)
        if settings:
            profile.settings.set(**settings)
        self.app = loop.open_window(profile)
        self.step()

    @property
    def screen(self):
        return self.app.screen

    @property
    def moves(self):
        return [str(move) for move in self.screen.session.game.moves]

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))

    def step(self, elapsed=FRAME):
        if self.loads_at_once and self.app.arriving:
            self.app._preloader.load_until(math.inf)
        loop.step(self.app, pygame.event.get(), elapsed)
        self.screen.prepare()

    def wait(self, seconds, frame=0.1):
        for _ in range(round(seconds / frame)):
            self.step(frame)

    def until(self, condition, seconds=120):
        for _ in range(seconds * 10):
            if condition():
                return
            self.step(0.1)
        raise AssertionError("it never happened")

    def until_asked(self):
        """Until the player is wanted at a table that stands still, or the game has ended."""
        self.until(
            lambda: (
                not isinstance(self.screen, PlayScreen)
                or (self.screen.awaited and not (self.screen.moving or self.screen.table.animating))
            )
        )
        self.wait(0.4)

    def until_result(self, seconds=120):
        """Until the game has ended, and its ceremony has given way to the buttons."""
        self.until(lambda: isinstance(self.screen, ResultScreen) and self.screen.over, seconds)

    def open(self, data):
        loop.open_record(self.app, SavedGame.parse(data))
        self.step()
        self.until(lambda: not self.screen.table.animating)
        self.app.clock += 1  # past the gesture that opened it

    def resize(self, size):
        self.app.window.size = size
        self.step()

    def mouse(self, kind, point, **attributes):
        self.post(kind, pos=tuple(Vector2(point) * self.app.canvas.scale), **attributes)

    def hover(self, point):
        self.mouse(pygame.MOUSEMOTION, point, rel=(0, 0), buttons=(0, 0, 0))
        self.step()

    def press(self, point, button=1):
        self.mouse(pygame.MOUSEBUTTONDOWN, point, button=button)

    def release(self, point, button=1):
        self.mouse(pygame.MOUSEBUTTONUP, point, button=button)

    def click(self, point, button=1):
        self.press(point, button)
        self.release(point, button)
        self.step()

    def key(self, key, mod=0, scancode=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
        self.post(pygame.KEYUP, key=key, mod=mod, scancode=scancode)
        self.step()

    def tilt(self, axis, share, pad=0):
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=round(share * FULL_WAY))

    def post_button(self, name, pad=0):
        """Presses a gamepad's button or trigger, or flicks its right stick, by the name that an Xbox pad has for it."""
        if name in PAD_BUTTONS:
            self.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=PAD_BUTTONS[name])
            self.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=PAD_BUTTONS[name])
        else:
            self.tilt(*PAD_AXES[name], pad)
            self.tilt(PAD_AXES[name][0], 0, pad)

    def pad(self, *names):
        """Presses these buttons one after another, too slowly for a double press."""
        for name in names:
            self.app.clock += 1
            self.post_button(name)
            self.step()
        self.app.clock += ECHO_SECONDS

    def finger(self, kind, point):
        """Posts what SDL makes of the first finger on a screen."""
        if kind != pygame.MOUSEBUTTONUP:
            self.mouse(pygame.MOUSEMOTION, point, rel=(0, 0), buttons=(0, 0, 0), touch=True)
        if kind != pygame.MOUSEMOTION:
            self.mouse(kind, point, button=1, touch=True)

    def tap(self, point, seconds=0):
        self.app.clock += 1
        self.finger(pygame.MOUSEBUTTONDOWN, point)
        self.step()
        self.wait(seconds)
        self.finger(pygame.MOUSEBUTTONUP, point)
        self.step()

    def swipe(self, start, end, *, flick=False):
        """Drags a finger, which rests before it is lifted unless it is to `flick`."""
        self.app.clock += 1
        self.finger(pygame.MOUSEBUTTONDOWN, start)
        for share in (0.25, 0.5, 0.75, 1):
            self.finger(pygame.MOUSEMOTION, Vector2(start).lerp(end, share))
            self.step()
        self.app.clock += 0 if flick else 0.2
        self.finger(pygame.MOUSEBUTTONUP, end)
        self.step()

    def type(self, text):
        """Types letters, or pastes a longer text. SDL sends no letter while text input is off."""
        self.screen.prepare()
        self.app.dispatcher.text_entry.follow_focus()
        assert len(text) > 8 or self.app.dispatcher.text_entry._input._place, "text input is off"
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def widget(self, name):
        return next(widget for widget in self.screen.widgets if widget.name == name)

    def push(self, name, value=None):
        """Clicks a control, or one segment of it, after scrolling it into sight."""
        self.screen.set_focus(name)
        self.step()
        self.app.clock += 1
        widget = self.widget(name)
        self.click(widget.rect.center if value is None else widget.segments()[value].center)

    def at(self, card):
        """A point on the part of a card that is always in sight."""
        spot = self.screen.table.layout.spots[Card.parse(card) if isinstance(card, str) else card]
        return Vector2(spot.x, spot.y) + Vector2(-spot.width / 2 + 9, -spot.width * 0.5).rotate(-spot.angle)

    def pick_up(self, card, to):
        """Drags a card until its middle is over a point. Returns where the pointer then is."""
        card = Card.parse(card) if isinstance(card, str) else card
        start = self.at(card)
        pointer = Vector2(to) + start - self.screen.table._scene.sprites.by_piece[card].spot[:2]
        self.press(start)
        self.step()
        self.hover(pointer)
        return pointer

    def drag(self, card, to):
        self.release(self.pick_up(card, to))
        self.step()

    def make(self, move):
        """Makes any honest move by mouse."""
        if not move.cards:
            self.push(move.action.value)
        elif move.action is Action.REPORT:
            self.click(self.at(move.cards[0]))
            self.click(self.at(move.cards[0]))
        elif self.screen.table._selection.builds_lead and move.action is Action.ATTACK:
            for card in move.cards:
                self.click(self.at(card))
            self.push("lead")
        else:
            for card in move.cards if len(move.cards) > 1 else ():
                self.click(self.at(card), button=3)
            self.drag(move.cards[0], self.screen.table.layout.target(move).center)

    def shot(self, path):
        self.app.draw()
        pygame.image.save(self.app.display.surface, path)
