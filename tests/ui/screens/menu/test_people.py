from typing import get_args, get_type_hints

from durak.ai.cast import CAST, GUESTS
from durak.play.modes import free
from durak.play.seats import Computer, Person
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup, Settings
from durak.ui.gfx import art
from durak.ui.screens.modes.career.shop import Shop
from durak.ui.screens.nameplates import narrated
from durak.ui.toolkit.widgets import Label
from tests.career_helpers import play
from tests.game_helpers import finish, short_game
from tests.ranked_helpers import play_ranked


def push(game, *controls):
    for control in controls:
        game.push(control)


def texts(game):
    return [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]


def test_everyone_is_drawn():
    assert (set(CAST), set(GUESTS)) == (set(art.AVATARS), set(art.GUESTS))
    assert get_args(get_type_hints(Settings)["portrait"]) == art.PORTRAITS


def test_a_character_brings_their_level_and_one_at_the_table_changes_places(game):
    game.app.set(setup=GameSetup("", {"players": 3}, ("casual", "master")))
    push(game, "play", "seat:0", "face:olga")
    assert CAST["olga"].style in texts(game)
    push(game, "done", "deal")
    assert game.screen.session.seats[1:] == (Computer("olga"), Computer("vera"))


def test_changing_one_level_leaves_the_others_seated(game):
    game.app.set(setup=GameSetup("", {"players": 3}))
    game.push("play")
    game.push("level:0", "expert")
    assert game.app.settings.setup.faces == ("pavel", "katya")


def test_guests_have_names():
    one, other, olga = (Computer(face) for face in ("guest_10", "guest_11", "olga"))
    assert narrated([one, Person(), olga, other], Settings())[0] == ["Alisa", "You", "Olga", "Rustam"]


def test_a_free_portrait_is_chosen_and_another_leads_to_the_shop(game):
    push(game, "play", "portrait", "portrait:braids", "portrait:cat")
    assert isinstance(game.screen, Shop)
    assert open_profile(game.app.profile.database.folder).settings.current.portrait == "braids"
    game.app.go()
    push(game, "play", "deal")
    assert game.screen.table.config.nameplates[0].face == "braids"


def test_the_free_play_chips_are_a_statistic_that_only_free_play_changes(game):
    profile = game.app.profile
    play(profile, "bench", "met")
    play_ranked(profile, "win")
    session = short_game(profile)
    finish(session)
    game.push("statistics")
    assert game.screen._statistics.balance == 1000 + session.result.chips[0]
    assert any("only a score" in text for text in texts(game))


def test_the_statistics_open_where_there_are_games(game):
    finish(short_game(game.app.profile))
    game.push("statistics")
    assert game.widget("kind").value == "assisted"
    finish(free.new_game(game.app.profile))
    game.app.go()
    game.push("statistics")
    assert game.widget("kind").value == "unassisted"
