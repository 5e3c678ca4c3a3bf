"""One figure, which eases from posture to posture and reaches after cards."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from durak.ui.gfx.art.figures import GRID, SHOULDER
from durak.ui.gfx.poses import HOLDING, Arm
from durak.ui.gfx.puppet import Posture
from durak.ui.table.sprites import Sprite

CHANGE_SECONDS = 0.35
_OUT_SECONDS, _PLAY_SECONDS, _GATHER_SECONDS, _BACK_SECONDS = 0.1, 0.3, 0.5, 0.25
_LONGEST_REACH = 66  # from the shoulder to the wrist, on the figure's grid
_HAND_LENGTH = 14


@dataclass
class _Reach:
    card: Sprite
    side: int
    gathering: bool
    age: float = 0

    @property
    def seconds(self) -> float:
        """For which the hand follows the card."""
        return _GATHER_SECONDS if self.gathering else _PLAY_SECONDS


def _eased(share: float) -> float:
    return pygame.math.smoothstep(0, 1, share)


def _reaching(card: Vector2, *, open_hand: bool) -> Arm:
    """Returns the left arm, stretched towards a point of the grid."""
    shoulder = Vector2(50 - SHOULDER[0], SHOULDER[1])
    way = Vector2(card.x, max(card.y, 108)) - shoulder
    wrist = shoulder + way.normalize() * pygame.math.clamp(way.length() - _HAND_LENGTH, 24, _LONGEST_REACH)
    slack = 1 - shoulder.distance_to(wrist) / _LONGEST_REACH
    elbow = shoulder.lerp(wrist, 0.5) + Vector2(-4 - 14 * slack, 4 + 20 * slack)
    return Arm((elbow.x, elbow.y), (wrist.x, wrist.y), "open" if open_hand else "flat", (card - elbow).as_polar()[1])


class Actor:
    def __init__(self, posture: Posture) -> None:
        self._from = self._to = posture
        self._progress = 1.0
        self._reach: _Reach | None = None

    @property
    def moving(self) -> bool:
        return self._progress < 1 or self._reach is not None

    @property
    def reaching_side(self) -> int | None:
        return self._reach.side if self._reach else None

    def head_for(self, posture: Posture) -> None:
        """Starts easing into a posture. The face changes at once."""
        if posture._replace(expression="calm", gaze="ahead") != self._to._replace(expression="calm", gaze="ahead"):
            self._from, self._progress = self._between(), 0.0
        self._to = posture

    def reach_after(self, card: Sprite, side: int, *, gathering: bool) -> None:
        """Stretches an arm after a card. An arm that is out already stays out."""
        age = min(self._reach.age, _OUT_SECONDS) if self._reach and self._reach.side == side else 0
        self._reach = _Reach(card, side, gathering, age)

    def advance(self, elapsed: float) -> None:
        """Moves on by `elapsed` seconds, which may be infinite, to finish at once."""
        self._progress = min(1.0, self._progress + elapsed / CHANGE_SECONDS)
        if self._reach:
            self._reach.age += elapsed
            if self._reach.age >= self._reach.seconds + _BACK_SECONDS:
                self._reach = None

    def _between(self) -> Posture:
        start, end, share = self._from, self._to, _eased(self._progress)
        if share >= 1:
            return end
        return end._replace(
            arms=(start.arms[0].towards(end.arms[0], share), start.arms[1].towards(end.arms[1], share)),
            lean=pygame.math.lerp(start.lean, end.lean, share),
            forward=pygame.math.lerp(start.forward, end.forward, share),
            rise=pygame.math.lerp(start.rise, end.rise, share),
            shade=pygame.math.lerp(start.shade, end.shade, share),
        )

    def posture(self, figure: FRect) -> Posture:
        """As it is just now, for a figure in this rectangle."""
        posture, reach = self._between(), self._reach
        if reach is None:
            return posture
        share = _eased(min(reach.age / _OUT_SECONDS, 1 - (reach.age - reach.seconds) / _BACK_SECONDS))
        card = (Vector2(reach.card.spot[:2]) - figure.topleft) * GRID[1] / figure.h
        out = _reaching(Vector2(GRID[0] - card.x if reach.side else card.x, card.y), open_hand=reach.gathering)
        left, right = (HOLDING, out) if reach.side else (out, HOLDING)
        return posture._replace(arms=(posture.arms[0].towards(left, share), posture.arms[1].towards(right, share)))
