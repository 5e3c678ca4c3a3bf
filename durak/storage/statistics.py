"""A line for each finished game, so that the statistics open without reading every record."""

import json
import os
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from durak.engine import PRESETS, Rules
from durak.storage.details import Level, Moment
from durak.storage.documents import DocumentError, parse_document, read_limited
from durak.storage.home import Home
from durak.storage.saves import Saved, Saves

FORMAT = 1
MOST_BYTES = 200_000_000  # about a million games

Outcome = Literal["win", "draw", "loss"]


class Line(Struct, frozen=True, array_like=True):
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


def preset_of(rules: Rules) -> str:
    """The preset with these rules, at whatever stake, and if need be for another number of players."""
    for ignored in ({"stake"}, {"stake", "players"}):
        for name, preset in PRESETS.items():
            if {key for key, _ in rules.to_dict().items() ^ preset.to_dict().items()} <= ignored:
                return name
    return ""


def line_of(saved: Saved) -> Line:
    details, rules, result = saved.details, saved.record.rules, saved.game.result
    lost = result is None or details.seat in result.durak
    return Line(
        id=saved.id,
        played=details.played,
        outcome="loss" if lost else "win" if result and result.durak else "draw",
        preset=preset_of(rules),
        table=details.table,
        players=rules.players,
        levels=details.levels,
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
        self._seen_files: set[str] = set()
        self._read_at: tuple[int, int] | None = None
        self._stored = 0

    def count(self, saved: Saved) -> None:
        """Counts a game that has just ended, for this run at least, even if the disk refused its record."""
        self.lines()
        self._lines.setdefault(saved.id, line_of(saved))

    def lines(self) -> list[Line]:
        """Oldest first."""
        with self._home.reporting():
            self._read()
        with self._home.reporting():
            self._add_new_records()
            if len(self._lines) > self._stored:
                with self._home.locked():
                    self._read()
                    games = msgspec.to_builtins(list(self._lines.values()))
                    self._home.write(self._path, json.dumps({"format": FORMAT, "games": games}).encode())
                    self._stored, self._read_at = len(self._lines), self._stamp()
        return sorted(self._lines.values(), key=lambda line: line.played)

    def _add_new_records(self) -> None:
        folder = self._saves.finished_folder
        files = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 - ten times as fast as paths
        names = {name.removesuffix(".json") for name in files if name.endswith(".json")}
        for name in names - self._lines.keys() - self._seen_files:
            self._seen_files.add(name)
            if (saved := self._saves.finished(name)) and saved.finished:
                self._lines.setdefault(saved.id, line_of(saved))

    def _stamp(self) -> tuple[int, int] | None:
        if not self._path.exists():
            return None
        status = self._path.stat()
        return status.st_mtime_ns, status.st_size

    def _read(self) -> None:
        stamp = self._stamp()
        if stamp == self._read_at:
            return
        self._stored = 0
        if stamp:
            try:
                document = parse_document(read_limited(self._path, MOST_BYTES), FORMAT, MOST_BYTES)
                stored = msgspec.convert(document.get("games"), list[Line])
            except (DocumentError, msgspec.ValidationError, UnicodeError) as error:
                self._home.keep_aside(self._path, error)
                return
            self._lines.update((line.id, line) for line in stored)
            self._stored = len(stored)
        self._read_at = stamp
