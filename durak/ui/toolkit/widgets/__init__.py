"""The game's few controls. A screen makes them anew whenever what they show has changed."""

from durak.ui.toolkit.widgets.base import Announcement, Heading, Label, Picture, SpokenTitle, Widget
from durak.ui.toolkit.widgets.buttons import Button, IconButton, Tile
from durak.ui.toolkit.widgets.choices import Choice, OneOf, Slider, Stars, Stepper, Tabs, Toggle
from durak.ui.toolkit.widgets.field import TextField
from durak.ui.toolkit.widgets.signs import draw_command_sign, draw_key_badge, sign_of, signs_by_name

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
    "Tabs",
    "TextField",
    "Tile",
    "Toggle",
    "Widget",
    "draw_command_sign",
    "draw_key_badge",
    "sign_of",
    "signs_by_name",
]
