"""The main menu."""

from functools import partial

from pygame import FRect, Vector2

from durak import __version__
from durak.engine import Card
from durak.storage.statistics import preset_of
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.toolkit.screen import Screen
from durak.ui.toolkit.widgets import Button, Label

ROW_STEP = 58
_FAN = tuple(map(Card.parse, ("6D", "JC", "QH", "KS", "AH")))


class MainMenu(Screen):
    _frames = 0  # the cards of the fan come one a frame, so that the window is up before they are loaded

    @property
    def moving(self) -> bool:
        return self._frames <= len(_FAN)

    def update(self, elapsed: float) -> None:
        self._frames += self.moving

    def back(self) -> None:
        self.focus = "quit"

    def build(self) -> None:
        unfinished, setup = bool(self.app.profile.saves.unfinished(1)), self.app.settings.setup
        rules = setup.house_rules()
        rows = (
            (("house_rules", _("House rules"), routes.house_rules),),
            (("ranked", _("Ranked game"), routes.ranked), ("puzzles", _("Puzzles"), routes.puzzles)),
            (("games", _("My games"), routes.games), ("statistics", _("Statistics"), routes.statistics)),
            (("how_to_play", _("How to play"), routes.how_to_play), ("settings", _("Settings"), routes.settings)),
        )
        self._panel = around(Vector2(self.canvas.rect.center) + Vector2(256, 0), 372, 286 + ROW_STEP * len(rows))
        strip = FRect(self._panel.x + 26, self._panel.y + 26, self._panel.w - 52, 50)
        self.add(Button("continue", strip, _("Continue"), self._continue, primary=True, enabled=unfinished))
        self.add(
            Button(
                "play",
                strip.move(0, 60),
                _("Play"),
                lambda: self.app.go(routes.new_game(self.app)),
                primary=not unfinished,
            )
        )
        summary = names.setup_summary(names.setup_name(setup.name, preset_of(rules)), rules)
        self.add(Label(FRect(strip.x, strip.y + 112, strip.w, 36), summary, theme.SMALL, theme.MUTED, "centre"))
        row = FRect(strip.x, strip.y + 150, strip.w, 48)
        for entries in rows:
            for (name, text, route), rect in zip(entries, columns(row, len(entries)), strict=True):
                self.add(Button(name, rect, text, partial(self._open, route)))
            row = row.move(0, 76 if entries is rows[0] else ROW_STEP)
        self.add(Button("quit", row.move(0, 18), _("Quit"), self.app.quit))
        if not self.control(self.focus):
            self.focus = "continue" if unfinished else "play"

    def _open(self, route: routes.Route[[]]) -> None:
        self.app.push(route(self.app))

    def _continue(self) -> None:
        for saved in self.app.profile.saves.unfinished(1):
            self.app.go(routes.resume(self.app, saved))

    def paint(self, canvas: Canvas) -> None:
        canvas.lay_felt()
        canvas.box(self._panel, theme.PANEL, 18, theme.GOLD_LINE)
        middle = Vector2(canvas.rect.center) - (200, 0)
        canvas.text(_("Durak"), around(middle + Vector2(0, -196), 480, 104), theme.DISPLAY, theme.GOLD, "centre")
        motto = _("Whoever is left holding cards is the fool")
        canvas.text(motto, around(middle + Vector2(0, -130), 480, 28), theme.BODY, theme.CREAM, "centre")
        for index, card in enumerate(_FAN[: max(0, self._frames - 1)]):
            angle = 15 * (index - 2)
            canvas.card(card, middle + Vector2(0, 330) + Vector2(0, -270).rotate(angle), 150, -angle)
        canvas.text(__version__, FRect(14, canvas.rect.h - 30, 120, 20), theme.TAG, theme.MUTED)
