from typing import get_args

from durak.ai.opponents import LEVELS
from durak.storage.values import Level


def test_the_stored_levels_are_those_that_can_be_played():
    assert get_args(Level) == LEVELS
