"""A line for each finished game, so that the statistics open without reading every record."""

from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from durak.engine import PRESETS, Rules
from durak.storage.details import Level, Moment, levels_for
from durak.storage.documents import DocumentError, parse_document
from durak.storage.home import Home
from durak.storage.saves import Saved, Saves

FORMAT: Final = 1
MOST_BYTES = 200_000_000  # about a million games
SIZED_PRESETS = ("duel", "big-table")  # their number of players is their point

Outcome = Literal["win", "draw", "loss"]


class Line(Struct, frozen=True, array_like=True, gc=False):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]
    played: Moment
    outcome: Outcome
    preset: str  # empty where the rules are no preset's
    table: str  # the name of the player's own table, if it was one
    players: Annotated[int, Meta(ge=2, le=6)]
    levels: tuple[Level, ...]
    chips: Annotated[int, Meta(ge=-(10**12), le=10**12)]
    epaulettes: Annotated[int, Meta(ge=0, le=2)]
    assisted: bool
    opponent_rating: Annotated[int, Meta(ge=0, le=10_000)] | None


class _File(Struct):
    format: Literal[1]
    games: list[Line]


def preset_of(rules: Rules) -> str:
    """The preset with these rules, at whatever stake and, for most, with whatever number of players."""
    for name, preset in PRESETS.items():
        differing = {key for key, _ in rules.to_dict().items() ^ preset.to_dict().items()}
        if differing <= ({"stake"} if name in SIZED_PRESETS else {"stake", "players"}):
            return name
    return ""


def parse_lines(data: bytes) -> list[Line]:
    """Nobody types this file, and it is long, so it is read strictly, which is several times as fast."""
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=_File).games
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        parse_document(data, FORMAT, MOST_BYTES)  # names the cause better, and knows a newer format
        raise DocumentError(str(error)) from None


def line_of(saved: Saved) -> Line:
    details, rules, result = saved.details, saved.record.rules, saved.game.result
    lost = result is None or details.seat in result.durak
    return Line(
        id=saved.id,
        played=details.played,
        outcome="loss" if lost else "win" if result and result.durak else "draw",
        preset=preset_of(rules),
        table=details.table.encode(errors="replace").decode(),  # strict JSON has no lone surrogates
        players=rules.players,
        levels=levels_for(rules, details.levels),
        chips=result.chips[details.seat] if result else -rules.stake,
        epaulettes=result.epaulettes if result and result.last_durak == details.seat else 0,
        assisted=bool(details.assists),
        opponent_rating=details.opponent_rating,
    )


class Statistics:
    """The filed records are the truth: whichever of them has no line yet gets one, so each counts exactly once."""

    def __init__(self, home: Home, saves: Saves) -> None:
        self._home, self._saves = home, saves
        self._path = home.folder / "statistics.json"
        self._lines: dict[str, Line] = {}
        self._stored = 0  # how many of them the file holds
        self._read_at: tuple[int, int] | None = None
        self._seen_names: set[str] = set()

    def lines(self) -> list[Line]:
        """In the order in which they were counted, which a clock set back cannot upset."""
        self._read()
        names = self._saves.filed_names() - self._lines.keys() - self._seen_names
        self._seen_names |= names
        found = [line_of(saved) for saved in map(self._saves.finished, sorted(names)) if saved]
        for line in sorted(found, key=lambda line: line.played):
            self._lines.setdefault(line.id, line)
        if len(self._lines) > self._stored:
            self._home.commit(self._path, self._write)
        unfiled = [line_of(saved) for saved in self._saves.unfiled() if saved.id not in self._lines]
        return [*self._lines.values(), *unfiled]

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def _read(self) -> None:
        stamp = self._stamp()
        if stamp and stamp == self._read_at:
            return
        lines = self._home.load(self._path, parse_lines, MOST_BYTES)
        stored = {line.id: line for line in lines or ()}
        self._stored, self._read_at = len(stored), None if lines is None else stamp
        self._lines = stored | {game_id: line for game_id, line in self._lines.items() if game_id not in stored}

    def _write(self) -> None:
        self._read()
        self._home.write(self._path, msgspec.json.encode(_File(FORMAT, list(self._lines.values()))))
        self._stored, self._read_at = len(self._lines), self._stamp()
