"""Decodes a loop of ambience, which is stored as a chain of one-second Opus streams.

SDL_mixer locks the audio while it decodes a file. A whole loop would stall the music and the window for a sixth of a
second, and one piece does so for a few milliseconds. The pieces overlap, and are cross-faded so that no join clicks.
"""

import time
from array import array

import pygame

from durak.ui.toolkit.sound._device import RATE
from durak.ui.toolkit.sound._files import read_recording, temporary_file

LEAD_MS, PIECE_MS, TAIL_MS = 30, 1000, 20  # a piece is stored with the sound before and after it
_JOIN_MS = 5
_SAMPLES_A_MS = 2 * RATE // 1000  # of both channels
_STREAM_START = b"OggS\x00\x02"


def decode_loop(name: str) -> pygame.mixer.Sound:
    """Call it on a background thread, with the device open."""
    streams = [_STREAM_START + rest for rest in read_recording(name).split(_STREAM_START)[1:]]
    if not streams:
        raise pygame.error(f"{name} is not a recording")
    lead, length, join = (_SAMPLES_A_MS * ms for ms in (LEAD_MS, PIECE_MS, _JOIN_MS))
    loop, tails = array("h"), []
    for stream in streams:
        samples = array("h", pygame.mixer.Sound(temporary_file("piece.opus", stream)).get_raw())
        loop += samples[lead : lead + length]
        tails.append(samples[lead + length : lead + length + join])
        time.sleep(0.002)  # lets the audio thread and the window have the lock
    for number, tail in enumerate(tails, 1):
        for index, sample in enumerate(tail):
            place = (number * length + index) % len(loop)
            loop[place] = round(sample + (loop[place] - sample) * index / join)
    return pygame.mixer.Sound(buffer=loop)
