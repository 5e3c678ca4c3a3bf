"""Every picture and font of the game, at any size, loaded when first needed.

Surfaces with alpha are premultiplied: blit them with BLEND_PREMULTIPLIED. All are cached, so copy one to change it.
"""

from durak.ui.gfx.art._fonts import FontName, can_show, font, has_letter
from durak.ui.gfx.art._images import drawn, still_decoding
from durak.ui.gfx.art._inventory import load_everything, read_ahead, read_figures_ahead
from durak.ui.gfx.art._pictures import (
    AVATARS,
    CHOICES,
    EMBLEMS,
    GUESTS,
    ICONS,
    PEOPLE,
    PLAYER_AVATAR,
    PORTRAITS,
    avatar,
    choice_picture,
    emblem,
    icon,
    suit_icon,
)
from durak.ui.gfx.art._sprites import card_glow, card_shadow, card_sprite
from durak.ui.gfx.art._style import BACKS, CARD_RATIO, PATTERNS, CardStyle, rank_label, suit_colour
from durak.ui.gfx.art.figures import (
    EXPRESSIONS,
    Expression,
    FigureAnchors,
    figure,
    figure_anchors,
    figure_arms,
    figure_hands,
    figure_place,
)
from durak.ui.gfx.art.scenery import (
    FELTS,
    ROOMS,
    card_table,
    cloth_area,
    far_edge,
    felt,
    pool_of_light,
    room,
    room_picture,
)

__all__ = [
    "AVATARS",
    "BACKS",
    "CARD_RATIO",
    "CHOICES",
    "EMBLEMS",
    "EXPRESSIONS",
    "FELTS",
    "GUESTS",
    "ICONS",
    "PATTERNS",
    "PEOPLE",
    "PLAYER_AVATAR",
    "PORTRAITS",
    "ROOMS",
    "CardStyle",
    "Expression",
    "FigureAnchors",
    "FontName",
    "avatar",
    "can_show",
    "card_glow",
    "card_shadow",
    "card_sprite",
    "card_table",
    "choice_picture",
    "cloth_area",
    "drawn",
    "emblem",
    "far_edge",
    "felt",
    "figure",
    "figure_anchors",
    "figure_arms",
    "figure_hands",
    "figure_place",
    "font",
    "has_letter",
    "icon",
    "load_everything",
    "pool_of_light",
    "rank_label",
    "read_ahead",
    "read_figures_ahead",
    "room",
    "room_picture",
    "still_decoding",
    "suit_colour",
    "suit_icon",
]
