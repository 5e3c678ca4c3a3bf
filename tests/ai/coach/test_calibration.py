import pytest

from durak.ai.coach.calibration import calibrated, calibrated_move
from tests.sample_games import game_of

CROWD = "6H 7C / 8D 9D / TD JD / QD KD"


@pytest.mark.parametrize("teams", [False, True])
def test_a_poor_best_move_in_a_crowded_ending_is_marked_down_more_than_a_poor_position(teams):
    view = game_of(CROWD, teams=teams).view(0)
    assert 0.2 < calibrated_move(0.3, 0.3, view) < calibrated(0.3, view) < 0.3


def test_the_moves_of_a_crowded_ending_keep_their_order_and_come_closer():
    view = game_of(CROWD).view(0)
    worst, bad, best = (calibrated_move(chance, 0.8, view) for chance in (0, 0.3, 0.8))
    assert 0 < worst < 0.02 < bad < best
    assert 0.4 < best - bad < 0.5


def test_the_last_two_seats_chances_add_up_to_one():
    view = game_of("6H 7C / 8D 9D /").view(0)
    assert calibrated(0.3, view) + calibrated(0.7, view) == pytest.approx(1)
