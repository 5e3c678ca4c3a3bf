"""Small panels over another screen: a message, a question, a line to type."""

from collections.abc import Callable

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import TextField


class Dialog(Page):
    """A message with OK. With `confirm`, a button's text and action, it is a question, and Cancel has the focus."""

    overlay = shrinks = True
    has_back = False
    size = (620, 560)

    def __init__(
        self, app: Host, title: str, text: str, confirm: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__(app)
        self._title, self.text, self._confirm = title, text, confirm
        self.focus = "back"

    def title(self) -> str:
        return self._title

    def fill(self) -> None:
        self.space(6)
        self.paragraph(self.text, gap=6)

    def buttons(self) -> None:
        if self._confirm:
            self.button("confirm", self._confirm[0], self.confirm, primary=True)
        self.button("back", _("Cancel") if self._confirm else _("OK"), self.back, primary=not self._confirm)

    def confirm(self) -> None:
        assert self._confirm
        self.back()
        self._confirm[1]()


class Question(Dialog):
    """A dialog with a line to type in. `validate` returns what is wrong with an answer, or an empty string."""

    def __init__(
        self,
        app: Host,
        title: str,
        text: str,
        verb: str,
        accept: Callable[[str], object],
        *,
        limit: int,
        validate: Callable[[str], str],
    ) -> None:
        super().__init__(app, title, text, (verb, lambda: accept(self._answer.strip())))
        self._answer, self._complaint, self._limit, self._validate = "", "", limit, validate
        self.focus = "answer"

    def fill(self) -> None:
        self.paragraph(self.text)
        self.put(
            TextField("answer", self.space(42, 8), self._answer, self._type, limit=self._limit)
        ).submit = self.confirm
        self.paragraph(self._complaint, theme.SMALL, theme.AMBER, gap=0)

    def _type(self, text: str) -> None:
        self._answer, self._complaint = text, ""

    def confirm(self) -> None:
        self._complaint, self.focus = self._validate(self._answer.strip()), "answer"
        if not self._complaint:
            super().confirm()
