"""Makes each room's ambience from seeded noise and tones, as a loop whose end runs into its start."""

import zlib
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.random import Generator

from .mastering import at_loudness
from .waves import RATE, Wave, in_a_room, mix, noise, panned, ring, struck, tap, thud, times

SECONDS = 48
LOUDNESS = -31  # LUFS
Event = tuple[float, Wave, float]  # when it starts, its sound, and its place from left to right
Layer = tuple[Wave, float]  # a loop, and its loudness in dB beside the room's other layers


def _drift(random: Generator, fewest: int, most: int) -> Wave:
    """A value that wanders between 0 and 1, with so many swells in the loop."""
    spectrum = np.zeros(SECONDS * RATE // 2 + 1, complex)
    spectrum[fewest : most + 1] = np.exp(2j * np.pi * random.random(most + 1 - fewest))
    wave = np.fft.irfft(spectrum)
    drift: Wave = (wave - wave.min()) / np.ptp(wave)
    return drift


def _air(random: Generator, low: float, high: float, swell: Wave | float = 1) -> Wave:
    """Noise that comes from all around."""
    middle, side = (swell * noise(random, SECONDS, low, high) for _channel in range(2))
    return np.column_stack([middle + 0.6 * side, middle - 0.6 * side])


def _scatter(events: Iterable[Event]) -> Wave:
    """Put sounds into a loop. What runs over its end goes on at its start."""
    loop = np.zeros((SECONDS * RATE, 2))
    for start, wave, pan in events:
        loop[(round(start * RATE) + np.arange(len(wave))) % len(loop)] += panned(wave, pan)
    return loop


def _call(seconds: float, pitches: Sequence[float] | Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """A voice that glides through these pitches, with these strengths of its harmonics."""
    progress = times(seconds) / seconds
    phase = 2 * np.pi * np.cumsum(np.interp(progress, np.linspace(0, 1, len(pitches)), pitches)) / RATE
    tone = np.sum([strength * np.sin(number * phase) for number, strength in enumerate(harmonics, 1)], axis=0)
    call: Wave = tone * np.sin(np.pi * progress**0.7) ** 1.5
    return call


def _far_off(random: Generator, wave: Wave) -> Wave:
    return in_a_room(random, wave, 0.22, 0.45)


def _clockwork(random: Generator, gap: float, hertz: float, pan: float) -> Wave:
    def tick(pitch: float) -> Wave:
        knock = mix(
            (0, ring(pitch, 0.0003, 0.012, {1.83: 0.6, 3.1: 0.3})), (0.004, 0.4 * tap(random, 900, 4000, 0.003))
        )
        return in_a_room(random, knock, 0.05, 0.5)

    beats = range(round(SECONDS / gap))
    return _scatter((0.3 + gap * beat, tick(hertz * (0.84 if beat % 2 else 1)), pan) for beat in beats)


def _crackle(random: Generator, pan: float) -> Wave:
    """Burning wood: clusters of small snaps."""
    return _scatter(
        (
            cluster + random.exponential(0.12),
            random.uniform(0.3, 1) ** 3 * tap(random, 700, random.uniform(2000, 6000), random.uniform(0.001, 0.004)),
            pan + random.uniform(-0.2, 0.2),
        )
        for cluster in random.uniform(0, SECONDS, 70)
        for _snap in range(random.integers(1, 6))
    )


def _leaves(random: Generator) -> Wave:
    gusts = 0.25 + _drift(random, 2, 9) ** 2
    return _air(random, 900, 4500, gusts * (0.7 + 0.3 * _drift(random, 150, 600))) + _air(random, 150, 700, gusts)


def _glass(random: Generator, strokes: int, gap: float) -> Wave:
    hertz = random.uniform(2300, 2900)
    clinks = (random.uniform(0.4, 1) * ring(hertz, 0.0003, 0.05, {1.52: 0.5, 2.43: 0.3}) for _ in range(strokes))
    return mix(*((gap * (index + random.uniform(0, 0.4)), clink) for index, clink in enumerate(clinks)))


def _parlour(random: Generator) -> list[Layer]:
    """Wind at the window, the stove, a wall clock, and a cat that purrs now and then."""
    gusts = _drift(random, 2, 7)
    wind = _air(random, 90, 380, 0.4 + gusts) + _air(random, 480, 620, 0.6 * gusts**3)

    def breath(seconds: float, hertz: float) -> Wave:
        clock = times(seconds)
        pulses = (0.5 + 0.5 * np.sin(2 * np.pi * hertz * clock)) ** 4
        purr: Wave = noise(random, seconds, 70, 420) * pulses * np.sin(np.pi * clock / seconds)
        return purr

    purrs = (
        (start + 2.3 * index, np.sin(np.pi * (index + 1) / 6) * mix((0, breath(1.2, 25)), (1.3, breath(0.9, 22))), 0.5)
        for start in (7, 31)
        for index in range(5)
    )
    return [(wind, 0), (_crackle(random, -0.4), -6), (_clockwork(random, 0.75, 1150, 0.3), -5), (_scatter(purrs), 0)]


def _courtyard(random: Generator) -> list[Layer]:
    """A lime tree, the town beyond the arch, sparrows, swifts and a pigeon."""

    def sparrow() -> Wave:
        pitch, gap = random.uniform(3100, 4000), random.uniform(0.22, 0.42)
        chirps = (
            _call(random.uniform(0.07, 0.12), pitch * random.normal((0.8, 1.2, 0.95, 1.15, 0.8), 0.05), (1, 0.12))
            for _ in range(random.integers(2, 6))
        )
        return mix(*((gap * (index + random.uniform(0, 0.3)), chirp) for index, chirp in enumerate(chirps)))

    def swift() -> Wave:
        cry = _call(0.55, (5200, 6100, 6000, 5400))
        return cry * (0.6 + 0.4 * np.sin(2 * np.pi * 62 * times(0.55)))

    def pigeon() -> Wave:
        notes = ((0, 0.22, (370, 440, 420)), (0.3, 0.55, (400, 500, 470, 390)), (1.0, 0.3, (380, 410, 350)))
        return mix(*((start, _call(seconds, pitches, (1, 0.15, 0.04))) for start, seconds, pitches in notes))

    birds = [
        (start + random.uniform(0, 2.5), random.uniform(0.3, 1) * sparrow(), random.uniform(-0.8, 0.8))
        for start in np.linspace(0, SECONDS, 13, endpoint=False)
    ]
    birds += [(start + 0.7 * index, 0.25 * swift(), 0.5 * index - 0.5) for start in (13, 37) for index in range(3)]
    birds += [(start, 0.6 * pigeon(), -0.6) for start in (21, 23.2, 42)]
    echoing = _scatter((start, in_a_room(random, wave, 0.12, 0.35), pan) for start, wave, pan in birds)
    return [(_leaves(random), -7), (_air(random, 50, 220, 0.6 + _drift(random, 2, 5)), -10), (echoing, 0)]


def _dacha(random: Generator) -> list[Layer]:
    """An orchard at sunset: leaves, three crickets, and a cuckoo far away."""

    def cricket(hertz: float, chirps: int, pan: float) -> Wave:
        chirp = mix(*((0.034 * pulse, _call(0.024, (1.02 * hertz, 0.98 * hertz))) for pulse in range(4)))
        starts = np.linspace(0, SECONDS, chirps, endpoint=False) + random.normal(0, 0.015, chirps)
        singing = np.clip(2 * _drift(random, 1, 4) - 0.5, 0, 1)[:, None]
        return singing * _scatter((start, random.uniform(0.7, 1) * chirp, pan) for start in starts)

    crickets = cricket(4300, 101, -0.6) + 0.6 * cricket(3900, 83, 0.7) + 0.35 * cricket(4700, 127, 0.1)
    cuckoo = mix((0, _call(0.16, (640, 700, 670), (1, 0.05))), (0.31, 0.9 * _call(0.27, (545, 560, 540), (1, 0.05))))
    calls = ((19 + 1.35 * index, random.uniform(0.7, 1) * _far_off(random, cuckoo), 0.5) for index in range(5))
    return [(_leaves(random), -3), (crickets, -1), (_scatter(calls), 0)]


def _train(random: Generator) -> list[Layer]:
    """The rumble of the car, its four axles on each rail joint, a spoon in a glass, and the engine's horn."""

    def axle(force: float) -> Wave:
        knock = mix((0, thud(random.uniform(74, 86), 0.05)), (0, 0.55 * tap(random, 130, 750, 0.028)))
        return force * random.uniform(0.8, 1) * in_a_room(random, knock, 0.05, 0.4)

    axles = ((0, 0.8, -0.3), (0.16, 1, -0.3), (0.6, 0.5, 0.3), (0.76, 0.65, 0.3))
    joints = np.linspace(0, SECONDS, 27, endpoint=False)
    wheels = _scatter((joint + delay, axle(force), pan) for joint in joints for delay, force, pan in axles)
    rumble = _air(random, 40, 190, 1 + 0.4 * _drift(random, 12, 40)) + 0.16 * _air(random, 300, 1300)
    spoon = _scatter((joints[index] + 0.18, _glass(random, 3, 0.08), 0.2) for index in (2, 3, 10, 16, 17, 23))
    horn = _call(2.2, (366, 370, 370, 367), (1, 0.5, 0.2)) + _call(2.2, (462, 466, 466, 463), (0.7, 0.3, 0.1))
    wheels *= 0.65 + 0.35 * _drift(random, 1, 3)[:, None]
    return [(rumble, -4), (wheels, 0), (spoon, -12), (_scatter([(33, _far_off(random, horn), -0.6)]), -9)]


def _harbour(random: Generator) -> list[Layer]:
    """The swell, water lapping at the quay, gulls, a bell buoy, and a ship's horn."""
    swell = _drift(random, 6, 10)
    foam = np.roll(swell, RATE) ** 3  # it hisses a second after the wave
    sea = _air(random, 70, 480, 0.25 + swell**2) + 0.3 * _air(random, 700, 3200, 0.08 + foam)

    def bubble() -> Wave:
        hertz, clock = random.uniform(280, 1100), times(0.09)
        rising: Wave = np.sin(2 * np.pi * hertz * clock * (1 + 3 * clock)) * struck(clock, 0.002, 0.013)
        return rising * random.uniform(0.2, 1) ** 2

    def gull(cries: int) -> Wave:
        pitch = random.uniform(880, 1050) * np.array((0.85, 1.3, 1.25, 1.1, 0.9))
        each = (_call(0.3 if index else 0.55, pitch * 0.98**index, (0.5, 1, 0.5, 0.15)) for index in range(cries))
        return mix(*((0.38 * index + 0.35 * bool(index), 0.85**index * cry) for index, cry in enumerate(each)))

    laps = zip(random.uniform(0, SECONDS, 44), random.uniform(-0.7, 0.7, 44), strict=True)
    lapping = _scatter((start + random.exponential(0.16), bubble(), pan) for start, pan in laps for _ in range(9))
    gulls = _scatter((start, _far_off(random, gull(cries)), pan) for start, cries, pan in ((9, 4, -0.6), (35, 2, 0.5)))
    bell = ring(587, 0.002, 0.7, {1.2: 0.5, 1.5: 0.25, 2.0: 0.5, 2.67: 0.2})
    strokes = ((2, 1), (3.4, 0.5), (17, 0.8), (28.5, 0.6), (29.7, 0.9), (42, 0.6))
    buoy = _scatter((start, force * _far_off(random, bell), 0.6) for start, force in strokes)
    horn = _scatter([(21, _far_off(random, _call(3, (96, 98, 98, 97), (1, 0.8, 0.5, 0.25, 0.1))), -0.4)])
    return [(sea, 0), (lapping, -4), (gulls, -1), (buoy, -6), (horn, -2)]


def _club(random: Generator) -> list[Layer]:
    """A large quiet room: an open fire, a tall clock, and glasses and chips at the other tables."""
    flames = _air(random, 60, 320, 0.7 + 0.3 * _drift(random, 40, 260)) + 0.1 * _air(random, 400, 1600)

    def chips() -> Wave:
        starts = np.cumsum(random.uniform(0.04, 0.09, 6))
        return mix(*((start, ring(random.uniform(2000, 2800), 0.0002, 0.008, {1.58: 0.5})) for start in starts))

    others: list[tuple[float, Wave]] = [
        (start, _glass(random, strokes, 0.2)) for start, strokes in ((5, 1), (22, 5), (39, 2))
    ]
    others += [(start, chips()) for start in (13, 30, 31.2, 45)]
    tables = _scatter((start, _far_off(random, wave), random.uniform(-0.8, 0.8)) for start, wave in others)
    return [(flames, 0), (_crackle(random, 0.4), -3), (_clockwork(random, 1, 640, -0.5), -2), (tables, -1)]


ROOMS: dict[str, Callable[[Generator], list[Layer]]] = {
    "parlour": _parlour,
    "courtyard": _courtyard,
    "dacha": _dacha,
    "train": _train,
    "harbour": _harbour,
    "club": _club,
}


def make_loop(room: str) -> Wave:
    layers = ROOMS[room](np.random.default_rng(zlib.crc32(room.encode())))
    loop = np.sum([at_loudness(layer, LOUDNESS + decibels) for layer, decibels in layers], axis=0)
    return at_loudness(loop, LOUDNESS)
