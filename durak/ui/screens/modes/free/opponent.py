"""Choosing who sits in one seat: the characters in a column for each level, under a card about the chosen one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from durak.ai.cast import CAST, WEAKEST_FIRST
from durak.ai.ratings import RATINGS
from durak.play import setups
from durak.play.progress.statistics import Statistics
from durak.storage.settings import GameSetup
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.modes.free.introduction import introduce
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Tile

PORTRAIT = 62


class OpponentPicker(Page):
    overlay = over_scenery = shrinks = True
    size = (932, 576)

    def __init__(self, app: Host, index: int) -> None:
        """`index` counts the computer players clockwise from the player."""
        super().__init__(app)
        self._index = index
        self._scores = Statistics.of(app.profile).against
        self.focus = f"face:{self._company[index]}"

    @property
    def _company(self) -> tuple[str, ...]:
        return setups.faces_for(self.app.settings.setup, self.app.last_finished)

    def title(self) -> str:
        return _("Who sits here?")

    def pictures(self) -> dict[str, Callable[[], object]]:
        return {face: partial(art.avatar, face, self.canvas.px(PORTRAIT)) for face in CAST}

    def fill(self) -> None:
        canvas, sitting = self.canvas, self._company[self._index]
        introduce(self, sitting, self._scores.get(sitting))
        height = max(PORTRAIT + 12, canvas.line_height(theme.STRONG) + canvas.line_height(theme.SMALL) + 12)
        cells = self.side_by_side(columns(self.space(0), len(names.LEVELS), 8))
        for _cell, (level, name) in zip(cells, names.LEVELS.items(), strict=True):
            heading = self.space(canvas.line_height(theme.LABEL), 4)
            self.put(Label(heading, _(name), theme.LABEL, theme.GOLD, "centre"))
            for face in (face for face in WEAKEST_FIRST if CAST[face].level == level):
                paint, seat = partial(self._paint_face, face), partial(self._seat, face)
                tip = "" if face == sitting else _(CAST[face].style)
                self.put(Tile(f"face:{face}", self.space(height, 6), paint, seat, chosen=face == sitting, tip=tip))

    def _paint_face(self, face: str, canvas: Canvas, rect: FRect) -> None:
        centre = (rect.x + 5 + PORTRAIT / 2, rect.centery)
        if face in self.arrived:
            canvas.avatar(face, centre, PORTRAIT)
        upper, lower = canvas.line_height(theme.STRONG), canvas.line_height(theme.SMALL)
        line = FRect(rect.x + PORTRAIT + 10, rect.centery - (upper + lower) / 2, rect.w - PORTRAIT - 14, upper)
        canvas.text(_(CAST[face].name), line, theme.STRONG)
        canvas.text(str(RATINGS[face]), FRect(line.x, line.bottom, line.w, lower), theme.SMALL, theme.MUTED)
        if score := self._scores.get(face):
            text = names.score(score.wins, score.losses)
            width = min(canvas.text_width(text, theme.TAG) + 14, PORTRAIT + 6)
            height = canvas.line_height(theme.TAG)
            badge = FRect(centre[0] - width / 2, rect.bottom - height - 2, width, height)
            canvas.box(badge, theme.WINE if score.losses > score.wins else theme.BAIZE, 8, theme.DARK_GOLD)
            canvas.text(text, badge.inflate(-6, 0), theme.TAG, theme.LETTERING, "centre")

    def buttons(self) -> None:
        self.button("done", _("OK"), self.back, primary=True)

    def _seat(self, face: str) -> None:
        app = self.app
        app.profile.settings.set(setup=setups.with_face(app.settings.setup, self._index, face, app.last_finished))


class PickerOfSetup(OpponentPicker):
    """It changes another setup than the next game's."""

    def __init__(self, app: Host, index: int, setup: GameSetup, choose: Callable[[GameSetup], object]) -> None:
        self._setup, self._choose = setup, choose
        super().__init__(app, index)

    @property
    def _company(self) -> tuple[str, ...]:
        return setups.faces_for(self._setup, None)

    def _seat(self, face: str) -> None:
        self._setup = setups.with_face(self._setup, self._index, face, None)
        self._choose(self._setup)
