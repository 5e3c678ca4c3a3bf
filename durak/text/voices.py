"""What the characters say. Each language has lines of its own in assets/voices/, which are not translations."""

from functools import cache
from typing import Literal

import msgspec

from durak.paths import asset
from durak.text.language import current_language

Occasion = Literal[
    "hello",  # the player, whom the speaker has never played, comes to their table in the career
    "ahead",  # likewise, and the speaker leads in the score between the two
    "behind",
    "pick_up",  # the speaker takes many cards
    "last_trump",  # plays a trump, and everyone can tell that there is no other in that hand
    "caught",  # is caught cheating
    "catches",  # catches a cheat
    "epaulettes",  # gives them
    "win",
    "loss",
    "rematch",  # a further game of the evening is dealt
]
Voice = dict[Occasion, tuple[str, ...]]


@cache
def voices(language: str) -> dict[str, Voice]:
    """By character. The lines must suit any number of listeners, of any gender."""
    return msgspec.toml.decode(asset("voices", f"{language}.toml").read_bytes(), type=dict[str, Voice])


def lines(character: str, occasion: Occasion) -> tuple[str, ...]:
    """In the current language. Whoever is no character has none."""
    return voices(current_language()).get(character, {}).get(occasion, ())
