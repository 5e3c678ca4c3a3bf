"""Every card, gesture, key and button, at every step of every lesson.

Whatever one of them leads to is a state of `all_paths`, from each of which tests/play/test_tutorial.py reaches the end.
"""

from functools import partial

import pygame
import pytest

from durak.engine import Action
from durak.play.tutorial.guide import WATCH
from durak.play.tutorial.lessons import LESSONS
from durak.ui.screens.tutorial import lesson as lesson_module
from durak.ui.table.paint import panels
from tests.lesson_paths import READ_ON, all_paths, choices, guide_after

KEYS = [
    getattr(pygame, f"K_{name}") for name in [*"tdfrwkhun", "LEFT", "RIGHT", "UP", "DOWN", "SPACE", "RETURN", "TAB"]
]
LEAVING = ("back", "skip_lesson", "restart")


class Pupil:
    """Tries things at one step of a lesson, and looks at the frame after each."""

    def __init__(self, game, monkeypatch):
        self.game, self.monkeypatch, self.shown = game, monkeypatch, None
        draw = panels.draw_instruction

        def noting(canvas, room, text):
            first = len(canvas.blits)
            draw(canvas, room, text)
            self.shown = (text, pygame.Rect(canvas.blits[first].area), len(canvas.blits))

        monkeypatch.setattr(panels, "draw_instruction", noting)
        monkeypatch.setattr("durak.ui.gfx.compositor.Compositor.show", lambda compositor, blits: None)
        monkeypatch.setattr("durak.ui.table.sprites.Sprite.render", lambda *arguments: None)
        monkeypatch.setattr(lesson_module.LessonScreen, "has_table", False)  # so it waits for no picture
        monkeypatch.setattr(game.app._preloader, "_steps", iter(()))
        monkeypatch.setattr(game.app, "draw", lambda: None)

    def sit(self, lesson, path):
        with self.monkeypatch.context() as patch:
            patch.setattr(lesson_module, "Guide", lambda lesson, helped: guide_after(lesson, path))
            self.screen = lesson_module.LessonScreen(self.game.app, lesson)
        self.game.app.go(self.screen)
        self.screen.jump()
        self.game.step()
        self.step, self.moves, self.choices = self.screen.step, self.game.moves, choices(self.screen.guide)
        if self.screen.guide.at_last_reading:  # a card may be played at once
            self.choices = [move for move in choices(guide_after(lesson, (*path, READ_ON))) if move.cards]
        elif self.choices == [READ_ON] and self.screen.view.to_act == 1:  # Vera answers as soon as it has been read
            self.choices = choices(guide_after(lesson, (*path, READ_ON)))

    def attempts(self):
        game, layout, view = self.game, self.screen.table.layout, self.screen.view
        lying = [card for pair in view.table for card in pair if card]
        for card in (*view.hand, *lying):
            yield lambda card=card: game.hover(game.at(card))
            yield lambda card=card: game.click(game.at(card), button=3)
            yield lambda card=card: game.click(game.at(card))
        for card in view.hand:
            for place in (layout.field, layout.instruction, *(slot.rect for slot in layout.slots.values())):
                yield partial(self._drag, card, place.center)
        for key in KEYS:
            yield partial(game.key, key)
        for widget in self.screen.widgets:
            if widget.name not in LEAVING:
                yield partial(game.click, widget.rect.center)

    def _drag(self, card, to):
        pointer = self.game.pick_up(card, to)
        self.look()
        self.game.release(pointer)
        self.game.step()

    @property
    def still_there(self):
        return self.game.screen is self.screen and (self.screen.step, self.game.moves) == (self.step, self.moves)

    def look(self):
        screen, self.shown = self.screen, None
        screen.render(self.game.app.canvas)
        blits = self.game.app.display.picture(self.game.app.screen)
        text, panel, drawn = self.shown
        assert panel.collidelist([blit.area for blit in blits[drawn:]]) < 0, "something covers the instruction"
        assert screen.step in (WATCH, screen.guide.step()) and text == screen.step.tell()
        if self.still_there:
            self._check_agreement(screen.table.status.text.lower())
        elif made := screen.session.game.moves[len(self.moves) :]:
            assert made[0] in self.choices

    def _check_agreement(self, status):
        """Neither the line of words nor a golden button asks for something other than the instruction does."""
        golden = {widget.name for widget in self.screen.widgets if widget.primary and widget.enabled}
        move = self.step.move
        if self.step.reading:
            assert golden == {"next"}
        elif move and len(move.cards) > 1:
            assert golden == {"pair"}
        elif move:
            assert golden == {move.action.value} & {"take", "done", "report"}
        if self.step.reading or (move and move.action is Action.TAKE):
            assert not any(words in status for words in ("beat it", "beat the", "higher card", "beat or"))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_the_instruction_stays_visible_uncovered_and_true(window, monkeypatch, lesson):
    pupil = Pupil(window(animation="none", pace="fast"), monkeypatch)
    steps = {guide.step().text: path for path, guide in all_paths(lesson) if guide.step() is not WATCH}
    for path in steps.values():
        pupil.sit(lesson, path)
        for attempt in list(pupil.attempts()):
            pupil.game.app.clock += 1
            attempt()
            if pupil.game.screen is pupil.screen:
                pupil.look()
            if not pupil.still_there:
                pupil.sit(lesson, path)
