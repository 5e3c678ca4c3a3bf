"""Every picture and font of the game, at any size, loaded when first needed.

Surfaces with alpha are premultiplied: blit them with BLEND_PREMULTIPLIED. All are cached, so copy one to change it.
"""

from durak.ui.gfx.art._felt import FELTS, felt
from durak.ui.gfx.art._fonts import FontName, font
from durak.ui.gfx.art._images import drawn
from durak.ui.gfx.art._inventory import load_everything, warm_up
from durak.ui.gfx.art._pictures import AVATARS, EMBLEMS, ICONS, PLAYER_AVATAR, avatar, emblem, icon, suit_icon
from durak.ui.gfx.art._sprites import card_glow, card_shadow, card_sprite
from durak.ui.gfx.art._style import BACKS, CARD_RATIO, PATTERNS, CardStyle, rank_label, suit_colour

__all__ = [
    "AVATARS",
    "BACKS",
    "CARD_RATIO",
    "EMBLEMS",
    "FELTS",
    "ICONS",
    "PATTERNS",
    "PLAYER_AVATAR",
    "CardStyle",
    "FontName",
    "avatar",
    "card_glow",
    "card_shadow",
    "card_sprite",
    "drawn",
    "emblem",
    "felt",
    "font",
    "icon",
    "load_everything",
    "rank_label",
    "suit_colour",
    "suit_icon",
    "warm_up",
]
