import sys

import pygame
import pytest

from durak.storage.profile import open_profile
from durak.text import current_language
from durak.ui.window import system_language
from tests.ui.driver import record


def speak(monkeypatch, *languages):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": each} for each in languages])
    set_locale(monkeypatch, f"LANGUAGE={':'.join(languages)}")


def set_locale(monkeypatch, assignments):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for assignment in assignments.split():
        monkeypatch.setenv(*assignment.split("="))


@pytest.mark.parametrize(
    ("assignments", "language"),
    [
        ("LANG=ru_RU.UTF-8", "ru"),
        ("LANG=ru_RU LANGUAGE=uk", "uk"),
        ("LANG=ru_RU LANGUAGE=fr_FR:de_AT:en", "de"),
        ("LANG=ru_RU LANGUAGE=fr", "ru"),
        ("LANG=ru_RU LC_MESSAGES=de_DE@euro", "de"),
        ("LANG=ru_RU LC_MESSAGES=de_DE LC_ALL=uk_UA.UTF-8", "uk"),
        ("LANG=ru_RU LC_MESSAGES=fr_FR", "en"),
        ("LANG=ru_RU LANGUAGE= LC_ALL=", "ru"),
        ("LANG=ru_RU LANGUAGE=uk LC_ALL=C", "en"),
        ("", "en"),
    ],
)
def test_linux_names_its_language_as_it_does_for_gettext(monkeypatch, assignments, language):
    monkeypatch.setattr(sys, "platform", "linux")
    set_locale(monkeypatch, assignments)
    assert system_language() == language


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_other_systems_are_asked_through_sdl(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    speak(monkeypatch, "fr", "uk")
    set_locale(monkeypatch, "LANG=ru_RU")
    assert system_language() == "uk"


@pytest.mark.parametrize(
    ("system", "play"),
    [(["ru"], "Играть"), (["uk", "ru"], "Грати"), (["fr", "de"], "Spielen"), (["fr"], "Play"), ([], "Play")],
)
def test_the_first_start_speaks_the_language_of_the_system(window, monkeypatch, system, play):
    speak(monkeypatch, *system)
    assert window(language="").widget("play").text == play


def test_a_chosen_language_outlasts_the_system_s(window, monkeypatch, tmp_path):
    speak(monkeypatch, "ru")
    game = window(language="")
    game.push("settings")
    game.push("language", "de")
    window(language=open_profile(tmp_path).settings.current.language)
    assert current_language() == "de"


def test_a_switch_applies_at_once_down_to_the_table(game):
    game.open(record(["7H KD", "QD 9C"], moves=["1 attack QD"], attacker=1, extras={"faces": ["vera"]}))
    game.key(pygame.K_ESCAPE)
    game.push("settings")
    game.push("language", "ru")
    assert (game.widget("back").text, game.app.window.title, game.app.canvas.style.language) == ("Назад", "Дурак", "ru")
    game.push("back")
    assert game.widget("resume").text == "Вернуться к игре"
    game.push("resume")
    assert (game.widget("take").text, game.screen.table.config.nameplates[1].name) == ("Беру", "Вера")
    assert game.screen.table.status.text == "Вера ходит с Д♦. Бейте или берите"


@pytest.mark.parametrize(("answer", "word"), [("1 beat 7H 9H", "Бито"), ("1 take", "Пас")])
def test_done_is_the_word_that_a_russian_player_would_say(window, answer, word):
    game = window(language="ru")
    game.open(record(["7H 7D KD", "9H 9C 6C"], moves=["0 attack 7H", answer]))
    game.until_asked()
    assert game.widget("done").text == word
    assert f"«{word}»" in game.screen.table.status.text
