"""Typing into the top screen: the system's text input, and the game's own keyboard."""

from pygame import FRect, Rect

from durak.ui import routes
from durak.ui.dispatch._top_screen import focused_field
from durak.ui.input import Command, Device, Input, Press, Release, TextInput, in_use
from durak.ui.toolkit.screen import Host
from durak.ui.window import Window


class TextEntry:
    """Opens a keyboard for the field that has the focus: the system's for a pointer, and the game's own on request."""

    def __init__(self, app: Host, window: Window) -> None:
        self._app, self._window = app, window
        self._input = TextInput()
        self._tapped_again = False

    def follow_focus(self) -> None:
        """Switches the system's text input on or off. Call it once a frame."""
        screen = self._app.screen
        field = focused_field(screen)
        rect = field.rect if field else FRect(0, 0, 2, 2) if screen.takes_text else None
        scale = self._window.text_input_width / self._app.canvas.rect.w
        place = Rect([round(length * scale) for length in rect]) if rect else None
        self._input.want(place, screen_keyboard=field is not None and in_use.device is not Device.GAMEPAD)

    def take(self, action: Input) -> bool:
        """Opens the game's keyboard at a gamepad's confirmation, or at a tap on a field that has the focus already.

        SDL opens no on-screen keyboard on Windows, macOS or X11 desktops. Returns whether it has used the action.
        """
        screen = self._app.screen
        field = focused_field(screen)
        on_field = isinstance(action, Press | Release) and field is not None and field.contains(action.point)
        if isinstance(action, Press):
            self._tapped_again = on_field and in_use.device is Device.FINGER and not action.secondary
        tapped = isinstance(action, Release) and on_field and self._tapped_again and screen.pressing
        if field and (tapped or (action is Command.CONFIRM and in_use.device is Device.GAMEPAD)):
            self._app.push(routes.keyboard(self._app, screen))
            return True
        return False
