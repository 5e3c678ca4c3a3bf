"""A slow round dance for the balalaika, in phrases of six bars. Like village songs it sways between D and B minor."""

from ..score import ACCORDION, BALALAIKA, Passage, Strain, Tune

OPENING = Strain(
    chords="D    | G A",
    bass="  D3:6 | G2:3 A2:3",
)
THEME = Strain(
    melody="""
        F#4:2 A4 B4:2 A4  | D5:3 A4:3         | B4 D5 B4 A4:2 G4
        A4:3 F#4:3        | G4:2 B4 A4 G4 F#4 | E4:6
        F#4:2 A4 B4:2 C#5 | D5:3 F#5:3        | E5 D5 B4 C#5:2 E5
        C#5:2 A4 B4:2 F#4 | G4 A4 B4 A4:2 E4  | F#4:6
    """,
    second="""
        D4:6              | F#4:3 D4:3        | G4:3 F#4:2 E4
        F#4:3 D4:3        | B3:6              | C#4:2 A3 B3:2 C#4
        D4:3 G4:3         | F#4:3 B4:3        | B4:2 G4 A4:3
        A4:3 F#4:3        | E4:3 C#4:3        | D4:6
    """,
    chords="""
        D                 | D                 | G
        D                 | Em                | A
        D G               | Bm                | Em7 A
        F#m Bm            | Em A7             | D
    """,
    bass="""
        D3:6              | F#2:6             | G2:3 B2:3
        D3:6              | E2:3 G2:3         | A2:3 C#3:3
        D3:3 G2:3         | B2:6              | G2:3 A2:3
        F#2:3 D3:3        | E3:3 A2:3         | D3:3 A2:3
    """,
)
MIDDLE = Strain(
    melody="""
        F#5:3 E5 D5 E5   | F#5:2 D5 B4:3 | E5:3 D5 C#5 D5   | C#5:2 A4 F#4:3
        B4:2 D5 G5:2 F#5 | F#5:2 E5 D5:3 | E5:2 D5 B4 A4 G4 | A4:6
    """,
    second="""
        D5:3 B4:3        | D5:2 B4 F#4:3 | C#5:3 A4:3       | A4:2 F#4 ~:3
        G4:3 B4:3        | A4:6          | G4:3 E4:3        | ~:3 G4:3
    """,
    chords="""
        Bm               | Bm            | A                | F#m
        G                | D             | Em               | A A7
    """,
    bass="""
        B2:6             | B2:3 F#2:3    | A2:6             | F#2:3 A2:3
        G2:6             | A2:3 F#2:3    | G2:6             | A2:3 C#3:3
    """,
)
ENDING = Strain(
    melody="B4 D5 B4 A4:2 G4 | A4:3 C#5:3 | D5:6",
    chords="G Em7            | D A        | D",
    bass="  G2:6             | A2:6       | D3:6",
)

ROCKING, RIPPLE = "- 1 3 - 2 3", "- 1 2 3 2 1"
TUNE = Tune(
    "Apples in the Grass",
    bar_length=6,
    beat_length=3,
    beats_a_minute=54,
    rubato=0.07,
    phrase_bars=6,
    passages=(
        Passage(OPENING, RIPPLE, strength=0.8),
        Passage(THEME, ROCKING, melody=BALALAIKA, strength=0.9),
        Passage(MIDDLE, RIPPLE, melody=ACCORDION, second=BALALAIKA, speed=1.05),
        Passage(THEME, ROCKING, melody=BALALAIKA, second=ACCORDION),
        Passage(ENDING, ROCKING, melody=BALALAIKA, strength=0.8, speed=0.94),
    ),
)
