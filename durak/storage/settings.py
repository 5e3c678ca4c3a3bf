"""The player's settings, house rules and named tables."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct, field

from durak.engine import DurakError, Rules
from durak.storage.details import Level, tidy_words
from durak.storage.documents import DocumentError, parse_document, read_limited
from durak.storage.home import Home

FORMAT = 1
NAME_LENGTH = 24
MOST_TABLES = 50
USUAL_LEVEL: Level = "casual"


class Table(Struct, frozen=True):
    """House rules, with a level for each opponent clockwise from the player."""

    name: str = ""
    rules: dict[str, Any] = {}
    levels: tuple[Level, ...] = ()

    def __post_init__(self) -> None:
        self.house_rules()

    def house_rules(self) -> Rules:
        return Rules.from_dict(self.rules)

    def opponents(self) -> tuple[Level, ...]:
        return (*self.levels, *[self.levels[-1] if self.levels else USUAL_LEVEL] * 5)[: self.house_rules().players - 1]


class Settings(Struct, frozen=True):
    language: Literal["", "en", "ru", "uk", "de"] = ""  # empty: the system's
    name: str = ""
    pattern: Literal["atlas", "english"] = "atlas"
    back: Literal["crimson", "midnight", "khokhloma", "plum"] = "crimson"
    felt: Literal["green", "blue", "burgundy", "charcoal", "teal"] = "green"
    four_colour: bool = False
    large_index: bool = False
    large_text: bool = False
    sort: Literal["suit", "rank"] = "suit"
    animation: Literal["none", "fast", "normal", "slow"] = "normal"
    pace: Literal["fast", "normal", "slow"] = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    fullscreen: bool = False
    window: tuple[Annotated[int, Meta(gt=0)], Annotated[int, Meta(gt=0)]] = (1280, 800)
    hints: bool = True
    undo: bool = True
    counter: bool = False
    tutorial_offered: bool = False
    table: Table = field(default_factory=Table)
    tables: tuple[Table, ...] = ()


def choices(name: str) -> tuple[str, ...]:
    return get_args(Settings.__annotations__[name])


def parse_settings(data: bytes) -> tuple[Settings, dict[str, Any]]:
    """The settings, and the keys beside them, which are written back as they were."""
    document = parse_document(data, FORMAT)
    try:
        settings = msgspec.convert(tidy_words(document, keep=("name",)), Settings)
    except (msgspec.ValidationError, DurakError, UnicodeError) as error:
        raise DocumentError(str(error)) from None
    return settings, {key: value for key, value in document.items() if key not in Settings.__struct_fields__}


class SettingsStore:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.folder / "settings.json"
        self.current = Settings()
        self._unsaved: list[Callable[[Settings], Settings]] = []
        with home.reporting():
            self.current, _ = self._read()

    def set(self, **values: object) -> None:
        self.change(lambda settings: msgspec.structs.replace(settings, **values))

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Edits what is on disk now, so that another window's changes stay."""
        self.current = edit(self.current)
        self._unsaved.append(edit)
        with self._home.reporting(), self._home.locked():
            stored, extras = self._read()
            for unsaved in self._unsaved:
                stored = unsaved(stored)
            document = {**extras, "format": FORMAT, **msgspec.to_builtins(stored)}
            self._home.write(self._path, json.dumps(document, indent=1).encode() + b"\n")
            self.current, self._unsaved = stored, []

    def _read(self) -> tuple[Settings, dict[str, Any]]:
        if self._path.exists():
            try:
                return parse_settings(read_limited(self._path))
            except DocumentError as error:
                self._home.keep_aside(self._path, error)
        return self.current, {}
