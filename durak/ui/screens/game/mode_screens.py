"""The screens that one way to play brings."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from durak.play.game.mode import Mode
from durak.play.session import Session
from durak.ui.toolkit.screen import Host, Screen


class ModeScreens(NamedTuple):
    game: Callable[[Host, Session], Screen]
    result: Callable[[Host, Session, int], Screen]  # with the seat from which it is shown
    home: Callable[[Host, Mode], Screen]  # where the player lands after resigning
    set_up: Callable[[Host], Screen] | None = None  # the pause's "Set up the next game"
    new_game: Callable[[Host, Session], Screen] | None = None  # the pause's "New game"


def screens_of(mode: Mode) -> ModeScreens:
    screens: ModeScreens = import_module(f"durak.ui.screens.modes.{mode.key}.screens").SCREENS
    return screens
