"""What people do with their arms, and which of it is each person's own way to sit and to win."""

from typing import NamedTuple

from pygame import Vector2

from durak.ui.gfx.art import GUESTS, PORTRAITS, Hand


def _within_half_turn(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


class Arm(NamedTuple):
    """On a figure's grid, for the arm on the left of the screen. The other arm is drawn as its mirror image."""

    elbow: tuple[float, float]
    wrist: tuple[float, float]
    hand: Hand = "flat"
    turn: float = 0  # of the hand, in degrees: 0 points across the body, -90 up and 90 down

    def towards(self, other: "Arm", share: float) -> "Arm":
        """Returns the arm on its way to another pose."""
        if share <= 0 or share >= 1:
            return self if share <= 0 else other
        elbow, wrist = Vector2(self.elbow).lerp(other.elbow, share), Vector2(self.wrist).lerp(other.wrist, share)
        hand = self.hand if share < 0.5 else other.hand
        turn = _within_half_turn(self.turn + share * _within_half_turn(other.turn - self.turn))
        return Arm((elbow.x, elbow.y), (wrist.x, wrist.y), hand, turn)

    def moved(self, across: float, down: float, turn: float = 0) -> "Arm":
        """Returns the arm with its hand moved and turned by so much."""
        return self._replace(wrist=(self.wrist[0] + across, self.wrist[1] + down), turn=self.turn + turn)


Pose = tuple[Arm, Arm]  # the left of the screen, and the right

HOLDING = Arm((15, 116), (34, 117), "flat", -14)
POINTING = Arm((13, 112), (-5, 109), "point", -176)
FIST_ON_TABLE = Arm((7, 109), (17, 118), "fist", 35)
_FOLDED = Arm((15, 116), (41, 116), "flat", -4)
_ON_TABLE = Arm((9, 111), (15, 119), "open", 20)
_AT_CHEEK = Arm((15, 116), (28, 76), "fist", -62)
_UNDER_CHIN = Arm((19, 115), (36, 82), "fist", -52)
_AT_TEMPLE = Arm((12, 108), (20, 70), "point", -62)
_AT_EAR = Arm((9, 113), (20, 68), "flat", -64)
_AT_BEARD = Arm((17, 112), (33, 81), "flat", -32)
_AT_COLLAR = Arm((14, 113), (28, 92), "flat", -38)
_ON_HIP = Arm((3, 103), (20, 114), "fist", 25)
_BEHIND_HEAD = Arm((3, 70), (19, 49), "fist", -35)
_FIST_UP = Arm((6, 72), (9, 45), "fist", -85)
_FLEXED = Arm((1, 92), (5, 66), "fist", -62)
_THUMB_UP = Arm((11, 112), (17, 93), "thumb", -14)
_VEE = Arm((11, 108), (11, 77), "vee", -96)
_FINGER_UP = Arm((11, 108), (12, 77), "point", -90)
_WAVE = Arm((7, 101), (5, 72), "open", -98)
_SPREAD = Arm((11, 109), (-1, 92), "open", -135)
_SALUTE = Arm((0, 78), (16, 51), "flat", -42)
_CLAP = Arm((17, 114), (44, 101), "flat", -72)
_STEEPLE = Arm((17, 116), (38, 103), "open", -58)
_ON_HEART = Arm((15, 113), (41, 100), "open", -22)
_AT_GLASSES = Arm((14, 104), (22, 66), "point", -60)
_ON_HEAD = Arm((10, 104), (21, 67), "open", -68)

RESTING: Pose = (_FOLDED, _FOLDED.moved(-3, 2))  # with no cards to hold
DESPAIR: Pose = (_ON_HEAD, _ON_HEAD)


class Manner(NamedTuple):
    """One person's own poses."""

    sitting: Pose  # with cards in hand
    victory: tuple[Pose, Pose]  # the arms swing between the two


def _both(arm: Arm, across: float, down: float, turn: float = 0) -> tuple[Pose, Pose]:
    return (arm, arm), (arm.moved(across, down, turn),) * 2


def _one(arm: Arm, other: Arm, across: float, down: float, turn: float = 0) -> tuple[Pose, Pose]:
    return (arm, other), (arm.moved(across, down, turn), other)


_CHARACTERS = {
    "misha": Manner((HOLDING, _BEHIND_HEAD), _both(_FIST_UP, 1, 7)),
    "lyuba": Manner((_AT_EAR, HOLDING), _one(_VEE, _FOLDED, 4, 0, 16)),
    "vera": Manner((HOLDING, _AT_CHEEK), _both(_AT_CHEEK._replace(hand="flat"), 1, 2, 5)),
    "katya": Manner((HOLDING, HOLDING.moved(0, 1, 8)), _both(_CLAP, -7, 0, -14)),
    "stepan": Manner((_ON_TABLE, HOLDING), _one(_THUMB_UP, _ON_TABLE, 0, -5)),
    "boris": Manner((HOLDING, FIST_ON_TABLE), _both(_FLEXED, 4, 1, 14)),
    "timur": Manner((HOLDING, _ON_TABLE), _both(_SPREAD, 3, -5, 14)),
    "grisha": Manner((_AT_BEARD, HOLDING), _one(_SALUTE, _ON_HIP, -2, -1, -5)),
    "zoya": Manner((_ON_HIP, HOLDING), _one(_FINGER_UP, _ON_HIP, 4, 0, 20)),
    "rita": Manner((HOLDING, _ON_HIP), _one(_WAVE, _ON_HIP, 6, -1, 24)),
    "pavel": Manner((_AT_TEMPLE, HOLDING), _one(_AT_BEARD, _FINGER_UP, 1, 4, 6)),
    "nina": Manner((HOLDING, _UNDER_CHIN), _one(_AT_GLASSES, _FOLDED, 0, -2)),
    "arkady": Manner((HOLDING, _AT_COLLAR), _one(_SPREAD, _ON_HEART, 2, -7, 18)),
    "olga": Manner((_AT_COLLAR, HOLDING), _both(_STEEPLE, -1.5, 0, -5)),
}
_SITTING = (
    (HOLDING, HOLDING.moved(0, 1, 8)),
    (_AT_CHEEK, HOLDING),
    (HOLDING, _ON_TABLE),
    (_UNDER_CHIN, HOLDING),
    (HOLDING, _AT_TEMPLE),
    (FIST_ON_TABLE, HOLDING),
    (HOLDING, _AT_COLLAR),
)
_VICTORIES = (
    _one(_FIST_UP, _ON_TABLE, 1, 8),
    _one(_WAVE, _FOLDED, 6, -1, 24),
    _both(_THUMB_UP, 0, -4),
    _one(_ON_HEART, _FOLDED, 0, -2, -5),
    _both(_BEHIND_HEAD, 1, 1),
    _both(_VEE, 3, 0, 14),
    _both(_WAVE, 5, -1, 20),
    _one(_FLEXED, _ON_HIP, 4, 1, 14),
)
# Seven ways to sit and eight to win, so no two of the others have the same pair.
MANNERS = _CHARACTERS | {
    name: Manner(_SITTING[index % len(_SITTING)], _VICTORIES[index % len(_VICTORIES)])
    for index, name in enumerate((*GUESTS, *PORTRAITS))
}
