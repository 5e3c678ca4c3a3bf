"""What the user's folder has to tell the player: files that cannot be used, failed saves, games being counted."""

from collections.abc import Iterator

from pygame import FRect

from durak.storage.data_folder import (
    BadValues,
    FileLeft,
    FileNotice,
    FileQuarantined,
    GameSetAside,
    SaveConflict,
    WriteFailed,
)
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Picture

UNSEEN_COUNTING_SECONDS = 0.1  # a count that is over as soon as this gets no screen
COUNTING_SECONDS = 0.02  # of a frame
MOST_NAMED = 3


def show_notices(app: Host, screens: list[Screen]) -> None:
    """`screens` are the host's."""
    if not count_games(app):
        return  # the notices wait, so that one tells of all the files
    notices = app.profile.folder.notices
    while notices:
        match notices.pop(0):
            case WriteFailed(folder, cause):
                text = _("Saving in the folder “{folder}” failed ({cause}). You can play on; the game will try again.")
                app.toast(text.format(folder=folder.name, cause=cause))
            case GameSetAside():
                app.toast(_("Your unfinished game has been set aside. You will find it under My games."))
            case SaveConflict(game_id):
                _catch_up(app, screens, game_id)
            case notice:
                if not isinstance(app.screen, FileTrouble):
                    app.push(FileTrouble(app))
                assert isinstance(app.screen, FileTrouble)
                app.screen.tell(notice)


def count_games(app: Host) -> bool:
    """Whether the statistics are up to date. If that takes long, a screen shows how far they are."""
    if isinstance(app.screen, Counting):
        return False
    if not app.profile.statistics.count(UNSEEN_COUNTING_SECONDS):
        app.push(Counting(app))
    return not isinstance(app.screen, Counting)


def look_for_moves_elsewhere(app: Host, screens: list[Screen]) -> None:
    """So that a player who comes back from another window does not ponder a position that is gone."""
    app.profile.folder.flush()  # a save that is still waiting would be found in place of the file
    for session in filter(None, (screen.saved_session for screen in screens)):
        saved = app.profile.saves.find(session.details.id)
        if saved and (saved.details.abandoned or saved.game.moves != session.game.moves):
            app.profile.folder.notices.append(SaveConflict(saved.id))


def _catch_up(app: Host, screens: list[Screen], game_id: str) -> None:
    # A save that waited for the disk may be of a game that this window has left since.
    if any(screen.saved_session and screen.saved_session.details.id == game_id for screen in screens):
        saved = app.profile.saves.find(game_id)
        if saved and not saved.details.abandoned:
            app.go(routes.resume(app, saved))
        else:
            app.go()
    app.toast(_("This game has been played in another window. This window has caught up with it."))


def _is_of_a_folder(notice: FileNotice) -> bool:
    """By its name, since the disk cannot be asked."""
    return isinstance(notice, FileLeft) and not notice.path.suffix


class FileTrouble(Dialog):
    """One dialog for any number of files."""

    def __init__(self, app: Host) -> None:
        super().__init__(app, "", "")
        self._notices: list[FileNotice] = []

    def tell(self, notice: FileNotice) -> None:
        self._notices.append(notice)
        self.refresh()

    def title(self) -> str:
        if all(isinstance(notice, BadValues) for notice in self._notices):
            return _("Some values could not be used")
        if all(map(_is_of_a_folder, self._notices)):
            return _("Some games are out of reach")
        return _("A file could not be opened") if len(self._notices) == 1 else _("Some files could not be opened")

    def fill(self) -> None:
        self.space(6)
        for heading, lines in self.sections():
            if lines:
                self.paragraph(heading, gap=4)
                more = [_("and {count} more").format(count=len(lines) - MOST_NAMED)] if lines[MOST_NAMED:] else []
                self.paragraph("\n".join(lines[:MOST_NAMED] + more), theme.SMALL, theme.MUTED)

    def sections(self) -> Iterator[tuple[str, list[str]]]:
        left = [notice for notice in self._notices if isinstance(notice, FileLeft)]
        yield (
            _("Written by a newer version of Durak, and so neither used nor changed. Your games are still saved."),
            [str(notice.path) for notice in left if notice.newer],
        )
        yield (
            _("Unreadable for now. Left untouched, and nothing is saved there meanwhile:"),
            [f"{notice.path} ({notice.cause})" for notice in left if not (notice.newer or _is_of_a_folder(notice))],
        )
        yield (
            _("The games in this folder cannot be opened for now. New ones are saved beside it, and will move there."),
            [f"{notice.path} ({notice.cause})" for notice in left if _is_of_a_folder(notice)],
        )
        yield (
            _("Damaged, and kept unchanged here:"),
            [f"{notice.now} ({notice.cause})" for notice in self._notices if isinstance(notice, FileQuarantined)],
        )
        bad = [notice for notice in self._notices if isinstance(notice, BadValues)]
        for path in dict.fromkeys(notice.path for notice in bad):
            yield (
                _("{file} has been read without the following. All else is as you left it.").format(file=path.name),
                [value for notice in bad if notice.path == path for value in notice.values],
            )


class Counting(Page):
    """Stays until the statistics have been rebuilt. It hides the screens below, which may want them."""

    shrinks = opens_window = True
    has_back = False
    size = (620, 560)

    @property
    def working(self) -> bool:
        return True

    def title(self) -> str:
        return _("Counting your games")

    def fill(self) -> None:
        self.space(6)
        self.paragraph(_("The statistics are being rebuilt from your saved games."))
        self.put(Picture(self.space(22 + self.canvas.line_height(theme.SMALL)), self._paint_progress))

    def _paint_progress(self, canvas: Canvas, rect: FRect) -> None:
        read, total = self.app.profile.statistics.progress
        canvas.box(FRect(rect.x, rect.y, rect.w, 12), theme.CONTROL, 6)
        canvas.box(FRect(rect.x, rect.y, max(12, rect.w * read / max(1, total)), 12), theme.WINE, 6)
        line = FRect(rect.x, rect.y + 18, rect.w, rect.h - 18)
        canvas.text(f"{read} / {total}", line, theme.SMALL, theme.MUTED, "centre")

    def update(self, elapsed: float) -> None:
        self.app.dirty = True
        if self.app.profile.statistics.count(COUNTING_SECONDS):
            self.app.pop()

    def back(self) -> None:
        """There is no leaving it, but for closing the window."""
