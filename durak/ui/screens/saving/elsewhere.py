"""Saving a copy of everything in another folder."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from durak.storage.connections import FAILURES
from durak.storage.database import Database
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.saving.folders import likely_folders
from durak.ui.screens.shared.causes import tell_cause
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import TextField, Tile

LONGEST_PATH = 240


def tell_copy(database: Database, folder: Path) -> str:
    way_back = _("Once saving works again, take it back with Open a file, or drop the folder onto the window.")
    lacking = _("The saved games could not be read, so the copy may lack earlier ones. It is in this folder:")
    return (lacking if database.partial else _("Everything is in this folder:")) + f"\n{folder}\n\n{way_back}"


class SaveElsewhere(Page):
    """Asks for a folder, and writes a copy of everything there. `done` is called once it has said so."""

    overlay = shrinks = True
    has_back = False
    size = (760, 576)

    def __init__(self, app: Host, done: Callable[[], object]) -> None:
        super().__init__(app)
        self._done, self._folders = done, likely_folders()
        self._typed = self._complaint = ""
        self._copy: Path | None = None

    def title(self) -> str:
        return _("Saved") if self._copy else _("Save elsewhere")

    def fill(self) -> None:
        self.space(6)
        if self._copy:
            self.paragraph(tell_copy(self.app.profile.database, self._copy))
            return
        self.paragraph(_("Choose a folder for a copy of everything, type its path, or drop it onto this window."))
        for number, (folder, free) in enumerate(self._folders.items()):
            paint = partial(_paint_folder, folder, free)
            self.put(Tile(f"folder:{number}", self.space(40, 6), paint, partial(self._save_in, folder)))
        hint = _("Another folder")
        field = TextField("path", self.space(42, 6), self._typed, self._type, limit=LONGEST_PATH, placeholder=hint)
        self.put(field.saying(hint)).submit = self._save_in_typed
        self.paragraph(self._complaint or " ", theme.STRONG, theme.CORAL, gap=0)

    def buttons(self) -> None:
        if self._copy:
            self.button("done", _("OK"), self.back, primary=True)
        else:
            self.button("save", _("Save"), self._save_in_typed, primary=True, enabled=bool(self._typed.strip()))
            self.button("back", _("Cancel"), self.back)

    def take_file(self, path: Path) -> bool:
        if not self._copy:
            self._save_in(path.parent if os.path.isfile(path) else path)  # noqa: PTH113, since it never raises
        return True

    def back(self) -> None:
        super().back()
        if self._copy:
            self._done()

    def _type(self, text: str) -> None:
        self._typed, self._complaint = text, ""

    def _save_in_typed(self) -> None:
        if typed := self._typed.strip().strip("\"'"):
            self._save_in(Path(os.path.expanduser(typed)).absolute())  # noqa: PTH111, since it never raises

    def _save_in(self, folder: Path) -> None:
        try:
            if folder.is_dir():
                self._copy = self.app.profile.database.copy_to(folder)
            self._complaint = _("There is no such folder.")
        except FAILURES as error:
            self._complaint = tell_cause(error)
        self.refresh()


def _paint_folder(folder: Path, free: int, canvas: Canvas, rect: FRect) -> None:
    room = _("{count} MB free").format(count=f"{free // 10**6:,}".replace(",", "\N{NO-BREAK SPACE}"))
    inside = rect.inflate(-24, -4)
    canvas.text(str(folder), inside.move_to(w=inside.w - canvas.text_width(room, theme.SMALL) - 12), theme.STRONG)
    canvas.text(room, inside, theme.SMALL, theme.MUTED, "right")
