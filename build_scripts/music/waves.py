"""The noises and tones from which the sound effects and the ambience are put together."""

from typing import TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Wave: TypeAlias = NDArray[np.float64]
RATE = 44100


def times(seconds: float) -> Wave:
    """The time of each sample, in seconds."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(random: Generator, seconds: float, low: float, high: float) -> Wave:
    """Noise of unit strength between two frequencies, with gentle slopes. Its end runs smoothly into its start."""
    count = len(times(seconds))
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    filtered: Wave = np.fft.irfft(np.fft.rfft(random.normal(size=count)) * band, count)
    return filtered / float(filtered.std())


def struck(clock: Wave, rise: float, decay: float) -> Wave:
    """The loudness of something that is hit and dies away."""
    envelope: Wave = (1 - np.exp(-clock / rise)) * np.exp(-clock / decay)
    return envelope


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add waves, each starting at its own time in seconds."""
    mixed = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mixed[round(start * RATE) :][: len(wave)] += wave
    return mixed


def tap(random: Generator, low: float, high: float, decay: float) -> Wave:
    """A short burst of noise between two frequencies."""
    seconds, pitch = 8 * decay + 0.01, random.uniform(0.88, 1.12)
    return noise(random, seconds, low * pitch, high * pitch) * struck(times(seconds), 0.0006, decay)


def ring(hertz: float, rise: float, decay: float, overtones: dict[float, float]) -> Wave:
    """A struck body. The overtones are multiples of the pitch, with their strengths; the higher die sooner."""
    clock = times(7 * decay)
    partials = (
        strength * np.sin(2 * np.pi * hertz * ratio * clock) * struck(clock, rise, decay / ratio**0.8)
        for ratio, strength in {1.0: 1.0, **overtones}.items()
    )
    return mix(*((0, partial) for partial in partials))


def thud(hertz: float, decay: float) -> Wave:
    """A low note that sags in pitch as it dies. The overtone is for small loudspeakers."""
    clock = times(7 * decay)
    phase = 2 * np.pi * hertz * (clock + 0.6 * decay * (1 - np.exp(-clock / decay)))
    note: Wave = (np.sin(phase) + 0.5 * np.sin(2.3 * phase)) * struck(clock, 0.0012, decay)
    return note


def room_echo(random: Generator, decay: float) -> Wave:
    """Return a room's impulse response, which is its echo of a single click."""
    echo = noise(random, 6 * decay, 200, 3500) * struck(times(6 * decay), 0.012, decay)
    return echo / float(np.linalg.norm(echo))


def in_a_room(random: Generator, wave: Wave, decay: float, share: float) -> Wave:
    """Add a share of reverberation to a wave."""
    echo = room_echo(random, decay)
    count = len(wave) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(wave, count) * np.fft.rfft(echo, count), count)
    return mix((0, wave), (0, share * wet))


def panned(wave: Wave, pan: float) -> Wave:
    """Make two channels of one. `pan` runs from -1, left, to 1, right."""
    angle = (pan + 1) * np.pi / 4
    return np.outer(wave, (np.cos(angle), np.sin(angle)))
