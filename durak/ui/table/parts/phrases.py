"""The few things that the player can say: a button that opens their list, and a key for each."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import NUMBERS, Command
from durak.ui.table.config import Phrase
from durak.ui.toolkit.widgets import Button, IconButton

ROW_HEIGHT, ROW_GAP = 36, 4


class PhraseList:
    """The list of phrases, which is open or closed."""

    def __init__(self) -> None:
        self.open = False

    def buttons(self, canvas: Canvas, phrases: Sequence[Phrase], place: FRect) -> list[Button]:
        """The button at `place`, and above it the phrases while the list is open."""
        buttons: list[Button] = [
            IconButton("talk", place, _("Say something"), self._toggle, icon="talk", command=Command.TALK)
        ]
        if self.open:
            buttons[0].tip = ""  # it would cover the last phrase
            width = max(canvas.text_width(phrase.text, theme.LABEL) for phrase in phrases) + 64
            for index, (phrase, command) in enumerate(zip(phrases, NUMBERS, strict=False)):
                top = place.y - 4 - (len(phrases) - index) * (ROW_HEIGHT + ROW_GAP)
                rect, say = FRect(place.x, top, width, ROW_HEIGHT), partial(self._say, phrase)
                buttons.append(Button(f"say:{index + 1}", rect, phrase.text, say, command=command))
                buttons[-1].on_top = True
        return buttons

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

    def _toggle(self) -> None:
        self.open = not self.open

    def _say(self, phrase: Phrase) -> None:
        self.open = False
        phrase.say()
