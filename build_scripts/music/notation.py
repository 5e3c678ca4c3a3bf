"""Reads the text in which the scores are written.

Bars are separated by `|` or by the end of a line. Lengths are counted in eighth notes.

    A4          a note, one eighth long. C4 is middle C; sharps and flats are F#4 and Bb4
    A4:3        three eighths long; `:.5` is a sixteenth
    -:2         a rest
    ~:2         the last note is held this much longer
    (B4)C5:2    a grace note before the note

The chords of a bar share it equally, and a dot continues the chord before it: `Am . E7`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root. The tones that a three-note accompaniment plays come last.
_CHORD_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (7, 0, 4, 10),
    "m6": (7, 0, 3, 9),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}


class ScoreError(ValueError):
    """A score cannot be read, or its bars do not add up."""


class Symbol(NamedTuple):
    """Anything written with a length, but for a rest."""

    start: float
    length: float
    text: str


class Note(NamedTuple):
    start: float
    length: float
    pitch: int  # as in MIDI
    grace: int | None = None


class Chord(NamedTuple):
    start: float
    length: float
    tones: tuple[int, ...]  # semitones above C


def bars(text: str) -> list[list[str]]:
    """Split a line of music into bars, and each bar into its words."""
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def _semitone(letter: str, accidental: str) -> int:
    return _SEMITONES[letter] + _ACCIDENTALS[accidental]


def pitch_of(name: str) -> int:
    if not (match := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ScoreError(f"{name!r} is not a note")
    return 12 * (int(match[3]) + 1) + _semitone(match[1], match[2])


def read_symbols(text: str, bar_length: int) -> list[Symbol]:
    symbols: list[Symbol] = []
    now = 0.0
    for number, bar in enumerate(bars(text), 1):
        for word in bar:
            name, _colon, written_length = word.partition(":")
            length = float(written_length or 1)
            if name == "~":
                symbols[-1] = symbols[-1]._replace(length=symbols[-1].length + length)
            elif name != "-":
                symbols.append(Symbol(now, length, name))
            now += length
        if now != number * bar_length:
            raise ScoreError(f"bar {number}, {' '.join(bar)!r}, is not {bar_length} eighths long")
    return symbols


def read_notes(text: str, bar_length: int) -> Iterator[Note]:
    for start, length, word in read_symbols(text, bar_length):
        grace, _bracket, name = word.removeprefix("(").rpartition(")")
        yield Note(start, length, pitch_of(name), pitch_of(grace) if grace else None)


def read_chords(text: str, bar_length: int) -> list[Chord]:
    chords: list[Chord] = []
    for number, bar in enumerate(bars(text)):
        length = bar_length / len(bar)
        for index, name in enumerate(bar):
            if name == ".":
                chords[-1] = chords[-1]._replace(length=chords[-1].length + length)
            elif (match := re.fullmatch(r"([A-G])([#b]?)(.*)", name)) and match[3] in _CHORD_KINDS:
                tones = tuple((_semitone(match[1], match[2]) + step) % 12 for step in _CHORD_KINDS[match[3]])
                chords.append(Chord(number * bar_length + index * length, length, tones))
            else:
                raise ScoreError(f"{name!r} is not a chord")
    return chords


def chord_at(chords: list[Chord], moment: float) -> Chord:
    return next(chord for chord in reversed(chords) if chord.start <= moment)
