"""Play that is not saved: the mark that lies over every screen, and trying again."""

from pygame import FRect

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.screen import Host

WIDTH, HEIGHT, RIGHT_MARGIN = 128, 28, 52  # the corner itself has a table's menu button
RETRY_SECONDS = 3


class SaveWatch:
    """Tries again while the disk refuses, and tells the player when saving fails and when it works again."""

    def __init__(self) -> None:
        self._was_unsaved, self._next_retry = False, 0.0

    def look(self, app: Host) -> None:
        database = app.profile.database
        if not database.failure:
            self._next_retry = app.clock + RETRY_SECONDS
        elif app.clock >= self._next_retry and not app.screen.moving:  # writing all that waits may outlast a frame
            self._next_retry = app.clock + RETRY_SECONDS
            database.retry()
        if database.unsaved != self._was_unsaved:
            self._was_unsaved = database.unsaved
            failed = _("Saving has failed. You can play on, and the game keeps trying.")
            app.toast(failed if database.unsaved else _("Everything is saved."))


def mark_rect(canvas: Canvas) -> FRect:
    return FRect(canvas.rect.right - RIGHT_MARGIN - WIDTH, 3, WIDTH, HEIGHT)


def draw_mark(canvas: Canvas) -> None:
    rect, style = mark_rect(canvas), theme.TAG._replace(size=theme.TAG.size / canvas.text_scale)  # it cannot grow
    canvas.box(rect, theme.PAPER_RED, HEIGHT / 2, theme.LETTERING, 1.5)
    sign = FRect(rect.x + 5, rect.y + 5, HEIGHT - 10, HEIGHT - 10)
    canvas.disc(sign.center, sign.w, theme.LETTERING)
    canvas.text("!", sign, style._replace(font="bold"), theme.PAPER_RED, "centre")
    canvas.text(_("Not saved"), FRect(sign.right, rect.y, rect.w - 30, rect.h), style, theme.LETTERING, "centre")
