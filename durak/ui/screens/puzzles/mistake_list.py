"""The player's own mistakes: new, failed and put right."""

from functools import partial

from pygame import FRect

from durak.play.puzzles.mistakes import Mistake, due_count, due_mistakes, exercise_for, mistakes_in
from durak.storage.reviews import State
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.puzzles.words import mistake_kind, mistake_origin
from durak.ui.screens.shared.searching import SearchingPage
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Tile

ACROSS = 2


def _paint_mistake(mistake: Mistake, canvas: Canvas, rect: FRect) -> None:
    canvas.icon("flag" if mistake.blunder.proved else "cross", (rect.x + 28, rect.centery), 24, theme.GOLD)
    line = FRect(rect.x + 54, rect.y + 6, rect.w - 64, rect.h / 2 - 6)
    canvas.text(mistake_kind(mistake), line, theme.STRONG)
    canvas.text(mistake_origin(mistake), line.move(0, line.h), theme.SMALL, theme.MUTED)


class MistakeList(SearchingPage):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.focus = "practise"

    def title(self) -> str:
        return _("My mistakes")

    def fill(self) -> None:
        groups: dict[State, str] = {"new": _("Not tried yet"), "failed": _("To try again"), "mended": _("Put right")}
        if not (self.working or any(map(self.app.profile.reviews.blunder_count, groups))):
            note = _("Thrown endgames and clear blunders from your own games will appear here as puzzles.")
            self.nothing_yet("trophy", _("No mistakes to practise"), note)
            return
        note = _("Positions from your own games. One that you fail comes back, until you solve it at the first try.")
        self.paragraph(_("Looking through your games…") if self.working else note, colour=theme.MUTED)
        for state, title in groups.items():
            self._add_group(title, state)

    def _add_group(self, title: str, state: State) -> None:
        if mistakes := mistakes_in(self.app.profile, state):
            self.heading(f"{title} · {self.app.profile.reviews.blunder_count(state)}")
        for first in range(0, len(mistakes), ACROSS):
            cells = columns(self.space(16 + 42 * self.canvas.text_scale, 8), ACROSS)
            for mistake, cell in zip(mistakes[first:], cells, strict=False):
                paint, action = partial(_paint_mistake, mistake), partial(self._open, [mistake])
                self.put(Tile(f"mistake:{mistake.id}", cell, paint, action, chosen=state == "mended"))

    def buttons(self) -> None:
        profile = self.app.profile
        due = bool(due_count(profile))
        self.button("practise", _("Practise"), lambda: self._open(due_mistakes(profile)), primary=True, enabled=due)

    def _open(self, mistakes: list[Mistake]) -> None:
        """Open the first of these mistakes that still fits its game."""
        if exercise := next(filter(None, (exercise_for(self.app.profile, each) for each in mistakes)), None):
            self.app.push(routes.mistake(self.app, exercise))
        else:
            self.app.toast(_("The record of that game can no longer be opened."))
