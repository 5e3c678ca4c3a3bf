"""Opens and closes the audio device, and loads long recordings on a background thread."""

import os
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import pygame

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

SEARCH_SECONDS = 5  # between two searches for a device, each of which may hold up a frame
_SLOW_SEARCH, _REST_FOR_A_SEARCH = 0.5, 200  # a search of more seconds than this rests for so many times its length
RATE = 48_000  # that of Opus, so that the music needs no resampling. The samples are 16-bit stereo
BUFFER_SAMPLES = 1024  # pygame's audio thread waits for Python when an effect ends; this outlasts a frame
CHANNELS = 16

Loaded = TypeVar("Loaded")


def _lacks_an_output() -> bool:
    """Asks the system before SDL does, which on finding none crashes in PulseAudio and waits 8 s on Windows."""
    if sys.platform == "linux":
        from durak.ui.toolkit.sound import _pulse  # not wanted for the first frame

        return _pulse.runs_without_output()
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def _start_mixer() -> bool:
    if _lacks_an_output():
        return False
    try:
        pygame.mixer.init(RATE, buffer=BUFFER_SAMPLES, allowedchanges=0)  # SDL converts if it must
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True


class Device:
    def __init__(self) -> None:
        self._next_search = 0.0
        self._loader: ThreadPoolExecutor | None = None
        self._last_load: Future[Any] | None = None

    @property
    def loading(self) -> bool:
        return self._last_load is not None and not self._last_load.done()

    def open(self, clock: float) -> bool:
        """Open the device unless it is open already. Returns whether there is one."""
        if not pygame.mixer.get_init() and clock >= self._next_search:
            began = time.monotonic()
            if not _start_mixer():
                took = time.monotonic() - began
                self._next_search = clock + (_REST_FOR_A_SEARCH * took if took > _SLOW_SEARCH else SEARCH_SECONDS)
        return bool(pygame.mixer.get_init())

    def load(self, work: Callable[[], Loaded]) -> "Future[Loaded]":
        from concurrent.futures import ThreadPoolExecutor  # slow to import, and not wanted for the first frame

        self._loader = self._loader or ThreadPoolExecutor(1)
        self._last_load = self._loader.submit(work)
        return self._last_load

    def close(self) -> None:
        if self._loader:
            self._loader.shutdown(cancel_futures=True)  # the mixer must outlive a decoding that has begun
            self._loader = None
        pygame.mixer.quit()
