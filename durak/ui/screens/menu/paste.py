"""Opening whatever a friend has sent: a code of any kind, or a game's record."""

import pygame
from pygame import FRect, Vector2

from durak.play.codes import CodeError
from durak.play.modes.challenge.mode import read_code
from durak.play.modes.position.reading import read_game_or_position
from durak.storage.documents import DocumentError
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Input, Typed
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import TextField

_LONGEST_TYPED = 500
_SHOWN = 130  # so many of the last letters fit into the field


class _CodeField(TextField):
    """It has several lines, since a code is long."""

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.box(self.rect, theme.PLATE, self.radius, theme.WINE if focused else theme.GOLD_LINE)
        text = self.text[-_SHOWN:].upper().replace("-", " ") + "|" * focused
        canvas.text(text, self.rect.inflate(-24, -8), canvas.restrained(theme.LABEL))


class CodeDialog(Dialog):
    """A code opens as soon as it is whole."""

    def __init__(self, app: Host, complaint: str = "") -> None:
        text = _("Paste a friend's code, or the whole message that it came in. You can also type it.")
        super().__init__(app, _("Paste a code"), text)
        self._typed, self.complaint = "", complaint
        self.focus = "answer"

    def fill(self) -> None:
        super().fill()
        field: FRect = self.space(84, 8)
        self.put(_CodeField("answer", field, self._typed, self._type, limit=_LONGEST_TYPED)).submit = self._submit
        self.paragraph(self.complaint, theme.SMALL, theme.AMBER, gap=0)

    def buttons(self) -> None:
        self.button("paste", _("Paste"), lambda: self._open(pygame.scrap.get_text()), primary=True)
        self.button("back", _("Cancel"), self.back)

    def handle(self, action: Input) -> None:
        if isinstance(action, Typed) and len(action.text) > _SHOWN // 10:  # pasted, and too long to be a part
            self._open(action.text)
        else:
            super().handle(action)

    def _type(self, text: str) -> None:
        self._typed = text
        self._open(text)
        self.complaint = ""

    def _submit(self) -> None:
        self._open(self._typed)

    def _open(self, text: str) -> None:
        opened = open_text(self.app, text)
        if isinstance(opened, CodeDialog):
            self.complaint, self.focus = opened.complaint, "answer"
            self.refresh()
        else:
            self.app.go(opened)


def open_text(app: Host, text: str) -> Screen:
    """Return the screen for the code or the record in a text, or else a dialog that says what is wrong with it."""
    try:
        if text.lstrip().startswith("{"):
            return routes.play_sent(app, read_game_or_position(text.encode(errors="replace")))
        return routes.show_code(app, read_code(text))
    except CodeError as error:
        return CodeDialog(app, _(error.problem.value))
    except DocumentError as error:
        return CodeDialog(app, _("This game cannot be opened") + f": {error}")


def from_clipboard(app: Host) -> Screen:
    """Open what has been copied. If that is nothing of this game's, ask for a code without complaining."""
    text = pygame.scrap.get_text()
    meant = "durak" in text.lower() or '"start"' in text
    return open_text(app, text) if meant else CodeDialog(app)
