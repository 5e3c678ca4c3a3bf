from durak.engine import Card, Suit
from durak.ui.gfx.art._faces import COURTS, court_name
from durak.ui.gfx.art._fonts import FONT_FILES, font
from durak.ui.gfx.art._images import decode_in_background, original
from durak.ui.gfx.art._pictures import AVATARS, CHOICES, EMBLEMS, ICONS, PLAYER_AVATAR
from durak.ui.gfx.art._style import BACKS, PATTERNS, CardStyle
from durak.ui.gfx.art.figures import PARTS
from durak.ui.gfx.art.scenery import ROOMS


def load_everything() -> int:
    """Loads every picture and font, and counts them. A missing or damaged one raises."""
    pictures = [
        *(court_name(Card.of(rank, suit), pattern) for pattern in PATTERNS for rank in COURTS for suit in Suit),
        *(f"cards/{folder}/{suit.name.lower()}" for folder in (*PATTERNS, "suits") for suit in Suit),
        *(f"cards/backs/{name}" for name in BACKS),
        *(f"avatars/{name}" for name in (*AVATARS, PLAYER_AVATAR)),
        *(f"emblems/{name}" for name in EMBLEMS),
        *(f"icons/glyphs/{name}" for name in ICONS),
        *(f"figures/{name}/{part}" for name in (*AVATARS, PLAYER_AVATAR) for part in (*PARTS, "faces")),
        *(f"rooms/{name}" for name in ROOMS),
        *(f"choices/{name}" for name in CHOICES),
        "cards/wreath",
        "felt/cloth",
        "felt/light",
        "felt/rim",
    ]
    for picture in pictures:
        original(picture)
    for name in FONT_FILES:
        font(name, 16)
    return len(pictures) + len(FONT_FILES)


def read_ahead(style: CardStyle) -> None:
    """Starts decoding what a table shows, in the order of need, so that none of it holds up a frame."""
    decode_in_background(
        (
            "felt/rim",
            f"cards/backs/{style.back}",
            *(f"emblems/{name}" for name in EMBLEMS),
            *(f"icons/glyphs/{name}" for name in ICONS),
            *(f"figures/{name}/{part}" for name in AVATARS for part in (*PARTS, "faces")),
            *(f"avatars/{name}" for name in (*AVATARS, PLAYER_AVATAR)),
            *(court_name(Card.of(rank, suit), style.pattern) for rank in COURTS for suit in Suit),
        )
    )
