"""Makes the sound effects from seeded noise and decaying tones: card on cloth, clay chips, and a small music box."""

import zlib
from collections.abc import Callable

import numpy as np
import soundfile
from numpy.random import Generator

from durak.ui.toolkit.sound import TAKES

from ..music.waves import RATE, Wave, in_a_room, mix, noise, ring, tap, thud, times
from .svg import target


def _slide(random: Generator, seconds: float, first: float, last: float) -> Wave:
    """Card dragged over cloth: a rough swell whose colour moves from one frequency to another."""
    progress = times(seconds) / seconds
    start, end = (noise(random, seconds, centre / 2, centre * 1.5) for centre in (first, last))
    roughness = 1 + 0.22 * noise(random, seconds, 25, 140)
    slide: Wave = (start * (1 - progress) + end * progress) * roughness * np.sin(np.pi * progress**0.75) ** 2
    return slide


def _place(random: Generator) -> Wave:
    landing = random.uniform(0.018, 0.03)
    return mix(
        (0, 0.13 * _slide(random, 0.07, 2600, 1800)),
        (landing, tap(random, 110, 480, 0.016)),
        (landing, 0.6 * tap(random, 700, 3600, 0.008)),
        (landing + random.uniform(0.006, 0.013), 0.25 * tap(random, 1400, 5200, 0.005)),
    )


def _deal(random: Generator) -> Wave:
    seconds = random.uniform(0.085, 0.115)
    return mix(
        (0, 0.35 * tap(random, 1800, 6000, 0.003)),
        (0, 0.45 * _slide(random, seconds, 3800, 2000)),
        (0.7 * seconds, 0.55 * tap(random, 180, 1300, 0.01)),
    )


def _sweep(random: Generator, first: float, last: float) -> Wave:
    """Several cards pushed together across the table."""
    slides = [(0.04 * card, 0.3 * _slide(random, random.uniform(0.2, 0.26), first, last)) for card in range(3)]
    edges = [(random.uniform(0.05, 0.26), random.uniform(0.2, 0.5) * tap(random, 1200, 4800, 0.004)) for _ in range(5)]
    return mix(*slides, *edges)


def _take(random: Generator) -> Wave:
    squared = [(start + random.uniform(0, 0.015), 0.8 * tap(random, 350, 2600, 0.008)) for start in (0.3, 0.36)]
    return mix((0, _sweep(random, 1100, 2800)), *squared)


def _discard(random: Generator) -> Wave:
    return mix((0, _sweep(random, 2600, 900)), (0.26, 0.8 * _place(random)))


def _shuffle(random: Generator) -> Wave:
    """A riffle, the bridge that runs the halves together, and two knocks to square the pack."""
    parts = []
    for start, seconds, low, high, strength in ((0.0, 0.46, 800, 4600, 1.0), (0.56, 0.27, 500, 2800, 0.6)):
        for progress in np.linspace(0.03, 0.97, 30):
            force = strength * np.sin(np.pi * progress) ** 0.6 * random.uniform(0.5, 1)
            moment = start + seconds * progress**0.85 + random.uniform(0, 0.005)
            parts.append((moment, force * tap(random, low, high, 0.0035)))
        parts.append((start, 0.1 * _slide(random, seconds, 1500, 2400)))
    return mix(*parts, (0.92, 0.9 * tap(random, 160, 1200, 0.012)), (1.03, 0.7 * tap(random, 160, 1200, 0.012)))


def _chips(random: Generator) -> Wave:
    parts, moment = [(0.0, 0.3 * tap(random, 150, 700, 0.012))], 0.0
    for chip in range(7):
        force = 0.85**chip * random.uniform(0.65, 1)
        clink = ring(random.uniform(2100, 2900), 0.0002, 0.009, {1.58: 0.6, 2.31: 0.3})
        parts += [(moment, force * clink), (moment, 0.3 * force * tap(random, 900, 6000, 0.002))]
        moment += random.uniform(0.05, 0.09) * 0.86**chip
    return mix(*parts)


def _slap(random: Generator) -> Wave:
    """A beating card, brought down hard."""
    crack = mix((0, 0.7 * tap(random, 900, 5200, 0.009)), (0, 0.9 * tap(random, 200, 1100, 0.02)))
    blow = mix((0, crack), (0, 1.1 * thud(random.uniform(98, 116), 0.032)))
    return mix((0, 0.1 * _slide(random, 0.035, 1500, 3200)), (0.02, np.tanh(blow)))


def _glint(random: Generator) -> Wave:
    """Three quick, glassy notes, to lay over a trump's slap."""
    keynote = random.uniform(1540, 1600)
    notes = (
        (0.045 * note, force * ring(keynote * ratio, 0.002, 0.09, {2.76: 0.12}))
        for note, (ratio, force) in enumerate(((1, 0.6), (1.5, 0.8), (2, 1)))
    )
    return in_a_room(random, mix(*notes, (0, 0.04 * _slide(random, 0.22, 5000, 8000))), 0.1, 0.3)


