"""The lessons to choose from."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.play.tutorial.lessons import BASICS, EXTRAS, Lesson, parse_cards
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Tile

CARD_WIDTH = 46
PICTURE_HEIGHT = 75


def _paint_lesson(lesson: Lesson, canvas: Canvas, rect: FRect) -> None:
    cards = parse_cards(lesson.picture)
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        canvas.card(card, (rect.centerx + 26 * offset, rect.y + 41), CARD_WIDTH, -8 * offset)
    title = f"{BASICS.index(lesson) + 1}. {_(lesson.title)}" if lesson in BASICS else _(lesson.title)
    below = FRect(rect.x + 6, rect.y + PICTURE_HEIGHT, rect.w - 12, rect.h - PICTURE_HEIGHT - 2)
    canvas.text(title, below, theme.LABEL, theme.CREAM, "centre")


def put_lessons(page: Page, lessons: Sequence[Lesson], across: int) -> None:
    """Add a tile for each lesson, with a tick once it is done."""
    app = page.app

    def begin(lesson: Lesson) -> None:
        app.push(routes.lesson(app, lesson))

    for first in range(0, len(lessons), across):
        cells = columns(page.space(PICTURE_HEIGHT + 28 * page.canvas.text_scale, 10), across)
        for lesson, cell in zip(lessons[first:], cells, strict=False):
            paint, done = partial(_paint_lesson, lesson), lesson.key in app.settings.lessons_done
            page.put(Tile(f"lesson:{lesson.key}", cell, paint, partial(begin, lesson), chosen=done))


class LessonList(Page):
    shrinks = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.focus = "next"

    def title(self) -> str:
        return _("Tutorial")

    def fill(self) -> None:
        self.heading(_("The classic game"))
        put_lessons(self, BASICS, 4)
        self.heading(_("House rules, if you like"))
        put_lessons(self, EXTRAS, 4)
        self.heading(_("The middle game"))
        put_lessons(self, tuple(CHAPTER_LESSONS.values()), 4)

    def buttons(self) -> None:
        done = self.app.settings.lessons_done
        if lesson := next((lesson for lesson in (*BASICS, *CHAPTER_LESSONS.values()) if lesson.key not in done), None):
            text = _("Next lesson") if done else _("Start the tutorial")
            self.button("next", text, lambda: self.app.push(routes.lesson(self.app, lesson)), primary=True)
