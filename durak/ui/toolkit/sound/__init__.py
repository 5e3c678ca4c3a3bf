"""The game's sound effects, music and ambience. While there is no audio device they are silent."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from durak.storage.settings import Settings
from durak.ui.toolkit.sound._ambience import ROOMS, Ambience, ambience_file
from durak.ui.toolkit.sound._device import Device
from durak.ui.toolkit.sound._effects import TAKES, Effects, effect_files
from durak.ui.toolkit.sound._files import read_recording
from durak.ui.toolkit.sound._music import PLAYLISTS, Music, tune_file

__all__ = ["TAKES", "Sounds", "load_everything"]

START_SECONDS = 1.0  # after the window opens, before anything is decoded
UNATTENDED_SECONDS = 300  # without input, after which music and ambience stop
# An open device keeps Windows from sleeping. It is closed after this much silence:
SILENT_SECONDS, MUTED_SECONDS = 30, 2


def _gain(percent: int) -> float:
    """Squared, so that equal steps of a slider sound about equal."""
    return (percent / 100) ** 2


class Sounds:
    """Call `configure` whenever the settings change, and `update` at least four times a second."""

    def __init__(self) -> None:
        self._settings = Settings()
        self._device = Device()
        self._effects, self._music, self._ambience = Effects(), Music(self._device), Ambience(self._device)
        self._left_out: tuple[str, ...] = ()
        self._clock = self._touched_at = self._heard_at = 0.0

    def configure(self, settings: Settings) -> None:
        self._settings = settings

    @contextmanager
    def without(self, *names: str) -> Iterator[None]:
        """Leave these effects out until the block ends."""
        before, self._left_out = self._left_out, names
        try:
            yield
        finally:
            self._left_out = before

    def play(self, name: str) -> None:
        """Play an effect, and turn the music down for it."""
        settings = self._settings
        if settings.muted or not settings.volume or name in self._left_out or not self._device.open(self._clock):
            return
        self._effects.play(name, _gain(settings.volume))
        self._music.give_way_to(name, self._clock)
        self._heard_at = self._clock

    def notice_input(self) -> None:
        """Note that the player is still there."""
        self._touched_at = self._clock

    def update(self, clock: float, place: str, *, minimised: bool = False) -> None:
        """Play the music and the ambience of a place: a room, or "menu", which has the player's own room's ambience."""
        settings, self._clock = self._settings, clock
        if self._device.loading:  # any call of the mixer would wait for the decoder
            return
        muted = settings.muted or minimised
        silent = muted or clock < START_SECONDS or clock - self._touched_at > UNATTENDED_SECONDS
        tune_place = "" if silent or not settings.music_volume else place
        room = "" if silent or not settings.ambience_volume else settings.room if place == "menu" else place
        self._music.update(clock, tune_place, 0 if muted else _gain(settings.music_volume))
        if not self._device.loading:  # a tune that waited for a loop to be decoded would miss its cross-fade
            self._ambience.update(clock, room, 0 if muted else _gain(settings.ambience_volume))
        if room or self._music.playing:
            self._heard_at = clock
        elif pygame.mixer.get_init() and clock - self._heard_at > (MUTED_SECONDS if muted else SILENT_SECONDS):
            self.close_device()

    def close_device(self) -> None:
        """Stop everything and release the audio device. The next sound opens one again."""
        for player in (self._effects, self._music, self._ambience):
            player.forget()
        self._device.close()


def load_everything() -> int:
    """Read every recording and count them. Where there is a device, decode them too. A missing one raises an error."""
    effects = [file for name in TAKES for file in effect_files(name)]
    streams = [*map(tune_file, PLAYLISTS), *map(ambience_file, ROOMS)]
    has_device = Device().open(0)
    for name in effects + streams:
        recording = io.BytesIO(read_recording(name))
        if has_device and name in effects:
            pygame.mixer.Sound(recording)
        elif has_device:
            pygame.mixer.music.load(recording, "opus")  # reads its headers only, which is enough to need the codec
            pygame.mixer.music.unload()
    return len(effects + streams)
