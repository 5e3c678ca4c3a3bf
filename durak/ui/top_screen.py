"""What the input needs to know of the top screen, and typing into its fields."""

from pygame import FRect, Rect, Vector2

from durak.ui import routes
from durak.ui.input import Command, Device, Input, Press, Release, TextInput, in_use
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import TextField


def _focused_field(screen: Screen) -> TextField | None:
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
        return screen.is_keyboard or _focused_field(screen) is not None

    def wants_key(self) -> bool:
        return self._app.screen.wants_key


class TextEntry:
    """Opens a keyboard for the field that has the focus: the system's for a pointer, and the game's own on request."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self._input = TextInput()
        self._tapped_again = False

    def follow_focus(self, units_a_point: float) -> None:
        """Switches the system's text input on or off. Call it once a frame."""
        screen = self._app.screen
        field = _focused_field(screen)
        rect = field.rect if field else FRect(0, 0, 2, 2) if screen.takes_text else None
        place = Rect([round(length / units_a_point) for length in rect]) if rect else None
        self._input.want(place, screen_keyboard=field is not None and in_use.device is not Device.GAMEPAD)

    def take(self, action: Input) -> bool:
        """Opens the game's keyboard at a gamepad's confirmation, or at a tap on a field that has the focus already.

        SDL knows no system's keyboard on Windows, macOS or an X11 desktop. Returns whether it has used the action.
        """
        screen = self._app.screen
        field = _focused_field(screen)
        on_field = isinstance(action, Press | Release) and field is not None and field.contains(action.point)
        if isinstance(action, Press):
            self._tapped_again = on_field and in_use.device is Device.FINGER and not action.secondary
        tapped = isinstance(action, Release) and on_field and self._tapped_again and screen.pressing
        if field and (tapped or (action is Command.CONFIRM and in_use.device is Device.GAMEPAD)):
            self._app.push(routes.keyboard(self._app, screen))
            return True
        return False
