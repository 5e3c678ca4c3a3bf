"""The game's few controls. A screen makes them anew whenever what they show has changed."""

from durak.ui.toolkit.widgets.base import Announcement, Heading, Label, Picture, SpokenTitle, Widget
from durak.ui.toolkit.widgets.buttons import Button, IconButton, Tile
from durak.ui.toolkit.widgets.choices import Choice, OneOf, Slider, Stars, Stepper, Toggle
from durak.ui.toolkit.widgets.field import TextField
from durak.ui.toolkit.widgets.signs import draw_button_sign, draw_key_badge

__all__ = [
    "Announcement",
    "Button",
    "Choice",
    "Heading",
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
    "draw_button_sign",
    "draw_key_badge",
]
