"""The trainer's levels, and the one that the player has reached."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from durak.play.progress.stored import Stored
from durak.storage.values import Count

RIGHT_TO_RISE, WRONG_TO_FALL = 3, 2  # answers in a row


class Level(NamedTuple):
    seats: int
    deck: int
    trumps: int  # how many of the highest are asked about
    cards: int  # the most cards of a pick-up that are asked about
    rounds: int  # that may have been played since the pick-up


LEVELS = (
    Level(2, 36, trumps=4, cards=2, rounds=0),
    Level(2, 36, trumps=6, cards=3, rounds=0),
    Level(2, 36, trumps=7, cards=4, rounds=1),
    Level(2, 36, trumps=14, cards=5, rounds=2),
    Level(3, 36, trumps=14, cards=5, rounds=2),
    Level(3, 36, trumps=14, cards=6, rounds=3),
    Level(4, 36, trumps=14, cards=6, rounds=4),
    Level(4, 52, trumps=14, cards=7, rounds=5),
    Level(5, 52, trumps=14, cards=8, rounds=6),
    Level(6, 52, trumps=14, cards=9, rounds=8),
)


class CountingProgress(Stored):
    note = "counting"

    level: Annotated[int, Meta(ge=1, le=len(LEVELS))] = 1
    run: int = 0  # the right answers in a row at this level or, below zero, the wrong ones
    asked: Count = 0
    right: Count = 0
    own_table: bool = False  # the games are dealt at the player's chosen table, and not at the level's
    game: str = ""  # the id of the game of the last question, so that resuming it asks none twice
    bout: Count = 0  # how many bouts had ended at that question
    asked_in_game: Count = 0
    right_in_game: Count = 0

    @property
    def demands(self) -> Level:
        return LEVELS[self.level - 1]

    def note_question(self, game: str, bout: int) -> None:
        if game != self.game:
            self.asked_in_game = self.right_in_game = 0
        self.game, self.bout = game, bout

    def note_answer(self, *, right: bool) -> None:
        self.asked, self.asked_in_game = self.asked + 1, self.asked_in_game + 1
        self.right, self.right_in_game = self.right + right, self.right_in_game + right
        self.run = min(RIGHT_TO_RISE, max(0, self.run) + 1) if right else max(-WRONG_TO_FALL, min(0, self.run) - 1)
        step = (self.run == RIGHT_TO_RISE) - (self.run == -WRONG_TO_FALL)
        if step and 1 <= self.level + step <= len(LEVELS):
            self.level, self.run = self.level + step, 0
