"""Every string, where it is shown, in the smallest window. Mend an overflow by a shorter wording first."""

import re
from itertools import combinations

import pygame
import pytest

from build_scripts.make_locale import forms, po_files, translations
from durak.text import LANGUAGES
from durak.ui.gfx import typesetting
from durak.ui.gfx.art import font
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.room import BACK_CORNER
from durak.ui.toolkit.widgets import Button
from tests.ui import (
    board_tour,
    career_tour,
    counting_tour,
    daily_tour,
    editor_tour,
    family_tour,
    friends_tour,
    import_tour,
    install_tour,
    keys_tour,
    night_tour,
    players_tour,
    practice_tour,
    samples,
    speech_tour,
    stakes_tour,
    table_tour,
    talk_tour,
    tour,
    weakness_tour,
)

FOREIGN = "一"  # in none of the fonts, so it shows what a missing letter looks like
# Keys, the languages' own names, paths, and the technical cause that the tour gives for a file's fault.
NOT_TRANSLATED = re.compile(
    r"DURAK(-[A-Z2-7]+)+|"  # a code
    r"\b(Ctrl|PgUp|PgDn|Share|[LR][BTS]|Z[LR])\b|"
    r"\b(Enter|Esc|Tab|Shift|Home|End|DURAK( [A-Z2-7]+)*|PNG|JPEG|English|Deutsch|Speech Dispatcher)\b|"
    r".*[/\\].*|\S+\.json(: .*)?|" + samples.CAUSE
)


class Proofreader:
    def __init__(self, game, monkeypatch):
        self.game, self.faults, self.settings = game, set(), {}
        fit = typesetting.fit

        def noting(text, name, *sizes):
            setting = self.settings[text, name, sizes] = fit(text, name, *sizes)
            return setting

        monkeypatch.setattr(typesetting, "fit", noting)
        # Only the measures matter here, so nothing is put on the screen.
        monkeypatch.setattr("durak.ui.gfx.compositor.Compositor.show", lambda compositor, blits: None)
        monkeypatch.setattr("durak.ui.table.sprites.Sprite.render", lambda *arguments: None)
        for drawing in ("box", "card", "avatar", "emblem", "icon"):
            monkeypatch.setattr(Canvas, drawing, lambda *arguments, **named: None)
        blank = pygame.Surface((1, 1))
        monkeypatch.setattr(typesetting, "line_image", lambda *arguments: blank)

    def read(self, sight):
        screen = self.game.screen
        screen.prepare()
        if isinstance(screen, Page):
            self._measure_page(screen, sight)
            for offset in range(0, int(screen.most_scroll), int(screen.viewport.h)):
                screen.scroll_to(offset)
                self._read_frame(sight)
            screen.scroll_to(screen.most_scroll)
        self._read_frame(sight)

    def _read_frame(self, sight):
        app, screen = self.game.app, self.game.screen
        screen.prepare()
        app.display.paint(app.screens)
        for widget in screen.widgets:
            if widget.tip:
                with pytest.MonkeyPatch.context() as patch:
                    patch.setattr(screen, "explained", lambda widget=widget: widget)
                    screen.draw_tip(app.canvas)
        app.canvas.take_blits()
        self.faults |= {f"{sight}: cut short: {text}" for text in app.canvas.cut_texts}
        app.canvas.cut_texts.clear()

    def _measure_page(self, page, sight):
        fixed = {widget.name: widget.rect for widget in page.widgets if widget.name and not widget.clip}
        for name, rect in fixed.items():
            if name == "back" and page.has_back:
                if rect.topleft != BACK_CORNER or rect.colliderect(page.panel):
                    self.faults.add(f"{sight}: back is out of its place")
            elif not page.panel.inflate(-4, -4).contains(rect):
                self.faults.add(f"{sight}: {name} leaves the panel")
        fixed["the title"] = page.plaque
        for (first, one), (second, other) in combinations(fixed.items(), 2):
            if one.colliderect(other):
                self.faults.add(f"{sight}: {first} overlaps {second}")

    def findings(self):
        letters = set()
        for (text, name, _sizes), setting in self.settings.items():
            letters |= {(letter, name) for letter in text if letter.isprintable()}
            words = " ".join(setting.lines).split()
            if setting.whole and words != text.split() and "/" not in text.replace("\\", "/"):  # a path may be split
                self.faults.add(f"a word is split: {setting.lines}")
        lacking = (
            f"{name} lacks {letter!r}" for letter, name in letters if shape(letter, name) == shape(FOREIGN, name)
        )
        return sorted({*self.faults, *lacking})

    def latin(self):
        shown = {text for text, _name, _sizes in self.settings}
        return sorted(text for text in shown if re.search("[A-Za-z]{2}", NOT_TRANSLATED.sub("", text)))

    def unseen(self, language):
        """The strings that the tour never came past."""
        shown = {text for text, _name, _sizes in self.settings}

        def was_shown(form):
            pieces = sorted(re.split(r"\{\w+\}", typesetting.room_for_chips(form)), key=len, reverse=True)
            return any(all(piece in text for piece in pieces) for text in shown if pieces[0] in text)

        def is_seen(message):
            if (message.context or "").startswith("the card that"):  # a list of words, which are shown one by one
                return all(map(was_shown, message.string.split(" ")))
            return any(map(was_shown, forms(message.string)))

        known = translations(po_files()[language]).values()
        return [message.id for message in known if not (is_seen(message) or speech_tour.is_only_spoken(message))]


