"""The title screen."""

from functools import partial
from importlib import import_module
from types import ModuleType

from pygame import FRect, Vector2

from durak import __version__
from durak.engine import Card
from durak.storage.statistics import preset_of
from durak.text import _, names
from durak.ui import theme
from durak.ui.canvas import Canvas, around, columns
from durak.ui.scene import Scene
from durak.ui.widgets import Button, Label

_FAN = tuple(map(Card.parse, ("6D", "JC", "QH", "KS", "AH")))


def _scenes(name: str) -> ModuleType:
    """The other screens are loaded when they are first wanted, for a quick start."""
    return import_module(f"durak.ui.scenes.{name}")


class MainMenu(Scene):
    _frames = 0  # the cards of the fan come one a frame, so that the window is up before they are loaded

    @property
    def moving(self) -> bool:
        return self._frames <= len(_FAN)

    def update(self, elapsed: float) -> None:
        self._frames += self.moving

    def back(self) -> None:
        self.focus = "quit"

    def build(self) -> None:
        unfinished, table = bool(self.app.profile.saves.unfinished(1)), self.app.settings.table
        rules = table.house_rules()
        self._panel = around(Vector2(self.canvas.rect.center) + Vector2(256, 0), 372, 518)
        strip = FRect(self._panel.x + 26, self._panel.y + 26, self._panel.w - 52, 50)
        self.add(Button("continue", strip, _("Continue"), self._continue, primary=True, enabled=unfinished))
        self.add(
            Button(
                "play",
                strip.move(0, 60),
                _("Play"),
                lambda: _scenes("launch").new_game(self.app),
                primary=not unfinished,
            )
        )
        summary = names.table_summary(names.table_name(table.name, preset_of(rules)), rules)
        self.add(Label(FRect(strip.x, strip.y + 112, strip.w, 36), summary, theme.SMALL, theme.MUTED, "centre"))
        pages = (
            (("house_rules", "HouseRules", _("House rules")),),
            (("ranked", "Ranked", _("Ranked game")), ("puzzles", "PuzzleList", _("Puzzles"))),
            (("games", "Games", _("My games")), ("statistics", "StatisticsScene", _("Statistics"))),
            (("how_to_play", "HowToPlay", _("How to play")), ("settings", "SettingsScene", _("Settings"))),
        )
        row = FRect(strip.x, strip.y + 150, strip.w, 48)
        for entries in pages:
            for (module, scene, text), rect in zip(entries, columns(row, len(entries)), strict=True):
                self.add(Button(module, rect, text, partial(self._open, module, scene)))
            row = row.move(0, 76 if entries is pages[0] else 58)
        self.add(Button("quit", row.move(0, 18), _("Quit"), self.app.quit))
        if not self.control(self.focus):
            self.focus = "continue" if unfinished else "play"

    def _open(self, module: str, scene: str) -> None:
        self.app.push(getattr(_scenes(module), scene)(self.app))

    def _continue(self) -> None:
        for saved in self.app.profile.saves.unfinished(1):
            _scenes("launch").resume(self.app, saved)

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
