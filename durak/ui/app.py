"""The window, the stack of screens, and one frame of the loop."""

import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface, Vector2

from durak.storage.profile import Profile
from durak.storage.settings import Settings
from durak.text import LANGUAGES, _, current_language, set_language
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.cache import drawing_a_frame, fit_caches_to
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit, Compositor, paint
from durak.ui.preload import preload_game
from durak.ui.toolkit import keys
from durak.ui.toolkit.presses import ClickFilter, KeyFilter
from durak.ui.toolkit.screen import Screen
from durak.ui.toolkit.sound import Sounds
from durak.ui.toolkit.toast import Toast
from durak.ui.toolkit.wheel import Wheel
from durak.ui.window import Window

if TYPE_CHECKING:
    from durak.play.session import Session
    from durak.play.talk import Talk

FRAME_WORK = 0.0095  # seconds of a frame for drawing and thinking together
ARRIVAL_SECONDS = 0.015  # of a frame for getting a table ready: once they are spent, no further step is begun
MOTION = {"none": 0.0, "fast": 0.6, "normal": 1.0, "slow": 1.5}
FADE_SECONDS = 0.16
MOST_FADED_PIXELS = 3840 * 2160  # a fade repaints them all in each frame, and with more it would stutter


def system_language() -> str:
    spoken = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in spoken if language in LANGUAGES), "en")


