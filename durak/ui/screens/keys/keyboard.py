"""A keyboard on the screen, for a gamepad or a finger."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.text import _, current_language, pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import SIDEWAYS, Command, Input, Typed
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, Picture, TextField

LATIN = ("1234567890-'_", "qwertyuiopüß/", "asdfghjklöä:\\", "zxcvbnmé.,!?~")
CYRILLIC = ("1234567890-'.", "йцукенгшщзхъї", "фывапролджэєё", "ячсмитьбюіґ,!")
KEY_HEIGHT, KEY_GAP = 52, 6
SHOWN_LETTERS = 52  # of the end of a long text
_LETTER = theme.TextStyle("semibold", 24)


class _Letter(Button):
    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        self.primary = focused and canvas.shows_keys
        colour = self._draw_ground(canvas, pointer is not None)
        canvas.text(self.text, self.rect.inflate(-4, -2), canvas.restrained(_LETTER), colour, "centre")


class Keyboard(Page):
    """Types into the field that has the focus on the screen `below`, which sees each letter as if from real keys."""

    overlay = shrinks = is_keyboard = takes_text = True
    has_back = False

    def __init__(self, app: Host, below: Screen) -> None:
        super().__init__(app)
        self._below, self._field_name = below, below.focus
        self._is_name = self._field_name.startswith("name")
        self._rows = CYRILLIC if self._is_name and current_language() in ("ru", "uk") else LATIN
        self._capitals = self._begins_a_name()
        self.focus = "letter:1:0"

    @property
    def _field(self) -> TextField | None:
        self._below.prepare()
        field = self._below.control(self._field_name)
        return field if isinstance(field, TextField) else None

    @property
    def _text(self) -> str:
        return field.text if (field := self._field) else ""

    def _begins_a_name(self) -> bool:
        return self._is_name and self._text[-1:] in ("", " ", "-")

    def title(self) -> str:
        return _("Keyboard")

    def fill(self) -> None:
        self.put(Picture(self.space(48, 12), partial(_paint_text, self._text)))
        for row, letters in enumerate(self._rows):
            cells = columns(self.space(KEY_HEIGHT, KEY_GAP), len(letters), KEY_GAP)
            for column, (small, cell) in enumerate(zip(letters, cells, strict=True)):
                letter = small.upper() if self._capitals and small != "ß" else small
                self.put(_Letter(f"letter:{row}:{column}", cell, letter, partial(self._give, Typed(letter))))
        other = _("Cyrillic") if self._rows is LATIN else _("Latin")
        keys: tuple[tuple[Command, str, Callable[[], object]], ...] = (
            (Command.CAPITALS, _("Capitals"), self._toggle_capitals),
            (Command.ALPHABET, other, self._toggle_alphabet),
            (Command.TYPE_SPACE, _("Space"), partial(self._give, Typed(" "))),
            (Command.ERASE, _("Erase"), partial(self._give, Command.ERASE)),
            (Command.FINISH_TYPING, pgettext("typing", "Done"), self._finish),
        )
        self.space(6)
        for (command, text, action), cell in zip(keys, columns(self.space(KEY_HEIGHT), len(keys)), strict=True):
            lit = command is Command.FINISH_TYPING or (command is Command.CAPITALS and self._capitals)
            self.put(Button(command.name.lower(), cell, text, action, primary=lit, command=command))

    def handle(self, action: Input) -> None:
        if isinstance(action, Typed) or action is Command.ERASE_ALL:  # from real keys, or pasted
            self._give(action)
        else:
            super().handle(action)

    def take_command(self, command: Command) -> None:
        """Left and right go round a row of letters."""
        if command in SIDEWAYS and self.focus.startswith("letter:"):
            row, column = map(int, self.focus.split(":")[1:])
            self.set_focus(f"letter:{row}:{(column + SIDEWAYS[command]) % len(self._rows[row])}")
        else:
            super().take_command(command)

    def _give(self, action: Input) -> None:
        if self._field:
            self._below.focus = self._field_name
            self._below.handle(action)
        self._capitals = self._begins_a_name()
        self.refresh()

    def _toggle_capitals(self) -> None:
        self._capitals = not self._capitals

    def _toggle_alphabet(self) -> None:
        self._rows = CYRILLIC if self._rows is LATIN else LATIN

    def _finish(self) -> None:
        """Closes the keyboard, and hands in the text if its page asks for nothing else."""
        field = self._field
        self.back()
        if field and not any(other.active and other.clip and other is not field for other in self._below.widgets):
            field.submit()


def _paint_text(text: str, canvas: Canvas, rect: FRect) -> None:
    kind, inside = canvas.restrained(theme.HEADING._replace(font="regular")), rect.inflate(-24, 0)
    shown = text[-SHOWN_LETTERS:]
    while canvas.text_width(shown, kind) > inside.w:
        shown = shown[1:]
    canvas.box(rect, theme.PLATE, 10, theme.WINE)
    canvas.text(shown, inside, kind)
    canvas.box(FRect(inside.x + canvas.text_width(shown, kind), inside.centery - 12, 2, 24), theme.WINE, 0)
