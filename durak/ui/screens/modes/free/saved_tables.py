"""The setups that the player has saved under a name."""

from functools import partial

from pygame import FRect

from durak.play import setups
from durak.play.game.kinds import preset_of
from durak.storage.settings import MOST_SETUPS, NAME_LENGTH, GameSetup
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.rules.keeping import replace_rules
from durak.ui.screens.rules.rows import with_differences
from durak.ui.toolkit.dialog import Dialog, Question
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Tile

FACE_STEP = 38


def ask_to_save(app: Host) -> Question:
    def validate(name: str) -> str:
        own = app.settings.setups
        if not name:
            return _("Type a name first.")
        if any(setup.name.casefold() == name.casefold() for setup in own):
            return _("You already have a table of that name.")
        return _("There is no room for more tables: delete one first.") if len(own) >= MOST_SETUPS else ""

    def save(name: str) -> None:
        setups.save_setup(app.profile.settings, name, app.last_finished)
        app.toast(_("“{name}” is saved. You will find it under My tables.").format(name=name))

    text = _("These rules and opponents will be kept under this name.")
    return Question(app, _("Save this table"), text, _("Save"), save, limit=NAME_LENGTH, validate=validate)


class SavedTables(Page):
    size = (800, 576)
    shrinks = True

    def title(self) -> str:
        return _("My tables")

    def fill(self) -> None:
        settings, canvas = self.app.settings, self.canvas
        for index, own in enumerate(settings.setups[:MOST_SETUPS]):
            row = self.space(canvas.line_height(theme.STRONG) + canvas.line_height(theme.SMALL) + 20, 8)
            width = canvas.text_width(_("Delete"), theme.STRONG) + 36
            tile = FRect(row.x, row.y, row.w - width - 14, row.h)
            paint, choose = partial(self._paint_setup, own), partial(self._choose, own)
            self.put(Tile(f"setup:{index}", tile, paint, choose, chosen=own == settings.setup))
            place = FRect(row.right - width, row.centery - 19, width, 38)
            self.put(Button(f"forget:{index}", place, _("Delete"), partial(self._ask_to_forget, own.name)))
        if not settings.setups:
            self.nothing_yet("chips", _("No tables yet. Choose your opponents and rules, and save them here."))

    def buttons(self) -> None:
        self.button("save", _("Save this table"), lambda: self.app.push(ask_to_save(self.app)))

    def _paint_setup(self, setup: GameSetup, canvas: Canvas, rect: FRect) -> None:
        rules, faces = setups.rules_of(setup), setups.faces_for(setup, self.app.last_finished)
        for index, face in enumerate(reversed(faces)):
            canvas.avatar(face, (rect.right - 36 - FACE_STEP * index, rect.centery), 44)
        line = FRect(rect.x + 14, rect.y + 10, rect.w - 50 - FACE_STEP * len(faces), canvas.line_height(theme.STRONG))
        canvas.text(setup.name, line, theme.STRONG)
        line = FRect(line.x, line.bottom, line.w, canvas.line_height(theme.SMALL))
        preset = preset_of(rules)
        summary = names.setup_summary(names.setup_name("", preset) if preset else "", rules)
        summary = summary if preset else with_differences(canvas, summary, rules, line.w, theme.SMALL)
        canvas.text(summary, line, theme.SMALL, theme.MUTED)

    def _choose(self, setup: GameSetup) -> None:
        app = self.app
        replace_rules(app, app.settings.setup, setup, lambda chosen: app.profile.settings.set(setup=chosen))
        self.back()

    def _ask_to_forget(self, name: str) -> None:
        text = _("“{name}” will no longer be in the list. Its games stay in the statistics.").format(name=name)
        forget = partial(setups.forget_setup, self.app.profile.settings, name)
        self.app.push(Dialog(self.app, _("Delete this table"), text, (_("Delete"), forget)))
