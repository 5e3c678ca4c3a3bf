"""What My games says of each game."""

from datetime import date, datetime, time, timedelta

import pygame
import pytest

from durak.play.modes import ranked
from durak.text import set_language
from durak.ui.screens.shared.dates import tell_time
from durak.ui.toolkit.widgets import Label
from tests.career_helpers import play


def test_a_game_is_listed_under_the_names_of_those_who_played(game):
    play(game.app.profile, "swings", "met")
    game.push("games")
    words = [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]
    assert "Lyuba, Misha" in words and not any("Beginner" in text for text in words)


def test_enter_continues_an_unfinished_game(game):
    game_id = ranked.new_game(game.app.profile).details.id
    game.push("games")
    game.app.clock += 1
    game.key(pygame.K_RETURN)
    assert game.screen.session.details.id == game_id


@pytest.mark.parametrize(("days", "told"), [(0, "Today, 09:05"), (1, "Yesterday, 09:05")])
def test_the_last_two_days_are_named(days, told):
    assert tell_time(datetime.combine(date.today() - timedelta(days), time(9, 5)).timestamp()) == told


def test_an_earlier_date_is_written_as_the_language_does(game):
    when = datetime(2021, 3, 4, 18, 30).timestamp()
    assert tell_time(when) == "2021-03-04, 18:30"
    set_language("de")
    assert tell_time(when) == "04.03.2021, 18:30"
