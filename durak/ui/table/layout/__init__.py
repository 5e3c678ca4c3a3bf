"""Where everything belongs: a pure function of the tableau, the options, the player's settings and the window."""

from durak.ui.table.layout._fans import sorted_hand
from durak.ui.table.layout._layout import (
    DOCK_ROOM,
    HEADROOM,
    ICON_TOOLS,
    PILE_CARD,
    SHOWN_CARD,
    STATUS_LINE,
    Arrow,
    Layout,
    Preferences,
)
from durak.ui.table.layout._seating import SeatArea, figure_area
from durak.ui.table.layout._spot import Spot

__all__ = [
    "DOCK_ROOM",
    "HEADROOM",
    "ICON_TOOLS",
    "PILE_CARD",
    "SHOWN_CARD",
    "STATUS_LINE",
    "Arrow",
    "Layout",
    "Preferences",
    "SeatArea",
    "Spot",
    "figure_area",
    "sorted_hand",
]
