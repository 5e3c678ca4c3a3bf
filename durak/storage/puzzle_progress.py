"""How the player has fared with the puzzles of the collection, and with those made from their own mistakes."""

from collections.abc import Callable
from copy import deepcopy
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from durak.storage.data_folder import DataFolder
from durak.storage.details import Count
from durak.storage.documents import (
    convert,
    document_bytes,
    normalise_words,
    parse_document,
    sound_values,
    unknown_keys,
)

FORMAT = 1
MOST_STARS = 3
UNRATED_STARS = 2  # for a puzzle that was solved before there were stars


class Score(Struct):
    """The contents of puzzles.json. Puzzles are named by their ids."""

    solved: list[str] = []
    stars: dict[str, Annotated[int, Meta(ge=1, le=MOST_STARS)]] = {}
    missed: list[str] = []  # not solved yet, and no longer to be solved at the first try
    streak: Count = 0  # new puzzles in a row that were solved at the first try
    best_streak: Count = 0

    def stars_of(self, puzzle_id: str) -> int:
        return self.stars.get(puzzle_id, UNRATED_STARS if puzzle_id in self.solved else 0)


class Practice(Struct):
    """The contents of mistakes.json. A mistake is named by its game's id and the number of its move."""

    mended: list[str] = []
    failed: list[str] = []  # the longest ago first


Contents = TypeVar("Contents", Score, Practice)


class _ChangedFile(Generic[Contents]):
    """Each change is made to the file as it is found when it can be written, so two windows lose nothing."""

    def __init__(self, folder: DataFolder, name: str, empty: Contents) -> None:
        self._folder, self._path = folder, folder.path / name
        self._stored: Contents = empty
        self._further: dict[str, Any] = {}
        self._unwritten: list[Callable[[Contents], None]] = []

    def read(self) -> Contents:
        bad: list[str] = []
        shape = type(self._stored)

        def parse(data: bytes) -> tuple[Contents, dict[str, Any]]:
            document = parse_document(data, FORMAT)
            sound = sound_values(normalise_words(document, keep=()), shape, bad)
            return convert(sound, shape), unknown_keys(document, shape.__struct_fields__)

        self._stored, self._further = self._folder.load(self._path, parse) or (self._stored, self._further)
        self._folder.report_bad_values(self._path, bad)
        contents = deepcopy(self._stored)
        for change in self._unwritten:
            change(contents)
        return contents

    def _change(self, change: Callable[[Contents], None]) -> None:
        self._unwritten.append(change)
        self._folder.commit(self._path, self._write)

    def _write(self) -> None:
        contents = self.read()
        document = {**msgspec.structs.asdict(contents), **self._further}
        self._folder.write(self._path, document_bytes(FORMAT, document, indent=1))
        self._stored, self._unwritten = contents, []


class PuzzleProgress(_ChangedFile[Score]):
    def __init__(self, folder: DataFolder) -> None:
        super().__init__(folder, "puzzles.json", Score())

    def solved(self) -> frozenset[str]:
        return frozenset(self.read().solved)

    def add(self, puzzle_id: str, stars: int = MOST_STARS) -> None:
        """It has been solved. Its best stars stand."""

        def change(score: Score) -> None:
            score.stars[puzzle_id] = max(stars, score.stars_of(puzzle_id))
            if puzzle_id in score.missed:
                score.missed.remove(puzzle_id)
            elif puzzle_id not in score.solved:
                score.streak += 1
                score.best_streak = max(score.best_streak, score.streak)
            score.solved = sorted({*score.solved, puzzle_id})

        self._change(change)

    def miss(self, puzzle_id: str) -> None:
        """A wrong move was made, or help was taken. That ends the streak only in a puzzle that was new."""

        def change(score: Score) -> None:
            if puzzle_id not in (*score.solved, *score.missed):
                score.missed.append(puzzle_id)
                score.streak = 0

        self._change(change)


class MistakeProgress(_ChangedFile[Practice]):
    def __init__(self, folder: DataFolder) -> None:
        super().__init__(folder, "mistakes.json", Practice())

    def note(self, mistake_id: str, *, mended: bool) -> None:
        def change(practice: Practice) -> None:
            practice.mended = [each for each in practice.mended if each != mistake_id]
            practice.failed = [each for each in practice.failed if each != mistake_id]
            (practice.mended if mended else practice.failed).append(mistake_id)

        self._change(change)
