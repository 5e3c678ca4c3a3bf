"""No letter is drawn as a box."""

import pygame
import pytest

from durak.ui import routes
from durak.ui.gfx import art, typesetting


@pytest.mark.parametrize("how", ["typed", "pasted"])
def test_a_name_takes_what_can_be_shown_and_says_why_not_the_rest(game, monkeypatch, how):
    told = []
    monkeypatch.setattr(game.app, "toast", told.append)
    game.app.push(routes.settings(game.app))
    game.step()
    game.push("player")
    for text, notices in (("ЇжакŁơΩe\N{COMBINING ACUTE ACCENT}", 0), ("日😀!بא", 1)):
        if how == "typed":
            game.type(text)
        else:
            monkeypatch.setattr(pygame.scrap, "get_text", lambda text=text: text)
            game.key(pygame.K_v, pygame.KMOD_CTRL)
        assert len(told) == notices
    game.push("confirm")
    assert game.app.settings.name == "ЇжакŁơΩé!"


@pytest.mark.parametrize("font", ["regular", "semibold", "bold", "serif"])
def test_a_text_from_a_file_has_question_marks_for_missing_letters(font):
    assert typesetting.fit("Юки 雪😀", font, 16, 12, 500, 30).lines == ("Юки ??",)
    assert all(art.has_letter(font, letter) for letter in "ҐЄІЇЁЎәқßẞÄŐȘğđñ«»„“—…№")
