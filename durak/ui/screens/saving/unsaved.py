"""The page behind the mark for unsaved play. It is also the question before that play is left behind."""

from collections.abc import Callable

from durak.storage.database import BUSY_SECONDS
from durak.storage.schema import NewerFormatError
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.screens.saving.elsewhere import SaveElsewhere
from durak.ui.screens.shared.causes import tell_cause
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host


class UnsavedPage(Page):
    """Says why saving fails. `leave` is what the player was about to do, and `verb` the button that does it anyway.

    Once everything is saved the page closes, and `leave` is done.
    """

    overlay = shrinks = True
    has_back = False
    size = (860, 560)

    def __init__(self, app: Host, verb: str = "", leave: Callable[[], object] | None = None) -> None:
        super().__init__(app)
        self._database, self._verb, self._leave = app.profile.database, verb, leave
        self._cause, self._unsaved = self._database.failure, self._database.unsaved
        self.focus = "elsewhere" if leave else "back"

    def title(self) -> str:
        return _("Your play is not saved") if self._unsaved else _("Nothing can be saved")

    def fill(self) -> None:
        self.space(6)
        self.paragraph(tell_cause(self._cause), theme.STRONG, theme.CORAL, gap=2)
        self.paragraph(str(self._database.folder), theme.SMALL, theme.MUTED)
        if isinstance(self._cause, NewerFormatError):
            self.paragraph(_("Install the newer version again to go on with them."))
        elif self._unsaved:
            self.paragraph(_("The game tries again every few seconds, and saves everything as soon as it can."))
        if self._unsaved:
            self.paragraph(_("Until then your play is kept only in this window, and is lost if you quit."))
        if not self._leave:
            self.paragraph(
                _(
                    "Ranked games, the career, nights and deals of the day wait until saving works again."
                    " You can play the rest."
                )
            )

    def buttons(self) -> None:
        if self._unsaved:
            self.button("elsewhere", _("Save elsewhere"), self._save_elsewhere, primary=True)
            self.button("retry", _("Try again"), self._retry)
        self.button("back", _("Cancel") if self._leave else _("OK"), self.back, primary=not self._unsaved)
        if self._leave:
            self.button("leave", self._verb, self._go_on).rect.left = self.footer.left

    def update(self, elapsed: float) -> None:
        if self._unsaved and not self._database.unsaved:
            self._go_on()

    def _retry(self) -> None:
        self._database.retry(BUSY_SECONDS)
        if self._database.unsaved:
            self._cause = self._database.failure
            self.app.toast(_("Saving still fails."))

    def _save_elsewhere(self) -> None:
        self.app.push(SaveElsewhere(self.app, self._go_on))

    def _go_on(self) -> None:
        self.app.pop()
        if self._leave:
            self._leave()
