"""What comes and goes by itself: speech, faces, the arrow's swing, a glint, a fine in flight. All can be dropped."""

import math

from durak.engine import Card
from durak.play.talk import Remark
from durak.ui.gfx.art import Expression
from durak.ui.table.layout import Arrow

BUBBLE_SECONDS = 1.5
REMARK_SECONDS = 4.0
MOOD_SECONDS = 2.4
CHIP_SECONDS = 0.7
GLINT_SECONDS = 0.5
SWING_SECONDS = 0.5


class Effects:
    def __init__(self) -> None:
        self.bubbles: dict[int, tuple[str, float]] = {}  # by seat: the words, and the seconds left
        self.moods: dict[int, tuple[Expression, float]] = {}  # likewise
        self.remark: tuple[Remark, float] | None = None  # unlike the call of a move, it outlasts its bout
        self.chip: tuple[int, float] | None = None  # a fine on its way to the pot: from which seat, and how far
        self.glint: tuple[Card, float] | None = None  # on which card, and how far
        self.proclamation = ""  # beside the hidden trump
        self._arrow_from: Arrow | None = None
        self._arrow_to: Arrow | None = None
        self._swing = 1.0

    @property
    def moving(self) -> bool:
        return self.chip is not None or self.glint is not None or self._swing < 1

    @property
    def passing(self) -> bool:
        """Whether something is on show whose time is running out."""
        return bool(self.bubbles or self.moods or self.remark)

    @property
    def arrow(self) -> Arrow | None:
        if self._swing >= 1 or not (self._arrow_from and self._arrow_to):
            return self._arrow_to
        return tuple(a.smoothstep(b, self._swing) for a, b in zip(self._arrow_from, self._arrow_to, strict=True))

    def say(self, seat: int, text: str) -> None:
        self.bubbles[seat] = (text, BUBBLE_SECONDS)

    def voice(self, remark: Remark | None, seconds: float = REMARK_SECONDS) -> None:
        if remark:
            self.remark = (remark, seconds)
            if remark.mood:
                self.feel(remark.seat, remark.mood)

    def feel(self, seat: int, expression: Expression) -> None:
        self.moods[seat] = (expression, MOOD_SECONDS)

    def aim(self, arrow: Arrow | None) -> None:
        if arrow != self._arrow_to:
            self._arrow_from, self._arrow_to = self.arrow, arrow
            self._swing = 0.0 if arrow and self._arrow_from else 1.0

    def clear(self) -> None:
        self.bubbles, self.moods, self.remark, self.chip, self.glint = {}, {}, None, None, None
        self.proclamation = ""

    def finish_swing(self) -> None:
        self._swing = 1.0

    def advance(self, elapsed: float, motion: float) -> bool:
        """Returns whether a bubble or a mood has gone."""
        eased = elapsed / motion if motion else math.inf
        self._swing = min(1.0, self._swing + eased / SWING_SECONDS)
        if self.chip:
            progress = self.chip[1] + eased / CHIP_SECONDS
            self.chip = (self.chip[0], progress) if progress < 1 else None
        if self.glint:
            progress = self.glint[1] + eased / GLINT_SECONDS
            self.glint = (self.glint[0], progress) if progress < 1 else None
        before = len(self.bubbles) + len(self.moods) + bool(self.remark)
        if self.remark:
            self.remark = (self.remark[0], self.remark[1] - elapsed) if self.remark[1] > elapsed else None
        self.bubbles = {seat: (text, left - elapsed) for seat, (text, left) in self.bubbles.items() if left > elapsed}
        self.moods = {seat: (mood, left - elapsed) for seat, (mood, left) in self.moods.items() if left > elapsed}
        return len(self.bubbles) + len(self.moods) + bool(self.remark) != before
