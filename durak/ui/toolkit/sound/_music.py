"""Streams the tunes of a place, cross-fades and rests between them, and turns them down while the cards are heard."""

import math
import random
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

import pygame

from durak.ui.toolkit.sound._device import Device
from durak.ui.toolkit.sound._excerpt import Excerpt, decode_excerpt
from durak.ui.toolkit.sound._files import recording_path

if TYPE_CHECKING:
    from concurrent.futures import Future
    from pathlib import Path

# A place opens with its own tune. For a player who stays, that alternates with others of a like mood.
PLAYLISTS = {
    "menu": ("menu",),
    "parlour": ("parlour", "menu", "club", "parlour", "dacha", "train"),
    "courtyard": ("courtyard", "dacha", "courtyard", "menu"),
    "dacha": ("dacha", "courtyard", "dacha", "parlour"),
    "train": ("train", "parlour", "train", "menu"),
    "harbour": ("harbour", "train", "harbour", "menu"),
    "club": ("club", "parlour", "club", "harbour"),
}
FADE_IN_MS, FADE_OUT_MS = 2000, 1600
_HANDOVER_MS = 500  # for decoding the end of a tune, and for the next frame to come
REST_SECONDS = (30, 55)
# To what share of its volume an effect turns the music down. The little tunes of a result would clash with it.
_GIVES_WAY = {"click": 1.0, "win": 0.1, "loss": 0.1}
GIVES_WAY_TO_CARDS = 0.7
HOLD_SECONDS = 2.5  # longer than the gap between two moves, so that the music does not pump
RECOVERY_A_SECOND = 0.25
_MIXER_STEPS = 128


def tune_file(tune: str) -> str:
    return f"music/{tune}.opus"


class Music:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._place = ""
        self._played: Counter[str] = Counter()  # by place: the tunes heard to their end
        self._next_tune: Future[Path] | None = None
        self._file = ""  # of the tune last begun
        self._ending: Future[Excerpt] | None = None  # of the last place's tune, which plays on meanwhile
        self._started = False  # a tune of this place has begun, and its end has not been seen yet
        self._rest_ends = 0.0
        self._gain = 0.0
        self._share, self._recovers_at = 1.0, 0.0
        self._volume: int | None = None  # as last given to the mixer

    @property
    def playing(self) -> bool:
        return bool(pygame.mixer.get_init()) and pygame.mixer.music.get_busy()

    def update(self, clock: float, place: str, gain: float) -> None:
        """An empty `place` asks for silence."""
        self._gain = gain
        if place != self._place:
            if self._started and self.playing:
                wanted = self._file, pygame.mixer.music.get_pos(), _HANDOVER_MS + FADE_OUT_MS
                self._ending = self._device.load(partial(decode_excerpt, *wanted))
            self._place, self._next_tune, self._started, self._rest_ends = place, None, False, 0
        elif self._ending and self._ending.done():
            ending, self._ending = self._ending, None
            if self.playing:
                self._fade_out(Excerpt(0, b"") if ending.exception() else ending.result())
        if self.playing:
            self._set_volume(clock)
        elif self._started:
            self._started, self._rest_ends = False, clock + random.uniform(*REST_SECONDS)
            self._played[place] += 1
        elif place and clock >= self._rest_ends:
            self._begin_next_tune(clock)

    def _fade_out(self, ending: Excerpt) -> None:
        """The mixer streams only one recording, so the tune goes on from the very next sample on a channel."""
        stream = pygame.mixer.music
        stream.pause()
        position = stream.get_pos()
        if samples := ending.from_position(position, FADE_OUT_MS):
            rest = pygame.mixer.Sound(buffer=samples)
            rest.set_volume(stream.get_volume() * min(1, position / FADE_IN_MS))
            rest.play()
            rest.fadeout(FADE_OUT_MS)
            stream.stop()
        else:  # the tune is about to end, or the window was held up
            stream.unpause()
            stream.fadeout(FADE_OUT_MS)

    def _begin_next_tune(self, clock: float) -> None:
        if self._next_tune is None:
            playlist = PLAYLISTS[self._place]
            self._file = tune_file(playlist[self._played[self._place] % len(playlist)])
            self._next_tune = self._device.load(partial(recording_path, self._file))
        elif self._next_tune.done() and self._device.open(clock):
            ready, self._next_tune, self._started = self._next_tune, None, True
            try:
                pygame.mixer.music.load(ready.result())
            except (OSError, pygame.error):  # a damaged recording or a full disk: rest, and then try the next tune
                return
            self._set_volume(clock)
            pygame.mixer.music.play(fade_ms=FADE_IN_MS)

    def give_way_to(self, effect: str, clock: float) -> None:
        share = _GIVES_WAY.get(effect, GIVES_WAY_TO_CARDS)
        if share < 1 and self.playing:
            self._share, self._recovers_at = min(share, self._share_at(clock)), max(self._recovers_at, clock)
            if share <= self._share:  # a card does not prolong the deeper dip of a result
                self._recovers_at = clock + HOLD_SECONDS
            self._set_volume(clock)

    def _share_at(self, clock: float) -> float:
        return min(1, self._share + RECOVERY_A_SECOND * max(0, clock - self._recovers_at))

    def _set_volume(self, clock: float) -> None:
        volume = math.ceil(_MIXER_STEPS * self._gain * self._share_at(clock))
        if volume != self._volume:
            self._volume = volume
            pygame.mixer.music.set_volume(volume / _MIXER_STEPS)

    def forget(self) -> None:
        """The device is about to close. A tune that this cuts short begins again, and a rest goes on."""
        self._next_tune, self._ending, self._started, self._volume = None, None, False, None
