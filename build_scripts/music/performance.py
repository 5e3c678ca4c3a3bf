"""Turns a score into timed key presses, as players would: with voiced chords, phrasing, tremolo and small errors."""

import itertools
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from .notation import Chord, Note, bars, chord_at, read_chords, read_notes, read_symbols
from .score import Instrument, Passage, Tune

Role = Literal["melody", "second", "chords", "bass"]
LEAD_IN_SECONDS = 0.15
LAST_CHORD_SECONDS = 3.2
_CHORD_PITCHES = range(52, 68)  # from E3 to G4: above the bass, and below most of the melody
_FIRST_VOICING: tuple[int, ...] = (55, 60, 64)  # a passage's first chord lies near this
_VELOCITIES: dict[Role, int] = {"melody": 85, "second": 72, "chords": 64, "bass": 72}
_TREMOLO_STROKES_A_SECOND = 11.5
_SHORTEST_TREMOLO_SECONDS = 0.5
_GRACE_SECONDS = 0.065
_CLOCK_STEP = 0.25  # in eighths


class Part(NamedTuple):
    """What one instrument plays in one role. Each part is recorded by itself."""

    role: Role
    instrument: Instrument


class Press(NamedTuple):
    start: float  # in seconds
    end: float
    pitch: int
    velocity: int


def voice_chord(chord: Chord, before: Sequence[int], melody: Sequence[Note]) -> tuple[int, ...]:
    """Choose three pitches for a chord: near those of the chord before, and clear of the melody's longer notes."""
    end = chord.start + chord.length
    held = [note.pitch for note in melody if note.length > 1 and chord.start <= note.start < end]

    def cost(pitches: tuple[int, ...]) -> float:
        movement = sum(abs(new - old) for new, old in zip(pitches, before, strict=True))
        clashes = sum(abs(pitch - sung) in (1, 13) for pitch in pitches for sung in held)
        above_melody = sum(pitch >= sung for pitch in pitches for sung in held)
        low_seconds = sum(upper - lower < 3 and lower < 57 for lower, upper in itertools.pairwise(pitches))
        spread = max(0, pitches[-1] - pitches[0] - 10)
        return movement + 6 * clashes + 2 * above_melody + 4 * low_seconds + spread

    choices = ([pitch for pitch in _CHORD_PITCHES if pitch % 12 == tone] for tone in chord.tones[-3:])
    return min((tuple(sorted(pitches)) for pitches in itertools.product(*choices)), key=cost)


def _accompaniment(passage: Passage, bar_length: int, *, final: bool) -> list[Note]:
    """Repeat the passage's figure over its chords. A picked note rings on until the chord changes."""
    chords = read_chords(passage.strain.chords, bar_length)
    melody = list(read_notes(passage.strain.melody, bar_length))
    voicings, before = {}, _FIRST_VOICING
    for chord in chords:
        before = voicings[chord] = voice_chord(chord, before, melody)
    figures = [passage.figure] * len(bars(passage.strain.chords))
    if final:
        figures[-1] = f"x:{bar_length}"
    notes = []
    for start, length, sign in read_symbols("|".join(figures), bar_length):
        chord = chord_at(chords, start)
        left = chord.start + chord.length - start
        if sign == "x":
            notes += [Note(start, min(length, left), pitch) for pitch in voicings[chord]]
        else:
            notes.append(Note(start, left, voicings[chord][int(sign) - 1]))
    return notes


def _clock(tune: Tune, passage: Passage, start: float, *, final: bool) -> Callable[[float], float]:
    """Return a function from eighths into the passage to seconds. Phrases ease off, and the last bars slow down."""
    length = len(bars(passage.strain.chords)) * tune.bar_length
    eighth = 60 / (tune.beats_a_minute * tune.beat_length * passage.speed)
    phrase = tune.phrase_bars * tune.bar_length
    seconds = [start]
    for step in range(round(length / _CLOCK_STEP)):
        moment = step * _CLOCK_STEP
        slowing = tune.rubato * ((2 * (moment % phrase) / phrase - 0.8) ** 2 - 0.4)
        slowing += 2 * tune.rubato * max(0, 1 - (length - moment) / tune.bar_length)
        if final:
            slowing += 0.4 * (moment / length) ** 2
        seconds.append(seconds[-1] + _CLOCK_STEP * eighth * (1 + slowing))
    if final:
        seconds[-1] = seconds[-1 - round(tune.bar_length / _CLOCK_STEP)] + LAST_CHORD_SECONDS
    return lambda moment: seconds[round(moment / _CLOCK_STEP)]


