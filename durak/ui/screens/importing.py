"""The pages of the import from an earlier release: its progress, and what it had to leave out."""

from pygame import FRect

from durak.ai.steps import Task
from durak.importer import ImportState
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.charts import draw_bar
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture

MOST_SHOWN = 20  # of the files, and of the values


class _OnlyPage(Page):
    """A page with no screen below it."""

    shrinks = opens_window = True
    has_back = False
    size = (680, 560)


class ImportPage(_OnlyPage):
    def __init__(self, app: Host, task: Task[None]) -> None:
        super().__init__(app)
        self._task = task

    def title(self) -> str:
        return _("Importing your games")

    def fill(self) -> None:
        self.space(6)
        self.paragraph(_("Your games and your progress are being brought over from the earlier version of Durak."))
        self.put(Picture(self.space(12, 14), self._paint_progress))
        note = _("This is done only once. If you close the window, it starts again next time, and nothing is lost.")
        self.paragraph(note, theme.SMALL, theme.MUTED)

    def _paint_progress(self, canvas: Canvas, rect: FRect) -> None:
        share = self._task.progress
        draw_bar(canvas, rect, share if isinstance(share, float) else 0)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        self.app.dirty = True

    def back(self) -> None:
        """Only closing the window leaves this page."""


class LeftOutPage(_OnlyPage):
    def __init__(self, app: Host, state: ImportState) -> None:
        super().__init__(app)
        self._state, self.dismissed, self.focus = state, False, "back"

    def title(self) -> str:
        return _("Not everything could be imported")

    def fill(self) -> None:
        state, folder = self._state, self.app.profile.database.folder
        self.space(6)
        self.paragraph(_("All but the following has been brought over from the earlier version of Durak."))
        headings = {"file": _("These files could not be read:"), "value": _("These values could not be used:")}
        unshown = state.unlisted
        for kind, heading in headings.items():
            if lines := [f"{each.file}: {each.detail}" for each in state.left_out if each.kind == kind]:
                self.paragraph(heading, gap=4)
                self.paragraph("\n".join(lines[:MOST_SHOWN]), theme.SMALL, theme.MUTED)
                unshown += len(lines[MOST_SHOWN:])
        if unshown:
            self.paragraph(_("and {count} more").format(count=unshown), theme.SMALL, theme.MUTED)
        self.paragraph(_("The files of the earlier version are kept unchanged here:"), gap=4)
        self.paragraph(str(folder / state.subfolder if state.moved else folder), theme.SMALL, theme.MUTED)

    def buttons(self) -> None:
        self.button("back", _("OK"), self.back, primary=True)

    def back(self) -> None:
        self.dismissed = True
