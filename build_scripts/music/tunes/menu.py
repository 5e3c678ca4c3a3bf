"""A waltz in A minor. The guitar begins alone, and the accordion and the balalaika join it one by one."""

from ..score import ACCORDION, BALALAIKA, DOUBLE_BASS, Passage, Strain, Tune

OPENING = Strain(
    chords="Am   | Dm   | Bm7b5 | E7",
    bass="  A2:6 | D3:6 | B2:6  | E2:2 F#2:2 G#2:2",
)
THEME = Strain(
    melody="""
        E4:2 C5:3 B4   | A4 B4 C5:2 E5:2  | (E5)D5:3 C5 A4:2 | F4:4 A4:2
        D4:2 B4:3 A4   | G#4 A4 B4:2 D5:2 | C5:3 B4 A4:2     | B4:4 -:2
        E4:2 C5:3 B4   | A4 C#5 E5:2 G5:2 | (G5)F5:3 E5 D5:2 | Bb4:2 D5:2 F5:2
        E5:3 C5 A4:2   | B4:2 D5:2 G#4:2  | A4:6             | ~:2 -:4
    """,
    second="""
        -:6            | -:2 E4:2 C4:2    | F4:6             | D4 E4 F4 E4 D4 C4
        B3:2 D4:2 F4:2 | E4:4 G#4:2       | E4:6             | ~:2 F4 E4 D4 B3
        C4:6           | E4:2 G4:2 E4:2   | A4:4 F4:2        | F4:4 D4:2
        C4:2 E4:2 A4:2 | G#4:2 E4:2 D4:2  | C4:2 E4 F4 E4 D4 | C4:4 -:2
    """,
    chords="""
        Am             | Am               | Dm               | Dm
        Bm7b5          | E7               | Am               | E7
        Am             | A7               | Dm               | Bb
        Am             | E7               | Am               | Am
    """,
    bass="""
        A2:6           | G2:6             | F2:6             | D3:4 C3:2
        B2:6           | E2:6             | A2:6             | E2:2 F#2:2 G#2:2
        A2:6           | C#3:6            | D3:6             | D3:6
        E3:6           | E2:6             | A2:6             | E2:2 A2:2 C3:2
    """,
)
MIDDLE = Strain(
    melody="""
        F5:2 F5 E5 D5 E5 | F5:2 B4:2 D5:2  | E5:2 E5 D5 C5 D5 | E5:2 A4:2 C5:2
        D5:2 D5 C5 B4 C5 | D5:2 G#4:2 B4:2 | C5:2 E5:2 A5:2   | G5:4 E5:2
        F5:2 F5 G5 A5 F5 | D5:2 G5:3 F5    | E5:2 E5 F5 G5 E5 | C5:2 F5:3 E5
        D5:3 E5 F5:2     | D#5:2 B4:2 A4:2 | G#4:2 B4:2 E5:2  | D5:2 B4:2 G#4:2
    """,
    chords="""
        Dm               | G7              | C                | Fmaj7
        Bm7b5            | E7              | Am               | A7
        Dm               | G7              | C                | F
        Dm               | B7              | E                | E7
    """,
    bass="""
        D3:6             | G2:6            | C3:6             | F2:6
        B2:6             | E2:6            | A2:6             | A2:2 B2:2 C#3:2
        D3:6             | B2:6            | C3:6             | A2:6
        F2:6             | F#2:6           | E2:6             | E3:2 D3:2 B2:2
    """,
)
ENDING = Strain(
    melody="F5:3 E5 D5:2 | Bb4:2 D5:2 F5:2 | E5:4 B4:2 | A4:6",
    chords="Dm           | Bb              | E7        | Am",
    bass="  D3:6         | D3:6            | E2:6      | A2:6",
)

WALTZ, RIPPLE = "-:2 x:2 x:2", "- 1 2 3 2 1"
TUNE = Tune(
    "Cut the Pack",
    bar_length=6,
    beat_length=2,
    beats_a_minute=138,
    passages=(
        Passage(OPENING, WALTZ, strength=0.8),
        Passage(THEME, WALTZ, strength=0.9),
        Passage(THEME, WALTZ, melody=ACCORDION, bass=DOUBLE_BASS),
        Passage(MIDDLE, RIPPLE, melody=ACCORDION, bass=DOUBLE_BASS, strength=1.05, speed=1.03),
        Passage(THEME, WALTZ, melody=BALALAIKA, second=ACCORDION, bass=DOUBLE_BASS),
        Passage(ENDING, RIPPLE, strength=0.8, speed=0.9),
    ),
)
