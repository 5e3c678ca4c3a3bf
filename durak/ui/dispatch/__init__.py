"""Connects the input to the window and its top screen."""

from durak.ui.dispatch._dispatcher import AWAKE_SECONDS, Dispatcher
from durak.ui.dispatch._top_screen import TopScreen

__all__ = ["AWAKE_SECONDS", "Dispatcher", "TopScreen"]
