"""The device that the player has used last. Badges and tips follow it, as sentences follow the language."""

from enum import Enum, auto

from msgspec import Struct


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()
    FINGER = auto()


class Brand(Enum):
    """Whose signs a gamepad's buttons bear. Most other makers, and the Steam Deck, use those of the Xbox."""

    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


class _InUse(Struct):
    device: Device = Device.KEYBOARD
    brand: Brand = Brand.XBOX  # of the gamepad that was used last
    speech: bool = False  # it is on, and so has some of a gamepad's buttons


in_use = _InUse()
