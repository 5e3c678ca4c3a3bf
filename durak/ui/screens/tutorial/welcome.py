"""The way into the tutorial at first start, and the way out of it into a real game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture

CARD_WIDTH = 96
_BOUT = (("7C", "JC"), ("JS", "KS"), ("KD", "6H"))


class Welcome(Page):
    """The offer of the tutorial, at the first start."""

    shrinks = opens_window = True
    has_back = False
    size = (680, 560)

    def pictures(self) -> dict[str, Callable[[], object]]:
        width, style = self.canvas.px(CARD_WIDTH), self.canvas.style
        cards = {name: partial(art.card_sprite, Card.parse(name), width, style) for pair in _BOUT for name in pair}
        return {**super().pictures(), **cards}

    def _paint_bout(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.BAIZE, 12, theme.DARK_WOOD)
        for index, (attack, cover) in enumerate(pair for pair in _BOUT if pair[1] in self.arrived):
            centre = Vector2(rect.center) + Vector2(170 * (index - 1), 0)
            canvas.card(Card.parse(attack), centre - (16, 6), CARD_WIDTH, 2)
            canvas.card(Card.parse(cover), centre + Vector2(16, 6), CARD_WIDTH, -5)

    def title(self) -> str:
        return _("Welcome to Durak")

    def fill(self) -> None:
        self.put(Picture(self.space(180, 12), self._paint_bout))
        self.paragraph(_("New to the game? Learn it by playing a few short deals. It takes about five minutes."))
        self.paragraph(_("You can also find the tutorial later, under How to play."), colour=theme.MUTED, gap=0)

    def buttons(self) -> None:
        self.button("tutorial", _("Start the tutorial"), self._start, primary=True)
        self.button("play", _("I know the rules"), self._play)

    def back(self) -> None:
        self.app.profile.settings.set(tutorial_offered=True)
        super().back()

    def _play(self) -> None:
        self.app.profile.settings.set(tutorial_offered=True)
        self.app.go(routes.next_game(self.app))

    def _start(self) -> None:
        from durak.play.tutorial.lessons import BASICS  # not wanted for the first frame

        self.app.profile.settings.set(tutorial_offered=True)
        self.app.go(routes.lessons(self.app), routes.lesson(self.app, BASICS[0]))


class TutorialEnd(Page):
    shrinks = True
    size = (680, 560)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.focus = "play"

    def title(self) -> str:
        return _("You are ready to play")

    def fill(self) -> None:
        from durak.play.tutorial.lessons import EXTRAS  # not wanted for the first frame
        from durak.ui.screens.tutorial.lesson_list import put_lessons

        self.put(Picture(self.space(96, 8), lambda canvas, rect: canvas.emblem("trophy", rect.center, rect.h - 6)))
        self.paragraph(_("Your first opponent is a beginner too: the classic game, with no transfers and no cheating."))
        self.paragraph(
            _("If you are unsure, ask for a hint. After the game, its review shows what you could do better."),
            colour=theme.MUTED,
        )
        if self.app.profile.records.unfinished_count():
            self.paragraph(_("Your unfinished game is kept, under My games."), colour=theme.AMBER)
        self.heading(_("House rules, if you like"))
        put_lessons(self, EXTRAS, len(EXTRAS))

    def buttons(self) -> None:
        self.button("play", _("Play against Misha"), lambda: self.app.go(routes.first_game(self.app)), primary=True)
        self.button("menu", _("Main menu"), self.app.go)
