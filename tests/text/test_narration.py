import pytest

from durak.engine import Rules
from durak.play.game.saved import SavedGame
from durak.text.narration import card_names, tell_event
from tests.ui.driver import record


def test_plain_text_tells_the_jokers_apart():
    assert card_names(Rules(jokers=True).cards[-2:]) == "Joker(black) Joker(red)"


@pytest.mark.parametrize(
    ("card", "rules", "told"),
    [
        ("6H", {}, "Durak: B"),
        ("6H", {"epaulettes": True}, "Durak: B. The durak goes home with 1 epaulette!"),
        ("TH", {"ranks": [6, 10]}, "Durak: B. Epaulettes: 10♥! Next in line are jacks."),
        ("AH", {"ranks": [6, 14]}, "Durak: B. Epaulettes: A♥. Aces end the evening!"),
    ],
)
def test_the_end_of_a_game_tells_of_epaulettes(card, rules, told):
    game = SavedGame.parse(record([card, "KC QC"], moves=[f"0 attack {card}", "1 take"], **rules)).game
    assert tell_event(game.view(0).events[-1], ["A", "B"]) == told