def _emphasis(tune: Tune, note: Note, role: Role) -> float:
    """Return how much louder a note is played: on the beat, in the middle of a phrase, and where a melody rises."""
    on_beat = 0.06 if note.start % tune.bar_length == 0 else 0 if note.start % tune.beat_length == 0 else -0.07
    arch = 0.12 * math.sin(math.pi * (note.start / (tune.phrase_bars * tune.bar_length) % 1)) - 0.06
    return 1 + on_beat + arch + (0.008 * (note.pitch - 72) if role == "melody" else 0)


def _tremolo(press: Press, rng: random.Random) -> Iterator[Press]:
    """Down and up strokes in turn, which swell and then die away."""
    seconds = press.end - press.start
    count = round(min(seconds - 0.08, 2.2) * _TREMOLO_STROKES_A_SECOND)
    starts = [press.start + index / _TREMOLO_STROKES_A_SECOND + rng.gauss(0, 0.004) for index in range(count)]
    for index, (start, end) in enumerate(itertools.pairwise([*starts, press.end])):
        swell = 0.68 + 0.17 * math.sin(math.pi * (index / count) ** 0.7)
        force = 0.95 if index == 0 else swell * (0.88 if index % 2 else 1) * rng.uniform(0.95, 1.05)
        yield Press(start, end, press.pitch, round(press.velocity * force))


def _play(
    tune: Tune, passage: Passage, part: Part, notes: list[Note], clock: Callable[[float], float], rng: random.Random
) -> Iterator[Press]:
    role, instrument = part
    for moment, together in itertools.groupby(notes, key=lambda note: note.start):
        late = rng.gauss(0, 0.006)
        for index, note in enumerate(together):
            start, end = clock(moment) + late + index * instrument.strum_seconds, clock(moment + note.length)
            if instrument.bellows:  # short notes are detached, and long ones nearly joined
                end -= 0.2 * (end - start) if end - start < 0.35 else 0.025
            elif role != "chords":
                end += 0.03
            force = _VELOCITIES[role] * passage.strength * _emphasis(tune, note, role) * rng.uniform(0.96, 1.04)
            press = Press(start, end, note.pitch, round(force))
            if note.grace:
                yield Press(start - _GRACE_SECONDS, start, note.grace, round(0.75 * force))
            if instrument.tremolo and end - start >= _SHORTEST_TREMOLO_SECONDS:
                yield from _tremolo(press, rng)
            else:
                yield press


def _without_overlaps(presses: list[Press]) -> list[Press]:
    """Release each key before it is pressed again, or its first release would end the second note."""
    next_start: dict[int, float] = {}
    shortened = []
    for press in sorted(presses, reverse=True):
        shortened.append(press._replace(end=min(press.end, next_start.get(press.pitch, math.inf) - 0.002)))
        next_start[press.pitch] = press.start
    return shortened[::-1]


def perform(tune: Tune) -> dict[Part, list[Press]]:
    """Turn a tune into key presses. The same tune always gives the same ones."""
    rng = random.Random(tune.title)
    parts: dict[Part, list[Press]] = defaultdict(list)
    now = LEAD_IN_SECONDS
    for number, passage in enumerate(tune.passages, 1):
        strain, final = passage.strain, number == len(tune.passages)
        clock = _clock(tune, passage, now, final=final)
        lines = {
            Part("melody", passage.melody): list(read_notes(strain.melody, tune.bar_length)),
            Part("chords", passage.chords): _accompaniment(passage, tune.bar_length, final=final),
            Part("bass", passage.bass): list(read_notes(strain.bass, tune.bar_length)),
        }
        if passage.second:
            lines[Part("second", passage.second)] = list(read_notes(strain.second, tune.bar_length))
        for part, notes in lines.items():
            parts[part] += _play(tune, passage, part, notes, clock, rng)
        now = clock(len(bars(strain.chords)) * tune.bar_length)
    return {part: _without_overlaps(presses) for part, presses in parts.items() if presses}
