"""The page that stops the game for a question, and then shows its answer."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card, View
from durak.play.modes.counting.progress import CountingProgress
from durak.play.modes.counting.questions import Question
from durak.text import _, pgettext
from durak.text.narration import card_name, card_names
from durak.ui.gfx import theme
from durak.ui.gfx.art import CARD_RATIO
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.modes.counting.menu import level_line
from durak.ui.screens.modes.counting.words import tell_question, tell_reasons
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture, Tile

_CARD, _IN_A_ROW = 68, 9
_SMALL_CARD = 50  # in the answer, which has its reasons below


class QuestionPage(Page):
    overlay = shrinks = True
    has_back = False

    def __init__(self, app: Host, question: Question, view: View, players: Sequence[str]) -> None:
        super().__init__(app)
        self.question, self._view, self._players = question, view, players
        self.chosen: set[Card] = set()
        self.right: bool | None = None  # until it is answered
        self._level_before = CountingProgress.of(app.profile).level

    def title(self) -> str:
        if self.right is None:
            return _("What do you remember?")
        return _("All correct!") if self.right else _("Not quite")

    def fill(self) -> None:
        self.paragraph(tell_question(self.question, self._players), theme.STRONG)
        if self.right is None:
            self._add_choices()
            self.paragraph(_("Mark all that fit. It may be none of them."), theme.SMALL, theme.MUTED, gap=0)
        else:
            self._add_answer()

    def _add_choices(self) -> None:
        cards = self.question.choices
        across = math.ceil(len(cards) / math.ceil(len(cards) / _IN_A_ROW))
        for first in range(0, len(cards), across):
            row, some = self.space(_CARD * CARD_RATIO + 16, 8), cards[first : first + across]
            for card, x in zip(some, _middles(row, len(some), _CARD + 20), strict=True):
                rect, chosen = around((x, row.centery), _CARD + 14, row.h), card in self.chosen
                tile = Tile(
                    f"card:{card}", rect, partial(_paint_choice, card, chosen), partial(self._mark, card), chosen=chosen
                )
                self.put(tile).spoken = card_name(card)

    def _mark(self, card: Card) -> None:
        self.chosen ^= {card}

    def _add_answer(self) -> None:
        question, progress = self.question, CountingProgress.of(self.app.profile)
        self.put(Picture(self.space(_SMALL_CARD * CARD_RATIO + 22, 4), self._paint_answer))
        answer = card_names(sorted(question.answer))
        told = [_("The answer: {cards}.").format(cards=answer) if answer else _("The answer: none of them.")]
        for text, cards in (
            (_("You missed {cards}."), question.answer - self.chosen),
            (_("Wrongly marked: {cards}."), self.chosen - question.answer),
        ):
            told += [text.format(cards=card_names(sorted(cards)))] if cards else []
        self.paragraph(" ".join(told), theme.STRONG, theme.MINT if self.right else theme.CORAL, gap=6)
        for sentence in tell_reasons(question, self._view, self._players):
            self.paragraph(sentence, theme.SMALL, gap=2)
        if progress.level != self._level_before:
            up, down = _("You go up a level."), _("You go down a level.")
            self.paragraph(up if progress.level > self._level_before else down, theme.STRONG, theme.GOLD, gap=2)
        self.put(level_line(self.space(34 * self.canvas.text_scale), progress))

    def _paint_answer(self, canvas: Canvas, rect: FRect) -> None:
        """Raise the cards of the answer. A marked card gets a tick or a cross, and a missed one an eye."""
        question = self.question
        for card, x in zip(question.choices, _middles(rect, len(question.choices), _SMALL_CARD + 6), strict=True):
            wanted, marked = card in question.answer, card in self.chosen
            place = around((x, rect.centery + (-6 if wanted else 4)), _SMALL_CARD, _SMALL_CARD * CARD_RATIO)
            canvas.card(card, place.center, _SMALL_CARD)
            if not wanted:
                canvas.box(place, (*theme.PAPER, 150), 4)
            spot = Vector2(place.midbottom)
            if marked:
                canvas.disc(spot, 20, theme.BAIZE if wanted else theme.PAPER_RED)
                canvas.icon("check" if wanted else "cross", spot, 12, theme.LETTERING)
            elif wanted:
                canvas.disc(spot, 20, theme.DARK_GOLD)
                canvas.icon("eye", spot, 14, theme.LETTERING)

    def buttons(self) -> None:
        if self.right is None:
            self.button("check", pgettext("button", "Check"), self._check, primary=True)
            self.button("skip", _("Skip the question"), self.back)
        else:
            self.button("continue", _("Back to the game"), self.back, primary=True)

    def _check(self) -> None:
        self.right = right = self.chosen == self.question.answer
        CountingProgress.edit(self.app.profile, lambda progress: progress.note_answer(right=right))
        self.app.sounds.play("glint" if right else "refuse")
        self.app.end_gesture()
        self.focus = "continue"


def _middles(row: FRect, count: int, step: float) -> list[float]:
    return [row.centerx + (index - (count - 1) / 2) * step for index in range(count)]


def _paint_choice(card: Card, chosen: bool, canvas: Canvas, rect: FRect) -> None:
    if chosen:
        canvas.box(rect, theme.WINE, 10)
    canvas.card(card, rect.center, _CARD)