class App:
    """The `Host` of every screen."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.sounds = Sounds()
        self.screens: list[Screen] = []
        self.running = True
        self.dirty = True
        self.by_keyboard = True
        self.pointer = Vector2(-1, -1)
        self.shift = False
        self.dropped_files: list[Path] = []
        self.last_finished: Session | None = None  # the evening's tally goes on from it
        self.clock = 0.0
        self._drawing_took = 0.0
        self._clicks, self._keys = ClickFilter(self._target_at), KeyFilter()
        self._toast: Toast | None = None
        self._fading: Surface | None = None
        self._fade_began = 0.0
        self._backdrop: Surface | None = None
        self._arrival: Iterator[None] | None = None
        self._frame_spent = False
        self._wheel = Wheel()
        self.window = Window(self.settings)
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings.current

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @cached_property
    def talk(self) -> "Talk":
        """One for as long as the window is open, which is an evening."""
        from durak.play.talk import Talk  # the first frame does not wait for the game's code

        return Talk()

    @property
    def motion(self) -> float:
        """How long animations take, as a factor; 0 for none."""
        return MOTION[self.settings.animation]

    @property
    def budget(self) -> float:
        """The seconds that a screen may spend on thinking in this frame."""
        # While things move, any frame may have a card to render besides.
        return max(0.001, FRAME_WORK / (3 if self.screen.moving else 1) - self._drawing_took)

    @property
    def arriving(self) -> bool:
        """Whether the top screen has yet to be drawn, and the window still shows the last one."""
        return self._arrival is not None

    @property
    def busy(self) -> bool:
        wanted = self.dirty or self.arriving or self.screen.moving or self.screen.working or not self._warm
        return bool(wanted or self._fading or self._keys.held) and not self.window.minimised

    def set(self, **values: object) -> None:
        self.profile.settings.set(**values)
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.settings
        set_language(settings.language or system_language())
        self.window.title = _("Durak")
        self.sounds.volume, self.sounds.muted = settings.volume / 100, settings.muted
        self.window.fill_screen(settings.fullscreen)
        self._make_canvas()

    def _make_canvas(self) -> None:
        settings = self.settings
        style = art.CardStyle(
            settings.pattern, settings.back, settings.four_colour, settings.large_index, current_language()
        )
        self.surface = self.window.get_surface()
        fit_caches_to(self.surface.size)
        self.canvas = Canvas(self.surface.size, style, settings.felt, settings.text_percent / 100, settings.room)
        self._compositor = Compositor(self.surface)
        self._warming, self._warm = self._warm_up(), False
        self._backdrop = self._fading = None
        for screen in self.screens:
            screen.refresh()

    def _warm_up(self) -> Iterator[bool]:
        """What can wait for a frame in which nothing moves."""
        art.read_ahead(self.canvas.style)
        yield from preload_game()
        yield from stage.warm_up(self.canvas)
        while art.still_decoding():
            yield False

    def _get_table_ready(self) -> Iterator[None]:
        """Drawn at once, a table that is opened before the warm-up has ended would take half a second."""
        while not self._warm:
            self._warm = next(self._warming, True)
            yield
        while art.still_decoding():
            yield
        self.screen.render(self.canvas)
        yield

    def _go_on_arriving(self, until: float) -> None:
        for _step in self._arrival or ():
            if time.perf_counter() > until:
                return
        self._arrival, self._fade_began, self.dirty = None, self.clock, True

    def push(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def pop(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def replace(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen])

    def go(self, *screens: Screen) -> None:
        """Back to the main menu, and from there on to these."""
        self._show([*self.screens[:1], *screens])

    def _show(self, screens: list[Screen]) -> None:
        if self.screens:
            self.screen.interrupt()
            self.begin_fade()
        self.screens, self._backdrop = screens, None
        self._arrival = self._get_table_ready() if self.screen.has_table else None
        self._frame_spent = self.screen.has_table and not self._warm  # on loading what the screen is made of
        self._drawing_took = FRAME_WORK  # a screen's first frame has no time left for thinking
        self.end_gesture()
        for screen in screens:
            screen.refresh()

    def begin_fade(self) -> None:
        """The last frame stays over the next ones, and fades out."""
        small_enough = self.surface.width * self.surface.height <= MOST_FADED_PIXELS
        if self.motion and small_enough and self.clock:  # before the first frame there is nothing to fade from
            self._fading, self._fade_began = self.surface.copy(), self.clock

    def end_fade(self) -> None:
        self._fading, self.dirty = None, True

    def end_gesture(self) -> None:
        """A press that follows at once, on the same spot or key, is part of the same gesture and does nothing."""
        self._clicks.end_gesture(self.clock)
        self._keys.end_gesture(self.clock)

    def _target_at(self, point: Vector2) -> object:
        self.screen.prepare()
        return self.screen, self.screen.target_at(point)

    def toast(self, text: str) -> None:
        self._toast, self.dirty = Toast(text, self.clock), True

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        size, maximised = self.window.windowed_size, self.window.maximised
        if (size, maximised) != (self.settings.window, self.settings.maximised):
            self.profile.settings.set(window=size, maximised=maximised)
        self.profile.folder.flush()  # a last try at whatever the disk has refused
        self.window.destroy()

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        frame_began = time.perf_counter()
        self.clock += elapsed
        if self._toast:
            self._toast = self._toast.after_frame_of(elapsed)
        # The time that an idle window slept is no part of whatever starts now.
        elapsed = min(elapsed, 0.1 if self.busy else 1 / 60)
        self._follow_size()
        for event in events:
            self._handle(event)
        self.window.watch_size(self.clock)
        if self.window.minimised or self._frame_spent:
            self._frame_spent = False
            return
        self.screen.prepare()
        if held := self._keys.repeat(self.clock):
            self.screen.handle(held)
            self.screen.prepare()
        was_moving = self.screen.moving
        self.screen.update(elapsed)
        self._clicks.watch(self.clock)
        if self._toast and not self._toast.stays(self.clock):
            self._toast, self.dirty = None, True
        if self._fading and not self.arriving and self._fade_left() <= 0:
            self.end_fade()
        began = time.perf_counter()
        if self.arriving:
            self._go_on_arriving(frame_began + ARRIVAL_SECONDS)
        if not self.arriving:
            moving = was_moving or self.screen.moving or self._fading
            if self.dirty or moving:
                self.draw()
            if not (moving or self.screen.working):  # a pointer on its way to a button does not hold this up
                self._warm = next(self._warming, True)
        self._drawing_took = time.perf_counter() - began

    def _follow_size(self) -> None:
        if self.window.get_surface().size != self.canvas.size:
            self.screen.interrupt()
            self._make_canvas()

    def _handle(self, event: pygame.Event) -> None:
        self.dirty = True
        self.window.notice(event)
        if event.type in keys.MOUSE:
            self._point(event)
            self.by_keyboard = False
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.shift = bool(event.mod & pygame.KMOD_SHIFT)
            self.by_keyboard |= event.type == pygame.KEYDOWN and event.key not in (pygame.K_LSHIFT, pygame.K_RSHIFT)
        elif event.type == pygame.MOUSEWHEEL:
            event.precise_y = self._wheel.steps(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            # pygame has put blank pixels into the same Surface, even if the size has ended where it began.
            self._compositor = Compositor(self.surface)
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.sounds.close_device()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.shift = False
            self.screen.interrupt()
        elif event.type == pygame.DROPFILE:
            self.dropped_files.append(Path(event.file))
        elif event.type == pygame.KEYDOWN and (
            event.key == pygame.K_F11 or (event.key in keys.ENTER and event.mod & pygame.KMOD_ALT)
        ):
            self.set(fullscreen=not self.settings.fullscreen)
        elif self._keys.admit(event, self.clock):
            for admitted in self._clicks.admit(event, self.clock, self.pointer):
                self._deliver(admitted)

    def _point(self, event: pygame.Event) -> None:
        self.pointer = Vector2(event.pos) * self.canvas.rect.w / self.window.size[0]

    def _deliver(self, event: pygame.Event) -> None:
        if event.type in keys.MOUSE:
            self._point(event)  # a withheld press comes late, but where it was made
        if self._toast and not self._toast.stays(self.clock, pressed=event.type in keys.PRESSES):
            self._toast = None
        self.screen.prepare()
        self.screen.handle(event)

    def draw(self) -> None:
        self._follow_size()
        self.screen.prepare()
        self.paint()
        self.window.flip()
        self.dirty = False

    def paint(self) -> None:
        """Brings the window's surface up to date."""
        if self.screen.overlay and not self._backdrop:
            self._backdrop = self._make_backdrop()
        with drawing_a_frame():
            self.screen.render(self.canvas)
            self._compositor.show(self.picture())

    def picture(self) -> list[Blit]:
        """All that the frame shows. Listing it changes nothing."""
        canvas = self.canvas
        if self._backdrop:
            canvas.blit(self._backdrop)
        self.screen.draw(canvas)
        if self._fading and (left := self._fade_left()) > 0:
            canvas.blit(self._fading, alpha=round(254 * left))
        if self._toast:
            self._toast.draw(canvas, self.screen.notice_y, self.screen.notice_place)
        return canvas.take_blits()

    def _fade_left(self) -> float:
        return 1 - (self.clock - self._fade_began) / max(0.01, FADE_SECONDS * self.motion)

    def _make_backdrop(self) -> Surface:
        """The nearest whole screen below, darkened."""
        ground = next(screen for screen in reversed(self.screens) if not screen.overlay)
        ground.prepare()
        ground.finish_loading()
        ground.render(self.canvas)
        ground.draw(self.canvas)
        backdrop = Surface(self.surface.size, 0, self.surface)
        paint(backdrop, self.canvas.take_blits(), [backdrop.get_rect()])
        backdrop.fill(theme.BACKDROP_SHADE, special_flags=pygame.BLEND_RGB_MULT)
        return backdrop
