"""Sending games and rules, and opening what a friend has sent."""

import webbrowser

import pygame

from durak.engine import Game, Rules, deal
from durak.play.codes import encode
from durak.play.game.finish import Finish, Rival
from durak.play.modes.challenge.mode import read_code
from durak.play.modes.challenge.payloads import ChallengeCode
from durak.play.modes.night.run import NightCode
from durak.play.progress.statistics import Statistics
from durak.play.setups import rules_of
from durak.storage.settings import GameSetup
from durak.ui import routes
from durak.ui.screens.menu.paste import CodeDialog
from durak.ui.screens.modes.challenge.invitation import Invitation
from tests.daily_helpers import play_out
from tests.game_helpers import details_for, short_game, short_record
from tests.play.modes.test_challenge import HOUSE_RULES, NUMBERED


def test_a_pasted_challenge_is_played_shows_both_results_and_can_be_sent_back(window):
    game = window(animation="none", name="Ann")
    pygame.scrap.put_text(f"Привет 🙂\n{NUMBERED.lower()}\nyour turn")
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    assert isinstance(game.screen, Invitation)
    game.push("play")
    assert game.screen.session.game.start == read_code(NUMBERED).record().start and game.screen.viewer == 1
    play_out(game.screen.session)
    game.until_result()
    assert [name for name, _result in game.screen.figures()] == ["You", "Оля"]
    assert game.screen.figures()[1][1] == "Out first +5"
    game.push("challenge")
    answer = read_code(pygame.scrap.get_text())
    assert (answer.record(), answer.rival.name) == (read_code(NUMBERED).record(), "Ann")


def test_a_challenge_shows_no_pot_in_its_result_and_counts_no_chips(window):
    game, rules = window(animation="none"), Rules(players=3, payout="by_place")
    details = details_for(rules, levels=("beginner",), deal=1)
    game.app.go(routes.play_sent(game.app, ChallengeCode.of(Game(rules, deal(rules, 1)), details, 0, Rival(Finish()))))
    play_out(game.screen.session)
    game.until_result()
    assert game.screen.result.durak and not any("pot" in note for note in game.screen.notes())
    assert game.screen.summary.chips == Statistics.of(game.app.profile).unassisted.whole.chips == 0


def test_a_mistyped_code_is_refused_and_a_typed_one_opens_once_it_is_whole(game):
    pygame.scrap.put_text(NUMBERED.replace("TABII", "TABIJ"))
    game.push("paste")
    assert "mistyped" in game.screen.complaint
    for letter in NUMBERED.replace("-", ""):
        assert isinstance(game.screen, CodeDialog)
        game.type(letter)
    assert isinstance(game.screen, Invitation)


def test_a_clipboard_with_something_else_asks_for_a_code_and_a_nights_code_opens_too(game):
    pygame.scrap.put_text("milk, eggs")
    game.push("paste")
    assert isinstance(game.screen, CodeDialog) and not game.screen.complaint
    pygame.scrap.put_text(encode(NightCode(5, 0, 3, 3)))
    game.push("paste")
    assert game.widget("confirm").text == "Begin the night"


def test_house_rules_travel_and_the_receivers_own_are_kept(window):
    game = window(setup=GameSetup(rules={"trump_swap": True, "spades_only": True}))
    game.app.go(routes.house_rules(game.app))
    game.push("send")
    assert read_code(pygame.scrap.get_text()).house_rules() == Rules(trump_swap=True, spades_only=True)
    game.app.go()
    game.type(HOUSE_RULES)
    game.push("take")
    assert rules_of(game.app.settings.setup) == read_code(HOUSE_RULES).house_rules()
    assert [rules_of(each).trump_swap for each in game.app.settings.setups] == [True]


def test_export_gives_a_code_a_record_to_paste_and_the_files_folder(game, monkeypatch, tmp_path):
    shown, session = [], play_out(short_game(game.app.profile))
    monkeypatch.setattr(webbrowser, "open", shown.append)
    game.push("games")
    game.push(f"export:{session.details.id}")
    game.push("code")
    assert read_code(pygame.scrap.get_text()).record().start == session.game.start
    game.push("folder")
    assert shown == [(tmp_path / "exported").as_uri()]
    game.push("record")
    game.app.go()
    game.push("paste")
    assert game.screen.session.moves == session.moves


def test_a_file_is_found_and_opened_from_the_first_screen(game, tmp_path):
    (tmp_path / "post").mkdir()
    (tmp_path / "post" / "game.json").write_bytes(short_record())
    (tmp_path / "post" / "other.json").write_text("[]")
    (tmp_path / "post" / "photo.png").write_text("")
    game.push("open_file")
    game.screen.enter(tmp_path / "gone")
    for name in ("up", "entry:post"):
        game.push(name)
    assert not game.screen.control("entry:photo.png")
    game.push("entry:other.json")
    assert game.screen.title() == "This game cannot be opened"
    game.push("back")
    game.push("entry:game.json")
    assert [len(hand) for hand in game.screen.session.game.hands] == [1, 3]


def test_a_deal_by_number_names_the_table_at_which_it_is_dealt(window):
    game = window(setup=GameSetup(rules={"deck": 24, "players": 3}))
    game.push("games")
    game.push("deal")
    assert "Quick game · 3 players · 24 cards" in game.screen.text
