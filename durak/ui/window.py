"""The window as the system sees it: its size on the desktop, full screen, minimised or maximised."""

import math
import os
import re
import sys

import pygame

from durak.paths import asset
from durak.storage.settings import Settings
from durak.text import LANGUAGES
from durak.ui.gfx.canvas import SMALLEST_WINDOW

SDL_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",  # sizes are in points, as on macOS, and the surface has all the real pixels
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # With Windows' raw input, an Xbox pad may send only its triggers (SDL issue 13047). XInput takes its place.
    "SDL_JOYSTICK_RAWINPUT": "0",
    "SDL_IME_SHOW_UI": "1",  # or else SDL hides an input method's list of candidates on Windows
}
# pygame cannot ask what the taskbar leaves free. A window is centred, so half of this is left on each side.
DESKTOP_MARGINS = (64, 128)
SETTLING_SECONDS = 0.5  # a system may report the size of a maximised window before it reports why


class NoDisplayError(Exception):
    pass


def system_language() -> str:
    """Return the first of the user's preferred languages that the game speaks, or else English."""
    return next((language for language in _preferred_languages() if language in LANGUAGES), "en")


def _preferred_languages() -> list[str]:
    if sys.platform != "linux":
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    # gettext's order. SDL ignores LC_ALL and LC_MESSAGES, and puts LANG before LANGUAGE.
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale in ("C", "POSIX"):
        return []
    return [re.split("[_.@-]", name)[0] for name in (*os.environ.get("LANGUAGE", "").split(":"), locale)]


def open_display() -> None:
    for hint, value in SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplayError("no display was found")
    if pygame.display.get_driver() == "x11":
        # SDL would send each frame through OpenGL, which takes 16 ms where that runs in software. X11 can take the
        # pixels directly. Windows does so unasked; macOS and Wayland have no such way, and must keep the texture.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _fitted(wish: tuple[int, int], density: float = 1) -> list[int]:
    """Fits a size to the desktop. It is at least the smallest window's, if the desktop has room for that."""
    sides = zip(wish, SMALLEST_WINDOW, pygame.display.get_desktop_sizes()[0], DESKTOP_MARGINS, strict=True)
    return [min(max(side, least), round(desktop / density) - margin) for side, least, desktop, margin in sides]


class Window(pygame.Window):
    """The game's window. Its `size` is in points; on a dense screen its surface has more pixels than that."""

    def __init__(self, settings: Settings) -> None:
        driver = pygame.display.get_driver()
        # Only the Dock has a use for the large icon, which takes longer to load.
        icon = pygame.image.load(asset("icons", "durak.png" if driver == "cocoa" else "durak-small.png"))
        super().__init__("Durak", _fitted(settings.window), hidden=True, resizable=True, allow_high_dpi=True)
        self.set_icon(icon)  # at once, since pygame has just put its own in the Dock
        # Only on Windows does SDL give the desktop's size in pixels.
        density = self.get_surface().width / self.size[0] if driver == "windows" else 1
        self.minimum_size = _fitted(SMALLEST_WINDOW, density)
        if density != 1:
            self.size, self.position = _fitted(settings.window, density), pygame.WINDOWPOS_CENTERED
        self.show()
        self.minimised, self.maximised, self._fullscreen = False, settings.maximised, False
        self.in_background = False
        self._settled_size, self._seen_size = settings.window, self.size
        self._resized_at: float | None = None  # by hand, and not yet settled
        self._changed_at = -math.inf  # in size, for whatever reason
        self._restored = False  # since it was last maximised
        if settings.maximised:
            self.maximize()

    @property
    def windowed_size(self) -> tuple[int, int]:
        """The size that the player last gave it by hand."""
        return self._settled_size if self._resized_at is None else self._seen_size

    @property
    def text_input_width(self) -> int:
        """Its width as an input method measures it: in pixels on Windows, where SDL does not scale, else in points."""
        return self.get_surface().width if pygame.display.get_driver() == "windows" else self.size[0]

    def fill_screen(self, wanted: bool) -> None:
        if wanted and not self._fullscreen:
            self.set_fullscreen(desktop=True)
        elif self._fullscreen and not wanted:
            self.set_windowed()
            if self.maximised:  # SDL has forgotten it meanwhile
                self._restored = False
                self.maximize()
        self._fullscreen = wanted

    @staticmethod
    def keep_awake(wanted: bool) -> None:
        """Holds the screen saver off, or allows it again."""
        if pygame.display.get_allow_screensaver() == wanted:
            pygame.display.set_allow_screensaver(not wanted)

    def notice(self, event: pygame.Event) -> None:
        """Keeps track of the window's state."""
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.in_background = event.type == pygame.WINDOWFOCUSLOST
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
            if not (self.minimised or self._fullscreen):
                self._restored = event.type == pygame.WINDOWRESTORED
                self.maximised |= not self._restored

    def watch_size(self, now: float) -> None:
        """Tells a resize by hand from one by the system. Call it once a frame, after the events."""
        if self.size != self._seen_size:
            self._seen_size, self._resized_at, self._changed_at = self.size, now, now
        # A window that comes back from the taskbar is "restored" too, though it is as maximised as before.
        if self._restored and not self._fullscreen and now - self._changed_at <= SETTLING_SECONDS:
            self.maximised = False
        if self.maximised or self.minimised or self._fullscreen:
            self._resized_at = None
        elif self._resized_at is not None and now - self._resized_at > SETTLING_SECONDS:
            self._settled_size, self._resized_at = self._seen_size, None
