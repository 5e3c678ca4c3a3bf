"""What the characters say. Each language has lines of its own in assets/voices/, which are not translations."""

from functools import cache
from typing import Literal

import msgspec

from durak.paths import asset
from durak.text.language import current_language
from durak.translatable import N_

# What has passed between the speaker and the player. These are said on meeting, and the first that applies wins.
Meeting = Literal[
    "hello",  # they have never met
    "long_absence",
    "your_epaulettes",  # the speaker gave the player epaulettes in their last game
    "my_epaulettes",  # the player gave the speaker epaulettes
    "your_wins",  # the player has won several of their games in a row
    "your_losses",
    "you_lost_last",  # the player was the durak in their last game
    "i_lost_last",
    "ahead",  # the speaker leads in the score between the two
    "behind",
]
Happening = Literal[
    "rematch",  # a further game of the evening is dealt
    "pick_up",  # the speaker takes many cards
    "loads",  # makes someone take many
    "defended",  # beats off a long attack
    "last_trump",  # plays a trump, and everyone can tell that there is no other in that hand
    "caught",  # is caught cheating
    "catches",  # catches a cheat
    "epaulettes",  # gives them
    "win",
    "loss",
]
Topic = Literal["good_luck", "praise", "tease", "grumble", "small_talk"]  # the speaker answers one of the PHRASES
Occasion = Meeting | Happening | Topic | Literal["pestered"]  # the last: the player talks too much
Voice = dict[Occasion, tuple[str, ...]]

# What the player can say.
PHRASES: dict[Topic, str] = {
    "good_luck": N_("Good luck!"),
    "praise": N_("Well played!"),
    "tease": N_("Get the cap ready!"),
    "grumble": N_("What awful cards!"),
    "small_talk": N_("How are things?"),
}
GUEST = "guest"  # the voice that all guests share. It has only answers


@cache
def voices(language: str) -> dict[str, Voice]:
    """Return the voices by character. The lines must suit any number of listeners, of any gender."""
    return msgspec.toml.decode(asset("voices", f"{language}.toml").read_bytes(), type=dict[str, Voice])


def voice_of(face: str) -> str:
    """Return the name of a computer player's voice."""
    return face if face in voices(current_language()) else GUEST


def lines(face: str, occasion: Occasion) -> tuple[str, ...]:
    """Return what a computer player may say on an occasion, in the current language."""
    return voices(current_language())[voice_of(face)].get(occasion, ())
