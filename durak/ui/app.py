"""The stack of screens, and one frame of the top one."""

import math
import time
from collections.abc import Iterable
from functools import cached_property, partial
from itertools import takewhile
from sqlite3 import Connection
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from durak.storage.database import BUSY_SECONDS
from durak.storage.profile import Profile
from durak.storage.settings import Settings
from durak.text import _, set_language
from durak.ui import routes
from durak.ui.dispatch import Dispatcher, TopScreen
from durak.ui.display import Display
from durak.ui.gfx.canvas import Canvas
from durak.ui.idle_clock import IdleClock
from durak.ui.input import InputReader
from durak.ui.preload import Preloader
from durak.ui.speech import Speech
from durak.ui.toolkit.listener import Listener
from durak.ui.toolkit.screen import Screen, Strip
from durak.ui.toolkit.sound import Sounds
from durak.ui.toolkit.toast import Toast
from durak.ui.toolkit.unsaved import SaveWatch
from durak.ui.toolkit.widgets import signs_by_name
from durak.ui.window import Window, system_language

if TYPE_CHECKING:
    from durak.play.session import Session
    from durak.play.talk import Talk

FRAME_WORK = 0.0095  # seconds of a frame for drawing and thinking together
LOADING_SECONDS = 0.015  # of a frame for getting a table ready: once they are spent, no further step is begun
MOTION = {"none": 0.0, "fast": 0.6, "normal": 1.0, "slow": 1.5}


