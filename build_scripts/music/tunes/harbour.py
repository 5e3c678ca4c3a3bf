"""A café tango in G minor, with the raised fourth of Black Sea songs, and a middle part in G major."""

from ..score import BANDONEON, DOUBLE_BASS, GUITAR, PIANO, Passage, Strain, Tune

OPENING = Strain(
    chords="Gm                 | Eb7 D7",
    bass="  G2:3 D3 Bb2:2 G2:2 | Eb2:3 Eb2 D2:2 F#2:2",
)
THEME = Strain(
    melody="""
        D5:3 C#5 D5 Bb4 G4:2 | - G4 A4 Bb4 C#5 D5:3 | (F5)Eb5:3 D5 Eb5 C5 G4:2 | A4:2 F#4:2 -:4
        C5:3 B4 C5 A4 F#4:2  | Bb4:2 D5:2 F5:3 D5   | Eb5:2 C5:2 A4 Bb4 A4 F#4 | G4:4 -:4
    """,
    second="""
        -:6 D5 G5            | Bb5:4 -:2 A5 Bb5     | G5:6 Eb5:2               | -:3 D5 F#5 A5 Bb5 A5
        F#5:4 A5:2 F#5:2     | G5:2 Bb5:2 B5:4      | G5:4 F#5:2 C5:2          | Bb4:2 - D5 G5 F#5 G5 Bb5
    """,
    chords="""
        Gm                   | Gm                   | Cm                       | D7
        D7                   | Gm G7                | Cm D7                    | Gm
    """,
    bass="""
        G2:3 D3 Bb2:2 D3:2   | G2:3 D3 Bb2:2 G2:2   | C3:3 G2 C3:2 Eb3:2       | D3:3 A2 D2:2 E2:2
        F#2:3 A2 D3:2 A2:2   | G2:3 G2 B2:2 G2:2    | C3:3 Eb3 D3:2 D2:2       | G2:3 D3 G2:2 D2:2
    """,
)
MIDDLE = Strain(
    melody="""
        B4:3 D5 G5:2 F#5:2    | (F#5)E5:3 D5 B4:4  | C5:3 E5 A5:2 G5:2     | (G5)F#5:3 E5 C5:4
        B4:2 D5:2 D#5:2 F#5:2 | G5:3 E5 Eb5:2 C5:2 | Bb4:2 D5:2 C#5:2 G4:2 | F#4:2 A4 C5 D5:2 Eb5 C#5
    """,
    second="""
        G4:4 B4:4             | G#4:4 ~ E4 F#4 G#4 | A4:4 C5:4             | A4:4 ~ F#4 G4 A4
        G4:4 A4:4             | B4:4 G4:4          | G4:4 E4:4             | D4:4 -:4
    """,
    chords="""
        G Gmaj7               | E7                 | Am Am7                | D7
        G B7                  | Em Cm              | Gm A7                 | D7
    """,
    bass="""
        G2:4 D3:4             | G#2:4 E2:4         | A2:4 E2:4             | D2:4 F#2:4
        G2:4 F#2:4            | E2:4 Eb2:4         | D2:4 A2:4             | D3:2 C3:2 Bb2:2 A2:2
    """,
)
ENDING = Strain(
    melody="Eb5:3 D5 Eb5 Bb4 G4:2 | A4:2 C5:2 F#5:2 -:2 | G5:8",
    chords="Eb                    | D7                  | Gm",
    bass="  Eb2:3 Bb2 Eb3:2 Eb2:2 | D2:3 A2 D3:2 D2:2   | G2:8",
)

HABANERA, MARCHING, RIPPLE = "-:3 x x:2 x:2", "x - x - x - x x", "- 1 2 3 - 1 2 3"
TUNE = Tune(
    "The Lighthouse Turns",
    bar_length=8,
    beat_length=2,
    beats_a_minute=106,
    rubato=0.03,
    passages=(
        Passage(OPENING, HABANERA, bass=DOUBLE_BASS, strength=0.85),
        Passage(THEME, HABANERA, melody=GUITAR, bass=DOUBLE_BASS, strength=0.9),
        Passage(THEME, HABANERA, melody=BANDONEON, bass=DOUBLE_BASS),
        Passage(MIDDLE, RIPPLE, melody=PIANO, second=BANDONEON, bass=DOUBLE_BASS, speed=0.96),
        Passage(THEME, MARCHING, melody=BANDONEON, second=PIANO, bass=DOUBLE_BASS, strength=1.05),
        Passage(ENDING, HABANERA, melody=BANDONEON, bass=DOUBLE_BASS, strength=0.9),
    ),
)
