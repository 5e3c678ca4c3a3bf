"""What screens and the table share with speech, which lies in a layer above them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from durak.ui.input import Command


class Hearing(NamedTuple):
    """What a table has to say in one frame."""

    news: list[str]  # what has happened since the last frame
    question: str  # what is newly wanted of the player
    interjection: str  # a new refusal or hint, or a question about a move that has been begun
    focus: str  # the card or the place that the keyboard is on
    focus_answers: bool = False  # it is worth saying after the question
    forget: bool = False  # the hand has just been hidden, so nothing said before may be heard again


class SpokenTable(Protocol):
    @property
    def has_cursor(self) -> bool:
        """Whether the arrows choose a card of the hand."""

    def hear(self, *, pressed: bool) -> Hearing:
        """Returns what is new since the last call. `pressed`: a key has been pressed meanwhile."""

    def answers(self) -> dict[Command, Callable[[], str]]:
        """The answer to each key that asks about the game."""

    def advice(self) -> str:
        """The hint or the instruction that is on show."""

    def lines(self) -> list[str]:
        """The words that are written round the table, such as a lesson's instruction."""


@dataclass
class Listener:
    """The state of speech in this frame."""

    present: bool = False  # speech is on, and there is a voice
    occupied: bool = False  # something is being said or has just been asked, so the game should wait
    questions: tuple[Command, ...] = ()  # that speech answers; of two that share a gamepad's button, the first
    tables: dict[object, SpokenTable] = field(default_factory=dict)  # by screen; a table enters itself in each frame
