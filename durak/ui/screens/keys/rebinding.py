"""Asking for a command's new key, and settling a clash with another command."""

from collections.abc import Mapping
from functools import partial

from durak.text import _
from durak.ui.gfx import theme
from durak.ui.input import BUTTONS, KEYS, MEANINGS, Command, Input, Key, button_name, key_name, name_keys
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host


def store(app: Host, changes: Mapping[str, str], *, on_gamepad: bool) -> None:
    app.set(**{"buttons" if on_gamepad else "keys": dict(changes)})


class KeyPrompt(Dialog):
    """Waits for a key or a button, and gives it to the command if no other has it on the same screens."""

    wants_key = True

    def __init__(self, app: Host, command: Command, *, on_gamepad: bool) -> None:
        ask = _("Press the new button for “{action}”.") if on_gamepad else _("Press the new key for “{action}”.")
        super().__init__(app, _("Keys"), ask.format(action=_meaning(command)))
        self._command, self._on_gamepad = command, on_gamepad
        self._keymap = BUTTONS if on_gamepad else KEYS
        self.complaint = ""

    def fill(self) -> None:
        super().fill()
        self.paragraph(self.complaint or " ", theme.SMALL, theme.AMBER, gap=0)

    def buttons(self) -> None:
        self.button("back", _("Cancel"), self.back).command = Command.BACK

    def handle(self, action: Input) -> None:
        if not isinstance(action, Key):
            super().handle(action)
        elif action.on_gamepad == self._on_gamepad and action.name:
            self._take(action.name)
        else:
            self._complain(name_keys(_("That one cannot be used here. {back} cancels.")))

    def _take(self, key: str) -> None:
        others, swapped = self._keymap.clashes(self._command, key), self._keymap.swapped(self._command, key)
        if swapped is None:
            self._complain(self._tell_clash(key, others) + " " + _("Choose another."))
            return
        keep = partial(store, self.app, swapped.changes, on_gamepad=self._on_gamepad)
        if not others:
            self.back()
            keep()
            return
        old = self._keymap.key_to_give(self._command)
        then = (
            _("That action would get {key} instead.").format(key=self._name(old))
            if old
            else _("That action would have none.")
        )
        text = f"{self._tell_clash(key, others)} {then}"
        self.app.replace(Dialog(self.app, _("Keys"), text, (_("Change both"), keep)))

    def _tell_clash(self, key: str, others: list[Command]) -> str:
        if not all(other in MEANINGS for other in others):
            return _("{key} has a fixed use.").format(key=self._name(key))
        actions = " / ".join(map(_meaning, others))
        return _("{key} is already used for “{action}”.").format(key=self._name(key), action=actions)

    def _name(self, key: str) -> str:
        return button_name(key) if self._on_gamepad else key_name(key)

    def _complain(self, text: str) -> None:
        self.complaint = text
        self.refresh()


def _meaning(command: Command) -> str:
    return _(MEANINGS[command].text)
