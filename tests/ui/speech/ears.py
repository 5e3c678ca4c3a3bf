"""A voice that makes no sound: it keeps what it is given, and takes as long over it as espeak-ng would."""

import pygame

from durak.ui.speech import _announcer
from durak.ui.speech._outputs import USUAL_RATE, seconds_to_say

_KEYS = {"enter": "return", "esc": "escape", "pgup": "page up", "pgdn": "page down"}
_MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}


class SilentVoice:
    """Says nothing, and takes no time."""

    failure, rate, busy = "", USUAL_RATE, False

    def say(self, text=""):
        pass

    hush = close = say


class Ears(SilentVoice):
    """Stands in for the voice of a driven window, on that window's clock. Make it before speech is switched on."""

    def __init__(self, game, patch):
        self.game, self.heard, self.until, self.hushes = game, [], 0.0, 0
        patch(_announcer, "Voice", lambda: self)

    @property
    def busy(self):
        return self.game.app.clock < self.until

    def say(self, text):
        self.heard.append(text)
        self.until = max(self.until, self.game.app.clock) + seconds_to_say(text, self.rate)

    def hush(self):
        self.until, self.hushes = 0.0, self.hushes + 1

    def close(self, farewell=""):
        self.heard += [farewell] * bool(farewell)

    def take(self):
        """What has been said since the last call."""
        heard, self.heard = self.heard, []
        return heard

    def press(self, name):
        """Presses a key such as "enter", "f2" or "ctrl+down"."""
        *modifiers, key = name.lower().split("+")
        self.game.key(pygame.key.key_code(_KEYS.get(key, key)), sum(_MODIFIERS[each] for each in modifiers))

    def listen(self, quiet=4.0, most=600.0):
        """Lets the game run until it has been silent for some seconds, and returns what was said."""
        app, began = self.game.app, self.game.app.clock
        while app.running and app.clock < min(began + most, max(began, self.until) + quiet):
            self.game.step(0.1)
        return self.take()

    def ask(self, name, quiet=0.7):
        """Presses a key, and returns the answer as one text."""
        self.take()
        self.press(name)
        return " | ".join(self.listen(quiet))
