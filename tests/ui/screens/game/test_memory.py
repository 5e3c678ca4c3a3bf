import pytest

from durak.ui.toolkit.widgets import Label
from tests.ui.driver import record


@pytest.mark.parametrize(
    ("language", "name", "plate", "sentence"),
    [
        ("en", "", "You", "You attack with 7♥"),
        ("en", "Olya", "Olya", "Olya attacks with 7♥"),
        ("de", " ", "Du", "Du greifst mit 7♥ an"),
    ],
)
def test_the_move_list_calls_the_player_as_the_table_does(window, language, name, plate, sentence):
    game = window(language=language, name=name)
    game.open(record(["7H 8C", "8H 9C"], moves=["0 attack 7H", "1 beat 7H 8H"]))
    assert game.screen.table_config().nameplates[0].name == plate
    game.push("list")
    assert sentence in [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]
