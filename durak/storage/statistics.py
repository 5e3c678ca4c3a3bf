"""A summary of each finished game, so that the statistics open without reading every record."""

import math
import time
from collections.abc import Iterable
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from durak.ai.cast import may_sit
from durak.ai.outcome import Outcome, outcome_of
from durak.engine import PRESETS, Rules
from durak.storage.data_folder import DataFolder
from durak.storage.details import FRIENDS_PREFIX, Level, Timestamp, levels_for
from durak.storage.documents import parse_strictly
from durak.storage.saves import SavedGame, Saves

FORMAT: Final = 2
MOST_BYTES = 200_000_000  # about a million games
KINDS = {  # the presets that the menus offer. Their names are stored in players' files
    **PRESETS,
    "jokers": Rules(jokers=True),
    "hidden-trump": Rules(hidden_trump=True),
    "teams": Rules(players=4, teams=True),
}
SIZED_PRESETS = ("duel", "big-table", "teams")  # their number of players is their point


class GameSummary(Struct, frozen=True, array_like=True, gc=False):
    """One finished game, as the statistics count it. It is stored as an array, so the fields' order is the format."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]
    played: Timestamp
    outcome: Outcome
    preset: str  # empty where the rules are no preset's
    setup_name: str  # of the player's own setup, if it was one
    players: Annotated[int, Meta(ge=2, le=6)]
    levels: tuple[Level, ...]
    chips: Annotated[int, Meta(ge=-(10**12), le=10**12)]
    epaulettes: Annotated[int, Meta(ge=0, le=2)]
    assisted: bool
    opponent_rating: Annotated[int, Meta(ge=0, le=10_000)] | None
    # Format 1 ends here.
    rating_step: Annotated[int, Meta(ge=1, le=1000)] | None = None
    teams: bool = False
    faces: tuple[str, ...] = ()  # one for each of `levels`; "" where the record names nobody of that strength
    duraks: tuple[str, ...] = ()  # those of them who lost

    @property
    def outdated(self) -> bool:
        """Whether it is from format 1, and so is to be worked out again if its record is still there."""
        return not self.faces


class _File(Struct):
    format: Literal[1, 2]
    games: list[GameSummary]


def preset_of(rules: Rules) -> str:
    """The preset with these rules, at whatever stake and, for most, with whatever number of players."""
    for name, preset in KINDS.items():
        differing = {key for key, _ in rules.to_dict().items() ^ preset.to_dict().items()}
        if differing <= ({"stake"} if name in SIZED_PRESETS else {"stake", "players", "whole_deck"}):
            return name
    return ""


def parse_summaries(data: bytes) -> list[GameSummary]:
    return parse_strictly(data, _File, FORMAT, MOST_BYTES).games


def summary_of(saved: SavedGame) -> GameSummary:
    details, rules, result = saved.details, saved.record.rules, saved.game.result
    levels = levels_for(rules, details.levels)
    named = zip(levels, (*details.faces, *[""] * len(levels)), strict=False)
    faces = tuple(face if may_sit(face, level, chosen=details.in_character) else "" for level, face in named)
    seats = ((details.seat + step) % rules.players for step in range(1, rules.players))
    return GameSummary(
        id=saved.id,
        played=details.played,
        outcome=outcome_of(result, rules, details.seat) if result else "loss",
        preset=preset_of(rules),
        setup_name=details.setup_name.encode(errors="replace").decode(),  # strict JSON has no lone surrogates
        players=rules.players,
        levels=levels,
        chips=result.chips[details.seat] if result else -rules.stake - saved.game.fines[details.seat],
        epaulettes=result.epaulettes if result and result.epaulette_wearer == details.seat else 0,
        assisted=bool(details.assists),
        opponent_rating=details.opponent_rating,
        rating_step=details.rating_step,
        teams=rules.teams,
        faces=faces,
        duraks=tuple(face for face, seat in zip(faces, seats, strict=True) if face and result and seat in result.durak),
    )


def _merge(known: dict[str, GameSummary], further: Iterable[GameSummary]) -> dict[str, GameSummary]:
    """A new game joins at the end. An outdated summary is replaced where it stands, so the rating's order holds."""
    for summary in further:
        if known.setdefault(summary.id, summary).outdated:
            known[summary.id] = summary
    return known


class Statistics:
    """The filed records are the truth: whichever of them has no summary yet gets one, so each counts exactly once."""

    def __init__(self, folder: DataFolder, saves: Saves) -> None:
        self._folder, self._saves = folder, saves
        self._path = folder.path / "statistics.json"
        self._summaries: dict[str, GameSummary] = {}
        self._stored: dict[str, GameSummary] = {}  # as the file holds them
        self._read_at: tuple[int, int] | None = None
        self._seen_names: set[str] = set()
        self._unread: list[str] = []  # the names of the records that are still to be counted
        self._found: list[GameSummary] = []  # they are counted together, in the order in which they were played

    @property
    def progress(self) -> tuple[int, int]:
        """How many records `count` has read, and of how many."""
        return len(self._found), len(self._found) + len(self._unread)

    def look_for_games(self) -> None:
        """Finds the records that have no summary, or an outdated one, without reading them."""
        self._read()
        counted = {game_id for game_id, summary in self._summaries.items() if not summary.outdated}
        names = self._saves.filed_names() - counted - self._seen_names
        self._seen_names |= names
        self._unread += sorted((name for name in names if not name.startswith(FRIENDS_PREFIX)), reverse=True)

    def count(self, seconds: float) -> bool:
        """Reads the records that were found, at least one, for about so long. Returns whether all are counted."""
        deadline = time.perf_counter() + seconds
        while self._unread:
            if (saved := self._saves.finished(self._unread.pop())) and saved.details.solo:
                self._found.append(summary_of(saved))
            if self._unread and time.perf_counter() >= deadline:
                return False
        if found := sorted(self._found, key=lambda summary: summary.played):
            self._found = []
            _merge(self._summaries, found)
            self._store()
        return True

    def summaries(self) -> list[GameSummary]:
        """In the order in which they were counted, which a clock set back cannot upset."""
        self.look_for_games()
        self.count(math.inf)
        self._store()
        unfiled = (saved for saved in self._saves.unfiled() if saved.details.solo and saved.id not in self._summaries)
        return [*self._summaries.values(), *map(summary_of, unfiled)]

    def _store(self) -> None:
        if self._summaries != self._stored:
            self._folder.commit(self._path, self._write)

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
        summaries = self._folder.load(self._path, parse_summaries, MOST_BYTES)
        stored = {summary.id: summary for summary in summaries or ()}
        self._stored, self._read_at = stored, None if summaries is None else stamp
        self._summaries = _merge(dict(stored), self._summaries.values())

    def _write(self) -> None:
        self._read()
        self._folder.write(self._path, msgspec.json.encode(_File(FORMAT, list(self._summaries.values()))))
        self._stored, self._read_at = dict(self._summaries), self._stamp()
