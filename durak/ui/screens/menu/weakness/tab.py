"""The statistics' tab that names the player's dearest habit, and lists what every kind of error costs."""

from collections.abc import Callable
from functools import partial

from durak.ai.coach.errors.kinds import ErrorKind
from durak.play.game.compiled import is_compiled
from durak.play.progress.weakness import LEAST_GAMES, Weakness
from durak.text import _, ngettext
from durak.text.error_kinds import kind_name
from durak.ui.gfx import theme
from durak.ui.screens.menu.weakness.kind import KindPage, KindSection
from durak.ui.screens.menu.weakness.table import add_cost_table
from durak.ui.toolkit.charts import draw_bar
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Label, Picture


class WeaknessTab:
    """It shows the errors that were stored when it was made. Its page calls `fill`, `pictures` and `buttons`."""

    def __init__(self, page: Page) -> None:
        self._page, self._weakness = page, Weakness.of(page.app.profile)
        kind = self._weakness.dearest
        self._dearest = KindSection(page, self._weakness, kind) if kind else None

    def fill(self) -> None:
        page, weakness = self._page, self._weakness
        if weakness.games_needed:
            self._add_wait()
            return
        if self._dearest:
            page.heading(_("Your costliest habit: {kind}").format(kind=kind_name(self._dearest.kind)))
            self._dearest.fill()
        else:
            page.nothing_yet("trophy", _("No habit stands out"), _("You have made no kind of error three times."))
        if weakness.kinds:
            page.heading(_("What each kind gives away in a game"))
            add_cost_table(page, weakness, weakness.kinds, self._open)

    def _add_wait(self) -> None:
        page, needed = self._page, self._weakness.games_needed
        if not is_compiled():
            text = _("The engine is not compiled")
        elif page.working:
            text = _("Looking through your games…")
        else:
            text = ngettext("Finish {count} more game to find out.", "Finish {count} more games to find out.", needed)
        note = _("A habit shows only over many games. Those among friends are not counted.")
        page.nothing_yet("fools_cap", text.format(count=needed), note)
        bar = page.space(12, 6)
        page.put(Picture(bar.inflate(320 - bar.w, 0), partial(draw_bar, share=1 - needed / LEAST_GAMES)))
        line = page.space(page.canvas.line_height(theme.SMALL))
        page.put(Label(line, f"{LEAST_GAMES - needed} / {LEAST_GAMES}", theme.SMALL, theme.MUTED, "centre"))

    def _open(self, kind: ErrorKind) -> None:
        self._page.app.push(KindPage(self._page.app, self._weakness, kind))

    def pictures(self) -> dict[str, Callable[[], object]]:
        return self._dearest.pictures() if self._dearest else {}

    def buttons(self) -> None:
        page = self._page
        if self._dearest:
            self._dearest.add_button()
            habit = _("Your costliest habit: {kind}").format(kind=kind_name(self._dearest.kind))
            note = _("Looking through your games…") if page.working else habit
            page.add(Label(page.footer.copy(), note, theme.SMALL, theme.LETTERING))
