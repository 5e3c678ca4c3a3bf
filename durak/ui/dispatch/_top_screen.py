"""What the input needs to know of the top screen."""

from pygame import Vector2

from durak.ui.input import Command, Device, in_use
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import TextField


def focused_field(screen: Screen) -> TextField | None:
    control = screen.control(screen.focus)
    return control if isinstance(control, TextField) else None


class TopScreen:
    """Answers the input reader's questions from whichever screen is on top, with its widgets up to date."""

    def __init__(self, app: Host) -> None:
        self._app = app

    def _prepared(self) -> Screen:
        self._app.screen.prepare()
        return self._app.screen

    def target_at(self, point: Vector2) -> object:
        return self._app.screen, self._prepared().target_at(point)

    def aim(self, point: Vector2) -> Vector2:
        return self._prepared().aim(point)

    def offered_commands(self) -> frozenset[Command]:
        return self._prepared().offered_commands()

    def questions(self) -> tuple[Command, ...]:
        return () if self.is_typing() or self.wants_key() else self._app.listener.questions

    def is_typing(self) -> bool:
        screen = self._prepared()
        by_letters = screen.takes_text and in_use.device is Device.KEYBOARD
        return by_letters or screen.is_keyboard or focused_field(screen) is not None

    def wants_key(self) -> bool:
        return self._app.screen.wants_key
