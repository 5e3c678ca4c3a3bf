"""What a score consists of: strains of music, and the order and the instruments in which they are played."""

from dataclasses import dataclass
from typing import NamedTuple


class Instrument(NamedTuple):
    """A preset of the soundfont, and how it is played."""

    name: str
    bank: int
    program: int
    lowest: str
    highest: str
    pan: float  # from -1, left, to 1, right
    bellows: bool = False  # a note lasts only as long as it is held, and swells meanwhile
    tremolo: bool = False  # long notes are struck again and again
    cents_sharp: int = 0  # of the soundfont's samples, as measured
    strum_seconds: float = 0  # between two notes of a chord


GUITAR = Instrument("guitar", 0, 24, "E2", "B5", -0.3, strum_seconds=0.013)
ACCORDION = Instrument("accordion", 0, 21, "F3", "C6", 0.25, bellows=True, cents_sharp=5)
BANDONEON = Instrument("bandoneon", 0, 23, "F3", "C6", 0.2, bellows=True, cents_sharp=6)
# The soundfont has no balalaika. This is its mandolin, played with a balalaika's tremolo.
BALALAIKA = Instrument("balalaika", 16, 25, "A3", "C6", 0.1, tremolo=True, strum_seconds=0.008)
PIANO = Instrument("piano", 8, 0, "C2", "C7", 0, strum_seconds=0.004)
DOUBLE_BASS = Instrument("double bass", 0, 32, "E1", "G3", 0)


class Strain(NamedTuple):
    """A stretch of music, in the text that notation.py reads. All its lines have the same number of bars."""

    chords: str
    bass: str
    melody: str = ""
    second: str = ""  # a second voice, for the passages that have an instrument for it


@dataclass(frozen=True)
class Passage:
    """One playing of a strain."""

    strain: Strain
    figure: str
    """A bar of accompaniment, to be repeated: `x` is the whole chord, and 1, 2 and 3 are its notes from below."""
    melody: Instrument = GUITAR
    second: Instrument | None = None
    chords: Instrument = GUITAR
    bass: Instrument = GUITAR
    strength: float = 1  # below 1 is softer
    speed: float = 1


@dataclass(frozen=True)
class Tune:
    title: str
    bar_length: int  # in eighths
    beat_length: int  # likewise
    beats_a_minute: int
    passages: tuple[Passage, ...]
    """The last bar of the last one is played as one held chord."""
    rubato: float = 0.05  # by what share the end of a phrase is slower than its middle
    phrase_bars: int = 4
