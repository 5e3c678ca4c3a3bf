"""What the window makes of the user's folder."""

import pygame

from durak.play import starting
from durak.storage.profile import Profile
from durak.ui.screens import notices
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.menu.main_menu import MainMenu
from durak.ui.toolkit import toast
from tests.storage_helpers import WINNING, finish, move, short_game, short_record, unfinished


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


def test_it_does_so_as_soon_as_the_player_comes_back_to_it(profile, window):
    ahead = starting.ranked_game(profile)
    game = window()
    game.push("continue")
    screen = game.screen
    game.post(pygame.WINDOWFOCUSGAINED)
    game.step()
    assert game.screen is screen
    move(ahead, 6)
    screen.back()  # the pause, so that no move of its own finds it out
    game.post(pygame.WINDOWFOCUSGAINED)
    game.step()
    assert game.screen.session.game.moves == ahead.game.moves


def test_so_does_one_whose_save_is_still_waiting(disk, tmp_path, game):
    game.open(short_record(start={"hands": [["7H", "7C"], ["8H", "8C", "9C"]], "trump": "S", "attacker": 0}))
    disk.fault = "read-only"
    session = move(game.screen.session)
    disk.fault, other = None, Profile(tmp_path)
    ahead = move(starting.resume(other, other.saves.find(session.details.id)), 3)
    game.screen.back()
    game.post(pygame.WINDOWFOCUSGAINED)
    game.step()
    assert game.screen.session.game.moves == ahead.game.moves


def test_a_notice_outlasts_the_wait_for_the_disk(disk, game):
    disk.fault = "full"
    starting.new_game(game.app.profile)
    game.step()
    game.step(toast.SECONDS)
    assert "failed" in game.app.display.toast.text
    game.wait(toast.SECONDS)
    assert game.app.display.toast is None


def test_the_menu_behind_a_notice_at_the_start_is_whole(tmp_path, window, monkeypatch):
    monkeypatch.setattr("durak.ui.toolkit.room.LOADING_SECONDS", 0)
    put_games(tmp_path, {"newer": b'{"format": 99}'})
    game = window()
    game.step()
    menu, dialog = game.app.screens
    assert isinstance(dialog, notices.FileTrouble) and menu.arrived == menu.pictures().keys()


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


def test_a_late_conflict_over_an_earlier_game_leaves_the_present_one_on_screen(disk, tmp_path, game):
    earlier = starting.new_game(game.app.profile)
    disk.fault = "read-only"
    move(earlier)
    game.open(short_record())
    disk.fault, screen, other = None, game.screen, Profile(tmp_path)
    move(starting.resume(other, other.saves.find(earlier.details.id)), 5)
    game.app.profile.folder.flush()
    game.step()
    assert game.screen is screen and unfinished(tmp_path)[earlier.details.id] == 5


def put_games(folder, records):
    (folder / "games").mkdir(exist_ok=True)
    for name, data in records.items():
        (folder / "games" / f"{name}.json").write_bytes(data)


def test_500_newer_games_get_one_dialog_and_stay(tmp_path, window, monkeypatch):
    monkeypatch.setattr(notices, "UNSEEN_COUNTING_SECONDS", 0)
    put_games(tmp_path, dict.fromkeys(range(500), b'{"format": 99}'))
    game = window()
    game.until(lambda: isinstance(game.screen, notices.FileTrouble))
    assert [len(lines) for _heading, lines in game.screen.sections() if lines] == [500]
    game.screen.back()
    game.step()
    assert isinstance(game.screen, MainMenu) and len(list(tmp_path.glob("games/*.json"))) == 500


def test_the_notice_of_an_unreadable_folder_says_that_games_are_still_saved(tmp_path, window):
    (tmp_path / "games").write_text("in the way")
    screen = window().screen
    [(heading, [line])] = (section for section in screen.sections() if section[1])
    assert screen.title() == "Some games are out of reach"
    assert "saved beside it" in heading and line.startswith(str(tmp_path / "games"))


def test_the_statistics_are_rebuilt_over_many_frames_with_progress(tmp_path, window, monkeypatch):
    def records(numbers):
        return {number: short_record(id=str(number), moves=WINNING, played=100 - number) for number in numbers}

    for name in ("UNSEEN_COUNTING_SECONDS", "COUNTING_SECONDS"):
        monkeypatch.setattr(notices, name, 0)  # one game a frame
    put_games(tmp_path, records(range(6)))
    game, shown = window(), []
    while isinstance(game.screen, notices.Counting):
        shown.append(game.app.profile.statistics.progress)
        game.screen.back()
        game.step()
    assert shown == [(2, 6), (3, 6), (4, 6), (5, 6)] and isinstance(game.screen, MainMenu)
    assert (tmp_path / "statistics.json").exists()
    assert [summary.id for summary in game.app.profile.statistics.summaries()] == list("543210")
    put_games(tmp_path, records(range(6, 12)))
    game.post(pygame.WINDOWFOCUSGAINED)
    game.step()
    assert isinstance(game.screen, notices.Counting)