def _big_sweep(random: Generator) -> Wave:
    """A large pick-up: an arm across the cloth, and the heap knocked square."""
    arm = 0.4 * _slide(random, 0.46, 380, 1100)
    heap = mix((0, 0.7 * tap(random, 300, 2400, 0.012)), (0, 0.8 * thud(random.uniform(120, 135), 0.022)))
    return mix((0, arm), (0.02, _sweep(random, 900, 2000)), (0.15, _sweep(random, 1600, 3200)), (0.47, heap))


def _cap(random: Generator) -> Wave:
    """The fool's cap: a soft plop, and its bells shaking."""
    plop = mix((0, 1.3 * thud(random.uniform(135, 150), 0.045)), (0, 0.4 * tap(random, 150, 900, 0.03)))
    bells = [random.uniform(2300, 3300) for _ in range(3)]
    shakes = (
        (
            0.02 + 0.05 * shake + random.uniform(0, 0.02),
            0.4 * 0.78**shake * ring(bells[shake % 3], 0.0005, 0.06, {1.47: 0.6, 2.09: 0.35}),
        )
        for shake in range(9)
    )
    return mix((0, plop), *shakes)


def _chips_slide(random: Generator) -> Wave:
    """A stack pushed over the cloth, rattling, and run into another."""
    rattles = (
        (random.uniform(0.04, 0.4), ring(random.uniform(2100, 3000), 0.0002, 0.006, {1.58: 0.5})) for _ in range(9)
    )
    pushed = mix((0, 0.14 * _slide(random, 0.48, 700, 1300)), *((start, 0.22 * clink) for start, clink in rattles))
    return mix((0, pushed), (0.42, _chips(random)), (0.42, 0.3 * thud(150, 0.018)))


def _tune(random: Generator, keynote: float, notes: list[tuple[float, int, float]], brightness: float) -> Wave:
    """Makes a short tune. Each note is a time, a number of semitones above the keynote, and a strength."""
    overtones = {2.0: 0.3 * brightness, 3.0: 0.1 * brightness, 4.02: 0.08 * brightness}
    played = (
        (start + random.uniform(0, 0.012), strength * ring(keynote * 2 ** (step / 12), 0.003, 0.3, overtones))
        for start, step, strength in notes
    )
    return in_a_room(random, mix(*played), 0.16, 0.3)


def _win(random: Generator) -> Wave:
    run = [(0.0, 0, 0.7), (0.11, 4, 0.7), (0.22, 7, 0.75), (0.33, 12, 0.8), (0.55, 7, 0.55)]
    return _tune(random, 392, [*run, (0.66, 16, 0.75), (0.66, 12, 0.55), (0.66, -12, 0.6), (0.68, -5, 0.35)], 1)


def _loss(random: Generator) -> Wave:
    fall = [(0.0, 7, 0.7), (0.24, 3, 0.65), (0.48, 2, 0.6), (0.8, 0, 0.7), (0.8, -12, 0.5), (0.82, -9, 0.3)]
    return _tune(random, 293.7, fall, 0.7)


def _click(random: Generator) -> Wave:
    knock = ring(random.uniform(880, 980), 0.0004, 0.007, {2.4: 0.3})
    return mix((0, knock), (0, 0.2 * tap(random, 1200, 4500, 0.002)))


def _refuse(random: Generator) -> Wave:
    pitch = random.uniform(255, 275)
    first, second = (ring(hertz, 0.002, 0.03, {2.0: 0.35, 3.9: 0.12}) for hertz in (pitch, 0.84 * pitch))
    return mix((0, first), (0.105, 0.9 * second))


# Each sound, and the level of its loudest twentieth of a second in dB below full scale.
_SOUNDS: dict[str, tuple[Callable[[Generator], Wave], float]] = {
    "shuffle": (_shuffle, -23),
    "deal": (_deal, -26),
    "place": (_place, -21),
    "take": (_take, -24),
    "discard": (_discard, -24),
    "chips": (_chips, -24),
    "slap": (_slap, -16),
    "glint": (_glint, -25),
    "sweep": (_big_sweep, -21),
    "cap": (_cap, -18),
    "chips_slide": (_chips_slide, -23),
    "win": (_win, -16),
    "loss": (_loss, -18),
    "click": (_click, -27),
    "refuse": (_refuse, -19),
}


def _mastered(wave: Wave, decibels: float) -> Wave:
    window = RATE // 20
    energy = np.concatenate([np.zeros(window), np.cumsum(wave**2)])
    loudest = float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
    wave = wave * 10 ** (decibels / 20) / loudest
    wave = wave[: np.flatnonzero(np.abs(wave) > 4e-4)[-1]]
    fade = RATE // 200
    wave[-fade:] *= np.linspace(1, 0, fade)
    return wave


def make() -> None:
    for name, (perform, decibels) in _SOUNDS.items():
        for take in range(1, TAKES[name] + 1):
            random = np.random.default_rng([zlib.crc32(name.encode()), take])
            wave = _mastered(in_a_room(random, perform(random), 0.025, 0.12), decibels)
            soundfile.write(target(f"sounds/{name}-{take}.ogg"), wave, RATE)
