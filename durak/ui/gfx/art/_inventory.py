from collections.abc import Iterable, Sequence

from durak.engine import Card, Suit
from durak.play.game.kinds import KINDS
from durak.ui.gfx.art._builds import BUILDS
from durak.ui.gfx.art._faces import PICTURE_CARDS, figure_name
from durak.ui.gfx.art._fonts import FONT_FILES, font
from durak.ui.gfx.art._images import decode_in_background, original
from durak.ui.gfx.art._pictures import CHOICES, EMBLEMS, ICONS, PEOPLE
from durak.ui.gfx.art._style import BACKS, JOKERS, PATTERNS, CardStyle, joker_name
from durak.ui.gfx.art.figures import PARTS
from durak.ui.gfx.art.menus import MENU_PICTURES
from durak.ui.gfx.art.night import night_pictures
from durak.ui.gfx.art.scenery import ROOMS, room_pictures
from durak.ui.gfx.art.tables import forget_other_tables, table_pictures


def _figure_parts(names: Iterable[str]) -> list[str]:
    hatless = {name: ("hatless",) for name, build in BUILDS.items() if build.hat_comes_off}
    return [f"figures/{name}/{part}" for name in names for part in PARTS + hatless.get(name, ())]


def load_everything() -> int:
    """Loads every picture and font, and counts them. A missing or damaged one raises."""
    from durak.play.progress.achievements import ACHIEVEMENTS  # not wanted for the first frame

    pictures = [
        *(figure_name(card, pattern) for pattern in PATTERNS for card in PICTURE_CARDS),
        *(f"cards/{folder}/{suit.name.lower()}" for folder in (*PATTERNS, "suits") for suit in Suit),
        *(f"cards/backs/{name}" for name in BACKS),
        *(f"avatars/{name}" for name in PEOPLE),
        *(f"emblems/{name}" for name in EMBLEMS),
        *(f"icons/glyphs/{name}" for name in ICONS),
        *_figure_parts(PEOPLE),
        *dict.fromkeys(picture for name in ROOMS for picture in (*room_pictures(name), *table_pictures(name))),
        *(f"rooms/small/{name}" for name in ROOMS),
        *(f"choices/{name}" for name in CHOICES),
        *(f"kinds/{name}" for name in KINDS),
        *(f"medals/{achievement.id}" for achievement in ACHIEVEMENTS),
        *(f"cards/suits/{joker_name(card)}" for card in JOKERS),
        *MENU_PICTURES,
        *night_pictures(),
        "cards/wreath",
        "felt/cloth",
        "felt/light",
    ]
    for picture in pictures:
        original(picture)
    for name in FONT_FILES:
        font(name, 16)
    return len(pictures) + len(FONT_FILES)


def read_ahead(style: CardStyle) -> None:
    """Starts decoding what every table shows, in the order of need, so that none of it holds up a frame."""
    decode_in_background(
        (
            f"cards/backs/{style.back}",
            "cards/wreath",
            *(f"cards/{folder}/{suit.name.lower()}" for folder in (style.pattern, "suits") for suit in Suit),
            *(f"emblems/{name}" for name in EMBLEMS),
            *(f"icons/glyphs/{name}" for name in ICONS),
            *(figure_name(card, style.pattern) for card in PICTURE_CARDS),
            *(f"cards/suits/{joker_name(card)}" for card in JOKERS),
        )
    )


def read_samples_ahead(patterns: Iterable[str], cards: Sequence[Card]) -> None:
    """Starts decoding the figures of these cards in each of the patterns."""
    courts = [card for card in cards if card in PICTURE_CARDS]
    decode_in_background([figure_name(card, pattern) for pattern in patterns for card in courts])


def read_figures_ahead(names: Sequence[str]) -> None:
    """Starts decoding those who sit at one table. All the figures together would take 200 MB."""
    decode_in_background((*_figure_parts(names), *(f"avatars/{name}" for name in names)), ("figures/",))


def read_place_ahead(room: str) -> None:
    """Starts decoding a room and its table."""
    forget_other_tables(room)
    decode_in_background((*room_pictures(room), "felt/cloth", *table_pictures(room)), ("rooms/", "tables/"))
