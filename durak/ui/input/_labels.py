"""The names of keys and buttons as the player reads them."""

from durak.text import _
from durak.ui.input._actions import Command
from durak.ui.input._bindings import KEYS
from durak.ui.input._devices import Brand, Device, in_use
from durak.ui.input._gamepad import BUTTONS

_SIGNS = {
    Brand.XBOX: {"View": "□□", "Menu": "≡"},
    Brand.PLAYSTATION: {
        **{"A": "×", "B": "○", "X": "□", "Y": "△", "View": "Share", "Menu": "≡"},
        **{"LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2", "LS": "L3", "RS": "R3"},
        **{"RS←": "R←", "RS→": "R→", "RS↑": "R↑", "RS↓": "R↓"},
    },
    Brand.NINTENDO: {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "View": "−", "Menu": "+"},
}
# All but the D-pad's, since that pad has a sign of its own for each.
GAMEPAD_BUTTON_NAMES = tuple(_SIGNS[Brand.PLAYSTATION])


def button_sign(button: str) -> str:
    """What is printed on this button of the pad that was used last."""
    return "+".join(_SIGNS[in_use.brand].get(each, each) for each in button.split("+"))


def button_name(button: str) -> str:
    """A button's sign in a sentence, where a bare A would read as a word or as an ace."""
    return button if button in "←→↑↓" else " + ".join(f"[{button_sign(each)}]" for each in button.split("+"))


def key_name(key: str) -> str:
    """A key's name in the player's language."""
    modifier, plus, rest = key.rpartition("+") if len(key) > 1 else ("", "", key)
    return modifier + plus + (_("Space") if rest == "Space" else rest)


def key_label(command: Command) -> str:
    """The name of a command's button, if a gamepad is in use and has one for it, and otherwise of its key."""
    if in_use.device is Device.GAMEPAD and (button := BUTTONS.first_key(command)):
        return button_name(button)
    return key_name(KEYS.first_key(command))


def has_key(command: Command) -> bool:
    """Whether the device in use, or the keyboard beside the mouse, has a key for this command."""
    if in_use.device is Device.GAMEPAD:
        return bool(BUTTONS.first_key(command)) and not (in_use.speech and BUTTONS.is_lent(command))
    return in_use.device is not Device.FINGER and bool(KEYS.first_key(command))


def with_key(text: str, command: Command | None) -> str:
    """A tip with the command's key after it, if the player has one."""
    if not (command and has_key(command)):
        return text
    return f"{text} {key_label(command)}" if in_use.device is Device.GAMEPAD else f"{text} ({key_label(command)})"


def name_keys(sentence: str) -> str:
    """Fills the fields of a sentence that are commands, such as {confirm}, with their keys."""
    return sentence.format_map({command.name.lower(): key_label(command) for command in Command})
