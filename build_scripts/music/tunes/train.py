"""A travelling song in D minor. The guitar picks as steadily as the wheels turn, over a bass that walks downwards."""

from ..score import ACCORDION, DOUBLE_BASS, GUITAR, Passage, Strain, Tune

OPENING = Strain(
    chords="Dm        | Gm6 A7",
    bass="  D3:4 A2:4 | Bb2:4 A2:4",
)
THEME = Strain(
    melody="""
        - A4 A4 G4 A4:2 D5:2    | F5:3 E5 D5:2 A4:2 | - D5 D5 C5 D5:2 F5:2 | (F5)E5:3 C#5 A4:4
        - Bb4 Bb4 A4 Bb4:2 G5:2 | F5:3 E5 D5:2 A4:2 | B4:2 D5:2 C#5:2 E5:2 | D5:6 -:2
    """,
    second="""
        F4:8                    | A4:4 F4:4         | F4:4 Bb4:4           | G4:4 ~ F4 E4 C#4
        D4:4 G4:4               | A4:8              | G#4:4 G4:4           | F4:3 G4 A4 F4 D4:2
    """,
    chords="""
        Dm                      | Dm7               | Bb                   | A7
        Gm                      | Dm                | E7 A7                | Dm
    """,
    bass="""
        D3:4 A2:4               | C3:4 A2:4         | Bb2:4 F2:4           | A2:4 E2:2 F2:2
        G2:4 Bb2:4              | A2:4 F2:4         | E2:4 A2:4            | D3:4 A2:2 C3:2
    """,
)
MIDDLE = Strain(
    melody="""
        F5:6 G5 F5      | C5:6 A4 C5         | D5:3 Bb4 G4:2 E5:2  | F5:2 C5:2 A4:4
        F5:5 G5 Bb5:2   | A5:3 F5 F#5:2 D5:2 | G5:3 D5 Eb5:2 Bb4:2 | A4:2 C#5:2 E5:2 G4:2
    """,
    second="""
        -:2 Bb4 C5 D5:4 | -:2 F4 G4 A4:4     | G4:4 E4:2 G4:2      | A4:4 ~ C5 D5 Eb5
        D5:8            | C5:4 ~:2 A4:2      | Bb4:4 G4:4          | E4:4 -:4
    """,
    chords="""
        Bb              | F                  | Gm C7               | F
        Bb              | F D7               | Gm Eb               | A7
    """,
    bass="""
        Bb2:4 F2:4      | A2:4 F2:4          | Bb2:4 C3:4          | F2:4 G2:2 A2:2
        Bb2:4 D3:4      | F2:4 D3:4          | G2:8                | A2:4 C#3:4
    """,
)
ENDING = Strain(
    melody="- Bb4 Bb4 A4 Bb4:2 D5:2 | E5:4 C#5:4 | D5:8",
    chords="Gm                      | A7         | Dm",
    bass="  G2:4 Bb2:4              | A2:8       | D3:8",
)

WHEELS, STRUMMED = "- 1 3 2 - 1 3 2", "-:2 x x -:2 x:2"
TUNE = Tune(
    "Lights Going By",
    bar_length=8,
    beat_length=2,
    beats_a_minute=108,
    rubato=0.015,
    passages=(
        Passage(OPENING, WHEELS, strength=0.8),
        Passage(THEME, WHEELS, strength=0.9),
        Passage(THEME, WHEELS, second=ACCORDION, bass=DOUBLE_BASS),
        Passage(MIDDLE, STRUMMED, melody=ACCORDION, second=GUITAR, bass=DOUBLE_BASS, strength=1.05),
        Passage(THEME, WHEELS, melody=ACCORDION, bass=DOUBLE_BASS, strength=0.95),
        Passage(ENDING, WHEELS, strength=0.8),
    ),
)
