import pytest

from durak.engine import Move, Rules
from durak.play.game.saved import SavedGame
from durak.text import set_language
from durak.text.narration import card_names, tell_event, tell_move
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


@pytest.mark.parametrize(
    ("language", "cards", "told"),
    [
        ("en", "8H KH", "Vera beats 8♥ with K♥"),
        ("en", "AS XB", "Vera beats A♠ with Joker(black)"),
        ("de", "JD QD", "Vera schlägt B♦ mit D♦"),
        ("ru", "8H KH", "Vera кроет восьмёрку ♥ королём ♥"),
        ("ru", "JC 2S", "Vera кроет валета ♣ двойкой ♠"),
        ("ru", "AD XR", "Vera кроет туза ♦ красным джокером"),
        ("uk", "8H KH", "Vera криє вісімку ♥ королем ♥"),
        ("uk", "XB TS", "Vera криє чорного джокера десяткою ♠"),
    ],
)
def test_a_beat_is_told_as_the_players_of_each_language_say_it(language, cards, told):
    set_language(language)
    try:
        assert tell_move(Move.parse(f"0 beat {cards}"), ["Vera"]).replace("\N{NO-BREAK SPACE}", " ") == told
    finally:
        set_language("en")
