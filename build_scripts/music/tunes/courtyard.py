"""An easy-going quadrille in G major for the accordion, with a sighing middle part in E minor for the balalaika."""

from ..score import ACCORDION, BALALAIKA, DOUBLE_BASS, Passage, Strain, Tune

OPENING = Strain(
    chords="G         | Em        | Am        | D7",
    bass="  G2:2 D3:2 | E3:2 B2:2 | A2:2 C3:2 | D3 C3 B2 A2",
)
THEME = Strain(
    melody="""
        D5 B4:.5 C5:.5 D5 G5 | F#5:.5 E5:.5 D5 B4:2 | C5 A4:.5 B4:.5 C5 E5          | D5:.5 C5:.5 A4 F#4:2
        G4 B4 D5 B4:.5 D5:.5 | E5:1.5 D5:.5 C5 E5   | C#5 A4 E5 G5                  | F#5 E5:.5 F#5:.5 D5:2
        D5 B4:.5 C5:.5 D5 G5 | F5:.5 E5:.5 D5 B4:2  | E5 C5:.5 D5:.5 E5 G5          | G5:.5 F5:.5 Eb5 C5:2
        B4 D5 G#4 B4         | C5 E5 F#4 A4         | G4:.5 A4:.5 B4:.5 A4:.5 G4 D5 | G4:2 -:2
    """,
    second="""
        B4:4                 | ~:2 G4:2             | E4:4                          | F#4:2 A4 C5
        B4:4                 | G4:4                 | E4:2 C#5:2                    | A4:4
        B4:4                 | ~:2 F4:2             | G4:2 C5:2                     | Eb5 C5 G4:2
        G4:2 E4:2            | A4:2 C5:2            | B4:4                          | ~ D5 B4 -
    """,
    chords="""
        G                    | G                    | Am                            | D7
        G                    | C                    | A7                            | D
        G                    | G7                   | C                             | Cm
        G E7                 | Am D7                | G                             | G
    """,
    bass="""
        G2:2 D3:2            | G2:2 B2:2            | A2:2 E3:2                     | D3:2 C3:2
        B2:2 G2:2            | C3:2 G2:2            | A2:2 C#3:2                    | D3 C3 B2 A2
        G2:2 D3:2            | B2:2 G2:2            | C3:2 G2:2                     | Eb3:2 Eb3:2
        D3:2 E3:2            | A2:2 D3:2            | G2:2 D3:2                     | G2:2 - F#2
    """,
)
MIDDLE = Strain(
    melody="""
        B4:3 E5    | G5:2 F#5 E5  | F#5:3 D#5          | B4:4
        A4:3 B4    | D#5:2 E5 F#5 | G5:1.5 F#5:.5 E5:2 | D5:2 B4:2
        C5:3 E5    | A5:2 G5 F#5  | G5:3 D5            | E5:4
        C5:2 B4 A4 | C#5:2 E5 G5  | F#5:2 A5 F#5       | D5 C5 A4 C5:.5 C#5:.5
    """,
    second="""
        G4:4       | B4:4         | A4:4               | ~ F#4 E4 D#4
        F#4:4      | A4:4         | B4:2 G4:2          | G#4:2 E4:2
        A4:4       | C5:4         | B4:4               | ~ C5 B4 G4
        E4:4       | G4:4         | A4:4               | F#4:2 -:2
    """,
    chords="""
        Em         | Em           | B7                 | B7
        B7         | B7           | Em                 | E7
        Am         | D7           | G                  | Cmaj7
        Am         | A7           | D                  | D7
    """,
    bass="""
        E2:2 B2:2  | E3:2 G2:2    | B2:2 F#2:2         | B2:2 C#3:2
        D#3:2 B2:2 | F#2:2 B2:2   | E3:2 B2:2          | E2:2 G#2:2
        A2:2 E2:2  | F#2:2 D3:2   | B2:2 G2:2          | C3:2 B2:2
        A2:2 E2:2  | A2:2 C#3:2   | D3:2 A2:2          | D3 D3 E3 F#3
    """,
)
ENDING = Strain(
    melody="G5:.5 F5:.5 Eb5 C5:2 | B4 D5 F#5 A5 | G5:4",
    chords="Cm                   | G D7         | G",
    bass="  Eb3:4                | D3:2 D3:2    | G2:4",
)

OFF_BEATS, PICKED = "- x - x", "- 1:.5 2:.5 3 2"
TUNE = Tune(
    "Washing Day",
    bar_length=4,
    beat_length=2,
    beats_a_minute=100,
    rubato=0.02,
    passages=(
        Passage(OPENING, OFF_BEATS, strength=0.85),
        Passage(THEME, OFF_BEATS, melody=ACCORDION, strength=0.9),
        Passage(THEME, OFF_BEATS, melody=BALALAIKA, bass=DOUBLE_BASS),
        Passage(MIDDLE, PICKED, melody=BALALAIKA, second=ACCORDION, bass=DOUBLE_BASS, strength=0.9, speed=0.92),
        Passage(THEME, OFF_BEATS, melody=ACCORDION, second=BALALAIKA, bass=DOUBLE_BASS, speed=1.04),
        Passage(ENDING, OFF_BEATS, melody=ACCORDION, bass=DOUBLE_BASS, strength=0.9),
    ),
)
