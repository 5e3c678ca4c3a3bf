"""Loops the sound of a room, and cross-fades from one room to the next."""

from typing import TYPE_CHECKING

import pygame

from durak.ui.toolkit.sound._device import Device
from durak.ui.toolkit.sound.loops import decode_loop

if TYPE_CHECKING:
    from concurrent.futures import Future

ROOMS = ("parlour", "courtyard", "dacha", "train", "harbour", "club")
FADE_MS = 1500


def ambience_file(room: str) -> str:
    return f"ambience/{room}.opus"


class Ambience:
    """The mixer streams only one recording, which is the music. So a loop is decoded whole, in the background."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._room = ""  # whose loop is playing or being decoded
        self._decoding: Future[pygame.mixer.Sound] | None = None
        self._loop: pygame.mixer.Sound | None = None
        self._channel: pygame.mixer.Channel | None = None  # that it plays on

    def update(self, clock: float, room: str, gain: float) -> None:
        """An empty `room` asks for silence."""
        if self._loop:
            self._loop.set_volume(gain)
        if self._decoding and self._decoding.done():
            decoded, self._decoding = self._decoding, None
            if room == self._room and not decoded.exception():  # a damaged recording stays silent
                self._cross_fade(decoded.result(), gain)
        if room == self._room or self._decoding:
            return
        if not room:
            self._cross_fade(None, gain)
            self._room = ""
        elif self._device.open(clock):
            self._room = room
            self._decoding = self._device.load(lambda: decode_loop(ambience_file(room)))

    def _cross_fade(self, loop: pygame.mixer.Sound | None, gain: float) -> None:
        if self._channel and self._channel.get_volume():
            self._channel.fadeout(FADE_MS)
        elif self._channel:  # the mixer ignores a fade-out of a sound that has only just begun to fade in
            self._channel.stop()
        self._loop, self._channel = loop, None
        if loop:
            loop.set_volume(gain)
            self._channel = loop.play(loops=-1, fade_ms=FADE_MS)

    def forget(self) -> None:
        """Drop what was decoded for the present device."""
        self._room, self._decoding, self._loop, self._channel = "", None, None, None
