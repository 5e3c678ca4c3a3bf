import pytest
from pygame import FRect

from durak.ui.toolkit.widgets import Stars


@pytest.mark.parametrize("count", [5, 7, 10])
def test_any_number_of_stars_stays_on_its_plate(count):
    plate = FRect(0, 0, 150, 40)
    stars = Stars("level", plate, {level: str(level) for level in range(count)}, 0, print)
    assert [plate.inflate(0.1, 0.1).contains(star) for star in stars.segments().values()] == [True] * count
