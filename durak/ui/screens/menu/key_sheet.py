"""The list of keyboard shortcuts."""

from pygame import FRect

from durak.text import N_, _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import (
    NUMBERS,
    Command,
    key_label,
)
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Picture

_KEYS = (
    ((Command.LEFT, Command.RIGHT), N_("Choose a card, or a place for it")),
    ((Command.CONFIRM,), N_("Play it")),
    ((Command.SELECT,), N_("Select several cards")),
    ((Command.MOVE_CARD_LEFT, Command.MOVE_CARD_RIGHT), N_("Move the card within the hand")),
    ((Command.TAKE,), N_("Take the cards")),
    ((Command.DONE,), N_("Done: throw in no more")),
    ((Command.UNDO,), N_("Undo")),
    ((Command.REDO,), N_("Redo")),
    ((Command.HINT,), N_("Hint")),
    ((Command.SORT,), N_("Sort the hand the other way")),
    ((Command.MOVE_LIST,), N_("Moves so far")),
    ((Command.LAST_BOUT,), N_("Last round")),
    ((Command.CARD_COUNTER,), N_("Card counter")),
    ((Command.TALK,), N_("Say something")),
    (NUMBERS[:5], N_("Say one of the phrases at once")),
    ((Command.SWAP,), N_("Swap the lowest trump")),
    ((Command.CHEAT,), N_("Cheat with the next card")),
    ((Command.CALL_CHEAT, Command.UP), N_("Call cheat on a card")),
    ((Command.STOP_WAITING,), N_("Hurry the round, or skip to the result")),
    ((Command.OPEN_HANDS,), N_("Open hands")),
    ((Command.SHOW_MY_CARDS,), N_("Behind the curtain: show my cards")),
    (NUMBERS, N_("Behind the curtain: Done for the round")),
    ((Command.NEXT_CONTROL,), N_("Go through the buttons")),
    ((Command.BACK,), N_("Cancel, or open the menu")),
    ((Command.SAVE,), N_("Check that all is saved")),
    ((Command.FULL_SCREEN,), N_("Full screen")),
)
_ROWS = (len(_KEYS) + 1) // 2


def _keys_of(commands: tuple[Command, ...]) -> str:
    labels = [key_label(command) for command in commands]
    labels[1:] = (label.rpartition("+")[2] for label in labels[1:])  # a shared modifier is named once
    return f"{labels[0]}–{labels[-1]}" if commands[0] is NUMBERS[0] else " ".join(labels)


class KeySheet(Page):
    shrinks = True
    size = (820, 580)

    def title(self) -> str:
        return _("Keys")

    def fill(self) -> None:
        self.put(Picture(self.space(_ROWS * self._step), self._paint_keys))

    @property
    def _step(self) -> float:
        return 39 * self.canvas.text_scale

    def _paint_keys(self, canvas: Canvas, rect: FRect) -> None:
        for index, (commands, meaning) in enumerate(_KEYS):
            cell = columns(FRect(rect.x, rect.y + self._step * (index % _ROWS), rect.w, self._step - 2), 2, 20)[
                index // _ROWS
            ]
            cap = FRect(cell.x, cell.centery - 15, 80, 30)
            canvas.box(cap, theme.CONTROL, 7, theme.HAIRLINE)
            canvas.text(_keys_of(commands), cap.inflate(-6, 0), theme.LABEL, theme.GOLD, "centre")
            canvas.text(_(meaning), FRect(cell.x + 94, cell.y, cell.w - 94, cell.h))
