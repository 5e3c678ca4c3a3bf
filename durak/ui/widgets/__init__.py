"""The game's few controls. A scene makes them anew whenever what they show has changed."""

from durak.ui.widgets.base import Label, Picture, Widget
from durak.ui.widgets.buttons import Button, IconButton, Tile
from durak.ui.widgets.choices import Choice, Slider, Stepper, Toggle
from durak.ui.widgets.field import TextField

__all__ = [
    "Button",
    "Choice",
    "IconButton",
    "Label",
    "Picture",
    "Slider",
    "Stepper",
    "TextField",
    "Tile",
    "Toggle",
    "Widget",
]
