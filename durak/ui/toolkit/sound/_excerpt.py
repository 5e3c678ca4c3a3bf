"""Decodes a few seconds from the middle of a tune, so that it can fade out on a channel while the next is streamed."""

from typing import NamedTuple

import pygame

from durak.ui.toolkit.sound._device import BUFFER_SAMPLES, RATE
from durak.ui.toolkit.sound._files import read_recording, temporary_file

_PAGE_START = b"OggS\x00"
_HEADER_PAGES = 2
_SETTLING_MS = 80  # that an Opus decoder needs before its output is exact
_BYTES_A_SAMPLE = 4


class Excerpt(NamedTuple):
    first_sample: int  # its place in the tune
    samples: bytes

    def from_position(self, position_ms: int, length_ms: int) -> bytes:
        """Return the samples that follow those which the mixer has played, or none if it holds too few of them."""
        played = round(position_ms * RATE / 1000 / BUFFER_SAMPLES) * BUFFER_SAMPLES  # it mixes whole buffers
        rest = self.samples[(played - self.first_sample) * _BYTES_A_SAMPLE :]
        return rest if played >= self.first_sample and len(rest) >= length_ms * RATE // 1000 * _BYTES_A_SAMPLE else b""


def decode_excerpt(name: str, start_ms: int, length_ms: int) -> Excerpt:
    """Decode the Ogg pages that hold this part. Call it on a background thread, with the device open."""
    pages = [_PAGE_START + rest for rest in read_recording(name).split(_PAGE_START)[1:]]
    ends = [int.from_bytes(page[6:14], "little") for page in pages]  # in samples; 0 for the headers
    start, end = (max(0, ms) * RATE // 1000 for ms in (start_ms - _SETTLING_MS, start_ms + length_ms))
    wanted = [index for index in range(_HEADER_PAGES, len(pages)) if ends[index] > start and ends[index - 1] < end]
    if not wanted:
        return Excerpt(0, b"")
    file = temporary_file("excerpt.opus", b"".join(pages[:_HEADER_PAGES] + pages[wanted[0] : wanted[-1] + 1]))
    return Excerpt(ends[wanted[0] - 1], pygame.mixer.Sound(file).get_raw())
