"""What the window makes of the user's folder."""

from durak.play import starting
from durak.storage.profile import Profile
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.menu.main_menu import MainMenu
from tests.storage_helpers import finish, move, short_game, unfinished


def test_a_window_left_behind_catches_up(profile, tmp_path, window):
    ahead = starting.ranked_game(profile)
    game = window()
    game.push("continue")
    move(ahead, 6)
    move(game.screen.session, choice=-1)
    game.step()
    assert isinstance(game.screen, GameScreen) and game.screen.session.game.moves == ahead.game.moves
    starting.abandon(profile, ahead.saved())
    move(game.screen.session)
    game.step()
    assert isinstance(game.screen, MainMenu) and unfinished(tmp_path) == {}


def test_closing_tries_the_disk_once_more(disk, tmp_path, game):
    disk.fault = "full"
    session = move(starting.new_game(game.app.profile))
    disk.fault = None
    game.app.close()
    assert unfinished(tmp_path) == {session.details.id: 1}


def test_my_games_pages_through_the_unfinished_and_the_finished(disk, tmp_path, window):
    profile = Profile(tmp_path)
    for _ in range(23):
        finish(short_game(profile)), short_game(profile)
    game = window()
    game.push("games")
    pages = []
    for _ in range(3):
        kinds = [widget.name.partition(":")[0] for widget in game.screen.widgets]
        pages.append((kinds.count("resume"), kinds.count("export")))
        game.push("older")
    assert pages == [(20, 0), (3, 17), (0, 6)]
