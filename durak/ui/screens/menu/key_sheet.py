"""The list of keyboard shortcuts."""

from pygame import FRect

from durak.text import N_, _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Picture

_KEYS = (
    ("← →", N_("Choose a card, or a place for it")),
    ("Enter", N_("Play it")),
    (N_("Space"), N_("Select several cards")),
    ("T", N_("Take the cards")),
    ("D", N_("Done: throw in no more")),
    ("U", N_("Undo")),
    ("H", N_("Hint")),
    ("S", N_("Sort the hand the other way")),
    ("L", N_("Moves so far")),
    ("V", N_("Last round")),
    ("C", N_("Card counter")),
    ("W", N_("Swap the lowest trump")),
    ("F", N_("Cheat with the next card")),
    ("R, ↑", N_("Call cheat on a card")),
    ("K", N_("Stop waiting, or skip to the result")),
    ("O", N_("Open hands")),
    ("1–6", N_("Behind the curtain: Done for the round")),
    ("Tab", N_("Go through the buttons")),
    ("Esc", N_("Cancel, or open the menu")),
    ("F11", N_("Full screen")),
)
_ROWS = (len(_KEYS) + 1) // 2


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
        for index, (key, meaning) in enumerate(_KEYS):
            cell = columns(FRect(rect.x, rect.y + self._step * (index % _ROWS), rect.w, self._step - 2), 2, 20)[
                index // _ROWS
            ]
            cap = FRect(cell.x, cell.centery - 15, 80, 30)
            canvas.box(cap, theme.CONTROL, 7, theme.HAIRLINE)
            canvas.text(_(key), cap.inflate(-6, 0), theme.LABEL, theme.GOLD, "centre")
            canvas.text(_(meaning), FRect(cell.x + 94, cell.y, cell.w - 94, cell.h))
