"""A slow drawing-room waltz in E flat for the piano, with a restless middle part in C minor."""

from functools import partial

from ..score import GUITAR, PIANO, Passage, Strain, Tune

OPENING = Strain(
    chords="Abm6  | Bb7",
    bass="  Ab2:6 | Bb2:6",
)
THEME = Strain(
    melody="""
        G5:4 F5 Eb5        | B4:4 F5:2         | (F5)Eb5:4 D5 C5  | G4:4 Db5:2
        C5:2 Eb5:2 Ab5:2   | G5:2 F5:2 C5:2    | Eb5:3 F5 G5:2    | F5:4 Ab5:2
        G5:4 F5 Eb5        | B4:2 D5:2 G5:2    | G5:2 C6:3 Bb5    | Bb5:2 G5:2 E5:2
        (Bb5)Ab5:3 G5 F5:2 | Eb5:2 Cb5:2 Ab4:2 | G4:2 Bb4:2 D5:2  | Eb5:6
    """,
    second="""
        -:2 G4:2 Bb4:2     | G4:2 F4 G4 B4:2   | G4:6             | -:2 Eb4 F4 G4 Bb4
        Ab4:4 C5:2         | Eb5:4 A4:2        | G4:4 Bb4:2       | D5:2 C5 Bb4 D5:2
        Bb4:6              | G4:2 B4:2 D5:2    | Eb5:6            | E5:2 C5:2 Bb4:2
        C5:6               | Cb5:2 Ab4:2 F4:2  | Eb4:2 G4:2 Ab4:2 | G4:6
    """,
    chords="""
        Eb                 | G7                | Cm               | Eb7
        Ab                 | F7                | Eb               | Bb7
        Eb                 | G7                | Cm               | C7
        Fm                 | Abm6              | Eb . Bb7         | Eb
    """,
    bass="""
        Eb3:6              | D3:6              | C3:6             | Bb2:6
        Ab2:6              | A2:6              | Bb2:6            | Bb2:4 D3:2
        Eb3:6              | D3:6              | C3:6             | G2:4 C3:2
        F2:6               | F2:6              | Bb2:6            | Eb2:4 Bb2:2
    """,
)
MIDDLE = Strain(
    melody="""
        - G4 C5 Eb5 G5 Eb5  | Ab5:4 F5:2       | - G4 B4 D5 F5 D5   | F5:2 Eb5:4
        - Ab4 C5 Eb5 Ab5 C6 | Bb5:2 Ab5:2 F5:2 | F#5:2 D5:2 C5:2    | B4:6
        - G4 C5 E5 G5 Bb5   | Ab5:4 F5:2       | - F4 Bb4 D5 F5 Ab5 | G5:4 Eb5:2
        C5:3 Eb5 G5:2       | F5:2 Eb5:2 C5:2  | Bb4:2 D5:2 F5:2    | Ab5:4 F5 F#5
    """,
    chords="""
        Cm                  | Fm               | G7                 | Cm
        Ab                  | Db               | D7                 | G
        C7                  | Fm               | Bb7                | Eb
        Abmaj7              | F7               | Bb                 | Bb7
    """,
    bass="""
        C3:6                | C3:6             | B2:6               | C3:4 Bb2:2
        Ab2:6               | F2:6             | D2:6               | G2:4 F2:2
        E2:6                | F2:6             | D2:6               | Eb2:4 G2:2
        Ab2:6               | A2:6             | Bb2:6              | D3:6
    """,
)
ENDING = Strain(
    melody="Eb5:2 Cb5:2 Ab5:2 | G5:6",
    chords="Abm               | Eb",
    bass="  Eb2:6             | Eb2:6",
)

BOSTON, WALTZ, RIPPLE = "-:2 x:4", "-:2 x:2 x:2", "- 1 2 3 2 1"
at_the_piano = partial(Passage, melody=PIANO, chords=PIANO, bass=PIANO)
TUNE = Tune(
    "After the Last Hand",
    bar_length=6,
    beat_length=2,
    beats_a_minute=104,
    rubato=0.12,
    passages=(
        at_the_piano(OPENING, RIPPLE, strength=0.75),
        at_the_piano(THEME, BOSTON, strength=0.9),
        at_the_piano(MIDDLE, WALTZ, strength=1.05, speed=1.12),
        at_the_piano(THEME, WALTZ, second=GUITAR),
        at_the_piano(ENDING, RIPPLE, strength=0.75, speed=0.9),
    ),
)
