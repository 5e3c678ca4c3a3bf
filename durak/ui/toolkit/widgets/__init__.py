"""The game's few controls. A screen makes them anew whenever what they show has changed."""

from durak.ui.toolkit.widgets.base import Label, Picture, SpokenTitle, Widget
from durak.ui.toolkit.widgets.buttons import Button, IconButton, Tile, draw_key_badge
from durak.ui.toolkit.widgets.choices import Choice, OneOf, Slider, Stars, Stepper, Toggle
from durak.ui.toolkit.widgets.field import TextField

__all__ = [
    "Button",
    "Choice",
    "IconButton",
    "Label",
    "OneOf",
    "Picture",
    "Slider",
    "SpokenTitle",
    "Stars",
    "Stepper",
    "TextField",
    "Tile",
    "Toggle",
    "Widget",
    "draw_key_badge",
]
