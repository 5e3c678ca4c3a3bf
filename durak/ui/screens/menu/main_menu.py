"""The first screen: the room, and a few large choices."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak import __version__
from durak.storage.statistics import preset_of
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import RoomScreen
from durak.ui.toolkit.widgets import Button

CHOICE_WIDTH, CHOICE_GAP = 196, 14
PICTURE = 148
LIFT = 6  # of a choice under the pointer


class _PicturedChoice(Button):
    radius = 16.0
    picture = ""  # empty, and the choice unseen, until it has arrived
    note = ""
    styles = theme.HEADING, theme.SMALL  # of the title and the note

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect = self.rect.move(0, -LIFT if pointer else 0)
        woodwork.board(canvas, rect, lit=pointer is not None)
        window = FRect(rect.x + 9, rect.y + 9, rect.w - 18, PICTURE + 4)
        canvas.box(window, theme.WINE if self.primary else theme.BAIZE, 8, theme.DARK_WOOD, 1.5)
        canvas.picture(art.pool_of_light(canvas.pixels(window).size, theme.LAMPLIGHT), window.center)
        canvas.picture(art.choice_picture(self.picture, canvas.px(PICTURE)), window.center)
        label = FRect(window.x, window.bottom + 4, window.w, rect.bottom - window.bottom - 13)
        canvas.box(label, theme.GOLD if self.primary else theme.PAPER, 8, theme.DARK_WOOD, 1.5)
        title = FRect(label.x + 5, label.y + 5, label.w - 10, canvas.line_height(self.styles[0]))
        canvas.text(self.text, title, self.styles[0], theme.PAPER_INK, "centre")
        note = FRect(title.x, title.bottom - 2, title.w, label.bottom - title.bottom - 2)
        canvas.text(self.note, note, self.styles[1], theme.PAPER_INK, "centre")


class MainMenu(RoomScreen):
    opens_window = True

    def pictures(self) -> dict[str, Callable[[], object]]:
        choices = {name: partial(art.choice_picture, name, self.canvas.px(PICTURE)) for name in art.CHOICES}
        return {**super().pictures(), **choices, "cap": partial(art.emblem, "fools_cap", 1)}

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        for picture, choice in self._choices.items():
            choice.picture = picture if picture in self.arrived else ""

    def back(self) -> None:
        self.focus = "quit"

    def build(self) -> None:
        canvas = self.canvas
        middle = canvas.rect.centerx
        strip = around((middle, canvas.rect.bottom - 34 - (canvas.rect.h - 600) / 4), 640 * canvas.text_scale**0.5, 38)
        self._add_choices(strip.top - 20)
        lesser: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("games", _("My games"), partial(self._open, routes.games)),
            ("statistics", _("Statistics"), partial(self._open, routes.statistics)),
            ("settings", _("Settings"), partial(self._open, routes.settings)),
            ("quit", _("Quit"), self.app.quit),
        )
        for (name, text, action), rect in zip(lesser, columns(strip, len(lesser), 12), strict=True):
            self.add(Button(name, rect, text, action))
        if not self.control(self.focus):
            self.focus = self.widgets[0].name

    def _add_choices(self, bottom: float) -> None:
        entries: list[tuple[str, str, str, str, Callable[[], object]]] = [
            ("play", "play", _("Play"), _("Choose your opponents"), partial(self._open, routes.next_game)),
            ("ranked", "ranked", _("Ranked"), _("One on one, rated"), partial(self._open, routes.ranked)),
            ("puzzles", "puzzles", _("Puzzles"), _("Find the winning move"), partial(self._open, routes.puzzles)),
            (
                "how_to_play",
                "learn",
                _("How to play"),
                _("Rules and a tutorial"),
                partial(self._open, routes.how_to_play),
            ),
        ]
        for saved in self.app.profile.saves.unfinished(1):
            rules, details = saved.record.rules, saved.details
            kind = _("Ranked") if details.ranked else names.setup_name(details.setup_name, preset_of(rules))
            note = f"{kind} · " + names.player_count(rules.players).replace(" ", "\N{NO-BREAK SPACE}")
            entries.insert(0, ("continue", "continue", _("Continue"), note, self._continue))
        canvas = self.canvas
        width = min(canvas.rect.w - 36, len(entries) * (CHOICE_WIDTH + CHOICE_GAP) - CHOICE_GAP)
        room = (width + CHOICE_GAP) / len(entries) - CHOICE_GAP - 30
        styles = (
            canvas.shared_style(
                (entry[2] for entry in entries), theme.HEADING, (room, canvas.line_height(theme.HEADING))
            ),
            canvas.shared_style(
                (entry[3] for entry in entries), theme.SMALL, (room, 2 * canvas.line_height(theme.SMALL))
            ),
        )
        notes = max(canvas.text_height(entry[3], room, styles[1]) for entry in entries)
        height = PICTURE + 38 + canvas.line_height(styles[0]) + min(notes, 2 * canvas.line_height(styles[1]))
        row = FRect(canvas.rect.centerx - width / 2, bottom - height, width, height)
        self._sign = around((row.centerx, max(148, row.top / 2)), 400, 150)
        self._choices = {}
        for entry, rect in zip(entries, columns(row, len(entries), CHOICE_GAP), strict=True):
            name, picture, title, note, action = entry
            choice = self._choices[picture] = _PicturedChoice(name, rect, title, action, primary=entry is entries[0])
            choice.note, choice.styles = note, styles
            self.add(choice)

    def _open(self, route: routes.Route[[]]) -> None:
        self.app.push(route(self.app))

    def _continue(self) -> None:
        for saved in self.app.profile.saves.unfinished(1):
            self.app.go(routes.resume(self.app, saved))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        sign = self._sign
        woodwork.board(canvas, sign, 24)
        canvas.box(sign.inflate(-18, -18), theme.WINE, 16, theme.GOLD, 1.5)
        name = FRect(sign.x + 20, sign.y + 6, sign.w - 40, 100)
        kind = theme.DISPLAY._replace(size=theme.DISPLAY.size / canvas.text_scale)  # large enough for anyone
        canvas.text(_("Durak"), name.move(0, 3), kind, theme.INK, "centre")
        canvas.text(_("Durak"), name, kind, theme.BRIGHT_GOLD, "centre")
        motto = FRect(name.x, name.bottom, name.w, 28)
        canvas.text(_("Whoever is left holding cards is the fool"), motto, theme.BODY, theme.CREAM, "centre")
        if "cap" in self.arrived:
            canvas.emblem("fools_cap", (sign.left + 22, sign.top - 18), 104, angle=22)
        canvas.text(__version__, FRect(12, canvas.rect.h - 26, 60, 20), theme.TAG, theme.FADED)
