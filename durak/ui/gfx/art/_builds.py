"""How each person is built. The pictures are made to these measures, which are in the units of a figure's grid."""

from typing import NamedTuple


class Build(NamedTuple):
    cap_line: float  # where the hair or hat is as wide as the band of a cap
    breadth: float = 1  # of the shoulders and arms, as a factor
    shortness: float = 0  # how much lower than the tallest the head is
    has_hat: bool = False
    hat_comes_off: bool = False  # for the fool's cap; `cap_line` is then that of the bare head


BUILDS = {
    "misha": Build(23, 0.86, 7),
    "lyuba": Build(21, 0.9, 4),
    "vera": Build(21, 1.04, 7, has_hat=True),
    "katya": Build(22, 0.88, 3, has_hat=True),
    "stepan": Build(30, 1.04, 1, has_hat=True, hat_comes_off=True),
    "boris": Build(30, 1.16, 2, has_hat=True, hat_comes_off=True),
    "timur": Build(21, 0.92),
    "grisha": Build(30, 1.13, has_hat=True, hat_comes_off=True),
    "zoya": Build(28, 1.08, 3, has_hat=True, hat_comes_off=True),
    "rita": Build(18, 1.03, 2),
    "pavel": Build(29, 0.95, 5),
    "nina": Build(26, 0.87, 1),
    "arkady": Build(22, 0.93),
    "olga": Build(23, 0.9),
    "guest_1": Build(25, 0.97, 1),
    "guest_2": Build(26, 0.88, 3),
    "guest_3": Build(29, 1.12),
    "guest_4": Build(24, 0.98, 6),
    "guest_5": Build(30, 0.92, 2, has_hat=True, hat_comes_off=True),
    "guest_6": Build(26, 0.9, 1),
    "guest_7": Build(25, 1.05),
    "guest_8": Build(24, 1.06, 4),
    "guest_9": Build(29, 1.1, 3),
    "guest_10": Build(26, 0.87, 2),
    "guest_11": Build(30, 1.04, 1, has_hat=True, hat_comes_off=True),
    "guest_12": Build(24, 1.02, 5),
    "guest_13": Build(30, 0.94, 5, has_hat=True, hat_comes_off=True),
    "guest_14": Build(25),
    "guest_15": Build(24, 0.95, 3),
    "you": Build(30, has_hat=True, hat_comes_off=True),
    "curls": Build(17, 0.95, 1),
    "beanie": Build(30, 1.1, 1, has_hat=True, hat_comes_off=True),
    "braids": Build(26, 0.88, 4),
    "pilot": Build(21, 0.94, 2, has_hat=True),
    "cosmonaut": Build(20, 1.1, has_hat=True),
    "queen": Build(24, 0.92, 1, has_hat=True),
    "magician": Build(30, 0.96, has_hat=True, hat_comes_off=True),
    "cat": Build(29, 1.02, 5),
}