def shape(letter, name):
    return pygame.image.tobytes(font(name, 20).render(letter, True, "white"), "RGBA")


@pytest.mark.parametrize("percent", [100, 118, 150])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_fits(window, monkeypatch, language, percent):
    game = window(language=language, large_text=percent > 100, large_text_percent=percent, animation="none")
    reader = Proofreader(game, monkeypatch)
    for leg in (
        *tour.LEGS,
        *career_tour.LEGS,
        *friends_tour.LEGS,
        *family_tour.LEGS,
        *table_tour.LEGS,
        *players_tour.LEGS,
        *import_tour.LEGS,
        *install_tour.LEGS,
        *keys_tour.LEGS,
        *talk_tour.LEGS,
        *night_tour.LEGS,
        *daily_tour.LEGS,
        *speech_tour.LEGS,
        *stakes_tour.LEGS,
        *editor_tour.LEGS,
        *board_tour.LEGS,
        *counting_tour.LEGS,
        *practice_tour.LEGS,
        *weakness_tour.LEGS,
    ):
        game.app.go()
        for sight in leg(game):
            reader.read(sight)
            if (language, percent) == ("ru", 100):
                reader.faults |= speech_tour.faults_of_speech(game.screen)
    assert reader.findings() == []
    if language == "ru":  # where the uses of one English word differ most
        assert not (unseen := reader.unseen(language)), f"show these in tests/ui/tour.py: {unseen}"
        assert reader.latin() == [], "these bypass the translation layer"


@pytest.mark.parametrize(
    ("title", "verb", "fault"),
    [
        ("long " * 30, "Go", "cut short"),
        ("Title", "long" * 24, "a word is split"),
        ("Title ♠", "Go 二", "semibold lacks '二'"),
    ],
)
def test_the_proofreader_finds_faults(game, monkeypatch, title, verb, fault):
    reader = Proofreader(game, monkeypatch)
    game.app.push(Dialog(game.app, title, "Text", (verb, print)))
    reader.read("dialog")
    assert any(fault in finding for finding in reader.findings())


def test_the_proofreader_finds_a_button_out_of_place(game, monkeypatch):
    reader = Proofreader(game, monkeypatch)
    game.push("games")
    game.screen.add(Button("extra", game.widget("deal").rect.move(60, 0), "Extra", print))
    reader.read("games")
    assert reader.findings() == ["games: deal overlaps extra", "games: extra leaves the panel"]
