"""The few things that the player can say: a button that opens their list, and a key for each."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import NUMBERS, SIDEWAYS, UP_DOWN, Command, Device, in_use
from durak.ui.table.config import Phrase
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Widget

ROW_HEIGHT, ROW_GAP, MARGIN = 40, 6, 8
RESTING_SECONDS = 0.2  # a pointer that only passes over the button opens nothing


class _Panel(Widget):
    """The ground of the list. It is a disabled control, so that no click reaches a button that it covers."""

    def __init__(self, name: str, rect: FRect) -> None:
        super().__init__(name, rect)
        self.enabled = False

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.box(self.rect, theme.DARK_WOOD, 14, theme.GOLD_LINE)


class _PhraseButton(Button):
    """It keeps the arrows from the cards, or the press that is meant to say a phrase would play one."""

    step: Callable[[int], object]

    def take_command(self, command: Command) -> bool:
        if command in UP_DOWN:
            self.step(UP_DOWN[command])
        return command in UP_DOWN or command in SIDEWAYS or super().take_command(command)


class PhraseList:
    """The list of phrases. It opens by a key, a click or a tap, or under a mouse that rests on its button."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self.open = False
        self._button, self._panel = FRect(), FRect()
        self._pointed_since: float | None = None

    @property
    def opening(self) -> bool:
        """Whether the pointer is on the button, and has yet to rest there for long enough."""
        return self._pointed_since is not None and self._pointed_since < math.inf

    def update(self) -> None:
        """Opens the list under a resting pointer, and closes it when the pointer leaves."""
        app = self._app
        hovering = in_use.device is Device.MOUSE
        area = self._button.union(self._panel) if self.open else self._button
        if not (hovering and area.inflate(2, 2).collidepoint(app.pointer)):
            self.open &= not hovering or self._pointed_since is None
            self._pointed_since = None
        elif self._pointed_since is None:
            self._pointed_since = app.clock
        elif app.clock >= self._pointed_since + RESTING_SECONDS:
            self.open, self._pointed_since = True, math.inf

    def widgets(self, phrases: Sequence[Phrase], place: FRect, left: float) -> list[Widget]:
        """The button at `place`, and while the list is open the phrases, from `left` on: clear of the trumps."""
        self._button = place if phrases else FRect()
        if not phrases:
            return []
        button = IconButton("talk", place, _("Say something"), self._press_button, icon="talk", command=Command.TALK)
        if not self.open:
            return [button]
        button.tip = ""
        width = max(self._app.canvas.text_width(phrase.text, theme.LABEL) for phrase in phrases) + 40
        height = len(phrases) * (ROW_HEIGHT + ROW_GAP) - ROW_GAP + 2 * MARGIN + 3
        self._panel = panel = FRect(left, place.bottom - height, width + 2 * MARGIN, height)
        widgets: list[Widget] = [_Panel("phrases", panel)]
        for index, (phrase, command) in enumerate(zip(phrases, NUMBERS, strict=False)):
            rect = FRect(panel.x + MARGIN, panel.y + MARGIN + 3 + index * (ROW_HEIGHT + ROW_GAP), width, ROW_HEIGHT)
            row = _PhraseButton(f"say:{index + 1}", rect, phrase.text, partial(self._say, phrase), command=command)
            row.step = partial(self._focus_phrase, index, len(phrases))
            widgets.append(row)
        for widget in widgets:
            widget.on_top = True
        return [button, *widgets]

    def take_press(self) -> bool:
        """A press beside the open list closes it, and does nothing else. Returns whether it did."""
        was_open, self.open = self.open, False
        return was_open

    def take_command(self, command: Command, phrases: Sequence[Phrase]) -> bool:
        """A phrase's number says it even while the list is closed. Returns whether the command was used."""
        if command in NUMBERS[: len(phrases)]:
            self._say(phrases[NUMBERS.index(command)])
            return True
        was_open, self.open = self.open, self.open and command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL)
        return was_open and command is Command.BACK

    def _press_button(self) -> None:
        """Opens or closes the list. A click never closes it, since the mouse may have opened it just before."""
        self.open = not self.open or in_use.device is Device.MOUSE
        if self.open and self._app.by_keyboard:
            self._app.screen.focus = "say:1"

    def _focus_phrase(self, index: int, count: int, step: int) -> None:
        self._app.screen.focus = f"say:{(index + step) % count + 1}"

    def _say(self, phrase: Phrase) -> None:
        self.open = False
        phrase.say()