class App:
    """The `Host` of every screen. Input, painting and preloading are each left to an object of its own."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.player_lock: Connection | None = None
        self.save_watch = SaveWatch()
        self.sounds = Sounds()
        self.listener, self.speech = Listener(), Speech(self)
        self.screens: list[Screen] = []
        self.running = True
        self.dirty = True
        self.last_finished: Session | None = None  # the evening's tally goes on from it
        self.clock = 0.0
        self.input = InputReader(TopScreen(self))
        self.window = Window(self.settings)
        self.dispatcher = Dispatcher(self)
        self._idle = IdleClock()
        self._drawing_took = 0.0
        self._frame_spent = False
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings.current

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas

    @property
    def pointer(self) -> Vector2:
        return self.input.pointer

    @property
    def by_keyboard(self) -> bool:
        return self.input.by_keyboard

    @cached_property
    def talk(self) -> "Talk":
        """The characters' remarks, kept for as long as the window is open."""
        from durak.play.talk import Talk  # the first frame does not wait for the game's code

        return Talk(self.profile)

    @property
    def motion(self) -> float:
        return MOTION[self.settings.animation]

    @property
    def idle_clock(self) -> float | None:
        return self._idle.time

    @property
    def until_idle_tick(self) -> float:
        """The seconds after which a window that is not `busy` wants a frame for its room's motion."""
        return self._idle.until_tick if self.screen.lively else math.inf

    @property
    def place(self) -> str:
        """The place of the topmost screen that has one, or else "menu"."""
        return next((screen.place for screen in reversed(self.screens) if screen.place), "menu")

    @property
    def budget(self) -> float:
        # While things move, any frame may have a card to render besides.
        return max(0.001, FRAME_WORK / (3 if self.screen.moving else 1) - self._drawing_took)

    @property
    def arriving(self) -> bool:
        """Whether the top screen is still being loaded, so that the window shows the last one."""
        return self._preloader.screen_waits

    @property
    def busy(self) -> bool:
        """Whether another frame is wanted even without input."""
        screen_busy = self.arriving or self.screen.moving or self.screen.working or self.screen.swipe.gliding
        wanted = self.dirty or screen_busy or self.display.fading or self.input.waiting or not self._preloader.done
        return wanted and not self.window.minimised

    def set(self, **values: object) -> None:
        self.profile.settings.set(**values)
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.settings
        set_language(settings.language or system_language())
        self.input.rebind(settings.keys, settings.buttons)
        self.window.title = _("Durak")
        self.sounds.configure(settings)
        self.window.fill_screen(settings.fullscreen)
        self._make_display()

    @property
    def _strip(self) -> Strip | None:
        """The strip of the topmost screen that is no overlay."""
        return next((screen.strip for screen in reversed(self.screens) if not screen.overlay), None)

    def _make_display(self) -> None:
        toast, waiting = (self.display.toast, self.arriving) if self.screens else (None, False)
        self.display: Display = Display(self.window.get_surface(), self.settings, self._strip)
        self.display.toast = toast
        self._preloader: Preloader = Preloader(self.canvas)
        if waiting:
            self._preloader.load_for(self.screen)
        for screen in self.screens:
            screen.refresh()

    def push(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def push_once(self, screen: Screen) -> None:
        """Opens a screen in the place of any of its class that is open already, and of all above that one."""
        self._show([*takewhile(lambda other: type(other) is not type(screen), self.screens), screen])

    def pop(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def replace(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen])

    def go(self, *screens: Screen) -> None:
        self._show([*self.screens[:1], *screens])

    def start_with(self, screen: Screen) -> None:
        self._show([screen])

    def switch_to(self, profile: Profile, lock: Connection | None) -> None:
        if self.player_lock and self.player_lock is not lock:
            self.player_lock.close()
        before, self.profile, self.player_lock, self.last_finished = self.settings, profile, lock, None
        vars(self).pop("talk", None)
        if self.settings != before:
            self.apply_settings()

    def _show(self, screens: list[Screen]) -> None:
        if self.screens:
            self.screen.interrupt()
            self.begin_fade()
        self.screens = screens
        self.display.drop_backdrop()
        self._preloader.load_for(self.screen)
        self._frame_spent = self.screen.has_table and not self._preloader.done  # on importing the screen's code
        self._drawing_took = FRAME_WORK  # a screen's first frame has no time left for thinking
        self.end_gesture()
        for screen in screens:
            screen.refresh()

    def begin_fade(self) -> None:
        if self.clock:  # before the first frame there is nothing to fade from
            self.display.begin_fade(self.motion)

    def end_fade(self) -> None:
        self.display.end_fade()
        self.dirty = True

    def end_gesture(self) -> None:
        self.input.end_gesture(self.clock)

    def toast(self, text: str) -> None:
        self.display.toast, self.dirty = Toast(text, self.clock), True
        self.speech.notices.append(text)

    def quit(self) -> None:
        """Ends the program, but asks first if any play would be lost."""
        self.profile.database.retry(BUSY_SECONDS)
        if self.profile.database.unsaved:
            self.push_once(routes.unsaved_before(self, _("Quit anyway"), partial(setattr, self, "running", False)))
        else:
            self.running = False

    def close(self) -> None:
        size, maximised = self.window.windowed_size, self.window.maximised
        if (size, maximised) != (self.settings.window, self.settings.maximised):
            self.profile.settings.set(window=size, maximised=maximised)
        self.speech.close()
        self.profile.database.retry()  # a last try at whatever the disk has refused
        self.sounds.close_device()
        self.window.destroy()
        if self.player_lock:
            self.player_lock.close()

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        """Gives the top screen its input, updates it, and draws it if anything has changed."""
        began = time.perf_counter()
        self.clock += elapsed
        if toast := self.display.toast:
            self.display.toast = toast.after_frame_of(elapsed)
        # The time that an idle window slept is no part of whatever starts now.
        step = min(elapsed, 0.1 if self.busy else 1 / 60)
        if self.display.fading and not self.arriving:
            self.display.advance_fade(elapsed)
            self.dirty = True
        self._follow_size()
        self.dispatcher.take_events(events)
        self.window.watch_size(self.clock)
        self.sounds.update(self.clock, self.place, minimised=self.window.minimised)
        watched = not (self.window.minimised or self.window.in_background)
        ticked = self._idle.advance(elapsed, watched and self.settings.motion and self.motion > 0)
        self.dirty |= ticked and self.screen.lively
        if self.window.minimised or self._frame_spent:
            self._frame_spent = False
            return
        self.dispatcher.take_due_actions()
        self.screen.swipe.glide(step)
        self.screen.prepare()
        self.dispatcher.text_entry.follow_focus()
        was_moving = self.screen.moving
        if not self.arriving:  # nothing happens on a table before it can be seen
            self.screen.update(step)
            self.speech.update()
        self.input.watch_pointer(self.clock)
        self.dirty |= self.display.expire_toast(self.clock)
        self._load_or_draw(began + LOADING_SECONDS, was_moving)

    def _load_or_draw(self, loading_ends: float, was_moving: bool) -> None:
        began = time.perf_counter()
        if self.arriving:
            self._preloader.load_until(loading_ends)
            self.dirty = True
        if not self.arriving:
            moving = was_moving or self.screen.moving or self.display.fading
            if self.dirty or moving:
                self.draw()
            if not (moving or self.screen.working):  # a pointer on its way to a button does not hold this up
                self._preloader.step()
        self._drawing_took = time.perf_counter() - began

    def _follow_size(self) -> None:
        if self.window.get_surface().size != self.display.whole.size or self._strip is not self.display.strip:
            self.screen.interrupt()
            self._make_display()

    def draw(self) -> None:
        self._follow_size()
        self.screen.prepare()
        self.canvas.shows_keys, self.canvas.signs = self.by_keyboard, signs_by_name()
        self.display.paint(self.screens)
        self.window.flip()
        self.dirty = False
