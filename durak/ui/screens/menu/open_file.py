"""Finding a game's record, or a copy of the database, among the player's folders."""

import os
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import platformdirs
from pygame import FRect

from durak.play.modes.position.reading import read_game_or_position
from durak.storage.documents import DocumentError, printable, read_limited
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.shared.copies import is_copy
from durak.ui.screens.shared.export import EXPORTED
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Label, Tile

_MOST_READ, _MOST_LISTED = 20_000, 150  # entries of one folder
_LONGEST_NAME, _LONGEST_PATH = 40, 70


def show_file(app: Host, path: Path) -> None:
    """Open the game in a file, or say why there is none. For a copy of the database, ask whether to take it back."""
    if is_copy(path):
        app.push(routes.take_back(app, path))
        return
    try:
        sent = read_game_or_position(read_limited(path))
    except DocumentError as error:
        app.push(Dialog(app, _("This game cannot be opened"), f"{printable(path.name)}: {error}"))
    else:
        app.go(routes.play_sent(app, sent))


def _shortened(text: str, most: int) -> str:
    return printable(text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}")


def _contents(folder: Path) -> tuple[list[Path], list[Path]]:
    """Return a folder's records and copies, the newest first, and its folders by name, as far as they can be read."""
    records, folders = {}, []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in islice(entries, _MOST_READ):
            with suppress(OSError):
                if entry.is_dir() and not entry.name.startswith("."):
                    folders.append(Path(entry.path))
                elif entry.name.lower().endswith((".json", ".sqlite3")) and entry.is_file():
                    records[Path(entry.path)] = entry.stat().st_mtime
    newest_first = sorted(records, key=records.__getitem__, reverse=True)
    return newest_first[:_MOST_LISTED], sorted(folders, key=lambda path: path.name.casefold())[:_MOST_LISTED]


def _paint_entry(icon: str, name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.icon(icon, (rect.x + 22, rect.centery), 22, theme.GOLD)
    words = FRect(rect.x + 42, rect.y, rect.w - 48, rect.h)
    canvas.text(_shortened(name, _LONGEST_NAME), words, canvas.restrained(theme.LABEL))


class FileChooser(Page):
    side = 180

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        places = {
            _("Downloads"): platformdirs.user_downloads_path(),
            _("Desktop"): platformdirs.user_desktop_path(),
            _("Documents"): platformdirs.user_documents_path(),
            _("Home folder"): Path.home(),
            _("Exported games"): app.profile.database.folder / EXPORTED,
        }
        self._places = {name: path for name, path in places.items() if os.path.isdir(path)}  # noqa: PTH112
        self.enter(next(iter(self._places.values()), app.profile.database.folder))

    def enter(self, folder: Path) -> None:
        self.folder, (self._records, self._folders) = folder, _contents(folder)
        self.scroll_to(0)

    def title(self) -> str:
        return _("Open a file")

    def fill(self) -> None:
        head = self.space(40, 8)
        up, top = partial(self.enter, self.folder.parent), self.folder == self.folder.parent
        self.put(IconButton("up", FRect(head.topleft, (40, 40)), _("The folder above"), up, icon="up", enabled=not top))
        where = FRect(head.x + 50, head.y, head.w - 50, head.h)
        self.put(Label(where, _shortened(str(self.folder), _LONGEST_PATH), self.canvas.restrained(theme.SMALL)))
        if not self._records:
            self.paragraph(_("No games here. You can also drop a game's file on this window."), colour=theme.MUTED)
        for paths, icon, action in (
            (self._records, "cards", partial(show_file, self.app)),
            (self._folders, "folder", self.enter),
        ):
            for first in range(0, len(paths), 2):
                for path, cell in zip(paths[first:], columns(self.space(44, 6), 2, 6), strict=False):
                    paint = partial(_paint_entry, icon, path.name)
                    self.put(Tile(f"entry:{path.name}", cell, paint, partial(action, path)))
        for index, (name, path) in enumerate(self._places.items()):
            rect = FRect(self.beside.x, self.beside.y + 50 * index, self.beside.w - 10, 44)
            self.add(Button(f"place:{index}", rect, name, partial(self.enter, path), primary=path == self.folder))
