"""The base of all widgets, and those that take no input."""

from collections.abc import Callable, Collection
from typing import Self

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Align, Canvas
from durak.ui.gfx.theme import Colour, TextStyle
from durak.ui.input import Command


class Widget:
    """Something drawn on a screen. With a `name` it is a control, which the focus finds again after a rebuild."""

    radius = 10.0
    arrows: Collection[Command] = ()  # those that change it, and so do not move the focus

    def __init__(self, name: str, rect: FRect) -> None:
        self.name, self.rect = name, rect
        self.enabled = True
        self.tip = ""
        self.tip_about: FRect | None = None  # the part that the tip stands beside, where the whole is too large
        self.spoken: str | None = None  # said in place of the words that it draws; a second line is a note
        self.quiet = False  # speech reads its plain text only when asked to
        self.command: Command | None = None  # activates it without the focus
        self.complaint = ""  # about what has just been typed; the screen shows it as a notice
        self.clip: FRect | None = None  # the viewport, for one that scrolls
        self.on_paper = False
        self.on_top = False  # at a table, whether it is drawn over the cards
        self.scroll_rows: Callable[[int], object] | None = None  # of a list: gets the rows that a drag scrolls on
        self.row_height = 0.0
        self.reveal = rect  # with its caption: scrolled into sight for the focus, and kept clear of its tip

    @property
    def active(self) -> bool:
        return bool(self.name) and self.enabled

    @property
    def slides(self) -> bool:
        """Whether it follows a drag."""
        return type(self).drag is not Widget.drag

    @property
    def focusable(self) -> bool:
        """Whether the focus stops here. It does on a disabled control with a tip, which only the focus may show."""
        return self.active or bool(self.name and self.tip)

    def saying(self, words: str) -> Self:
        """Sets `spoken`, and returns the widget."""
        self.spoken = words
        return self

    def contains(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        """Draws it. `pointer` is None unless it is over this control."""
        raise NotImplementedError

    def activate(self) -> None:
        """Does what the control is for."""

    def drag(self, point: Vector2) -> None:
        """Handles the pointer going down on it, and each move while the pointer stays down."""

    def click(self, point: Vector2) -> None:
        self.activate()

    def take_command(self, command: Command) -> bool:
        """Handles a command while it has the focus. Returns whether it had a use for it."""
        if command in (Command.CONFIRM, Command.SELECT):
            self.activate()
            return True
        return False

    def take_text(self, text: str) -> None:
        """Handles text that was typed while it had the focus."""


class Label(Widget):
    def __init__(
        self, rect: FRect, text: str, kind: TextStyle = theme.BODY, colour: Colour = theme.CREAM, align: Align = "left"
    ) -> None:
        super().__init__("", rect)
        self.text, self._kind, self._colour, self._align = text, kind, colour, align

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.text(self.text, self.rect, self._kind, self._colour, self._align)


class Heading(Label):
    """The title of a part of a page. Over controls, speech says it when the focus gets to the first of them."""


class SpokenTitle(Widget):
    """The title that speech gives to a screen which shows none."""

    def __init__(self, text: str) -> None:
        super().__init__("", FRect())
        self.spoken = text

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        pass


class Announcement(Widget):
    """Words that are only spoken. Each of their sentences is said once for as long as `occasion` stays the same."""

    def __init__(self, text: str, occasion: object = None) -> None:
        super().__init__("", FRect())
        self.spoken, self.text, self.occasion = "", text, occasion

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        pass


class Picture(Widget):
    def __init__(self, rect: FRect, paint: Callable[[Canvas, FRect], None]) -> None:
        super().__init__("", rect)
        self._paint = paint

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        self._paint(canvas, self.rect)
