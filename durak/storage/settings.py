"""The player's settings, with the chosen game setup and the saved ones."""

from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from durak.engine import Rules, RulesError
from durak.storage.database import Database, PlayerRows
from durak.storage.values import Level, to_json

NAME_LENGTH = 24
MOST_SETUPS = 50
USUAL_LEVEL: Level = "casual"


def levels_for(rules: Rules, levels: tuple[Level, ...], people: int = 1) -> tuple[Level, ...]:
    """Return a level for each computer player. The last one named fills the seats that are left."""
    return (*levels, *[levels[-1] if levels else USUAL_LEVEL] * rules.players)[: rules.players - people]


class GameSetup(Struct, frozen=True):
    """House rules, with the opponents clockwise from the player. On screen it is a "table"."""

    name: str = ""
    rules: dict[str, Any] = {}
    levels: tuple[Level, ...] = ()
    faces: tuple[str, ...] = ()  # empty until the player has chosen some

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
    pattern: Literal["atlas", "english", "matryoshka", "poster", "company"] = "atlas"
    back: Literal[
        "crimson", "midnight", "khokhloma", "plum", "gzhel", "sunflower", "express", "anchor", "moon", "laurel"
    ] = "crimson"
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
    speech: bool | None = None  # None until it has been switched on or off
    speech_starting: bool = False  # until its first words are over. Found at a start, it means that they crashed
    speech_rate: Annotated[int, Meta(ge=0, le=100)] = 50
    fullscreen: bool = False
    window: tuple[Annotated[int, Meta(gt=0)], Annotated[int, Meta(gt=0)]] = (1280, 800)
    maximised: bool = False
    auto_take: bool = False
    hints: bool = True
    undo: bool = True
    counter: bool = False
    keys: dict[str, str] = {}  # by command, the keys that the player has changed
    buttons: dict[str, str] = {}  # the same for a gamepad
    tutorial_offered: bool = False
    lessons_done: tuple[str, ...] = ()  # by their keys
    setup: GameSetup = field(default_factory=GameSetup, name="table")  # of the next game
    setups: tuple[GameSetup, ...] = field(default=(), name="tables")  # those saved under a name
    company: Company | None = field(default=None, name="friends")

    @property
    def text_percent(self) -> int:
        return self.large_text_percent if self.large_text else 100


class SettingsStore(PlayerRows):
    """A row for each setting that the player has changed, so that a value which cannot be read costs only itself."""

    def __init__(self, database: Database, player: str) -> None:
        super().__init__(database, player)
        values = {}
        for key, text in self._read("SELECT key, value FROM settings WHERE player = ?"):
            with suppress(KeyError, msgspec.DecodeError, RulesError):
                values[key] = msgspec.json.decode(text, type=Settings.__annotations__[key])
        self.current = Settings(**values)

    def set(self, **values: object) -> None:
        self.current = msgspec.structs.replace(self.current, **values)
        rows = to_json({key: to_json(value) for key, value in values.items()})
        self._execute("REPLACE INTO settings SELECT ?, key, value FROM json_each(?)", rows, key=(self._player, *values))
