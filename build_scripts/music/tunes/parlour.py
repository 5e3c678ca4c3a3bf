"""A slow romance in E minor for the guitar. The piano answers in G major, and then plays along."""

from ..score import PIANO, Passage, Strain, Tune

OPENING = Strain(
    chords="Em C      | Am B7",
    bass="  E2:4 C3:4 | A2:4 B2:4",
)
THEME = Strain(
    melody="""
        B4:3 A4 G4 B4 E5:2  | E5:2 C5 A4 F#4:3 A4 | G4:3 F#4 G4 A4 B4:2   | C5:2 E5:2 (E5)D5:4
        C5:3 B4 A4 C5 F#5:2 | G5:2 D5 B4 E5:3 G4  | A4:2 C5 A4 G4:2 F#4:2 | E4:6 -:2
    """,
    second="""
        -:2 E5 F#5 G5:4     | A5:4 ~ F#5 D#5:2    | E5:4 -:2 G5 F#5       | E5:2 G5:2 ~ A5 B5 G5
        E5:4 F#5:2 A5:2     | B5:4 G5:2 E5:2      | C5:2 E5:2 D#5:4       | E5:2 G5 F#5 E5:2 B4:2
    """,
    chords="""
        Em                  | Am B7               | Em Em7                | C G
        Am D7               | G C                 | F#m7b5 B7             | Em
    """,
    bass="""
        E2:4 B2:4           | A2:4 B2:4           | E3:4 D3:4             | C3:4 B2:4
        A2:4 D3:4           | B2:4 C3:4           | F#2:4 B2:4            | E2:4 G2:2 F#2:2
    """,
)
MIDDLE = Strain(
    melody="""
        D5:3 E5 D5:2 B4 G4  | A4:3 B4 A4:2 D5:2  | D5:3 C5 B4 G#4 B4 D5   | C5:2 E5:2 (G#5)A5:4
        A5:2 G5 A5 F#5:3 D5 | G5:2 F#5:2 E5:3 B4 | E5:2 G5 E5 C#5:2 A#4:2 | B4:4 A4 G4 F#4 A4
    """,
    chords="""
        G                   | D                  | E7                     | Am
        Am D7               | G B7 Em .          | C F#7                  | B7
    """,
    bass="""
        G2:8                | F#2:8              | G#2:4 E2:4             | A2:6 B2:2
        C3:4 D3:4           | B2:2 D#3:2 E3:4    | C3:4 C#3:4             | B2:4 D#3:4
    """,
)
ENDING = Strain(
    melody="C5:3 B4 A4:2 F#4:2 | E4:8",
    chords="Am Am6             | Em",
    bass="  A2:8               | E2:8",
)

PICKED, SPARSE = "- 1 2 3 - 2 3 2", "- 1 3:2 - 2 3:2"
TUNE = Tune(
    "Snow on the Sill",
    bar_length=8,
    beat_length=2,
    beats_a_minute=74,
    rubato=0.1,
    phrase_bars=2,
    passages=(
        Passage(OPENING, PICKED, strength=0.8),
        Passage(THEME, SPARSE, strength=0.9),
        Passage(MIDDLE, PICKED, melody=PIANO, speed=1.05),
        Passage(THEME, PICKED, second=PIANO),
        Passage(ENDING, SPARSE, strength=0.8, speed=0.92),
    ),
)
