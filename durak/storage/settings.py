"""The player's settings, with the chosen game setup and the saved ones."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeGuard, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field

from durak.engine import OPTIONS, Rules, RulesError
from durak.storage.data_folder import BadValues, DataFolder
from durak.storage.details import USUAL_LEVEL, Level, levels_for
from durak.storage.documents import (
    DocumentError,
    bad_value,
    convert,
    document_bytes,
    normalise_words,
    only_keys,
    parse_document,
    sound_items,
    sound_values,
    unknown_keys,
)

FORMAT = 1
NAME_LENGTH = 24
MOST_SETUPS = 50

Shape = TypeVar("Shape", bound=Struct)


class GameSetup(Struct, frozen=True):
    """House rules, with the opponents clockwise from the player. On screen and on disk it is a "table"."""

    name: str = ""
    rules: dict[str, Any] = {}
    levels: tuple[Level, ...] = ()
    faces: tuple[str, ...] | UnsetType = UNSET  # stored only once the player has chosen some

    def __post_init__(self) -> None:
        self.house_rules()

    def house_rules(self) -> Rules:
        return Rules.from_dict(self.rules)

    def opponents(self) -> tuple[Level, ...]:
        return levels_for(self.house_rules(), self.levels)


class Chair(Struct, frozen=True):
    """One seat of a game among friends."""

    face: str = ""  # a person's portrait, or the character who plays the seat
    name: str | None = None  # None for a computer player; empty until the person has typed one


class Company(Struct, frozen=True):
    """The setup of the next game among friends: its house rules, and who sits in each seat."""

    rules: dict[str, Any] = {}
    chairs: tuple[Chair, ...] = ()
    open_hands: bool = False

    def __post_init__(self) -> None:
        Rules.from_dict(self.rules)


class Settings(Struct, frozen=True):
    language: Literal["", "en", "ru", "uk", "de"] = ""  # empty: the system's
    name: str = ""
    portrait: Literal["you", "curls", "beanie", "braids", "pilot", "cosmonaut", "queen", "magician", "cat"] = "you"
    pattern: Literal["atlas", "english"] = "atlas"
    back: Literal["crimson", "midnight", "khokhloma", "plum", "gzhel", "sunflower", "express", "anchor"] = "crimson"
    felt: Literal["green", "blue", "burgundy", "charcoal", "teal", "moss", "violet", "tobacco", "indigo"] = "green"
    room: Literal["parlour", "courtyard", "dacha", "train", "harbour", "club"] = "parlour"
    plain_felt: bool = False  # no room and no figures
    four_colour: bool = False
    large_index: bool = False
    large_text: bool = False
    large_text_percent: Annotated[int, Meta(ge=100, le=150)] = 118  # how large, where `large_text` is on
    sort: Literal["suit", "rank"] = "suit"
    trumps_apart: bool = True  # in a hand sorted by rank
    animation: Literal["none", "fast", "normal", "slow"] = "normal"
    motion: bool = True  # the room and its people move while nothing happens
    guides: bool = False  # the arrow and the standing outlines on the table
    tips_followed: dict[str, int] = {}  # how often the player has done what each tip explains
    pace: Literal["fast", "normal", "slow"] = "normal"
    quick_rounds: bool = True  # a round in which the player has no choice runs faster
    talk: Literal["all", "calls", "none"] = "all"  # calls: "I take" and the like, without the characters' remarks
    volume: Annotated[int, Meta(ge=0, le=100)] = 70  # of the effects
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 40
    ambience_volume: Annotated[int, Meta(ge=0, le=100)] = 50
    muted: bool = False
    fullscreen: bool = False
    window: tuple[Annotated[int, Meta(gt=0)], Annotated[int, Meta(gt=0)]] = (1280, 800)
    maximised: bool = False
    auto_take: bool = False
    hints: bool = True
    undo: bool = True
    counter: bool = False
    tutorial_offered: bool = False
    lessons_done: tuple[str, ...] = ()  # by their keys
    setup: GameSetup = field(default_factory=GameSetup, name="table")  # of the next game
    setups: tuple[GameSetup, ...] = field(default=(), name="tables")  # those saved under a name
    company: Company | UnsetType = field(default=UNSET, name="friends")

    @property
    def text_percent(self) -> int:
        return self.large_text_percent if self.large_text else 100


class _StoredTable(Struct, frozen=True):
    """The keys of a table that mean nothing to this release: its own, and those among its rules."""

    further: dict[str, Any] = {}
    further_rules: dict[str, Any] = {}

    def written(self, table: GameSetup | Company) -> dict[str, Any]:
        return {**msgspec.to_builtins(table), "rules": {**table.rules, **self.further_rules}, **self.further}


class _StoredSetup(_StoredTable, frozen=True):
    setup: GameSetup = GameSetup()


class _StoredCompany(_StoredTable, frozen=True):
    company: Company | UnsetType = UNSET
    further_of: dict[str, dict[str, Any]] = {}  # a chair's, by `_sitter`, so that they follow it to another seat

    def with_chairs(self, company: Company) -> dict[str, Any]:
        chairs = [msgspec.to_builtins(chair) | self.further_of.get(_sitter(chair), {}) for chair in company.chairs]
        return self.written(company) | {"chairs": chairs}


def _sitter(chair: Chair) -> str:
    return chair.name or chair.face


class SettingsFile(Struct, frozen=True):
    """All that the file held: the settings, the keys that are written back as they were, and the bad values."""

    settings: Settings
    further: dict[str, Any] = {}
    chosen: _StoredSetup = _StoredSetup()
    named: tuple[_StoredSetup, ...] = ()
    friends: _StoredCompany = _StoredCompany()
    bad_values: tuple[str, ...] = ()

    @property
    def unknown_rules(self) -> tuple[str, ...]:
        """They stay in the file, but the player must know that a table is played without them."""
        rules = (rule for each in (self.chosen, *self.named, self.friends) for rule in each.further_rules.items())
        return tuple(dict.fromkeys(bad_value(*rule) for rule in rules))

    def to_bytes(self, settings: Settings) -> bytes:
        """The same file with these settings in it."""
        tables = []
        for setup in settings.setups:
            namesakes = [each for each in self.named if each.setup.name == setup.name] or [_StoredSetup()]
            tables.append(next((each for each in namesakes if each.setup == setup), namesakes[0]).written(setup))
        content = {**msgspec.to_builtins(settings), "table": self.chosen.written(settings.setup), "tables": tables}
        if settings.company:
            content["friends"] = self.friends.with_chairs(settings.company)
        return document_bytes(FORMAT, {**content, **self.further}, indent=1)


def _sound_rules(given: dict[str, Any], bad: list[str], place: str) -> dict[str, Any]:
    """Of two rules that cannot stand together the later goes. One that is refused may yet be let in by a later one."""
    sound: dict[str, Any] = {}
    refused: list[str] = []
    waiting = [key for key in OPTIONS if key in given]
    while waiting:
        key = waiting.pop(0)
        try:
            rule = convert(only_keys(given, [key]), dict[str, Any])
            sound[key] = getattr(Rules.from_dict(sound | rule), key)
        except (RulesError, DocumentError):
            refused.append(key)
        else:
            waiting, refused = refused + waiting, []
    bad += [bad_value(place + key, given[key]) for key in refused]
    return sound


def _read_table(
    table: dict[str, Any], shape: type[Shape], mended: dict[str, Any], bad: list[str], place: str
) -> tuple[dict[str, Any], dict[str, Any], Shape]:
    """Its unknown keys, its unknown rules, and the table. `mended` are the values that have been read already."""
    given, further_rules = _words_of(table), {}
    if isinstance(given.get("rules"), dict):
        mended = mended | {"rules": _sound_rules(given["rules"], bad, f"{place}.rules.")}
        further_rules = unknown_keys(table["rules"], OPTIONS)
    rest = sound_values(only_keys(given, given.keys() - mended.keys()), shape, bad, f"{place}.")
    return unknown_keys(table, shape.__struct_encode_fields__), further_rules, convert(rest | mended, shape)


def _words_of(value: Any) -> Any:
    return normalise_words(value, keep=("name",))


def _is_object(value: object, bad: list[str], place: str) -> TypeGuard[dict[str, Any]]:
    if not isinstance(value, dict):
        bad.append(bad_value(place, value))
    return isinstance(value, dict)


def _read_setup(table: object, bad: list[str], place: str) -> _StoredSetup | None:
    if not _is_object(table, bad, place):
        return None
    mended = {}
    for key, shape, stand_in in (("levels", Level, USUAL_LEVEL), ("faces", str, "")):
        if isinstance(items := _words_of(table.get(key)), list):
            sound = sound_items(items, shape, bad, f"{place}.{key}")
            mended[key] = [item if item in sound else stand_in for item in items]  # the others keep their seats
    return _StoredSetup(*_read_table(table, GameSetup, mended, bad, place))


def _read_chair(chair: object, bad: list[str], place: str) -> tuple[Chair, dict[str, Any]]:
    """With its unknown keys. A person whose name is bad stays a person."""
    if not _is_object(chair, bad, place):
        return Chair(), {}
    values = ({"name": ""} if "name" in chair else {}) | sound_values(_words_of(chair), Chair, bad, f"{place}.")
    return convert(values, Chair), unknown_keys(chair, Chair.__struct_encode_fields__)


def _read_company(table: object, bad: list[str]) -> _StoredCompany:
    if not _is_object(table, bad, "friends"):
        return _StoredCompany()
    mended, further_of = {}, {}
    if isinstance(table.get("chairs"), list):
        chairs = [_read_chair(chair, bad, f"friends.chairs[{seat}]") for seat, chair in enumerate(table["chairs"])]
        mended["chairs"] = [chair for chair, _ in chairs]
        further_of = {_sitter(chair): further for chair, further in chairs if further}
    return _StoredCompany(*_read_table(table, Company, mended, bad, "friends"), further_of)


def parse_settings(data: bytes) -> SettingsFile:
    """A bad value gives way to its default."""
    document = parse_document(data, FORMAT)
    bad: list[str] = []
    plain = _words_of(only_keys(document, document.keys() - {"table", "tables", "friends"}))
    settings = convert(sound_values(plain, Settings, bad), Settings)
    chosen = _read_setup(document.get("table", {}), bad, "table") or _StoredSetup()
    tables = document.get("tables", [])
    if not isinstance(tables, list):
        bad.append(bad_value("tables", tables))
        tables = []
    named = tuple(filter(None, (_read_setup(table, bad, f"tables[{index}]") for index, table in enumerate(tables))))
    friends = _read_company(document["friends"], bad) if "friends" in document else _StoredCompany()
    setups = tuple(each.setup for each in named)
    settings = msgspec.structs.replace(settings, setup=chosen.setup, setups=setups, company=friends.company)
    further = unknown_keys(document, Settings.__struct_encode_fields__)
    return SettingsFile(settings, further, chosen, named, friends, tuple(bad))


class SettingsStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.path / "settings.json"
        self._unwritten: list[Callable[[Settings], Settings]] = []
        self._stored = Settings()
        file = self._read()
        self._stored = file.settings
        if file.unknown_rules:
            folder.notices.append(BadValues(self._path, file.unknown_rules))
        self.current = self._stored

    def set(self, **values: object) -> None:
        self.change(lambda settings: msgspec.structs.replace(settings, **values))

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Edits what is on disk now, so that another window's changes stay."""
        self.current = edit(self.current)
        self._unwritten.append(edit)
        self._folder.commit(self._path, self._write)

    def _read(self) -> SettingsFile:
        file = self._folder.load(self._path, parse_settings) or SettingsFile(self._stored)
        self._folder.report_bad_values(self._path, file.bad_values)
        return file

    def _write(self) -> None:
        file = self._read()
        settings = file.settings
        for edit in self._unwritten:
            settings = edit(settings)
        self._folder.write(self._path, file.to_bytes(settings))
        self.current = self._stored = settings
        self._unwritten = []
