"""The player's settings, with the chosen game setup and the saved ones."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field

from durak.engine import Rules
from durak.storage.data_folder import DataFolder
from durak.storage.details import Level, levels_for
from durak.storage.documents import convert, document_bytes, normalise_words, parse_document, unknown_keys

FORMAT = 1
NAME_LENGTH = 24
MOST_SETUPS = 50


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


class Settings(Struct, frozen=True):
    language: Literal["", "en", "ru", "uk", "de"] = ""  # empty: the system's
    name: str = ""
    pattern: Literal["atlas", "english"] = "atlas"
    back: Literal["crimson", "midnight", "khokhloma", "plum"] = "crimson"
    felt: Literal["green", "blue", "burgundy", "charcoal", "teal"] = "green"
    plain_felt: bool = False  # no room and no figures
    four_colour: bool = False
    large_index: bool = False
    large_text: bool = False
    large_text_percent: Annotated[int, Meta(ge=100, le=150)] = 118  # how large, where `large_text` is on
    sort: Literal["suit", "rank"] = "suit"
    trumps_apart: bool = True  # in a hand sorted by rank
    animation: Literal["none", "fast", "normal", "slow"] = "normal"
    pace: Literal["fast", "normal", "slow"] = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    fullscreen: bool = False
    window: tuple[Annotated[int, Meta(gt=0)], Annotated[int, Meta(gt=0)]] = (1280, 800)
    auto_take: bool = False
    hints: bool = True
    undo: bool = True
    counter: bool = False
    tutorial_offered: bool = False
    setup: GameSetup = field(default_factory=GameSetup, name="table")  # of the next game
    setups: tuple[GameSetup, ...] = field(default=(), name="tables")  # those saved under a name

    @property
    def text_percent(self) -> int:
        return self.large_text_percent if self.large_text else 100


def parse_settings(data: bytes) -> tuple[Settings, dict[str, Any]]:
    """The settings, and the keys beside them, which are written back as they were."""
    document = parse_document(data, FORMAT)
    further = unknown_keys(document, Settings.__struct_encode_fields__)
    return convert(normalise_words(document, keep=("name",)), Settings), further


class SettingsStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.path / "settings.json"
        self._unwritten: list[Callable[[Settings], Settings]] = []
        self._stored = Settings()
        self._stored, _ = self._read()
        self.current = self._stored

    def set(self, **values: object) -> None:
        self.change(lambda settings: msgspec.structs.replace(settings, **values))

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Edits what is on disk now, so that another window's changes stay."""
        self.current = edit(self.current)
        self._unwritten.append(edit)
        self._folder.commit(self._path, self._write)

    def _read(self) -> tuple[Settings, dict[str, Any]]:
        return self._folder.load(self._path, parse_settings) or (self._stored, {})

    def _write(self) -> None:
        settings, further = self._read()
        for edit in self._unwritten:
            settings = edit(settings)
        self._folder.write(self._path, document_bytes(FORMAT, {**msgspec.to_builtins(settings), **further}, indent=1))
        self.current = self._stored = settings
        self._unwritten = []
