"""The settings screen. Every change takes effect at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from pygame import FRect
from pygame.typing import Point

from durak.engine import Card
from durak.play.modes.career.shop import Kind, unowned
from durak.text import LANGUAGES, _, current_language, pgettext
from durak.text.names import GOODS
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import Command, has_key, key_label
from durak.ui.screens.shared.looks import look_name
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Button, Choice, Label, Picture, Slider, Tile, Toggle

TEXT_PERCENTS = (100, 118, 135, 150)
_SAMPLE = tuple(map(Card.parse, ("7D", "TC", "JS", "QD", "KC", "AH")))


@cache  # on a large screen these small samples would otherwise push the table's own felt out of its cache
def _colour_of(felt: str) -> theme.Colour:
    red, green, blue, _alpha = art.felt(felt, (32, 32)).get_at((16, 16))
    return red, green, blue


def _paint_felt(name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect.inflate(-10, -10), _colour_of(name), 7)


def _paint_back(name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.picture(art.card_sprite(None, canvas.px(44), replace(canvas.style, back=name)), rect.center)


def _paint_room(name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.picture(art.room_picture(name, canvas.pixels(rect.inflate(-10, -10)).size, canvas.px(7)), rect.center)


def _paint_sample(canvas: Canvas, rect: FRect) -> None:
    _paint_felt(canvas.felt, canvas, rect)
    for index, card in enumerate((None, *_SAMPLE)):
        canvas.card(card, (rect.centerx + (index - 3) * 92, rect.centery), 80)


class SettingsScreen(Page):
    _tab = "game"

    def title(self) -> str:
        return _("Settings")

    def fill(self) -> None:
        tabs = {
            "game": pgettext("tab", "Game"),
            "cards": pgettext("tab", "Cards"),
            "screen": pgettext("tab", "Screen"),
            "sound": pgettext("tab", "Sound and talk"),
        }
        self.tabs("tab", tabs, self._tab, self._show_tab)
        fills = {"game": self._fill_game, "cards": self._fill_cards, "screen": self._fill_screen}
        fills.get(self._tab, self._fill_sound)()

    def _show_keys(self) -> None:
        self.app.push(routes.key_sheet(self.app))

    def _show_tab(self, tab: str) -> None:
        self._tab, self.scroll = tab, 0

    def _setter(self, key: str) -> Callable[[Any], None]:
        return lambda value: self.app.set(**{key: value})

    def _size_text(self, percent: int) -> None:
        self.app.set(large_text=percent > 100, large_text_percent=percent)

    def _choice(self, key: str, title: str, labels: Mapping[str, str], note: str = "") -> None:
        value = current_language() if key == "language" else getattr(self.app.settings, key)
        self.row(title, lambda rect: Choice(key, rect, labels, value, self._setter(key)), note, width=420)

    def _toggle(self, key: str, title: str, note: str = "") -> None:
        self.row(
            title, lambda rect: Toggle(key, rect, getattr(self.app.settings, key), self._setter(key)), note, width=70
        )

    def _volume(self, key: str, title: str, note: str) -> None:
        volume = getattr(self.app.settings, key)
        steps = {step: f"{step}%" for step in sorted({*range(0, 101, 5), volume})}
        self.row(title, lambda rect: Slider(key, rect, steps, volume, partial(self._set_volume, key)), note, width=420)

    def _set_volume(self, key: str, percent: int) -> None:
        self.app.profile.settings.set(**{key: percent})  # `app.set` would lay out the window anew at each step
        self.app.sounds.configure(self.app.settings)
        if key == "volume":  # the music and the ambience are playing already
            self.app.sounds.play("place")

    def _tiles(
        self, key: Kind, title: str, names: Sequence[str], paint: Callable[[str, Canvas, FRect], None], size: Point
    ) -> None:
        wanting = unowned(self.app.profile, key) - {getattr(self.app.settings, key)}
        names = [name for name in names if name not in wanting]
        strip, width = self.space(size[1], 8), len(names) * (size[0] + 6) - 6
        self.put(Label(FRect(strip.topleft, (strip.w - width - 10, strip.h)), title, theme.STRONG))
        tiles = columns(FRect(strip.right - width, strip.y, width, strip.h), len(names), 6)
        for name, rect in zip(names, tiles, strict=True):
            chosen = name == getattr(self.app.settings, key)
            tile = Tile(f"{key}:{name}", rect, partial(paint, name), partial(self._setter(key), name), chosen=chosen)
            self.put(tile).spoken = f"{title}: {look_name(name)}"

    def _fill_game(self) -> None:
        if self.app.profile.database.unsaved:  # a gamepad cannot press the mark in the corner
            show = partial(self.app.push, routes.unsaved(self.app))
            self.row(_("Not saved"), partial(Button, "unsaved", text=_("Save"), action=show), width=240)
        self._choice("language", _("Language"), LANGUAGES)
        edit = partial(Button, "player", text=_("Change"), action=lambda: self.app.push(routes.edit_player(self.app)))
        self.row(_("Name and portrait"), edit, self.app.settings.name, width=240)
        self.heading(_("Your hand"))
        self._choice("sort", _("Sort the hand"), {"suit": _("By suit"), "rank": _("By rank")})
        self._toggle("trumps_apart", _("Trumps apart"), _("When off, sorting by rank keeps trumps with their ranks."))
        self.heading(_("Pace"))
        paces = {
            "slow": pgettext("pace", "Slow"),
            "normal": pgettext("pace", "Normal"),
            "fast": pgettext("pace", "Fast"),
        }
        self._choice("pace", _("Opponents' pace"), paces)
        self._toggle("quick_rounds", _("Quick rounds"), _("Rounds in which you have nothing to decide run faster."))
        self._toggle("auto_take", _("Take without asking"), _("When you have no defence, and nothing else to do."))
        self.heading(_("Help during play"))
        self._toggle("undo", _("Undo"), _("Take back your last move."))
        self._toggle("hints", _("Hints"), _("Ask Master what he would play in your place."))
        self._toggle("counter", _("Card counter"), _("See which cards are gone, and which were picked up."))
        self.paragraph(
            _("A game in which you use one of these counts as “Played with hints”."), theme.SMALL, theme.MUTED, 0
        )
        self.widgets[-1].quiet = True  # it means nothing without the switches above it

    def _fill_cards(self) -> None:
        self.put(Picture(self.space(146, 6).inflate(10, 0), _paint_sample))
        self._patterns()
        self._tiles("back", _("Card back"), art.BACKS, _paint_back, (60, 76))
        self._tiles("felt", _("Felt"), art.FELTS, _paint_felt, (58, 48))
        self._tiles("room", _("Room"), art.ROOMS, _paint_room, (90, 62))
        shop = partial(Button, "shop", text=_("Shop"), action=lambda: self.app.push(routes.shop(self.app)))
        self.row(_("More in the shop"), shop, width=240)
        self._toggle("four_colour", _("Four-colour deck"), _("Blue diamonds and green clubs."))
        self._toggle("large_index", _("Large ranks and suits"), _("The rank and the suit fill more of the card."))

    def _patterns(self) -> None:
        chosen, labels = self.app.settings.pattern, {"atlas": _("Atlas"), "english": pgettext("pattern", "English")}
        wanting = unowned(self.app.profile, "pattern") - {chosen}
        labels |= {name: _(GOODS[name]) for name in art.PATTERNS if name in GOODS and name not in wanting}
        choice = partial(Choice, "pattern", labels=labels, value=chosen, change=self._setter("pattern"))
        self.row(_("Card faces"), choice, width=max(420, 126 * len(labels)))

    def _fill_screen(self) -> None:
        percent = self.app.settings.text_percent
        sizes = {size: f"{size}%" for size in sorted({*TEXT_PERCENTS, percent})}
        self.row(_("Text size"), lambda rect: Choice("text_size", rect, sizes, percent, self._size_text), width=420)
        self._toggle("fullscreen", _("Full screen"), _tell_key(Command.FULL_SCREEN))
        show_keys = partial(Button, "keys", text=_("Show the keys"), action=self._show_keys)
        self.row(_("Keys"), show_keys, _("Keys and a gamepad's buttons can be changed."), width=240)
        self.heading(_("At the table"))
        speeds = {
            "slow": pgettext("animation", "Slow"),
            "normal": pgettext("animation", "Normal"),
            "fast": pgettext("animation", "Fast"),
            "none": pgettext("animation", "None"),
        }
        self._choice("animation", _("Animation"), speeds)
        self._toggle("motion", _("Background motion"), _("The room and its people move while you think."))
        self._toggle("guides", _("Guides"), _("An arrow to the defender, and outlines where cards can go."))
        self._toggle("plain_felt", _("Plain felt"), _("No room and no figures: just the cards."))

    def _fill_sound(self) -> None:
        self._volume("music_volume", _("Music"), _("Each place has its own tune."))
        self._volume("ambience_volume", _("Ambience"), _("Wind, birds, wheels and waves."))
        self._volume("volume", _("Effects"), _("Cards, chips and buttons."))
        self._toggle("muted", _("Mute"))
        self.heading(_("At the table"))
        talk = {
            "all": pgettext("talk", "All"),
            "calls": pgettext("talk", "Moves only"),
            "none": pgettext("talk", "None"),
        }
        self._choice("talk", _("Table talk"), talk, _("With “All”, the characters chat, and you can talk to them."))
        self.heading(_("For blind players"))
        speech = partial(Toggle, "speech", value=bool(self.app.settings.speech), change=self._setter("speech"))
        note = _("The game talks through your screen reader or the system's voice.")
        self.row(_("Speech"), speech, f"{note} {_tell_key(Command.SPEECH)}".strip(), width=70)
        self._volume("speech_rate", _("Speech rate"), _("With a screen reader: how soon the next move follows."))


def _tell_key(command: Command) -> str:
    """Name the key that switches a setting, if the device in use has one."""
    return _("{key} switches it too.").format(key=key_label(command)) if has_key(command) else ""
