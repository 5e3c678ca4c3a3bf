from collections.abc import Iterator

from durak.engine import Card, Suit
from durak.ui.gfx.art._faces import COURTS, court_name
from durak.ui.gfx.art._fonts import FONT_FILES, font
from durak.ui.gfx.art._images import original
from durak.ui.gfx.art._pictures import AVATARS, EMBLEMS, ICONS, PLAYER_AVATAR
from durak.ui.gfx.art._style import BACKS, PATTERNS, CardStyle


def load_everything() -> int:
    """Loads every picture and font, and counts them. A missing or damaged one raises."""
    pictures = [
        *(court_name(Card.of(rank, suit), pattern) for pattern in PATTERNS for rank in COURTS for suit in Suit),
        *(f"cards/{folder}/{suit.name.lower()}" for folder in (*PATTERNS, "suits") for suit in Suit),
        *(f"cards/backs/{name}" for name in BACKS),
        *(f"avatars/{name}" for name in (*AVATARS, PLAYER_AVATAR)),
        *(f"emblems/{name}" for name in EMBLEMS),
        *(f"icons/glyphs/{name}" for name in ICONS),
        "cards/wreath",
        "felt/cloth",
        "felt/light",
    ]
    for picture in pictures:
        original(picture)
    for name in FONT_FILES:
        font(name, 16)
    return len(pictures) + len(FONT_FILES)


def warm_up(style: CardStyle) -> Iterator[bool]:
    """Decodes the court cards, one a step, so that none holds up a frame when it is first played."""
    for rank in COURTS:
        for suit in Suit:
            original(court_name(Card.of(rank, suit), style.pattern))
            yield False
