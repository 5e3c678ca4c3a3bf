"""The way into the counting trainer: the player's level, what it asks, and the table to play at."""

from functools import partial

from pygame import FRect

from durak.play import library
from durak.play.modes.counting.mode import Counting
from durak.play.modes.counting.progress import LEVELS, RIGHT_TO_RISE, WRONG_TO_FALL, CountingProgress
from durak.play.setups import rules_of
from durak.text import _, names, pgettext
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.modes.counting.words import tell_level, tell_table
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Choice, Picture, Widget

_PIP = 18


def tell_rank(progress: CountingProgress) -> str:
    return _("Level {number} of {count}").format(number=progress.level, count=len(LEVELS))


def level_line(rect: FRect, progress: CountingProgress) -> Widget:
    """Return the level, with a pip for each right answer on the way to the next."""
    run = pgettext("spoken", "Right in a row: {count}").format(count=max(0, progress.run))
    return Picture(rect, partial(_paint_level, progress)).saying(f"{tell_rank(progress)}. {run}")


def _paint_level(progress: CountingProgress, canvas: Canvas, rect: FRect) -> None:
    canvas.text(tell_rank(progress), rect, theme.HEADING, theme.GOLD)
    left = rect.x + canvas.text_width(tell_rank(progress), theme.HEADING) + 24
    for number in range(RIGHT_TO_RISE):
        centre, earned = (left + number * (_PIP + 6), rect.centery), number < progress.run
        canvas.disc(centre, _PIP, theme.BAIZE if earned else theme.CONTROL, theme.GOLD_LINE)
        if earned:
            canvas.icon("check", centre, 0.6 * _PIP, theme.LETTERING)


class CountingMenu(Page):
    shrinks = True
    size = (800, 576)

    def title(self) -> str:
        return _("Counting trainer")

    def fill(self) -> None:
        progress = CountingProgress.of(self.app.profile)
        self.paragraph(
            _(
                "Play a game, and watch the cards. Now and then it stops to ask which trumps are left, or what a "
                "rival picked up. It asks only about what you have seen."
            )
        )
        self.put(level_line(self.space(34 * self.canvas.text_scale, 2), progress))
        self.paragraph(tell_level(progress.demands), gap=4)
        steps = _("{right} right answers in a row take you up a level, and {wrong} wrong ones down.")
        self.paragraph(steps.format(right=RIGHT_TO_RISE, wrong=WRONG_TO_FALL), theme.SMALL, theme.MUTED, gap=4)
        if progress.asked:
            score = _("Right answers: {right} of {count}").format(right=progress.right, count=progress.asked)
            self.paragraph(score, theme.SMALL, theme.MUTED, gap=4)
        self.space(8)
        setup = self.app.settings.setup
        own = f"{names.player_count(rules_of(setup).players)} · " + _("the rules and opponents of your next game")
        tables = {False: _("By level"), True: _("My own")}
        choice = partial(Choice, "table", labels=tables, value=progress.own_table, change=self._choose_table)
        self.row(_("Table"), choice, own if progress.own_table else tell_table(progress.demands), width=320)

    def _choose_table(self, own: bool) -> None:
        CountingProgress.edit(self.app.profile, lambda progress: setattr(progress, "own_table", own))

    def buttons(self) -> None:
        app, unfinished = self.app, library.unfinished(self.app.profile, 1, mode=Counting)
        self.button("play", _("New game"), lambda: app.go(routes.counting_game(app)), primary=not unfinished)
        for game in unfinished:
            self.button("continue", _("Continue"), partial(self._resume, game.id), primary=True)
        self.focus = self.focus or ("continue" if unfinished else "play")

    def _resume(self, game_id: str) -> None:
        self.app.go(routes.resume(self.app, game_id))
