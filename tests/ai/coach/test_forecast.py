import pytest

from durak.ai.coach.reasons.forecasts.forecast import forecast
from durak.ai.steps import finish
from durak.engine import Move
from tests.sample_games import game_of

TALON = "6D 9D JD QD AD 6C 7C 8C 9C TC QC AC 7H 8H 9H TH JH QH KH 6S 8S 9S TS JS"


@pytest.mark.parametrize("beat", ["1 beat KC 7S", "1 beat KD 7S", "1 beat KD QS"])
def test_a_defence_that_can_be_finished_fails_only_where_more_is_thrown_in(beat):
    game = game_of("KC KD 6H AH KS AS / 7D 8D TD JC 7S QS", "0 attack KC KD", talon=TALON)
    found = finish(forecast(game.view(1), Move.parse(beat)))
    assert 0 < found.mover_takes <= found.thrown_in < 0.9
