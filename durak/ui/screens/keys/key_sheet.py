"""The list of keys and of a gamepad's buttons. Choosing one changes it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import BUTTONS, KEYS, MEANINGS, SECTIONS, Command, Device, Keymap, in_use, key_name
from durak.ui.screens.keys.rebinding import KeyPrompt, store
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Widget, sign_of

CAP_WIDTH, ROW_HEIGHT = 92, 42


class _Binding(Widget):
    """A command's key and its meaning. A key that the player has changed is marked."""

    def __init__(self, rect: FRect, keymap: Keymap, command: Command, change: Callable[[], object]) -> None:
        super().__init__(f"key:{command.name.lower()}", rect)
        self._keymap, self._command, self._change = keymap, command, change

    def activate(self) -> None:
        self._change()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, key = self.rect, self._keymap.first_key(self._command)
        changed = self._command.name.lower() in self._keymap.changes
        if pointer or changed:
            canvas.box(rect, theme.HOVER if pointer else theme.CHANGED, self.radius)
        cap = FRect(rect.x + 5, rect.centery - 16, CAP_WIDTH, 32)
        if self._keymap is BUTTONS and key:
            sign_of(key).draw(canvas, cap.center, 30)
        else:
            canvas.box(cap, theme.CONTROL if key else None, 7, theme.HAIRLINE)
            canvas.text(key_name(key) or "—", cap.inflate(-6, 0), canvas.restrained(theme.LABEL), theme.GOLD, "centre")
        words = FRect(cap.right + 12, rect.y, rect.right - cap.right - 16, rect.h)
        canvas.text(_(MEANINGS[self._command].text), words)


class KeySheet(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._tab = "gamepad" if in_use.device is Device.GAMEPAD else "keyboard"

    @property
    def _keymap(self) -> Keymap:
        return BUTTONS if self._tab == "gamepad" else KEYS

    def title(self) -> str:
        return _("Keys")

    def fill(self) -> None:
        self.tabs("tab", {"keyboard": _("Keyboard"), "gamepad": _("Gamepad")}, self._tab, self._show_tab)
        if self._keymap is BUTTONS:
            note = _("The left stick moves too, and the right one scrolls. Choose a line to change its button.")
        else:
            note = _("The numbers choose a phrase, a friend or a move. Choose a line to change its key.")
        self.paragraph(note, theme.SMALL, theme.MUTED, gap=2)
        for title, section in SECTIONS.items():
            self.heading(_(title))
            # On a gamepad, what has a button comes first.
            commands = sorted(section, key=lambda command: self._keymap is BUTTONS and not _usually_has_button(command))
            for first in range(0, len(commands), 2):
                cells = columns(self.space(ROW_HEIGHT * self.canvas.text_scale, 2), 2, 14)
                for command, cell in zip(commands[first : first + 2], cells, strict=False):
                    self.put(_Binding(cell, self._keymap, command, partial(self._change, command)))

    def buttons(self) -> None:
        self.button("reset", _("Reset all"), self._ask_to_reset, enabled=bool(self._keymap.changes))

    def _show_tab(self, tab: str) -> None:
        self._tab, self.scroll = tab, 0

    def _change(self, command: Command) -> None:
        if self._keymap.can_change(command):
            self.app.push(KeyPrompt(self.app, command, on_gamepad=self._keymap is BUTTONS))
        else:
            self.app.toast(_("This one cannot be changed."))

    def _ask_to_reset(self) -> None:
        reset = partial(store, self.app, {}, on_gamepad=self._keymap is BUTTONS)
        text = _("Every line on this page goes back to what it was at first.")
        self.app.push(Dialog(self.app, _("Reset all"), text, (_("Reset all"), reset)))


def _usually_has_button(command: Command) -> bool:
    return bool(BUTTONS.usual_keys(command))
